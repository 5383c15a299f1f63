#pragma once

#include "core/review/reasons/reasons.h"

#include <QList>

namespace twenty48 {

// What QML draws over a board.

inline QList<int> listOf(const Cells& cells)
{
    return {cells.begin(), cells.end()};
}

inline QList<int> cellsOf(const std::optional<Reason>& reason)
{
    return reason ? listOf(reason->cells) : QList<int>();
}

/// -1 for none.
inline int arrowOf(std::optional<Direction> direction)
{
    return direction ? static_cast<int>(*direction) : -1;
}

} // namespace twenty48
