target_sources(plugin_recon PRIVATE
    analysis/fsc.c
    analysis/maps.c
    analysis/phantom.c
    analysis/projector.c)
trivet_add_program(plugin_recon recon_fsc analysis/fsc_kernels.c GROUP_SIZE 64)
trivet_add_program(plugin_recon recon_project analysis/project_kernels.c GROUP_SIZE 64)
