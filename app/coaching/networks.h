#pragma once

#include "core/coach/network/network.h"

#include <QCoreApplication>

#include <atomic>
#include <memory>

namespace twenty48 {

/// Loads the coach's networks. Both throw CommandError, and may be called on any thread.
class Networks {
    Q_DECLARE_TR_FUNCTIONS(Networks)

public:
    /// The one that comes with the program, shared by all who hold it. Null for a size that has
    /// none. In a browser it waits for a download, so the main thread must not call it.
    static std::shared_ptr<const Network> builtIn(const Variant& variant,
                                                  const std::atomic<bool>* isCancelled = nullptr);
    /// One that `train` wrote.
    static std::shared_ptr<const Network> fromFile(const QString& path, Shape shape);

private:
    /// Each platform has its own, in network_bytes_*.cpp.
    static std::string builtInBytes(const QString& fileName, const std::atomic<bool>* isCancelled);
};

} // namespace twenty48
