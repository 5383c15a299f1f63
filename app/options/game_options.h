#pragma once

#include "app/session/game_request.h"

#include <QCoreApplication>

namespace twenty48 {

class CommandLine;

/// --size, --rules, --seed, --position, --new, --daily and FILE.
class GameOptions {
    Q_DECLARE_TR_FUNCTIONS(GameOptions)

public:
    static void addTo(CommandLine& commandLine);
    static void addSizeOption(CommandLine& commandLine);

    /// The size and rules go into the settings for this run, so that further new games are of the
    /// same kind. All throw CommandError.
    static Launch read(CommandLine& commandLine);
    static std::optional<Shape> readSize(const CommandLine& commandLine);
    /// --position, which must agree with --size.
    static std::optional<Board> readStart(const CommandLine& commandLine);
    static Board readPosition(const QString& text);
    /// Takes one with no tiles too.
    static Board readAnyPosition(const QString& text);
};

} // namespace twenty48
