/** What the processor says of itself. */
#ifndef CPU_PROCESSOR_H
#define CPU_PROCESSOR_H

#include <trivet/program.h>

/** The widest instruction set that both the processor and the system support. */
tv_isa processor_isa(void);

void processor_name(char *name, size_t size);

#endif
