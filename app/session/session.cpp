#include "app/session/session.h"

#include "app/base/calendar.h"
#include "app/base/strings.h"
#include "app/messages/wording.h"
#include "app/session/profile.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace twenty48 {
namespace {

std::uint64_t randomNumber()
{
    return QRandomGenerator::system()->generate64();
}

/// A slip may go unnoticed for a move or two.
constexpr int movesToGoBack = 5;

} // namespace

Stake stakeOf(const Journal& journal)
{
    if (journal.game().isAssisted() || journal.header().isImported)
        return Stake::Nothing;
    return dayOf(journal.game().setup()) ? Stake::DailyResult : Stake::Record;
}

Session::Session(Profile& profile, const Launch& launch)
    : m_settings(profile.settings()),
      m_journalLimit(launch.journalLimit),
      m_store(profile.dataFolder())
{
    m_clock.setWatched(m_settings.showsClock());
    connect(&m_store, &GameStore::noticed, this, &Session::notify);
    // Even if it is about to be replaced, because its records are not yet in the cache.
    resumeAtLaunch();
    if (!launch.scansLater || launch.isDaily)
        m_store.rescan();
    if (const Journal* offered = launch.file ? std::get_if<Journal>(&*launch.file) : nullptr)
        open(*offered);
    else if (launch.newGame || !m_store.current())
        startNewGame(launch.newGame.value_or(GameRequest()));
    else
        commit();
    if (const Backup* backup = launch.file ? std::get_if<Backup>(&*launch.file) : nullptr)
        restore(*backup);
    if (launch.isDaily)
        playDaily(m_store.lastScan()->dailies);

    connect(&m_store, &GameStore::caughtUp, this, [this] {
        announceReplacement();
        notify(tr("This game was played on elsewhere, and now shows those moves."));
    });
    // It may have raised the records.
    connect(&m_store, &GameStore::scanned, this, &Session::changed);
    connect(&m_store.queue(), &SaveQueue::problemChanged, this, &Session::saveWarningChanged);
    connect(&m_settings, &Settings::problemChanged, this, &Session::saveWarningChanged);
    connect(&m_settings, &Settings::changed, this, [this] {
        m_clock.setWatched(m_settings.showsClock());
        if (game().status() == Status::Won)
            commit();
        emit changed();
    });
    connect(&m_settings, &Settings::variantChanged, this, [this] {
        if (game().moves().empty() && game().setup().origin == Origin::Normal)
            startNewGame();
    });
}

Session::~Session()
{
    blockSignals(true);
    keepLap();
}

Bests Session::bests() const
{
    Bests bests = m_store.records().bests(game().setup().variant());
    bests.include(summary());
    return bests;
}

Peak Session::playerBest() const
{
    Peak best = m_store.records().playerBest(game().setup().variant());
    if (!journal().header().isImported)
        best.raiseTo(game().playerPeak());
    return best;
}

QString Session::describeBrokenRecords() const
{
    // Only a score that is on the screen is named.
    if (!game().isOver() || !game().isPlayersOwn() || game().score() != game().playerPeak().score)
        return {};
    const GameSummary ended = summary();
    QString best = Wording::describe(m_store.records().playerBestsBrokenBy(ended));
    if (best.isEmpty() && !ended.isAssisted() && m_store.records().brokenBy(ended).score)
        return tr("Your best without undo or hints!");
    return best;
}

bool Session::matchesSettings() const
{
    return game().setup().variant() == m_settings.variant();
}

bool Session::isFull() const
{
    return std::cmp_greater_equal(journal().text().size(), m_journalLimit);
}

void Session::play(Direction direction)
{
    if (isReadyForEntry() && game().status() == Status::Playing &&
        !announce(writableJournal().play(direction, lapMs()), &Session::moved))
        emit blocked(direction);
}

bool Session::undo()
{
    if (!isReadyForEntry())
        return false;
    const bool isResultFinal = game().isOver() && stakeOf(journal()) == Stake::DailyResult;
    const std::optional<Turn> turn = writableJournal().undo(lapMs());
    if (isResultFinal)
        writableJournal().noteHint(0);
    return announce(turn, &Session::undone);
}

bool Session::redo()
{
    return isReadyForEntry() && announce(writableJournal().redo(lapMs()), &Session::moved);
}

void Session::keepGoing()
{
    note(&Journal::keepGoing);
}

void Session::endAtWin()
{
    note(&Journal::endAtWin);
}

bool Session::noteHint()
{
    return note(&Journal::noteHint);
}

void Session::noteAutoplay()
{
    note(&Journal::noteAutoplay);
}

void Session::playForCoach(Direction direction)
{
    const QScopedValueRollback moving(m_isCoachMoving, true);
    play(direction);
}

void Session::startNewGame(const GameRequest& request)
{
    GameSetup setup = GameSetup::dealt(m_settings.variant(), request.seed.value_or(randomNumber()));
    if (request.position) {
        setup.start = *request.position;
        setup.origin = Origin::SetUp;
    }
    start(setup);
}

bool Session::isSettledByRetry(const Journal& original)
{
    return stakeOf(original) == Stake::DailyResult && !original.game().isOver();
}

void Session::retry(const Journal& original, int moveCount, const QString& name)
{
    replaceGame([&] {
        Journal retried = original.retry(moveCount, randomNumber(), nowMs());
        if (isSettledByRetry(original)) {
            if (!name.isEmpty() && name != m_store.current()->name())
                m_store.resume(name);
            writableJournal().noteHint(0);
            commit();
        }
        m_store.add(std::move(retried));
    });
}

void Session::playDaily(const DailyResults& results)
{
    const Day day = today();
    if (const std::optional<std::string> attempt = results.openAttemptOf(day)) {
        resume(toQString(*attempt));
        return;
    }
    GameSetup setup = dailySetup(day);
    if (results.resultOf(day))
        setup.origin = Origin::Retry;
    start(setup);
}

void Session::resume(const QString& name)
{
    if (name == m_store.current()->name())
        return;
    replaceGame([&] { m_store.resume(name); });
}

bool Session::open(Journal imported)
{
    bool isNew = false;
    replaceGame([&] { isNew = m_store.addImported(std::move(imported)); });
    return isNew;
}

bool Session::addToHistory(Journal imported)
{
    const std::size_t size = journal().text().size();
    const QString name = m_store.current()->name();
    const bool isNew = m_store.addImported(std::move(imported), GameStore::Destination::History);
    if (name != m_store.current()->name() || size != journal().text().size())
        announceReplacement();
    return isNew;
}

int Session::restore(const Backup& backup)
{
    const QStringList added = m_store.restore(backup);
    if (!added.isEmpty() && game().moves().empty() && game().setup().origin == Origin::Normal)
        resume(added.first());
    if (!backup.isWhole)
        notify(tr("The file is cut short or damaged, so some games or moves may be missing."));
    return static_cast<int>(added.size());
}

void Session::remove(const QString& name, std::optional<std::int64_t> sizeSeen)
{
    m_store.remove(name, sizeSeen);
    if (name == m_leftGame) {
        m_leftGame.clear();
        if (m_store.current())
            emit changed();
    }
    if (!m_store.current())
        startNewGame();
}

void Session::setActive(bool isActive)
{
    m_clock.setRunning(isActive);
    if (isActive) {
        m_store.catchUp();
    } else {
        keepLap();
        // A phone may end the program from here on, without a flush.
        m_store.queue().addToRecords(summary());
        m_store.queue().sync();
    }
    emit activeChanged();
}

std::int64_t Session::clockMs() const
{
    return journal().timeline().playedMs() + lapMs();
}

bool Session::isClockRunning() const
{
    return m_clock.isRunning() && isUnderWay();
}

bool Session::isUnderWay() const
{
    return game().ownMoveCount() > 0 && !game().isOver();
}

std::uint32_t Session::lapMs() const
{
    return isUnderWay() ? m_clock.lapMs() : 0;
}

void Session::keepLap()
{
    // Otherwise a restart would set the clock back to the last move.
    if (m_settings.showsClock() && m_store.current() && lapMs() > 0 && !isFull())
        note(&Journal::notePause);
}

QString Session::saveWarning() const
{
    const SaveQueue& queue = m_store.queue();
    if (queue.areMovesAtRisk())
        return Wording::movesNotSaved(queue.problem());
    if (!queue.problem().isEmpty())
        return Wording::dataNotSaved(queue.problem());
    return m_settings.problem().isEmpty() ? QString()
                                          : Wording::settingsNotSaved(m_settings.problem());
}

void Session::start(const GameSetup& setup)
{
    replaceGame([&] {
        m_store.add(Journal({.setup = setup, .id = randomNumber(), .startedMs = nowMs()}));
    });
}

void Session::replaceGame(const std::function<void()>& replace)
{
    // A game without moves is not kept, so the way back leads past it.
    const bool isKept = m_store.current() && game().ownMoveCount() > 0;
    const QString left = isKept ? m_store.current()->name() : m_leftGame;
    replace();
    const QString& current = m_store.current()->name();
    m_leftGame = current == left || current == m_leftGame ? QString() : left;
    m_movesSinceLeaving = 0;
    announceReplacement();
}

void Session::resumeAtLaunch()
{
    const QString name = m_store.folder().currentName();
    if (name.isEmpty())
        return;
    try {
        m_store.resume(name);
    } catch (const CommandError& error) {
        const QString outcome =
            m_store.setAsideIfBroken(name)
                ? tr("Your last game could not be opened, so this is a new one. The file is kept "
                     "in %1")
                      .arg(QDir::toNativeSeparators(m_store.folder().damagedPath()))
                : tr("Your last game could not be opened, so this is a new one. The file is "
                     "untouched.");
        notify(outcome + u'\n' + error.message());
    }
}

bool Session::isReadyForEntry()
{
    if (m_store.catchUp())
        return false;
    if (isFull()) {
        notify(tr("This game has reached the limit of %1 MB, so it ends here. It is saved, and a "
                  "new game can begin.")
                   .arg(m_journalLimit / limits::megabyte));
    }
    return !isFull();
}

bool Session::note(bool (Journal::*entry)(std::uint32_t))
{
    const bool isNoted = isReadyForEntry() && (writableJournal().*entry)(lapMs());
    if (isNoted)
        commit();
    emit changed();
    return isNoted;
}

void Session::announceReplacement()
{
    commit();
    emit gameReplaced();
    emit changed();
}

bool Session::announce(const std::optional<Turn>& turn, void (Session::*signal)(const Turn&))
{
    if (!turn)
        return false;
    if (++m_movesSinceLeaving >= movesToGoBack)
        m_leftGame.clear();
    commit();
    emit(this->*signal)(*turn);
    emit changed();
    return true;
}

void Session::commit()
{
    if (game().status() == Status::Won) {
        if (m_settings.afterWin() == AfterWin::End)
            writableJournal().endAtWin(0);
        else if (m_settings.afterWin() == AfterWin::Continue || m_isCoachMoving)
            writableJournal().keepGoing(0);
    }
    m_clock.startLap();
    m_store.queue().save();
}

void Session::notify(const QString& text)
{
    if (!m_notices.contains(text))
        m_notices << text;
    emit noticed();
}

} // namespace twenty48
