#pragma once

#include "core/game/records.h"
#include "core/notation/checked_lines.h"

#include <QDir>

#include <span>

namespace twenty48 {

/// The files in the data folder, as docs/saved-games.md lists them. It remembers nothing about
/// them, and may be used on any thread. The functions that write throw CommandError.
class DataFolder {
public:
    explicit DataFolder(QString path) : m_path(std::move(path)) {}

    QString path() const { return m_path; }
    QString lockPath() const;
    QString gamesPath() const;
    QString gamePath(const QString& name) const;
    QString damagedPath() const;
    QString summariesCachePath() const;
    QString reviewsPath() const;

    /// Whether the path, by any route, leads to a file that the game keeps here.
    bool owns(const QString& path) const;

    /// A new file is named by its game's id, with a number after it for each further copy.
    static QString copyName(std::uint64_t id, int copy);
    QString freeName(std::uint64_t id) const;

    /// The name of the game in progress, or else of the one last written to; empty if none.
    QString currentName() const;
    /// An empty name says that no game is in progress, whatever files there are.
    void setCurrentName(const QString& name) const;

    Summaries recordHolders() const;
    void setRecordHolders(std::span<const SharedSummary> games) const;

    /// NAME.txt, and the copies that sync tools name by a mark before the suffix.
    QStringList filesOf(List list) const;
    /// The text of one of those. Throws CommandError.
    static std::string readListFile(List list, const QString& path);
    /// The sound lines of all that can be read, without their checksums.
    std::vector<std::string> lines(List list) const;
    void addLines(List list, std::span<const std::string> lines) const;
    /// The deleted games, read in pieces.
    Summaries deletedGames() const;
    QString ledgerPath() const;

    /// Keeps `bytes`, the content of a damaged game, among the damaged originals.
    void keepOriginal(const QString& name, std::string_view bytes) const;
    /// Moves a game's file to the same place.
    void setAside(const QString& name) const;

private:
    QString file(QLatin1StringView name) const { return m_path + u'/' + name; }
    QString asidePath(const QString& name, int copy) const;

    QString m_path;
};

} // namespace twenty48
