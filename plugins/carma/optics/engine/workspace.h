/** Owns all that a plan and its parts have made, so that any failure can simply return. */
#ifndef OPTICS_WORKSPACE_H
#define OPTICS_WORKSPACE_H

#include <trivet/plugin.h>

typedef struct workspace {
    tv_stream *stream;
    struct resource *resources;
} workspace;

/** Keeps the stream alive. */
workspace workspace_on(tv_stream *stream);
/** Releases everything, newest first, and passes `status` through. */
tv_status workspace_close(workspace *space, tv_status status);

/** Zeroed memory on the host or the device. `pointer_out` is the address of any pointer. */
tv_status workspace_host(workspace *space, tv_index count, size_t item_size, void *pointer_out);
tv_status workspace_device(workspace *space, tv_index count, size_t item_size, void *pointer_out);
tv_status workspace_upload(workspace *space, const void *items, tv_index count, size_t item_size,
                           void *pointer_out);
/** Single precision, complex to complex. */
tv_status workspace_fft(workspace *space, tv_fft_layout layout, tv_fft **fft);
/** Takes over any object; releases it at once if that fails. */
tv_status workspace_adopt(workspace *space, void *object, void (*release)(tv_stream *, void *));

/** Copies from the device, and waits. */
tv_status download(tv_stream *stream, void *to, const void *from, tv_index count, size_t item_size);

static inline tv_index round_up(tv_index count, tv_index step)
{
    return (count + step - 1) / step * step;
}

#endif
