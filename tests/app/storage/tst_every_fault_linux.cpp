// Runs one script of play over and over, and fails its first file operation, then its second, and
// so on: once, and from then on.

#include "app/storage/game_file.h"
#include "tests/support/faults/faulty_disk.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// The data folder before the script, with a game of each kind.
struct FaultFixture {
    FaultFixture()
    {
        const QTemporaryDir theirs;
        OpenSession other(theirs, {GameRequest{.seed = 9}});
        const auto exported = [&other](int moves) {
            playMoves(other.session, moves);
            return other.session.journal().ownedBy(false);
        };
        const QTemporaryDir dir;
        {
            OpenSession open(dir, {.file = exported(4)});
            longerImport = exported(4);
            for (const auto& [name, moves] :
                 {std::pair{&toDelete, 60}, {&damaged, 12}, {&current, 5}}) {
                open.session.startNewGame({.seed = 1});
                playMoves(open.session, moves);
                *name = open.name();
            }
            best = open.session.bests().unassisted.score;
        }
        files = snapshotOf(dir.path());
        damagedBytes = withLineDamaged(files["games/" + damaged + ".t48"], 8);
        files["games/" + damaged + ".t48"] = damagedBytes;
    }

    Snapshot files;
    std::optional<Journal> longerImport;
    QString toDelete;
    QString damaged;
    QString current;
    QByteArray damagedBytes;
    Score best = 0;
};

/// One run of the script. Each check that fails throws its reason.
class FaultRun {
public:
    explicit FaultRun(const FaultFixture& fixture) : m_fixture(fixture)
    {
        for (const auto& [path, content] : fixture.files.asKeyValueRange())
            replaceFile(m_dir.filePath(path), content);
    }

    QString path() const { return m_dir.path(); }

    void playScript()
    {
        try {
            m_open.emplace(m_dir);
        } catch (const OpenElsewhere&) {
            return;
        }
        Session& session = m_open->session;
        step([&] { playMoves(session, 2); });
        step([&] { session.undo(); });
        step([&] { session.startNewGame({.seed = 2}); });
        step([&] { playMoves(session, 2); });
        step([&] { session.open(*m_fixture.longerImport); });
        step([&] { playMoves(session, 1); });
        step([&] { exportGame(); });
        step([&] { remove(m_fixture.toDelete); });
        step([&] { session.resume(m_fixture.damaged); });
        step([&] { session.startNewGame({.seed = 3}); });
        step([&] { playMoves(session, 1); });
        step([&] { remove(m_open->name()); });
        step([&] { playMoves(session, 2); });
        step([&] { session.library().flush(); });
        m_wasWarned = !session.library().saveWarning().isEmpty();
        m_last = session.journal().text();
        m_open.reset();
    }

    void checkAfterReopening(bool hasDiskRecovered) const
    {
        const Snapshot files = snapshotOf(path());
        const OpenSession open(m_dir);
        const std::vector<Journal> journals = journalsIn(files, true);
        for (const Journal& before : journalsIn(m_fixture.files)) {
            const auto hasItsMoves = [&before](const Journal& now) {
                return now.header().id == before.header().id &&
                       now.game().moves().size() >= before.game().moves().size();
            };
            require(std::ranges::any_of(journals, hasItsMoves) ||
                        DataFolder::copyName(before.header().id, 1) == m_fixture.toDelete,
                    "a game that was there before is gone");
        }
        require(files.values().contains(m_fixture.damagedBytes), "the damaged original is gone");
        require(open.session.bests().unassisted.score >= m_fixture.best, "the record fell");
        if (m_last.empty() || m_wasWarned)
            return;
        require(open.session.journal().text() == m_last, "another game was resumed");
        require(arePlayedGamesIn(files), "moves were lost without a warning");
        require(!hasDiskRecovered || open.unreadableCount() == 0, "a broken file was left");
    }

private:
    static void require(bool holds, const char* reason)
    {
        if (!holds)
            throw std::runtime_error(reason);
    }

    bool arePlayedGamesIn(const Snapshot& files) const
    {
        const std::vector<Journal> journals = journalsIn(files);
        return std::ranges::all_of(m_played,
                                   [&](const auto& game) { return holds(journals, game.second); });
    }

    void step(const std::function<void()>& action)
    {
        const Session& session = m_open->session;
        const std::string before = session.journal().text();
        try {
            action();
        } catch (const CommandError&) {
            require(session.journal().text() == before, "a refused action changed the game");
        }
        if (session.game().ownMoveCount() > 0)
            m_played.insert_or_assign(session.journal().header().id, session.journal());
        const FaultyDisk::Pause pause;
        require(!session.library().saveWarning().isEmpty() || arePlayedGamesIn(snapshotOf(path())),
                "a move is neither saved nor warned of");
    }

    void exportGame()
    {
        const QString target = m_dir.filePath("exported.t48");
        m_open->profile.exportTo(target, m_open->session.journal().text());
        const FaultyDisk::Pause pause;
        require(readFile(target).toStdString() == m_open->session.journal().text(),
                "an export said that it worked");
    }

    /// The past game may have been played on, if launch could not read which one was current.
    void remove(const QString& name)
    {
        m_open->session.remove(name);
        m_played.erase(name.first(16).toULongLong(nullptr, 16));
    }

    const FaultFixture& m_fixture;
    QTemporaryDir m_dir;
    std::optional<OpenSession> m_open;
    std::map<std::uint64_t, Journal> m_played;
    std::string m_last;
    bool m_wasWarned = false;
};

} // namespace

class EveryFaultTest : public QObject {
    Q_OBJECT

private slots:
    void everyMoveIsThereOrThePlayerWasWarned_data()
    {
        QTest::addColumn<bool>("lasts");
        QTest::addColumn<bool>("failsLooks");
        QTest::newRow("once") << false << false;
        QTest::newRow("from then on") << true << false;
        // Asking whether a file is there is most of the operations, so these take much longer.
        if (isThorough()) {
            QTest::newRow("once, with looks") << false << true;
            QTest::newRow("from then on, with looks") << true << true;
        }
    }

    void everyMoveIsThereOrThePlayerWasWarned()
    {
        QFETCH(const bool, lasts);
        QFETCH(const bool, failsLooks);
        const FaultFixture fixture;
        // Qt warns each time that it cannot remove the lock file.
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
        int failing = 1;
        for (int count = failing; count >= failing - 1; ++failing) {
            count = 0;
            FaultRun run(fixture);
            try {
                {
                    const FaultyDisk disk(run.path(), [&](FileOperation operation, const QString&) {
                        if (operation == FileOperation::Look && !failsLooks)
                            return 0;
                        ++count;
                        return count == failing || (lasts && count > failing) ? EIO : 0;
                    });
                    run.playScript();
                }
                run.checkAfterReopening(!lasts);
            } catch (const std::runtime_error& error) {
                QFAIL(qPrintable(QString("Operation %1: %2").arg(failing).arg(error.what())));
            }
        }
        QVERIFY(failing > 50);
    }
};

TWENTY48_SUITE(EveryFaultTest)
#include "tst_every_fault_linux.moc"
