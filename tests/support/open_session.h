#pragma once

#include "app/session/profile.h"
#include "app/session/session.h"
#include "tests/support/boards.h"

#include <QTemporaryDir>

namespace twenty48::test {

/// One run of the program on a data folder, without a front end.
struct OpenSession {
    explicit OpenSession(const QTemporaryDir& dir, const Launch& launch = {})
        : profile(dir.path(), "en"), session(profile, launch)
    {
    }

    const Game& game() const { return session.game(); }
    QString name() const { return session.store().current()->name(); }
    QString path() const { return profile.dataFolder().gamePath(name()); }
    Archive archive() const
    {
        return scanFolder(profile.dataFolder(), {.updatesCache = true}).archive;
    }

    Profile profile;
    Session session;
};

/// Plays a game and closes it. Returns the path of its journal.
inline QString saveGame(const QTemporaryDir& dir, int moves)
{
    OpenSession open(dir, {GameRequest{.seed = 1}});
    playMoves(open.session, moves);
    return open.path();
}

inline void playDaily(Session& session)
{
    session.playDaily(session.store().rescan().dailies);
}

} // namespace twenty48::test
