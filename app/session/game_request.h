#pragma once

#include "app/base/input_limits.h"
#include "app/session/play_clock.h"
#include "app/storage/game_file.h"

#include <QRandomGenerator>

#include <optional>

namespace twenty48 {

/// What a new game should have besides the size and rules in the settings.
struct GameRequest {
    std::optional<Seed> seed{};
    std::optional<Board> position{};
    /// In place of the settings'.
    std::optional<Rules> rules{};
};

/// The game that the command line asks for. With nothing set, it is the game in progress.
struct Launch {
    std::optional<GameRequest> newGame{};
    /// A backup is for the caller to restore, because that takes time.
    std::optional<FileContents> file{};
    /// The day whose challenge to play.
    std::optional<Day> daily{};
    /// Whether the caller will have the data folder scanned, so that launch need not wait for it.
    bool scansLater = false;
    /// In bytes.
    qint64 journalLimit = limits::journal;
    PlayClock::Source now = std::chrono::steady_clock::now;
    /// Gives new games their ids and seeds.
    std::function<std::uint64_t()> randomNumber = [] {
        return QRandomGenerator::system()->generate64();
    };
};

} // namespace twenty48
