#pragma once

#include "app/options/command_line.h"
#include "app/session/game_request.h"

namespace twenty48 {

/// A link to the web app. It names a game as the command line does: ?seed=7&size=5, or
/// ?daily=2027-01-31. Other parameters are ignored.
class GameLink {
    Q_DECLARE_TR_FUNCTIONS(GameLink)

public:
    /// The query, with its question mark, that deals a friend the same start and tiles. Empty if
    /// none does, as with custom rules or another program's replay.
    static QString queryFor(const Game& game);

    GameLink(const QString& dataDir, const QString& query);

    Profile& profile() { return m_commandLine.profile(); }
    /// The size, rules and language that it names are kept, like choices in the settings. Throws
    /// CommandError.
    Launch open();

private:
    std::optional<Day> readDay() const;

    QString m_query;
    CommandLine m_commandLine;
};

} // namespace twenty48
