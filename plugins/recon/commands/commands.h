/** The commands of `trivet recon`. */
#ifndef RECON_COMMANDS_H
#define RECON_COMMANDS_H

#include <trivet/plugin.h>

extern const tv_command recon_map_command;
extern const tv_command recon_relion_command;
extern const tv_command recon_xmipp_command;
extern const tv_command recon_merge_command;
extern const tv_command recon_check_command;
extern const tv_command recon_project_command;
extern const tv_command recon_fsc_command;

#endif
