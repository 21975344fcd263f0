#include "drain.h"

#include <pthread.h>

static pthread_rwlock_t gate = PTHREAD_RWLOCK_INITIALIZER;
static _Thread_local int open_recordings; /* a thread that has any holds the gate already */

void gpu_bar_drains(void)
{
    if (open_recordings++ == 0)
        pthread_rwlock_wrlock(&gate);
}

void gpu_unbar_drains(void)
{
    if (--open_recordings == 0)
        pthread_rwlock_unlock(&gate);
}

void gpu_bar_recordings(void)
{
    if (open_recordings == 0)
        pthread_rwlock_rdlock(&gate);
}

void gpu_unbar_recordings(void)
{
    if (open_recordings == 0)
        pthread_rwlock_unlock(&gate);
}

void gpu_drain(vendor_device *device)
{
    gpu_bar_recordings();
    vendor_device_drain(device);
    gpu_unbar_recordings();
}
