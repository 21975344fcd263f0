/** The plugin's typed table, through which its own plans and commands work too. */
#ifndef CARMA_API_H
#define CARMA_API_H

#include <trivet/carma.h>

extern const tv_carma_api carma_api;

#endif
