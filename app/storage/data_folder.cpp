#include "app/storage/data_folder.h"

#include "app/base/disk.h"
#include "app/base/file_stamp.h"
#include "app/base/input_limits.h"
#include "app/base/strings.h"
#include "app/base/text.h"
#include "app/storage/game_file.h"
#include "app/storage/summary_file.h"
#include "core/notation/checked_lines.h"
#include "core/notation/summary_lines.h"

#include <QDirIterator>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr auto gamesFolder = "games"_L1;
constexpr auto damagedFolder = "damaged"_L1;
constexpr auto lockFile = "lock"_L1;
constexpr auto currentFile = "current.txt"_L1;
constexpr auto deletedList = "deleted"_L1;
constexpr auto learningList = "learning"_L1;
constexpr auto recordsFile = "records.cache"_L1;
constexpr auto summariesFile = "summaries.cache"_L1;

} // namespace

QString DataFolder::lockPath() const
{
    return file(lockFile);
}

QString DataFolder::gamesPath() const
{
    return file(gamesFolder);
}

QString DataFolder::gamePath(const QString& name) const
{
    return gamesPath() + u'/' + name + GameFile::suffix;
}

QString DataFolder::damagedPath() const
{
    return file(damagedFolder);
}

QString DataFolder::summariesCachePath() const
{
    return file(summariesFile);
}

bool DataFolder::owns(const QString& path) const
{
    const QFileInfo target = Disk::resolve(path);
    const auto isIn = [&target](const QString& folder) {
        return target.path() == Disk::resolve(folder).filePath();
    };
    const QStringList ownNames{gamesFolder,
                               damagedFolder,
                               lockFile,
                               currentFile,
                               recordsFile,
                               summariesFile,
                               deletedList + u"*.txt"_s,
                               learningList + u"*.txt"_s};
    // One of them may itself be a link, into a synced folder say.
    const auto isTarget = [&target](const QFileInfo& own) {
        return Disk::resolve(own.filePath()).filePath() == target.filePath();
    };
    return std::ranges::any_of(QDir(m_path).entryInfoList(ownNames, QDir::Files), isTarget) ||
           isIn(gamesPath()) || isIn(damagedPath()) ||
           (isIn(m_path) && QDir::match(ownNames, target.fileName()));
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
    const std::string bytes = Disk::readOrEmpty(file(currentFile), limits::kilobyte);
    QString name = toQString(decodeText(bytes)).trimmed();
    if (QFileInfo(name).fileName() == name && QFileInfo(gamePath(name)).isFile())
        return name;

    name.clear();
    qint64 latest = -1;
    for (QDirIterator files(gamesPath(), {u'*' + GameFile::suffix}, QDir::Files);
         files.hasNext();) {
        const FileStamp stamp = FileStamp::of(files.next()).value_or(FileStamp());
        if (stamp.size > 0 && stamp.modifiedNs > latest) {
            latest = stamp.modifiedNs;
            name = files.fileInfo().completeBaseName();
        }
    }
    return name;
}

void DataFolder::setCurrentName(const QString& name) const
{
    const std::string line = name.toStdString() + '\n';
    // An unchanged file gives a sync tool nothing to make a conflict of.
    if (Disk::readOrEmpty(file(currentFile), limits::kilobyte) == line)
        return;
    // It may be read-only. While it is missing, the game written last is the current one.
    QFile::remove(file(currentFile));
    Disk::overwrite(file(currentFile), line);
}

std::vector<GameSummary> DataFolder::recordHolders() const
{
    return readSummaryFile(file(recordsFile));
}

void DataFolder::setRecordHolders(std::span<const GameSummary> games) const
{
    const std::string text = formatSummaries(games);
    if (Disk::readOrEmpty(file(recordsFile), limits::megabyte) == text)
        return;
    // In place: replacing the file would wait for the disk, and emptying it first could lose the
    // records on a full one.
    QFile cache(file(recordsFile));
    if (!cache.open(QIODevice::ReadWrite))
        Disk::failToWrite(cache.fileName(), cache.errorString());
    Disk::write(cache, text);
    cache.resize(cache.pos());
}

std::vector<GameSummary> DataFolder::deletedGames() const
{
    std::vector<GameSummary> games;
    for (const QString& path : copiesOfList(deletedList))
        std::ranges::move(readSummaryFile(path), std::back_inserter(games));
    return games;
}

void DataFolder::addDeletedGames(std::span<const GameSummary> games) const
{
    appendToList(deletedList, formatSummaries(games));
}

std::vector<std::string> DataFolder::learningLines() const
{
    std::vector<std::string> lines;
    for (const QString& path : copiesOfList(learningList)) {
        std::ranges::move(parseCheckedLines(decodeText(Disk::readOrEmpty(path, limits::learning))),
                          std::back_inserter(lines));
    }
    return lines;
}

void DataFolder::addLearningLines(std::span<const std::string> lines) const
{
    appendToList(learningList, formatCheckedLines(lines));
}

QStringList DataFolder::copiesOfList(QLatin1StringView name) const
{
    QStringList paths;
    // Not by a name filter: launch would then load the library for regular expressions, 0.5 MB.
    for (const QFileInfo& list : QDir(m_path).entryInfoList(QDir::Files)) {
        if (list.fileName().startsWith(name, Qt::CaseInsensitive) &&
            list.fileName().endsWith(".txt"_L1, Qt::CaseInsensitive))
            paths << list.filePath();
    }
    return paths;
}

void DataFolder::appendToList(QLatin1StringView name, const std::string& lines) const
{
    QFileInfo list(file(name) + ".txt"_L1);
    for (int number = 2; list.exists() && !(list.isFile() && list.isWritable()); ++number)
        list.setFile(file(name) + u"-%1.txt"_s.arg(number));
    // The new line parts it from any last line that was cut short.
    Disk::append(list.filePath(), '\n' + lines);
}

void DataFolder::keepOriginal(const QString& name, std::string_view bytes) const
{
    QDir().mkpath(damagedPath());
    int copy = 1;
    for (; QFile::exists(asidePath(name, copy)); ++copy) {
        // An earlier attempt at the repair has kept it already.
        if (Disk::readOrEmpty(asidePath(name, copy), limits::savedGame) == bytes)
            return;
    }
    Disk::replace(asidePath(name, copy), bytes);
}

void DataFolder::setAside(const QString& name) const
{
    QDir().mkpath(damagedPath());
    int copy = 1;
    while (QFile::exists(asidePath(name, copy)))
        ++copy;
    QFile original(gamePath(name));
    if (!original.rename(asidePath(name, copy)))
        Disk::failToWrite(asidePath(name, copy), original.errorString());
}

QString DataFolder::asidePath(const QString& name, int copy) const
{
    return damagedPath() + u'/' + name + (copy == 1 ? QString() : u'.' + QString::number(copy)) +
           GameFile::suffix;
}

} // namespace twenty48
