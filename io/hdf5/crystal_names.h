/** The nine datasets of a crystal's table, and their places in hpp's 3 x 3 tensors. */
#ifndef IO_HDF5_CRYSTAL_NAMES_H
#define IO_HDF5_CRYSTAL_NAMES_H

#define IO_CRYSTAL_DATASETS 9

/** In hpp's order: sigma_prime_00, _11, _12, _02, _01, W_p_01, _12, _02, gammadot_abs_sum. */
extern const char *const io_crystal_names[IO_CRYSTAL_DATASETS];

#endif
