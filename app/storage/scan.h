#pragma once

#include "app/base/file_stamp.h"
#include "app/base/steps.h"
#include "app/storage/data_folder.h"
#include "core/game/daily_results.h"
#include "core/game/statistics.h"
#include "core/notation/journal.h"

#include <map>
#include <memory>

namespace twenty48 {

/// All that a data folder holds. Every page and command takes its figures from here, so they agree.
struct Scan {
    /// Its games leave out the redundant copies.
    Archive archive;
    /// Files that hold no event that another lacks.
    Summaries redundantCopies;
    /// These have no id: only a name, a size, and the file's date as their start.
    Summaries unreadableFiles;
    /// The names of those files, and of the ones that can be read only in part.
    QStringList badFiles;
    /// Results that only a cache still remembers, because a file has been lost or damaged. They
    /// are among the archive's deleted games, and should be saved as such.
    Summaries rescued;

    Records records;
    Statistics statistics;
    DailyResults dailies{Archive()};

    /// The names of all the files of a game.
    QStringList namesOf(std::uint64_t id) const;
};

struct ScanRequest {
    /// Stands in for the cache on the disk.
    std::shared_ptr<const Scan> previous{};
    bool updatesCache = false;

    // What the disk may not have yet.
    std::map<QString, Journal> unsavedGames{};
    std::map<List, std::vector<std::string>> unsavedLines{};
    Summaries recordHolders{};

    /// Of equal copies, this one is listed. While its file has the stamp, it is not read again.
    GameSummary current{};
    std::optional<FileStamp> currentStamp{};
    /// Gets a guess at the newest games long before a large scan ends, on the scan's thread.
    std::function<void(Summaries)> onPreview{};
    /// If set, every file is read, and this gets each sound game.
    std::function<void(const QString& name, const Journal&)> onGame{};
};

/// Reads only the journals that have changed since the cache was written, and those that have
/// copies. Any thread may take the steps. The result of a stopped scan means nothing.
std::unique_ptr<Steps<Scan>> beginScan(const DataFolder& folder, ScanRequest request);
Scan scanFolder(const DataFolder& folder, ScanRequest request = {});

} // namespace twenty48
