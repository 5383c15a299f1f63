#include "app/storage/data_folder.h"

#include "app/base/command_error.h"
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
constexpr auto reviewsFolder = "reviews"_L1;
constexpr auto lockFile = "lock"_L1;
constexpr auto currentFile = "current.txt"_L1;
constexpr auto recordsFile = "records.cache"_L1;
constexpr auto summariesFile = "summaries.cache"_L1;
/// No file can have this name.
constexpr auto noGame = "/"_L1;

QLatin1StringView nameOf(List list)
{
    return QLatin1StringView(QByteArrayView(listNames.of(list)));
}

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

QString DataFolder::reviewsPath() const
{
    return file(reviewsFolder);
}

bool DataFolder::owns(const QString& path) const
{
    const QFileInfo target = Disk::resolve(path);
    const auto isIn = [&target](const QString& folder) {
        return target.path() == Disk::resolve(folder).filePath();
    };
    QStringList ownNames{gamesFolder, damagedFolder, reviewsFolder, lockFile,
                         currentFile, recordsFile,   summariesFile};
    for (const List list : allLists)
        ownNames << nameOf(list) + u"*.txt"_s;
    // One of them may itself be a link, into a synced folder say.
    const auto isTarget = [&target](const QFileInfo& own) {
        return Disk::resolve(own.filePath()).filePath() == target.filePath();
    };
    return std::ranges::any_of(QDir(m_path).entryInfoList(ownNames, QDir::Files), isTarget) ||
           isIn(gamesPath()) || isIn(damagedPath()) || isIn(reviewsPath()) ||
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
    QString name = printable(toQString(decodeText(bytes)).trimmed());
    if (name == noGame)
        return {};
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
    const std::string line = (name.isEmpty() ? noGame : name).toStdString() + '\n';
    // An unchanged file gives a sync tool nothing to make a conflict of.
    if (Disk::readOrEmpty(file(currentFile), limits::kilobyte) == line)
        return;
    // It may be read-only. While it is missing, the game written last is the current one.
    QFile::remove(file(currentFile));
    Disk::overwrite(file(currentFile), line);
}

Summaries DataFolder::recordHolders() const
{
    return readSummaryFile(file(recordsFile));
}

void DataFolder::setRecordHolders(std::span<const SharedSummary> games) const
{
    const std::string text = formatSummaries(games);
    if (Disk::readOrEmpty(file(recordsFile), limits::megabyte) == text)
        return;
    // In place: replacing the file would wait for the disk, and emptying it first could lose the
    // records on a full one.
    QFile cache(file(recordsFile));
    Disk::open(cache, QIODevice::ReadWrite);
    Disk::write(cache, text);
    cache.resize(cache.pos());
}

Summaries DataFolder::deletedGames() const
{
    Summaries games;
    for (const QString& path : filesOf(List::Deleted))
        std::ranges::move(readSummaryFile(path), std::back_inserter(games));
    return games;
}

QString DataFolder::ledgerPath() const
{
    return file(nameOf(List::Ledger)) + ".txt"_L1;
}

std::string DataFolder::readListFile(List list, const QString& path)
{
    return decodeText(Disk::read(path, list == List::Deleted ? limits::summaries : limits::log));
}

std::vector<std::string> DataFolder::lines(List list) const
{
    std::vector<std::string> lines;
    for (const QString& path : filesOf(list)) {
        try {
            std::ranges::move(parseCheckedLines(readListFile(list, path)),
                              std::back_inserter(lines));
        } catch (const CommandError&) {
            continue;
        }
    }
    return lines;
}

QStringList DataFolder::filesOf(List list) const
{
    QStringList paths;
    // Not by a name filter: launch would then load the library for regular expressions, 0.5 MB.
    for (const QFileInfo& entry : QDir(m_path).entryInfoList(QDir::Files)) {
        if (entry.fileName().startsWith(nameOf(list), Qt::CaseInsensitive) &&
            entry.fileName().endsWith(".txt"_L1, Qt::CaseInsensitive))
            paths << entry.filePath();
    }
    return paths;
}

void DataFolder::addLines(List list, std::span<const std::string> lines) const
{
    QFileInfo target(file(nameOf(list)) + ".txt"_L1);
    for (int number = 2; target.exists() && !(target.isFile() && target.isWritable()); ++number)
        target.setFile(file(nameOf(list)) + u"-%1.txt"_s.arg(number));
    // The new line parts it from any last line that was cut short.
    Disk::append(target.filePath(), '\n' + formatCheckedLines(lines));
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
