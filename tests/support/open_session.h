#pragma once

#include "app/base/calendar.h"
#include "app/session/profile.h"
#include "app/session/session.h"
#include "tests/support/boards.h"

#include <QTemporaryDir>

namespace twenty48::test {

/// One run of the program on a data folder, without a front end.
struct OpenSession {
    explicit OpenSession(const QTemporaryDir& dir, const Launch& launch = {})
        : profile(dir.path(), "en"), library(profile), session(library, launch)
    {
    }

    const Game& game() const { return session.game(); }
    QString name() const { return session.name(); }
    QString path() const { return profile.dataFolder().gamePath(name()); }
    Archive archive() const
    {
        return scanFolder(profile.dataFolder(), {.updatesCache = true}).archive;
    }
    std::size_t unreadableCount() const
    {
        return scanFolder(profile.dataFolder()).unreadableFiles.size();
    }

    ImportReport import(const QStringList& paths, bool areOwn = false)
    {
        ImportReport report = library.prepareImport({{paths.begin(), paths.end()}, areOwn})->run();
        library.finishImport(report);
        library.claim(areOwn ? report.unclaimed : std::vector<std::uint64_t>(), true);
        library.rescan();
        return report;
    }
    BackupReport backUp(const QString& path) { return library.prepareBackup(path)->run(); }

    Profile profile;
    Library library;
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
    session.library().rescan();
    session.playDaily(today());
}

} // namespace twenty48::test
