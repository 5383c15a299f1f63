#include "app/session/session.h"

#include "app/base/calendar.h"
#include "app/base/strings.h"
#include "app/messages/wording.h"
#include "app/session/profile.h"

#include <QScopedValueRollback>

namespace twenty48 {
namespace {

/// A slip may go unnoticed for a move or two.
constexpr int movesToGoBack = 5;
/// With the clock off, a shorter lap is not worth a line in the journal.
constexpr std::uint32_t shortestUnwatchedPauseMs = 1000;

} // namespace

Session::Session(Library& library, const Launch& launch)
    : m_library(library),
      m_store(library.m_store),
      m_settings(library.profile().settings()),
      m_journalLimit(launch.journalLimit),
      m_randomNumber(launch.randomNumber),
      m_clock(launch.now)
{
    m_clock.setWatched(m_settings.showsClock());
    // A game that is about to be replaced is loaded too, because the cache lacks its records.
    resumeAtLaunch();
    const Journal* offered = launch.file ? std::get_if<Journal>(&*launch.file) : nullptr;
    const Board* position = launch.file ? std::get_if<Board>(&*launch.file) : nullptr;
    // Only the other games can tell whose a game is, and whether a seed has been seen.
    if (!launch.scansLater || launch.daily || offered || (launch.newGame && launch.newGame->seed))
        m_store.rescan();
    if (offered)
        m_openedAtLaunch = open(*offered);
    else if (position)
        startNewGame({.position = *position});
    else if (launch.newGame || !m_store.current())
        startNewGame(launch.newGame.value_or(GameRequest()));
    else
        save();
    if (launch.daily)
        playDaily(*launch.daily);
    m_wasOverAtLaunch = !launch.file && !launch.newGame && !launch.daily && game().isOver();
    if (m_store.lastScan())
        findGameLeftBeforeLaunch();
    else
        connect(&m_store, &GameStore::scanned, this, &Session::findGameLeftBeforeLaunch,
                Qt::SingleShotConnection);

    connect(&m_store, &GameStore::caughtUp, this, [this] {
        announceReplacement();
        m_library.notify(tr("This game was played on elsewhere, and now shows those moves."));
    });
    // Either may have changed the records, or whose game this is.
    connect(&m_store, &GameStore::scanned, this, &Session::changed);
    connect(&m_store, &GameStore::claimed, this, &Session::changed);
    connect(&m_settings, &Settings::changed, this, [this] {
        if (m_clock.isWatched() && !m_settings.showsClock())
            keepLap();
        m_clock.setWatched(m_settings.showsClock());
        if (game().status() == Status::Won)
            save();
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

bool Session::isOpenDaily() const
{
    return canSetRecords() && dayOf(game().setup()) && m_library.isOpenDaily(summary());
}

Session::Assistance Session::assistanceOf(Direction direction) const
{
    if (game().canRedo() && game().isNewMove(direction))
        return Assistance::DifferentMove;
    return leadsToSeenTiles(direction) ? Assistance::SeenTiles : Assistance::None;
}

Session::Cost Session::costOf(Assistance assistance) const
{
    if (assistance == Assistance::None)
        return Cost::Nothing;
    if (assistance == Assistance::DailyRetry || isOpenDaily())
        return Cost::DailyResult;
    if (m_settings.assistsUnasked())
        return Cost::Nothing;
    const Score score = game().playerPeak().score;
    // Autoplay ends a game's claim to Best for good, so it asks from half way there.
    if (assistance == Assistance::Autoplay)
        return countsForBest() && hasBestToDefend() && 2 * score >= playerBest().score
                   ? Cost::Best
                   : Cost::Nothing;
    if (!canSetRecords())
        return Cost::Nothing;
    if (m_settings.showsClock())
        return Cost::BestTimes;
    return hasBestToDefend() && score >= playerBest().score ? Cost::CleanBest : Cost::Nothing;
}

bool Session::hasBestToDefend() const
{
    constexpr Tile smallestProudTile = Tile::fromExponent(9);
    const auto isEarlierGame = [own = summary()](const GameSummary& other) {
        return other.counts() && other.isFinished() && other.variant() == own.variant() &&
               !other.isSameGame(own);
    };
    return !(playerBest().tile < smallestProudTile) && m_store.lastScan() &&
           std::ranges::any_of(m_store.lastScan()->archive.games, isEarlierGame);
}

bool Session::leadsToSeenTiles(Direction direction) const
{
    if (game().isAssisted() || game().canRedo())
        return false;
    // The terminal's `hint` adds to the ledger while the game is open.
    m_store.queue().refreshLedger();
    const GameSetup& setup = game().setup();
    return m_store.queue().ledger().movesSeenOf(setup.seed, setup.variant()) > game().moveCount() &&
           game().isNewMove(direction);
}

Bests Session::bests() const
{
    Bests bests = m_library.records().bests(game().setup().variant());
    bests.include(summary());
    return bests;
}

Peak Session::playerBest() const
{
    Peak best = m_library.records().playerBest(game().setup().variant());
    if (!journal().header().isImported)
        best.raiseTo(game().playerPeak());
    return best;
}

QString Session::describeBrokenRecords() const
{
    // Only a score that is on the screen is named.
    if (!game().isOver() || !countsForBest() || game().score() != game().playerPeak().score)
        return {};
    return Wording::describe(m_library.records().brokenBy(summary()), game().playerPeak().tile);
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
    if (!isReadyForEntry() || game().status() != Status::Playing)
        return;
    if (leadsToSeenTiles(direction))
        writableJournal().noteHint(0);
    if (!announce(writableJournal().play(direction, lapOfMove()), &Session::moved))
        emit blocked(direction);
}

bool Session::undo()
{
    return isReadyForEntry() && announce(writableJournal().undo(lapOfMove()), &Session::undone);
}

bool Session::redo()
{
    return isReadyForEntry() && announce(writableJournal().redo(lapOfMove()), &Session::moved);
}

void Session::keepGoing()
{
    note(&Journal::keepGoing);
}

void Session::endAtWin()
{
    note(&Journal::endAtWin);
}

bool Session::noteAdvice(const Board& board)
{
    if (!standsOn(board)) {
        m_store.noteAdvice(board);
        return true;
    }
    markOtherGamesOnThisBoard();
    return note(&Journal::noteHint);
}

bool Session::isAdviceFreeOn(const Board& board) const
{
    return !standsOn(board) && m_store.entriesForAdvice(board).empty();
}

void Session::noteAutoplay()
{
    markOtherGamesOnThisBoard();
    note(&Journal::noteAutoplay);
}

void Session::markOtherGamesOnThisBoard()
{
    // Until its first move, a retry or a chosen position may stand where another game does.
    const Origin origin = game().setup().origin;
    if ((origin == Origin::Retry || origin == Origin::SetUp) && game().ownMoveCount() == 0)
        m_store.noteAdvice(game().board());
}

void Session::playForCoach(Direction direction)
{
    const QScopedValueRollback moving(m_isCoachMoving, true);
    play(direction);
}

void Session::startNewGame(const GameRequest& request)
{
    Variant variant = m_settings.variant();
    variant.rules = request.rules.value_or(variant.rules);
    GameSetup setup = GameSetup::dealt(variant, request.seed.value_or(m_randomNumber()));
    if (request.position) {
        setup.start = *request.position;
        setup.origin = Origin::SetUp;
    }
    start(setup);
}

QString Session::leftGame() const
{
    return m_movesSinceLeaving < movesToGoBack ? m_leftGames.value(0) : QString();
}

QString Session::gameBehindDaily() const
{
    if (!dayOf(game().setup()) || !m_store.lastScan())
        return {};
    QStringList unfinished;
    for (const GameSummary& other : m_store.lastScan()->archive.games) {
        if (!other.day && !other.isFinished() && other.moves > 0)
            unfinished << toQString(other.name);
    }
    const auto left = std::ranges::find_first_of(m_leftGames, unfinished);
    return left == m_leftGames.end() ? unfinished.value(0) : *left;
}

void Session::retry(const Journal& original, int moveCount)
{
    replaceGame([&] {
        m_store.settleDaily(original.summary());
        m_store.add(original.retry(moveCount, m_randomNumber(), nowMs()));
    });
}

void Session::playDaily(Day day)
{
    const DailyResults& results =
        (m_store.lastScan() ? *m_store.lastScan() : m_store.rescan()).dailies;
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
    if (name != this->name())
        replaceGame([&] { m_store.resume(name); });
}

Opened Session::open(const Journal& offered)
{
    if (!m_store.lastScan())
        m_store.rescan();
    Opened opened;
    replaceGame([&] { opened = m_store.open(offered); });
    return opened;
}

void Session::resumeRestored(const ImportReport& report)
{
    if (!report.gameInProgress.isEmpty() && game().moves().empty() &&
        game().setup().origin == Origin::Normal)
        resume(report.gameInProgress);
}

void Session::remove(const QString& name, std::optional<std::int64_t> sizeSeen)
{
    m_store.remove(name, sizeSeen);
    if (name == leftGame()) {
        m_movesSinceLeaving = movesToGoBack;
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
    return journal().timeline().playedMs() + (m_isOnlyOpened ? 0 : lap().ms);
}

bool Session::isClockRunning() const
{
    return m_clock.isRunning() && isUnderWay() && !m_isOnlyOpened;
}

bool Session::isUnderWay() const
{
    return game().ownMoveCount() > 0 && !game().isOver();
}

Lap Session::lap() const
{
    return isUnderWay() ? m_clock.lap() : Lap();
}

Lap Session::lapOfMove() const
{
    return isUnderWay() ? m_clock.lapOfMove() : Lap();
}

void Session::keepLap()
{
    // Otherwise the clock would be back at the last move when the game is next opened.
    if (m_store.current() && !m_isOnlyOpened && !isFull() &&
        lap().ms >= (m_clock.isWatched() ? 1 : shortestUnwatchedPauseMs)) {
        m_store.catchUp();
        writableJournal().notePause(lap());
        commit();
    }
}

void Session::start(const GameSetup& setup)
{
    replaceGame([&] {
        Journal journal({.setup = setup, .id = m_randomNumber(), .startedMs = nowMs()});
        const bool isSeen = !journal.game().isAssisted() && m_store.movesSeenOf(setup) > 0;
        if (isSeen)
            journal.noteHint(0);
        m_store.add(std::move(journal));
        if (isSeen)
            m_library.notify(
                tr("An earlier game has shown these tiles, so this one is not a clean game."));
    });
}

void Session::replaceGame(const std::function<void()>& replace)
{
    keepLap();
    // The way back leads past a game that was only begun by a slip.
    const QString offered = leftGame();
    const bool isReal =
        m_store.current() && game().ownMoveCount() >= (offered.isEmpty() ? 1 : movesToGoBack);
    const bool wasOver = isReal && game().isOver();
    const QString left = isReal ? name() : offered;
    replace();
    m_leftGames.removeAll(left);
    m_leftGames.prepend(left);
    const bool isWorthOffering =
        name() != left && name() != offered && (!wasOver || game().setup().origin == Origin::Retry);
    m_movesSinceLeaving = isWorthOffering ? 0 : movesToGoBack;
    m_isOnlyOpened = true;
    m_clock.startLap();
    announceReplacement();
}

void Session::findGameLeftBeforeLaunch()
{
    if (!m_leftGames.value(0).isEmpty() || game().isOver())
        return;
    const auto lastPlayed = [](const GameSummary& other) {
        // A file that was written a moment ago has no time yet.
        return std::pair(other.modifiedMs == 0 ? nowMs() : other.modifiedMs, other.startedMs);
    };
    const GameSummary* latest = nullptr;
    for (const GameSummary& other : m_store.lastScan()->archive.games) {
        if (other.counts() && other.moves >= movesToGoBack &&
            (!latest || lastPlayed(*latest) < lastPlayed(other)))
            latest = &other;
    }
    if (latest && !latest->isFinished() && toQString(latest->name) != name()) {
        m_leftGames.prepend(toQString(latest->name));
        m_movesSinceLeaving = game().ownMoveCount();
    }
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
        m_library.notify(outcome + u'\n' + error.message());
    }
}

bool Session::isReadyForEntry()
{
    if (m_store.catchUp())
        return false;
    if (isFull()) {
        m_library.notify(
            tr("This game has reached the limit of %1 MB, so it ends here. It is saved, and a "
               "new game can begin.")
                .arg(m_journalLimit / limits::megabyte));
    }
    return !isFull();
}

bool Session::note(bool (Journal::*entry)(Lap))
{
    const bool isNoted = isReadyForEntry() && (writableJournal().*entry)(lap());
    if (isNoted) {
        m_isOnlyOpened = false;
        commit();
        settleDaily();
    }
    emit changed();
    return isNoted;
}

void Session::announceReplacement()
{
    save();
    emit gameReplaced();
    emit changed();
}

bool Session::announce(const std::optional<Turn>& turn, void (Session::*signal)(const Turn&))
{
    if (!turn)
        return false;
    m_movesSinceLeaving += signal == &Session::moved ? 1 : 0;
    m_isOnlyOpened = false;
    commit();
    settleDaily();
    emit(this->*signal)(*turn);
    emit changed();
    return true;
}

void Session::commit()
{
    m_clock.startLap();
    save();
}

void Session::settleDaily()
{
    if (game().setup().origin == Origin::Daily && (game().isAssisted() || game().isFinished()))
        m_store.settleDaily(summary());
}

void Session::save()
{
    if (game().status() == Status::Won) {
        if (m_settings.afterWin() == AfterWin::End)
            writableJournal().endAtWin(0);
        else if (m_settings.afterWin() == AfterWin::Continue || m_isCoachMoving)
            writableJournal().keepGoing(0);
    }
    m_store.queue().save();
}

} // namespace twenty48
