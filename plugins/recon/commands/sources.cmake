# The commands of the recon plugin: the only part of it that reads or writes files.
target_sources(plugin_recon PRIVATE
    commands/commands.h
)
