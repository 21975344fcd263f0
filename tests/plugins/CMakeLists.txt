add_subdirectory(recon)
