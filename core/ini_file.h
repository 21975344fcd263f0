#ifndef CORE_INI_FILE_H
#define CORE_INI_FILE_H

#include <trivet/base.h>

/** `origin` is "FILE:LINE". A section heading comes with a null key and value. */
typedef tv_status (*ini_visitor)(void *user_data, const char *section, const char *key,
                                 const char *value, const char *origin);

tv_status ini_file_read(const char *path, ini_visitor visit, void *user_data);

#endif
