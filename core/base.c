#include <string.h>
#include <trivet/base.h>

const char *tv_version(void)
{
    return TRIVET_VERSION;
}

void tv_struct_copy(void *ours, const void *theirs)
{
    if (!ours || !theirs)
        return;
    const size_t our_size = *(const size_t *)ours, their_size = *(const size_t *)theirs;
    const size_t common = our_size < their_size ? our_size : their_size;
    const size_t skip = sizeof(size_t);
    if (common > skip)
        memmove((char *)ours + skip, (const char *)theirs + skip, common - skip);
}
