#pragma once

#include "core/notation/journal.h"

#include <QCoreApplication>

namespace twenty48 {

/// A game drawn with characters.
class BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)

public:
    struct Style {
        bool isColoured = false;
        /// Three lines to a tile instead of one.
        bool isRoomy = false;
    };

    static QStringList heading(const Journal& journal, const std::optional<Peak>& best);
    static QStringList grid(const Board& board, Style style);
    /// One line a row and no frame, for a small terminal.
    static QStringList bareGrid(const Board& board, bool isColoured);

    /// The heading, the grid, how the game ended and the position, for standard output.
    static QString report(const Journal& journal, const std::optional<Peak>& best);

    /// Whether standard output is a terminal, and NO_COLOR and TERM allow colour.
    static bool mayUseColour();
};

} // namespace twenty48
