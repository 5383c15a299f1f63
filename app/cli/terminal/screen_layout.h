#pragma once

#include "core/rules/board.h"

#include <QSize>
#include <QStringList>

namespace twenty48 {

struct ScreenParts {
    /// The title, then the figures.
    QStringList heading;
    Board board;
    /// Messages and warnings. It has at least one line, even if empty, so that the keys stay put.
    QStringList notes;
    QStringList keys;
};

/// Lines that neither wrap nor scroll in a terminal of that size. Where room is short it goes to
/// the board first, then to the figures, the notes, the title and the keys.
QStringList layOutScreen(const ScreenParts& parts, QSize size);

} // namespace twenty48
