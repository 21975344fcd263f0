/* Compiled now for the CPU, and on first use for a GPU. */
#include "kernel_args.h"
#include <trivet/kernel.h>

TV_KERNEL(wave, a)
{
    TV_FOR_EACH(i)
        a.signal[i] = a.amplitude * (float)tv_cis_turns_f64((double)i * a.turns_per_sample).im;
}
