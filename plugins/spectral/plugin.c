/* The spectral plugin's descriptor and table. */
#include "api.h"

#include <trivet/plugin.h>

const tv_spectral_api spectral_api = {
    .struct_size = sizeof(tv_spectral_api),
};

static const tv_command *const commands[] = {
    NULL,
};

static const tv_program *const programs[] = {
    NULL,
};

static const tv_plugin plugin = {
    .abi_major = TV_ABI_MAJOR,
    .struct_size = sizeof(tv_plugin),
    .name = "spectral",
    .summary = "sparse Fourier series, and crystal plasticity built on them",
    .commands = commands,
    .programs = programs,
    .api = &spectral_api,
    .api_version = TV_SPECTRAL_API_VERSION,
};

const tv_plugin *tv_plugin_entry(void)
{
    return &plugin;
}
