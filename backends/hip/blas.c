/* hipBLAS, on AMD's platform. */
#include <blas.h>

static gpu_blas hipblas = {
    .title = "hipBLAS",
    .files = (const char *const[]){"libhipblas.so.3", "libhipblas.so.2", "libhipblas.so.1",
                                   "libhipblas.so.0", NULL},
    .prefix = "hipblas",
    .suffix = "",
    .ops = {[TV_AS_IS] = 111, [TV_TRANSPOSED] = 112, [TV_ADJOINT] = 113},
    .triangles = {[TV_UPPER] = 121, [TV_LOWER] = 122},
    .sides = {[TV_LEFT] = 141, [TV_RIGHT] = 142},
};

gpu_blas *vendor_blas(void)
{
    return &hipblas;
}
