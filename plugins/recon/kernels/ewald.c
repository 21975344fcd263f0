/* Turns an image transform into two slices, one on each side of the Ewald sphere. */
#include "prepare_math.h"

TV_INLINE void split_row(const split_side_bands_args *a, const image_optics *optics, tv_index image,
                         int32_t ky, span columns, bool has_gain)
{
    const int32_t size = a->job.box;
    const tv_index source = spectrum_row(size, image, ky);
    tv_c32 *const sine = a->parts + spectrum_row(size, image * SIDE_BAND_PARTS, ky);
    tv_c32 *const first_cut = a->parts + spectrum_row(size, image * SIDE_BAND_PARTS + 1, ky);
    tv_c32 *const second_cut = a->parts + spectrum_row(size, image * SIDE_BAND_PARTS + 2, ky);
    const int32_t first_positive = ky < 0;
    const float second_sign = ky < 0 ? 1.0f : -1.0f;
    TV_FOR_RANGE(kx, columns.first, columns.last + 1) {
        const aberration phases = aberration_at(optics, kx, ky, size);
        const tv_c32 value =
            centred_value(&a->job, optics, source + kx, kx, ky, phases.odd, has_gain);
        const tv_c32 chi = phasor(ctf_phase_at(optics, kx, ky) - phases.even);
        const float first_sign = kx >= first_positive ? 1.0f : -1.0f;
        sine[kx].re = value.re * chi.im;
        sine[kx].im = value.im * chi.im;
        first_cut[kx].re = -value.im * chi.re * first_sign;
        first_cut[kx].im = value.re * chi.re * first_sign;
        second_cut[kx].re = -value.im * chi.re * second_sign;
        second_cut[kx].im = value.re * chi.re * second_sign;
    }
}

TV_KERNEL(split_side_bands, a)
{
    const span columns = {0, a.job.box / 2};
    TV_FOR_GROUPS(group) {
        const row_band band = band_of(&a.job, group, -((a.job.box - 1) / 2), a.job.box);
        const image_optics optics = a.job.optics[band.image];
        for (int32_t ky = band.rows.first; ky <= band.rows.last; ky++) {
            if (optics.gain)
                split_row(&a, &optics, band.image, ky, columns, true);
            else
                split_row(&a, &optics, band.image, ky, columns, false);
        }
    }
}

/* Where the two side bands overlap they interfere as the CTF says; where they have parted, each
 * counts for half. */
TV_INLINE float overlap_weight(const image_optics *optics, int32_t kx, int32_t ky, float envelope)
{
    const float ctf = phasor(ctf_phase_at(optics, kx, ky)).im * envelope * optics->ctf_scale;
    const float radius = tv_max(tv_sqrt((float)(kx * kx + ky * ky)), 1.0f);
    const float parted = tv_min(tv_abs((float)quadratic_at(optics->spread, kx, ky)) / radius, 1.0f);
    const float overlap =
        (float)(2 / TV_PI) * (tv_acos(parted) - parted * tv_sqrt(1 - parted * parted));
    return 0.5f * (1 + overlap * (2 * tv_abs(ctf) - 1));
}

TV_INLINE void prepare_curved_row(const prepare_curved_args *a, const image_optics *optics,
                                  tv_index image, int32_t ky, bool weighted)
{
    const int32_t size = a->job.box;
    const tv_c32 *const sine = a->parts + spectrum_row(size, image * SIDE_BAND_PARTS, ky);
    const tv_c32 *const first_cut = a->parts + spectrum_row(size, image * SIDE_BAND_PARTS + 1, ky);
    const tv_c32 *const second_cut = a->parts + spectrum_row(size, image * SIDE_BAND_PARTS + 2, ky);
    sample *const upper = slice_row(&a->job, 2 * image, ky);
    sample *const lower = slice_row(&a->job, 2 * image + 1, ky);
    /* Each sector takes the transform whose cut is farthest from it. */
    const int32_t first_sector = !a->masked ? 0 : ky < 0 ? -ky : ky + 1;
    const float second_sign = ky < 0 ? 1.0f : -1.0f;
    const int32_t columns = columns_of_row(a->job.layout, ky);
    TV_FOR_RANGE(kx, 0, columns) {
        const float envelope = envelope_at(optics, kx, ky);
        const float ctf = weighted ? overlap_weight(optics, kx, ky, envelope)
                                   : ctf_from_phase(optics, a->job.rules,
                                                    ctf_phase_at(optics, kx, ky) -
                                                        aberration_at(optics, kx, ky, size).even,
                                                    envelope);
        const double radius2 = quadratic_at(optics->magnified, kx, ky);
        const float weight = is_inserted(optics, size, kx, ky, radius2) ? optics->weight : 0.0f;
        const float first = kx >= first_sector ? weight : 0.0f;
        const float second = (weight - first) * second_sign;
        const float re = first_cut[kx].re * first + second_cut[kx].re * second;
        const float im = first_cut[kx].im * first + second_cut[kx].im * second;
        const float sine_re = sine[kx].re * weight, sine_im = sine[kx].im * weight;
        store_sample(upper + kx, sine_re + re, sine_im + im, ctf * ctf * weight);
        store_sample(lower + kx, sine_re - re, sine_im - im, ctf * ctf * weight);
    }
}

TV_KERNEL(prepare_curved, a)
{
    TV_FOR_GROUPS(group) {
        const row_band band =
            band_of(&a.job, group, -a.job.layout.reach, 2 * a.job.layout.reach + 1);
        const image_optics optics = a.job.optics[band.image];
        for (int32_t ky = band.rows.first; ky <= band.rows.last; ky++) {
            if (a.weighted)
                prepare_curved_row(&a, &optics, band.image, ky, true);
            else
                prepare_curved_row(&a, &optics, band.image, ky, false);
        }
    }
}
