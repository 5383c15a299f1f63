#include "tests/support/saved_files.h"

#include "core/notation/copies.h"
#include "tests/support/files.h"

#include <QDirIterator>

namespace twenty48::test {
namespace {

void playRounds(Journal& journal, int moves, int first)
{
    const int target = journal.game().moveCount() + moves;
    for (int step = first; journal.game().moveCount() < target && !journal.game().isOver();
         ++step) {
        journal.keepGoing(0);
        journal.play(allDirections.at(static_cast<std::size_t>(step % 4)), 500);
    }
}

} // namespace

Snapshot snapshotOf(const QString& folder)
{
    Snapshot files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        files.insert(QDir(folder).relativeFilePath(path), readFile(path));
    }
    return files;
}

void copyFolder(const QString& from, const QString& to)
{
    const Snapshot files = snapshotOf(from);
    for (const auto& [path, content] : files.asKeyValueRange())
        replaceFile(to + u'/' + path, content);
}

std::vector<Journal> journalsIn(const Snapshot& files, bool includesDamaged)
{
    std::vector<Journal> journals;
    for (const auto& [path, content] : files.asKeyValueRange()) {
        if (!path.endsWith(".t48") ||
            !(path.startsWith("games/") || (includesDamaged && path.startsWith("damaged/"))))
            continue;
        if (JournalReading reading = Journal::read(content.toStdString()); reading.journal)
            journals.push_back(std::move(*reading.journal));
    }
    return journals;
}

bool holds(const std::vector<Journal>& journals, const Journal& journal)
{
    return std::ranges::any_of(
        journals, [&journal](const Journal& other) { return extends(other, journal); });
}

QByteArray playedOn(const QByteArray& journal, int moves, int first)
{
    Journal played = Journal::read(journal.toStdString()).journal.value();
    playRounds(played, moves, first);
    return QByteArray::fromStdString(played.text());
}

QByteArray withLineDamaged(const QByteArray& journal, int line)
{
    QByteArrayList lines = journal.split('\n');
    lines[line - 1][0] = '?';
    return lines.join('\n');
}

void replaceFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path + ".tmp", content);
    QFile::remove(path);
    // Windows cannot remove a file that is open, so there it is overwritten in place.
    if (!QFile::rename(path + ".tmp", path)) {
        QFile::remove(path + ".tmp");
        writeFile(path, content);
    }
}

QString conflictPath(const QString& path, int number)
{
    const qsizetype suffix = path.lastIndexOf(u'.');
    return path.first(suffix) +
           QString(".sync-conflict-20261226-%1-ABCDEFG").arg(100'000 + number) +
           path.sliced(suffix);
}

void writePastGames(const QString& dataDir, int count, int moves)
{
    QDir().mkpath(dataDir + "/games");
    for (int number = 1; number <= count; ++number) {
        const std::uint64_t id = Random(number, 0).next();
        Journal journal(
            {GameSetup::dealt(Variant(), id), id, 1'700'000'000'000 + 600'000LL * number});
        playRounds(journal, moves, 0);
        writeFile(QString("%1/games/%2.t48").arg(dataDir).arg(id, 16, 16, QChar(u'0')),
                  QByteArray::fromStdString(journal.text()));
    }
}

} // namespace twenty48::test
