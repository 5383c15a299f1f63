#pragma once

#include "core/game/game.h"

#include <QCoreApplication>

#include <optional>

namespace twenty48 {

class CommandLine;

/// What a new game should have besides the size and rules in the settings.
struct GameRequest {
    std::optional<Seed> seed{};
    std::optional<Board> position{};
};

/// --size, --rules, --seed, --position and --new.
class GameOptions {
    Q_DECLARE_TR_FUNCTIONS(GameOptions)

public:
    static void addTo(CommandLine& commandLine);

    /// Returns nothing if none was given. The size and rules go into the settings for this run,
    /// so that further new games are of the same kind.
    static std::optional<GameRequest> read(CommandLine& commandLine);

private:
    static Board readPosition(const QString& text);
};

} // namespace twenty48
