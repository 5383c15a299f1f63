#pragma once

#include "core/game/daily.h"

#include <QStringList>

namespace twenty48 {

// A link to the web app names a game as the command line does: ?seed=7&size=5, or ?daily.

/// The query, with its question mark, that deals a friend the same start and tiles. Empty if no
/// link can name the game's rules.
QString linkQuery(const GameSetup& setup, Day today);

/// The options that a link's query stands for. Other parameters are ignored.
QStringList linkOptions(const QString& query);

} // namespace twenty48
