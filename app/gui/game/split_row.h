#pragma once

#include "app/gui/items/row.h"

namespace twenty48 {

/// The time to a tile.
struct SplitRow {
    Q_GADGET
    QML_VALUE_TYPE(splitRow)

public:
    TWENTY48_FIELD(int, tile)
    TWENTY48_FIELD(QString, time)
    /// To the best time; empty if there is none to beat.
    TWENTY48_FIELD(QString, gap)
    TWENTY48_FIELD(bool, isAhead)
    TWENTY48_FIELD(QString, spoken)

    bool operator==(const SplitRow&) const = default;
};

} // namespace twenty48
