# Most jobs need only the first, and a GPU compiles no other.
trivet_add_program(plugin_recon recon_prepare insert/kernels/prepare.c GROUP_SIZE 64)
trivet_add_program(plugin_recon recon_prepare_full insert/kernels/prepare.c GPU_ONLY GROUP_SIZE 64
                   DEFINE FULL_MODEL=1)
trivet_add_program(plugin_recon recon_prepare_blobs insert/kernels/prepare.c GROUP_SIZE 64
                   DEFINE BLOBS=1)
trivet_add_program(plugin_recon recon_ewald insert/kernels/ewald.c GROUP_SIZE 64)
# A job needs one of these, and compiles no other. The wide ones are for little shared memory.
function(add_fixed_point_programs kind groups wide_size)
    string(TOUPPER ${kind} constant)
    trivet_add_program(plugin_recon recon_insert_${kind} insert/kernels/insert_gpu.c GPU_ONLY
                       DEFINE SLICE_KIND=${constant} TV_GROUPS_PER_UNIT=${groups})
    trivet_add_program(plugin_recon recon_insert_${kind}_wide insert/kernels/insert_gpu.c GPU_ONLY
                       GROUP_SIZE ${wide_size} DEFINE SLICE_KIND=${constant} TV_GROUPS_PER_UNIT=2)
endfunction()
add_fixed_point_programs(flat_samples 4 512)
add_fixed_point_programs(flat_spectra 4 512)
add_fixed_point_programs(curved_samples 3 384) # it needs more than 64 registers
trivet_add_program(plugin_recon recon_insert_blobs insert/kernels/insert_blobs.c GPU_ONLY
                   GROUP_SIZE 128)
trivet_add_program(plugin_recon recon_scatter_blobs insert/kernels/scatter_blobs.c HOST_ONLY)
trivet_add_program(plugin_recon recon_make_tiles insert/kernels/make_tiles.c HOST_ONLY)
trivet_add_program(plugin_recon recon_sort_tiles insert/kernels/sort_tiles.c HOST_ONLY)
trivet_add_program(plugin_recon recon_insert_tiles insert/kernels/insert_tiles.c HOST_ONLY)
trivet_add_program(plugin_recon recon_symmetry insert/kernels/symmetry.c)
trivet_add_program(plugin_recon recon_weights insert/kernels/weights.c GROUP_SIZE 64)
trivet_add_program(plugin_recon recon_transform insert/kernels/transform.c GPU_ONLY)
trivet_add_program(plugin_recon recon_host_transform insert/kernels/host_transform.c HOST_ONLY)
trivet_add_program(plugin_recon recon_mask insert/kernels/mask.c)
trivet_add_program(plugin_recon recon_stored_form insert/kernels/stored_form.c GROUP_SIZE 128)
