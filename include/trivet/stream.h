/** Streams and events. Work on a stream runs in order and may be unfinished until it is
 *  synchronised; different streams are ordered by events alone. */
#ifndef TRIVET_STREAM_H
#define TRIVET_STREAM_H

#include <trivet/base.h>

typedef struct tv_event tv_event;

TV_API tv_status tv_stream_create(tv_device *device, tv_stream **stream);
/** Waits for the stream's work first. */
TV_API void tv_stream_destroy(tv_stream *stream);

/** Waits for the stream's work, and returns the first failure in it since the last call. */
TV_API tv_status tv_stream_sync(tv_stream *stream);

/** Waits for all work on the device, other libraries' too. Each stream keeps its own failures. */
TV_API tv_status tv_device_drain(tv_device *device);

TV_API tv_device *tv_stream_device(const tv_stream *stream);
/** The driver's handle, for ordering against other libraries; null if there is none. */
TV_API void *tv_stream_native(const tv_stream *stream);

TV_API tv_status tv_event_create(tv_device *device, tv_event **event);
TV_API void tv_event_destroy(tv_event *event);

/** Marks the work queued on `stream` so far, replacing any earlier mark. */
TV_API tv_status tv_event_record(tv_event *event, tv_stream *stream);
/** Waits for the marked work. An event never recorded is complete. */
TV_API tv_status tv_event_sync(tv_event *event);
/** Makes later work on `stream` wait for the work that `event` marks now. */
TV_API tv_status tv_stream_wait(tv_stream *stream, tv_event *event);
/** The same for another library's stream on the event's device, given as the driver's handle. */
TV_API tv_status tv_native_stream_wait(void *native, tv_event *event);
/** Waits for two recorded events and gives the device time between them. */
TV_API tv_status tv_event_elapsed(tv_event *start, tv_event *stop, double *seconds);

/** Work that a stream can repeat at the cost of one launch. */
typedef struct tv_recording tv_recording;

/** Calls `queue`, and keeps what it queues on `stream` instead of running it. That may be launches,
 *  FFTs, fills, and copies within the device. Arguments are fixed now, so whatever changes between
 *  replays belongs in device memory, and the memory and plans used must outlive the last replay.
 *  Other work is refused, and nothing may be released meanwhile. A backend that cannot record gives
 *  TV_ERR_UNSUPPORTED without calling `queue`. */
TV_API tv_status tv_recording_create(tv_stream *stream, tv_status (*queue)(void *user_data),
                                     void *user_data, tv_recording **recording);
/** Queues the work on the stream that recorded it. */
TV_API tv_status tv_recording_replay(tv_recording *recording);
/** Replays that are already queued still run. */
TV_API void tv_recording_destroy(tv_recording *recording);

#endif
