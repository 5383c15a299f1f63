#pragma once

#include "app/storage/game_file.h"
#include "app/storage/scan.h"

namespace twenty48 {

struct ImportRequest {
    /// The path of a file, or a backup that is open already.
    std::vector<std::variant<QString, BackupSource>> sources{};
    /// Whether Twenty48 games that the folder does not know are the player's own.
    bool areOwn = false;
    /// Games that the program has open. Their files are left alone.
    QStringList openGames{};
};

struct ImportReport {
    Q_DECLARE_TR_FUNCTIONS(ImportReport)

public:
    /// Games that are new, or that have gained moves.
    int games = 0;
    /// Files that held nothing new.
    int repeats = 0;
    int badFiles = 0;
    /// Backups that were restored in part.
    int badBackups = 0;
    /// Each names a file, or a part of a backup, and the cause.
    QStringList problems;
    /// The ids of the Twenty48 games that count as someone else's until the player claims them.
    std::vector<std::uint64_t> unclaimed;
    /// The game that was in progress when a backup was made, if it is new here.
    QString gameInProgress;
    bool isStopped = false;

    QString summary() const;
};

/// Adds games, replays and backups to the folder, and replaces nothing. A bad file stops no other.
/// It is for the holder of the lock, and any thread may take the steps.
std::unique_ptr<Steps<ImportReport>> beginImport(const DataFolder& folder, ImportRequest request,
                                                 ScanRequest scanning);

} // namespace twenty48
