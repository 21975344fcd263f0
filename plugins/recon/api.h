/** The plugin's typed table, through which its own commands work too. */
#ifndef RECON_API_H
#define RECON_API_H

#include <trivet/recon.h>

extern const tv_recon_api recon_api;

#endif
