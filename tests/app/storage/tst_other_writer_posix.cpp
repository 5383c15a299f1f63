// A seeded model test. Between the player's actions, another program replaces, copies, truncates,
// damages, restores and deletes the files.

#include "core/game/statistics.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// How many different moves the journals hold: each is known by its game and the moves before it.
std::int64_t distinctMoves(const std::vector<Journal>& journals)
{
    std::set<std::string> seen;
    for (const Journal& journal : journals) {
        const bool isOutdated = std::ranges::any_of(journals, [&journal](const Journal& other) {
            return other.text() != journal.text() && other.text().starts_with(journal.text());
        });
        std::string line = std::to_string(journal.header().id) + ':';
        for (const Move& move : isOutdated ? std::vector<Move>() : journal.game().moves())
            seen.insert(line += formatEntry({.move = move}));
    }
    return std::ssize(seen);
}

/// Each check that fails throws its reason.
class SharedFolder {
public:
    explicit SharedFolder(Seed seed) : m_random(seed, 0), m_open(std::in_place, m_dir) {}

    void step()
    {
        for (int count = m_random.below(3); count > 0; --count)
            interfere();
        const Snapshot before = snapshotOf(m_dir.path());
        for (const Journal& journal : journalsIn(before))
            m_everPlayed.insert(journal.header().id);
        m_deleted.reset();
        try {
            act();
        } catch (const CommandError&) {
            m_log << "refused";
        }
        checkNothingWasDestroyed(before);
        checkFigures();
    }

    QString log() const { return m_log.join(", "); }

private:
    static void require(bool holds, const char* reason)
    {
        if (!holds)
            throw std::runtime_error(reason);
    }

    Session& session() { return m_open->session; }

    QString anyGamePath()
    {
        const QStringList names =
            QDir(m_dir.filePath("games")).entryList({"*.t48"}, QDir::Files, QDir::Size);
        if (names.isEmpty() || m_random.below(2) == 0)
            return m_open->path();
        return m_dir.filePath("games/" + names[m_random.below(static_cast<int>(names.size()))]);
    }

    QString nextCopyOf(const QString& path)
    {
        // Copies of copies would outgrow the 255 bytes that a name may have.
        const QString copy = conflictPath(path, ++m_copies);
        return QFileInfo(copy).fileName().size() <= 250
                   ? copy
                   : conflictPath(path.section(".sync-conflict", 0, 0) + ".t48", m_copies);
    }

    void interfere()
    {
        const QString path = anyGamePath();
        const QByteArray bytes = QFile::exists(path) ? readFile(path) : QByteArray();
        const auto write = m_random.below(2) ? writeFile : replaceFile;
        const bool isReadable = Journal::read(bytes.toStdString()).journal.has_value();
        const int kind = isReadable ? m_random.below(12) : 8 + m_random.below(4);
        m_log << QString("other %1").arg(kind);
        if (kind == 0) {
            replaceFile(path, bytes);
        } else if (kind == 1) {
            write(nextCopyOf(path), bytes);
        } else if (kind <= 4) {
            const QByteArray longer = playedOn(bytes, 1 + m_random.below(30), m_random.below(4));
            write(kind == 4 ? nextCopyOf(path) : path, longer);
        } else if (kind == 5) {
            write(path, bytes.first(m_random.below(static_cast<int>(bytes.size()))));
        } else if (kind == 6) {
            write(path,
                  withLineDamaged(bytes, 1 + m_random.below(static_cast<int>(bytes.count('\n')))));
        } else if (kind == 7) {
            QFile::remove(path);
        } else if (kind == 8) {
            m_backup = snapshotOf(m_dir.path());
        } else if (kind == 9) {
            for (const auto& [name, content] : m_backup.asKeyValueRange())
                replaceFile(m_dir.filePath(name), content);
            m_mayHaveForgotten = true;
        } else if (kind == 10) {
            const QStringList names{"lock", "current.txt", "summaries.cache"};
            QFile::remove(m_dir.filePath(names[m_random.below(3)]));
        } else if (m_random.below(8) == 0) {
            QDir(m_dir.path()).removeRecursively();
            m_mayHaveForgotten = true;
        }
    }

    void act()
    {
        const int kind = m_random.below(10);
        m_log << QString("player %1").arg(kind);
        const QString name = QFileInfo(anyGamePath()).completeBaseName();
        if (kind <= 3) {
            playMoves(session(), 1 + m_random.below(8));
        } else if (kind == 4) {
            session().undo();
        } else if (kind == 5) {
            session().startNewGame({.seed = m_random.next()});
        } else if (kind == 6) {
            session().resume(name);
        } else if (kind == 7) {
            m_deleted = session().library().journalOf(name).header().id;
            session().remove(name);
        } else if (kind == 8) {
            session().library().rescan();
        } else {
            const Journal left = session().journal();
            m_open.reset();
            require(left.game().ownMoveCount() == 0 ||
                        holds(journalsIn(snapshotOf(m_dir.path())), left),
                    "closing lost moves");
            m_open.emplace(m_dir);
            if (std::exchange(m_mayHaveForgotten, false))
                m_best = 0;
        }
    }

    void checkNothingWasDestroyed(const Snapshot& before)
    {
        session().library().flush();
        const Snapshot after = snapshotOf(m_dir.path());
        const std::vector<Journal> journals = journalsIn(after, true);
        for (const Journal& journal : journalsIn(before, true)) {
            require(journal.game().moves().empty() || journal.header().id == m_deleted ||
                        holds(journals, journal),
                    "moves that were on the disk are gone");
        }
        for (const auto& [name, content] : before.asKeyValueRange()) {
            const std::optional<JournalError> error = Journal::read(content.toStdString()).error;
            const bool isDamaged = error && content.contains('?');
            require(!name.endsWith(".t48") || !isDamaged || after.values().contains(content),
                    "a damaged original is gone");
        }
        require(holds(journalsIn(after), session().journal()), "the game in progress is not saved");
        require(session().library().saveWarning().isEmpty(), "a warning with nothing wrong");
    }

    void checkFigures()
    {
        const Score best = session().bests().unassisted.score;
        require(best >= std::exchange(m_best, best), "the record fell");

        const Snapshot files = snapshotOf(m_dir.path());
        const std::vector<Journal> journals = journalsIn(files);
        std::set<std::uint64_t> onDisk;
        for (const Journal& journal : journals) {
            if (!journal.game().moves().empty())
                onDisk.insert(journal.header().id);
        }
        m_everPlayed.insert(onDisk.begin(), onDisk.end());
        const Archive archive = m_open->archive();
        const Totals totals = Statistics::of(archive).totals;
        require(totals.games >= std::ssize(onDisk), "a game is not counted");
        require(totals.games <= std::ssize(m_everPlayed), "a game counts twice");
        const bool isAllSound = std::ranges::none_of(files.keys(), [&files](const QString& name) {
            return name.startsWith("games/") && Journal::read(files[name].toStdString()).error;
        });
        if (archive.deleted.empty() && isAllSound)
            require(totals.moves == distinctMoves(journals), "the moves are miscounted");
    }

    Random m_random;
    QTemporaryDir m_dir;
    std::optional<OpenSession> m_open;
    Snapshot m_backup;
    int m_copies = 0;
    std::optional<std::uint64_t> m_deleted;
    std::set<std::uint64_t> m_everPlayed;
    Score m_best = 0;
    /// Whether the files that remember the records have been replaced or removed.
    bool m_mayHaveForgotten = false;
    QStringList m_log;
};

} // namespace

class OtherWriterTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsErasedOrCountedTwice()
    {
        const Seed seeds = isThorough() ? 1500 : 25;
        for (Seed seed = 1; seed <= seeds; ++seed) {
            SharedFolder folder(seed);
            try {
                for (Seed step = 0; step < 10 + seed % 5 * 10; ++step)
                    folder.step();
            } catch (const std::runtime_error& error) {
                QFAIL(qPrintable(QString("Seed %1: %2, after %3")
                                     .arg(seed)
                                     .arg(error.what(), folder.log().right(300))));
            }
        }
    }
};

TWENTY48_SUITE(OtherWriterTest)
#include "tst_other_writer_posix.moc"
