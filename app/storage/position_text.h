#pragma once

#include "core/rules/board.h"

#include <QCoreApplication>

namespace twenty48 {

/// A position as a player types, pastes or saves it. Reading throws CommandError, with the cause.
class PositionText {
    Q_DECLARE_TR_FUNCTIONS(PositionText)

public:
    static Board read(const QString& text);
    /// Takes one with no tiles too.
    static Board readAny(const QString& text);
    /// Whether it is another program's save or link, which gets a message of its own.
    static bool isForeign(const QString& text);

private:
    static Board readGameState(const QString& text);
};

} // namespace twenty48
