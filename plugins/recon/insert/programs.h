/** The plan's programs; the file of the same name in kernels/ has each one's source. */
#ifndef RECON_INSERT_PROGRAMS_H
#define RECON_INSERT_PROGRAMS_H

#include <trivet/program.h>

/* These three are prepare.c. */
extern const tv_program recon_prepare_program, recon_prepare_full_program,
    recon_prepare_blobs_program;
/* These six are insert_gpu.c. */
extern const tv_program recon_insert_flat_samples_program, recon_insert_flat_samples_wide_program;
extern const tv_program recon_insert_curved_samples_program,
    recon_insert_curved_samples_wide_program;
extern const tv_program recon_insert_flat_spectra_program, recon_insert_flat_spectra_wide_program;

extern const tv_program recon_insert_blobs_program, recon_scatter_blobs_program;
extern const tv_program recon_ewald_program, recon_symmetry_program, recon_weights_program;
extern const tv_program recon_transform_program, recon_mask_program, recon_stored_form_program;
extern const tv_program recon_make_tiles_program, recon_sort_tiles_program;
extern const tv_program recon_insert_tiles_program, recon_host_transform_program;

#endif
