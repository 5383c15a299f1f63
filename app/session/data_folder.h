#pragma once

#include "core/game/archive.h"

#include <QCoreApplication>
#include <QDir>

#include <optional>

namespace twenty48 {

class Journal;

/// The files in the data folder, as docs/saved-games.md lists them. Only the holder of the lock
/// may call the functions that write; they throw CommandError.
class DataFolder {
    Q_DECLARE_TR_FUNCTIONS(DataFolder)

public:
    explicit DataFolder(QString path) : m_path(std::move(path)) {}

    QString path() const { return m_path; }
    QString lockPath() const;
    QString gamePath(const QString& name) const;
    QString damagedPath() const;

    /// A game is named by its id, with a number after it for each further copy.
    static QString copyName(std::uint64_t id, int copy);
    QString freeName(std::uint64_t id) const;

    /// The name of the game in progress, or else of the one last written to; empty if none.
    QString currentName() const;
    void setCurrentName(const QString& name) const;

    /// Nothing if the cache is missing or garbled.
    std::optional<Records> cachedRecords() const;
    void cacheRecords(const Records& records) const;

    /// Reads only those journals that have changed since the cache was last updated. It may be
    /// called on any thread.
    Archive scan(bool updatesCache = false) const;

    /// Refuses a place among the saved games, which the export could overwrite. Needs no lock.
    void exportGame(const Journal& journal, const QString& path) const;

    void copyAside(const QString& name) const;
    void keepSummaryOfDeleted(const GameSummary& game) const;

private:
    QString file(QLatin1StringView name) const { return m_path + u'/' + name; }
    QFileInfoList gameFiles(QDir::SortFlags order) const;

    QString m_path;
};

} // namespace twenty48
