/* Lets Criterion run under ThreadSanitizer. Criterion maps its shared arena at 0x200000000000 plus
 * rand_r() steps of 16 MiB, and the sanitizer leaves a program only a sliver of that range. */
#include <stdlib.h>

enum {
    FIRST_ALLOWED_STEP = 0x350000, /* 0x550000000000 */
    ALLOWED_STEPS = 0x1000,
};

__attribute__((visibility("default"))) int rand_r(unsigned *seed)
{
    return FIRST_ALLOWED_STEP + (int)(++*seed % ALLOWED_STEPS);
}
