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

/// Gives back the pages that hold only what has been freed.
inline void returnFreeMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/// Has the heap of each thread grow in large steps. Launch otherwise makes a thousand system calls.
inline void growHeapsInLargeSteps()
{
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 4 << 20);
#endif
}

} // namespace twenty48
