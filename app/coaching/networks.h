#pragma once

#include "core/coach/network/network.h"

#include <QCoreApplication>

#include <memory>

namespace twenty48 {

/// Loads the coach's networks. Both throw CommandError, and may be called on any thread.
class Networks {
    Q_DECLARE_TR_FUNCTIONS(Networks)

public:
    /// The one that comes with the program, shared by all who hold it. Null for a size that has
    /// none.
    static std::shared_ptr<const Network> builtIn(const Variant& variant);
    /// One that `train` wrote.
    static std::shared_ptr<const Network> fromFile(const QString& path, Shape shape);
};

} // namespace twenty48
