#include "app/gui/web/worker_pool.h"

#include <thread>

namespace twenty48 {

void fillWorkerPool()
{
    // A scan, a backup, two coaches, a review's two threads, and two of a review just ended.
    constexpr int mostThreads = 8;
    // Each takes a worker of its own, and leaves it to the pool.
    for (int thread = 0; thread < mostThreads; ++thread)
        std::thread([] {}).detach();
}

} // namespace twenty48
