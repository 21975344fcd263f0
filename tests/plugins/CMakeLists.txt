add_subdirectory(carma)
add_subdirectory(recon)
