pkg_check_modules(png REQUIRED IMPORTED_TARGET GLOBAL libpng)

add_library(trivet_report STATIC image.c page.c palette.c plot.c round_image.c)
target_include_directories(trivet_report PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(trivet_report PUBLIC Trivet::trivet PRIVATE PkgConfig::png m)
