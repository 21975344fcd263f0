/* From a phase to a field, from its transform to an image, and the figures of a frame. */
#include "light.h"

#include <trivet/kernel.h>

TV_KERNEL(fill_field, a)
{
    TV_FOR_ROWS(row) {
        const int32_t y = (int32_t)row / a.count, window = (int32_t)row % a.count;
        const tv_index start = a.corners[window] + y * a.pupil_size;
        const float *amplitude = a.amplitude + start, *phase = a.phase + start;
        const float row_turns = a.ramp[y];
        tv_c32 *field = a.field + row * a.transform_size;
        TV_FOR_COLUMNS(x) {
            const float turns = phase[x] * a.turns_per_radian + (a.ramp[x] + row_turns);
            field[x].re = amplitude[x] * tv_cis_turns(turns).re;
            field[x].im = amplitude[x] * tv_cis_turns(turns).im;
        }
    }
}

TV_INLINE float norm_at(const tv_c32 *field, tv_index i)
{
    return field[i].re * field[i].re + field[i].im * field[i].im;
}

TV_KERNEL(intensity, a)
{
    TV_FOR_EACH(i)
        a.image[i] = a.scale * norm_at(a.field, i);
}

TV_KERNEL(accumulate, a)
{
    TV_PRIVATE(float, of_frame);
    TV_PRIVATE(float, of_sum);
    const float share = FRAME_OF(a.frame) >= a.first_frame ? 1.0F : 0.0F;
    TV_FOR_GROUPS(patch) {
        TV_FOR_ITEMS(item)
            TV_AT(of_frame, item) = TV_AT(of_sum, item) = 0;
        for (tv_index first = patch * PATCH; first < (patch + 1) * PATCH; first += TV_GROUP_SIZE)
            TV_FOR_ITEMS(item) {
                const float value = a.scale * norm_at(a.field, first + item);
                const double sum = a.sum[first + item] + share * value;
                a.sum[first + item] = sum;
                TV_AT(of_frame, item) = tv_max(TV_AT(of_frame, item), value);
                TV_AT(of_sum, item) = tv_max(TV_AT(of_sum, item), (float)sum);
            }
        const float frame_peak = tv_group_max(of_frame), sum_peak = tv_group_max(of_sum);
        TV_FOR_RANGE(i, 0, 1) {
            a.peaks[patch].of_frame = frame_peak;
            a.peaks[patch].of_sum = sum_peak;
        }
    }
}

TV_KERNEL(weigh_phase, a)
{
    TV_PRIVATE(double, sum);
    TV_PRIVATE(double, squares);
    TV_FOR_GROUPS(patch) {
        TV_FOR_ITEMS(item)
            TV_AT(sum, item) = TV_AT(squares, item) = 0;
        for (tv_index first = patch * PATCH; first < (patch + 1) * PATCH; first += TV_GROUP_SIZE)
            TV_FOR_ITEMS(item) {
                const double weighted = (double)a.amplitude[first + item] * a.phase[first + item];
                TV_AT(sum, item) += weighted;
                TV_AT(squares, item) += weighted * a.phase[first + item];
            }
        const double first = tv_group_sum(sum), second = tv_group_sum(squares);
        TV_FOR_RANGE(i, 0, 1) {
            a.moments[patch].first = first;
            a.moments[patch].second = second;
        }
    }
}

TV_KERNEL(close_frame, a)
{
    TV_PRIVATE(float, of_frame);
    TV_PRIVATE(float, of_sum);
    TV_PRIVATE(double, sum);
    TV_PRIVATE(double, squares);
    TV_FOR_GROUPS(only) {
        TV_FOR_ITEMS_SERIAL(item) {
            TV_AT(of_frame, item) = TV_AT(of_sum, item) = 0;
            TV_AT(sum, item) = TV_AT(squares, item) = 0;
            for (int32_t i = item; i < a.peak_count; i += TV_GROUP_SIZE) {
                TV_AT(of_frame, item) = tv_max(TV_AT(of_frame, item), a.peaks[i].of_frame);
                TV_AT(of_sum, item) = tv_max(TV_AT(of_sum, item), a.peaks[i].of_sum);
            }
            for (int32_t i = item; i < a.moment_count; i += TV_GROUP_SIZE) {
                TV_AT(sum, item) += a.moments[i].first;
                TV_AT(squares, item) += a.moments[i].second;
            }
        }
        const float frame_peak = tv_group_max(of_frame), sum_peak = tv_group_max(of_sum);
        const double mean = tv_group_sum(sum) / a.total_weight;
        const double variance = tv_group_sum(squares) / a.total_weight - mean * mean;
        TV_FOR_RANGE_SERIAL(i, 0, 1) {
            const tv_index frame = (*a.counter)++, exposed = frame + 1 - a.first_frame;
            float *figures = a.history + 3 * (frame % a.history_frames);
            figures[0] = frame_peak;
            figures[1] = exposed > 0 ? sum_peak / (float)exposed : TV_NAN;
            figures[2] = (float)(a.nm_per_radian * tv_sqrt_f64(tv_max(variance, 0.0)));
        }
    }
}
