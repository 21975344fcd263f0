/* Operations on real images. */
#include "element.h"
#include "image_args.h"

TV_INLINE real block_sum(const real *x, tv_index pitch, tv_index height, tv_index width)
{
    double sum = 0;
    for (tv_index i = 0; i < height; i++)
        for (tv_index j = 0; j < width; j++)
            sum += x[i * pitch + j];
    return (real)sum;
}

TV_KERNEL(bin, a)
{
    const tv_index pitch = a.width * a.block_width;
    TV_FOR_ROWS(row) {
        const real *const x = (const real *)a.x + row * a.block_height * pitch;
        real *const y = (real *)a.y + row * a.width;
        if (a.block_height == 2 && a.block_width == 2) {
            TV_FOR_EACH_SERIAL(i)
                y[i] = block_sum(x + 2 * i, pitch, 2, 2);
        } else {
            TV_FOR_EACH_SERIAL(i)
                y[i] = block_sum(x + a.block_width * i, pitch, a.block_height, a.block_width);
        }
    }
}

TV_INLINE real between(real first, real second, real fraction)
{
    return fraction == 0 ? first : (1 - fraction) * first + fraction * second;
}

TV_INLINE real interpolated(const sample_args *a, const real *x)
{
    return between(between(x[0], x[a->beside], (real)a->across),
                   between(x[a->below], x[a->below + a->beside], (real)a->across), (real)a->down);
}

TV_KERNEL(sample, a)
{
    TV_FOR_ROWS(row) {
        const real *const x = (const real *)a.x + row * a.x_strides[0];
        real *const y = (real *)a.y + row * a.y_strides[0];
        if (a.x_strides[1] == 1 && a.y_strides[1] == 1) {
            TV_FOR_EACH(i)
                y[i] = interpolated(&a, x + i);
        } else {
            TV_FOR_EACH_SERIAL(i)
                y[i * a.y_strides[1]] = interpolated(&a, x + i * a.x_strides[1]);
        }
    }
}

#if ELEMENT == F32
/* Adding to 0 or taking from it keeps -0 out of the identity. */
TV_KERNEL(affine, a)
{
    TV_FOR_EACH_SERIAL(i) {
        const tv_c64 turn = tv_cis_turns_f64(a.angles_deg ? a.angles_deg[i] / 360.0 : 0);
        float *const m = a.matrices + 9 * i;
        m[0] = m[4] = 0 + (float)turn.re;
        m[1] = 0 + (float)turn.im;
        m[3] = 0 - (float)turn.im;
        m[2] = a.shifts ? 0 - a.shifts[2 * i] : 0;
        m[5] = a.shifts ? 0 - a.shifts[2 * i + 1] : 0;
        m[6] = m[7] = 0;
        m[8] = 1;
    }
}
#endif
