#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace twenty48 {

/// For after the launch. glibc would otherwise keep the coach's freed networks, and megabytes at
/// the top of a heap for each thread, which malloc_trim() cannot give back.
inline void keepHeapsSmall()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 10);
    mallopt(M_TOP_PAD, 128 << 10);
    mallopt(M_ARENA_MAX, 1);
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
