/* The arguments of the kernel NAME are the struct NAME_args. */
#include <trivet/types.h>

typedef struct {
    float *signal;
    float amplitude;
    double turns_per_sample;
} wave_args;
