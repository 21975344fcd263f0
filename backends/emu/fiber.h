/** Fibers: stacks between which one host thread switches.
 *
 *  ThreadSanitizer takes each for a thread, ordered against the others only where fiber_publish
 *  and fiber_observe say so. It thus reports a race even if this run's order hid it. */
#ifndef EMU_FIBER_H
#define EMU_FIBER_H

typedef struct fiber fiber;

/** `body` starts at the first fiber_resume and never returns. Null if memory is short. */
fiber *fiber_create(void (*body)(void));
/** Accepts null. */
void fiber_destroy(fiber *self);

/** Runs the fiber until it yields. */
void fiber_resume(fiber *self);
void fiber_yield(fiber *self);

/** All that came before a publish happens before all that follows a later observe of `channel`. */
void fiber_publish(void *channel);
void fiber_observe(void *channel);

#endif
