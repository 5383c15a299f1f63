#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace twenty48 {

/// Has large blocks, such as the coach's networks, returned to the system when they are freed.
/// glibc would otherwise keep one for every thread that has loaded one.
inline void returnLargeBlocksWhenFreed()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
}

} // namespace twenty48
