# The commands of the recon plugin: the only part of it that reads or writes files.
target_sources(plugin_recon PRIVATE
    commands/budget.c
    commands/check.c
    commands/dataset.c
    commands/dataset_images.c
    commands/dataset_part.c
    commands/dataset_sums.c
    commands/job.c
    commands/lanes.c
    commands/map.c
    commands/merge.c
    commands/part_file.c
    commands/plain_flags.c
    commands/products.c
    commands/reader.c
    commands/relion.c
    commands/resume.c
    commands/saved_settings.c
    commands/summary.c
    commands/sums.c
    commands/task.c
    commands/xmipp.c
)

target_sources(plugin_recon PRIVATE
    commands/fsc.c
    commands/fsc_table.c
    commands/map_input.c
    commands/project.c
    commands/report.c
    commands/simulated_set.c
    commands/simulated_stack.c)
set_property(SOURCE commands/report.c PROPERTY COMPILE_OPTIONS -fopenmp-simd)
target_link_libraries(plugin_recon PRIVATE trivet_io trivet_report)
