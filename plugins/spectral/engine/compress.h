/** A table becomes a database: `compress` of <trivet/spectral.h>. */
#ifndef SPECTRAL_ENGINE_COMPRESS_H
#define SPECTRAL_ENGINE_COMPRESS_H

#include <trivet/spectral.h>

tv_status compress_table(tv_stream *stream, const tv_spectral_table *table,
                         const tv_spectral_compression *options, tv_spectral_database **database);

#endif
