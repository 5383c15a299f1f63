#include "app/session/session.h"

#include "app/session/calendar.h"
#include "app/session/profile.h"
#include "app/session/strings.h"
#include "core/game/daily_results.h"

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
    : m_settings(profile.settings()), m_store(profile.dataFolder())
{
    // Even if it is about to be replaced, because its records are not yet in the cache.
    resumeAtLaunch();
    if (launch.file)
        open(*launch.file);
    else if (launch.newGame || !m_store.current())
        startNewGame(launch.newGame.value_or(GameRequest()));
    else
        commit();
    if (launch.isDaily)
        playDaily();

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

void Session::play(Direction direction)
{
    if (game().status() == Status::Playing &&
        !announce(writableJournal().play(direction, m_clock.lapMs()), &Session::moved))
        emit blocked(direction);
}

bool Session::undo()
{
    return announce(writableJournal().undo(m_clock.lapMs()), &Session::undone);
}

bool Session::redo()
{
    return announce(writableJournal().redo(m_clock.lapMs()), &Session::moved);
}

void Session::keepGoing()
{
    if (writableJournal().keepGoing(m_clock.lapMs()))
        commit();
    emit changed();
}

void Session::endAtWin()
{
    if (writableJournal().endAtWin(m_clock.lapMs()))
        commit();
    emit changed();
}

void Session::noteHint()
{
    if (writableJournal().noteHint(m_clock.lapMs()))
        commit();
    emit changed();
}

void Session::noteAutoplay()
{
    if (writableJournal().noteAutoplay(m_clock.lapMs()))
        commit();
    emit changed();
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

void Session::playDaily()
{
    Archive archive = m_store.folder().scan();
    m_store.reconcile(archive);
    const DailyResults results(archive);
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
    reportDamage();
    announceReplacement();
}

bool Session::open(Journal imported)
{
    const bool isNew = m_store.addImported(std::move(imported));
    reportDamage();
    announceReplacement();
    return isNew;
}

void Session::remove(const QString& name)
{
    if (name == m_store.current()->name())
        startNewGame();
    // A game with no moves has just been dropped.
    if (m_store.contains(name))
        m_store.remove(name);
}

void Session::setAttended(bool isAttended)
{
    m_clock.setRunning(isAttended);
    if (!isAttended)
        m_store.sync();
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
        reportDamage();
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

void Session::reportDamage()
{
    const QString damage = m_store.current()->takeDamage();
    if (damage.isEmpty())
        return;
    notify(tr("The saved game was damaged, and has been recovered up to move %1. The original is "
              "kept in %2")
               .arg(QString::number(game().moveCount()),
                    QDir::toNativeSeparators(m_store.folder().damagedPath())) +
           u'\n' + damage);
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
    m_store.save();
}

void Session::notify(const QString& text)
{
    m_notices << text;
    emit noticed();
}

} // namespace twenty48
