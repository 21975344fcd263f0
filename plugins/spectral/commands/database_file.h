/** Databases by path: `database_read` and `database_write` of <trivet/spectral.h>. */
#ifndef SPECTRAL_COMMANDS_DATABASE_FILE_H
#define SPECTRAL_COMMANDS_DATABASE_FILE_H

#include <trivet/spectral.h>

tv_status database_file_read(const char *path, tv_spectral_database **database);
tv_status database_file_write(const tv_spectral_database *database, const char *path);

#endif
