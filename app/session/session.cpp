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

} // namespace

Session::Session(Profile& profile, const Launch& launch)
    : m_settings(profile.settings()),
      m_journalLimit(launch.journalLimit),
      m_store(profile.dataFolder())
{
    connect(&m_store, &GameStore::noticed, this, &Session::notify);
    // Even if it is about to be replaced, because its records are not yet in the cache.
    resumeAtLaunch();
    if (!launch.scansLater || launch.isDaily)
        m_store.rescan();
    if (launch.file)
        open(*launch.file);
    else if (launch.newGame || !m_store.current())
        startNewGame(launch.newGame.value_or(GameRequest()));
    else
        commit();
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
        if (game().status() == Status::Won)
            commit();
        emit changed();
    });
    connect(&m_settings, &Settings::variantChanged, this, [this] {
        if (game().moves().empty() && game().setup().origin == Origin::Normal)
            startNewGame();
    });
}

Bests Session::bests() const
{
    Bests bests = m_store.records().bests(game().setup().variant());
    bests.include(summary());
    return bests;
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
        !announce(writableJournal().play(direction, m_clock.lapMs()), &Session::moved))
        emit blocked(direction);
}

bool Session::undo()
{
    return isReadyForEntry() && announce(writableJournal().undo(m_clock.lapMs()), &Session::undone);
}

bool Session::redo()
{
    return isReadyForEntry() && announce(writableJournal().redo(m_clock.lapMs()), &Session::moved);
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

void Session::retry(const Journal& original, int moveCount)
{
    m_store.add(original.retry(moveCount, randomNumber(), nowMs()));
    announceReplacement();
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
    m_store.resume(name);
    announceReplacement();
}

bool Session::open(Journal imported)
{
    const bool isNew = m_store.addImported(std::move(imported));
    announceReplacement();
    return isNew;
}

void Session::remove(const QString& name, std::optional<std::int64_t> sizeSeen)
{
    m_store.remove(name, sizeSeen);
    if (!m_store.current())
        startNewGame();
}

void Session::setActive(bool isActive)
{
    m_clock.setRunning(isActive);
    if (isActive) {
        m_store.catchUp();
    } else {
        // A phone may end the program from here on, without a flush.
        m_store.queue().addToRecords(summary());
        m_store.queue().sync();
    }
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
    m_store.add(Journal({.setup = setup, .id = randomNumber(), .startedMs = nowMs()}));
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
    const bool isNoted = isReadyForEntry() && (writableJournal().*entry)(m_clock.lapMs());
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
