add_subdirectory(carma)
add_subdirectory(crystal)
add_subdirectory(recon)
