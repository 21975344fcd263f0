add_subdirectory(carma)
add_subdirectory(crystal)
add_subdirectory(optics)
add_subdirectory(recon)
