#include "app/session/data_folder.h"

#include "app/session/command_error.h"
#include "app/session/disk.h"
#include "app/session/game_file.h"
#include "app/session/saved_game.h"
#include "app/session/strings.h"
#include "core/notation/summary_lines.h"
#include "core/notation/text.h"

#include <unordered_map>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr auto gamesFolder = "games"_L1;
constexpr auto currentFile = "current.txt"_L1;
constexpr auto deletedFile = "deleted.txt"_L1;
constexpr auto recordsFile = "records.cache"_L1;
constexpr auto summariesFile = "summaries.cache"_L1;

} // namespace

QString DataFolder::lockPath() const
{
    return file("lock"_L1);
}

QString DataFolder::gamePath(const QString& name) const
{
    return file(gamesFolder) + u'/' + name + GameFile::suffix;
}

QString DataFolder::damagedPath() const
{
    return file("damaged"_L1);
}

QString DataFolder::copyName(std::uint64_t id, int copy)
{
    const QString name = QString::number(id, 16).rightJustified(16, u'0');
    return copy == 1 ? name : name + u'-' + QString::number(copy);
}

QString DataFolder::freeName(std::uint64_t id) const
{
    int copy = 1;
    while (QFile::exists(gamePath(copyName(id, copy))))
        ++copy;
    return copyName(id, copy);
}

QString DataFolder::currentName() const
{
    const std::string text = Disk::readOrEmpty(file(currentFile));
    QString name = toQString(trimmed(withoutByteOrderMark(text)));
    if (QFileInfo(name).fileName() == name && QFileInfo(gamePath(name)).isFile())
        return name;
    return gameFiles(QDir::Time).value(0).completeBaseName();
}

void DataFolder::setCurrentName(const QString& name) const
{
    Disk::overwrite(file(currentFile), name.toStdString() + '\n');
}

std::optional<Records> DataFolder::cachedRecords() const
{
    const SummaryList list = parseSummaries(Disk::readOrEmpty(file(recordsFile)));
    if (!list.isWhole)
        return std::nullopt;
    Records records;
    for (const GameSummary& game : list.games)
        records.add(game);
    return records;
}

void DataFolder::cacheRecords(const Records& records) const
{
    Disk::overwrite(file(recordsFile), formatSummaries(records.holders()));
}

Archive DataFolder::scan(bool updatesCache) const
{
    std::unordered_map<std::string, GameSummary> cached;
    for (GameSummary& game : parseSummaries(Disk::readOrEmpty(file(summariesFile))).games)
        cached.emplace(std::string(game.name), std::move(game));

    Archive archive;
    bool hasReadJournals = false;
    for (const QFileInfo& info : gameFiles(QDir::NoSort)) {
        const QString name = info.completeBaseName();
        const auto found = cached.find(name.toStdString());
        if (found != cached.end() && found->second.journalSize == info.size()) {
            archive.games.push_back(found->second);
            continue;
        }
        try {
            archive.games.push_back(SavedGame::load(*this, name)->summary());
            hasReadJournals = true;
        } catch (const CommandError&) {
            ++archive.unreadable;
        }
    }
    std::ranges::sort(archive.games, [](const GameSummary& a, const GameSummary& b) {
        return std::tie(a.startedMs, a.name) > std::tie(b.startedMs, b.name);
    });
    archive.deleted = parseSummaries(Disk::readOrEmpty(file(deletedFile))).games;

    if (updatesCache && (hasReadJournals || archive.games.size() != cached.size())) {
        try {
            Disk::overwrite(file(summariesFile), formatSummaries(archive.games));
        } catch (const CommandError&) {
            // Without the cache, the next scan is only slower.
            QFile::remove(file(summariesFile));
        }
    }
    return archive;
}

void DataFolder::exportGame(const Journal& journal, const QString& path) const
{
    const QFileInfo target(path);
    const QDir folder =
        QFileInfo(target.exists() ? target.canonicalFilePath() : path).absoluteDir();
    if (folder.exists() && folder == QDir(file(gamesFolder)))
        throw CommandError(BadInput,
                           tr("That folder holds your saved games. Export to another one."));
    GameFile::write(path, journal);
}

void DataFolder::copyAside(const QString& name) const
{
    QDir().mkpath(damagedPath());
    const QString stem = damagedPath() + u'/' + name;
    QString target = stem + GameFile::suffix;
    for (int copy = 2; QFile::exists(target); ++copy)
        target = stem + u'.' + QString::number(copy) + GameFile::suffix;
    QFile original(gamePath(name));
    if (!original.copy(target))
        Disk::failToWrite(target, original.errorString());
}

void DataFolder::keepSummaryOfDeleted(const GameSummary& game) const
{
    // The new line parts it from any last line that was cut short.
    Disk::append(file(deletedFile), '\n' + formatSummaries({&game, 1}));
}

QFileInfoList DataFolder::gameFiles(QDir::SortFlags order) const
{
    return QDir(file(gamesFolder)).entryInfoList({u'*' + GameFile::suffix}, QDir::Files, order);
}

} // namespace twenty48
