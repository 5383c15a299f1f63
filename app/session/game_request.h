#pragma once

#include "core/notation/journal.h"

#include <QCoreApplication>

#include <optional>

namespace twenty48 {

class CommandLine;

/// What a new game should have besides the size and rules in the settings.
struct GameRequest {
    std::optional<Seed> seed{};
    std::optional<Board> position{};
};

/// The game that the command line asks for. With nothing set, it is the game in progress.
struct Launch {
    std::optional<GameRequest> newGame{};
    std::optional<Journal> file{};
    bool isDaily = false;
};

/// --size, --rules, --seed, --position, --new, --daily and FILE.
class GameOptions {
    Q_DECLARE_TR_FUNCTIONS(GameOptions)

public:
    static void addTo(CommandLine& commandLine);

    /// The size and rules go into the settings for this run, so that further new games are of the
    /// same kind. All throw CommandError.
    static Launch read(CommandLine& commandLine);
    static Board readPosition(const QString& text);
    /// Takes one with no tiles too.
    static Board readAnyPosition(const QString& text);
};

} // namespace twenty48
