/** The plugin's typed table, through which its own plans and commands work too. */
#ifndef SPECTRAL_API_H
#define SPECTRAL_API_H

#include <trivet/spectral.h>

extern const tv_spectral_api spectral_api;

#endif
