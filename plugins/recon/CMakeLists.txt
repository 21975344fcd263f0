trivet_add_plugin(recon
    plugin.c
    engine/aberrations.c
    engine/batch.c
    engine/blobs.c
    engine/bricks.c
    engine/buffers.c
    engine/correction.c
    engine/exchange.c
    engine/fft_set.c
    engine/finish.c
    engine/footprint.c
    engine/intake.c
    engine/iterative.c
    engine/optics.c
    engine/pending.c
    engine/pieces.c
    engine/plan.c
    engine/point_group.c
    engine/radial.c
    engine/settings.c
    engine/side_bands.c
    engine/slabs.c
    engine/slices.c
    engine/symmetrise.c
    engine/to_map.c
    engine/weighting.c)
target_include_directories(plugin_recon PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

trivet_add_program(plugin_recon recon_prepare kernels/prepare.c GROUP_SIZE 64)
trivet_add_program(plugin_recon recon_ewald kernels/ewald.c GROUP_SIZE 64)
trivet_add_program(plugin_recon recon_insert_host kernels/insert_host.c HOST_ONLY)
trivet_add_program(plugin_recon recon_insert_gpu kernels/insert_gpu.c GPU_ONLY)
trivet_add_program(plugin_recon recon_insert_origin kernels/insert_origin.c)
trivet_add_program(plugin_recon recon_insert_blobs kernels/insert_blobs.c GROUP_SIZE 128)
trivet_add_program(plugin_recon recon_symmetry kernels/symmetry.c)
trivet_add_program(plugin_recon recon_weights kernels/weights.c GROUP_SIZE 64)
trivet_add_program(plugin_recon recon_transform kernels/transform.c)
trivet_add_program(plugin_recon recon_mask kernels/mask.c)
trivet_add_program(plugin_recon recon_pieces kernels/pieces.c GROUP_SIZE 128)

include(analysis/sources.cmake)
include(commands/sources.cmake)
