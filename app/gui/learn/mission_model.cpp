#include "app/gui/learn/mission_model.h"

#include "app/gui/board/marks.h"
#include "app/messages/course_wording.h"
#include "app/messages/hint_wording.h"
#include "app/messages/reason_wording.h"
#include "core/coach/level.h"

#include <QRandomGenerator>

#include <numeric>

namespace twenty48 {

void MissionModel::componentComplete()
{
    onLanguageChange(this, &MissionModel::changed);
    connect(&m_coach, &CoachService::advised, this, [this](const Advice& advice) {
        // An exact answer would be for another target than the mission's.
        m_coach.cancel();
        Advice narrowed = m_run.narrow(advice);
        narrowed.awaitsSolution = false;
        m_hint = explain(narrowed, m_run.board(), {});
        emit changed();
        m_narrator->say(HintWording::summary(m_hint));
    });
    connect(&m_coach, &CoachService::graded, this, &MissionModel::takeGrades);
    connect(&m_coach, &CoachService::failed, m_library, &Library::notify);
    restart();
}

QString MissionModel::title() const
{
    return m_step < 0 ? QString() : CourseWording::title(courseSteps().at(m_step));
}

QString MissionModel::standing() const
{
    switch (m_run.outcome()) {
    case MissionRun::Outcome::Done:
        return tr("Mission complete");
    case MissionRun::Outcome::OutOfMoves:
        return tr("Out of moves");
    case MissionRun::Outcome::Stuck:
        return tr("No move is left");
    case MissionRun::Outcome::LeftHome:
        return tr("A large tile lost its place");
    case MissionRun::Outcome::Open:
        break;
    }
    QString left = tr("%n move(s) left", nullptr, m_run.movesLeft());
    if (mission().goal != Mission::Goal::LockRow)
        return left;
    return tr("%1 · %2 of %3 locked")
        .arg(left)
        .arg(m_run.lockedMoves())
        .arg(Mission::lockedMovesWanted);
}

QString MissionModel::comment() const
{
    if (hasSucceeded())
        return CourseWording::summary(courseSteps().at(m_step).chapter.value_or(Chapter::Corner));
    if (!isPlayable())
        return slip() > 0 ? fault() : CourseWording::task(missionIndex());
    if (m_hint.advice.best)
        return HintWording::summary(m_hint);
    return m_run.isGuarded() ? CourseWording::task(missionIndex())
                             : tr("A large tile has left its place. Bring it back with this move.");
}

QString MissionModel::fault() const
{
    const Turn& turn = m_run.turns().at(slip() - 1);
    const Reason reason =
        reasonsAgainst(turn.move.direction, m_slip.review.best, turn.before, {}).front();
    return joinSentences(
        {tr("It slipped at move %1.").arg(slip()), ReasonWording::sentence(reason)});
}

int MissionModel::ringedCell() const
{
    const bool isAboutACell =
        mission().goal == Mission::Goal::Make || mission().goal == Mission::Goal::Last;
    return isAboutACell && !hasSucceeded() ? mission().cell : -1;
}

int MissionModel::bestDirection() const
{
    return arrowOf(m_hint.advice.best);
}

void MissionModel::move(QmlDirection::Value swipe)
{
    if (!isPlayable())
        return;
    const std::optional<Turn> turn = m_run.play(static_cast<Direction>(swipe));
    if (!turn) {
        emit blocked(swipe);
        m_narrator->tellOfBlocked(static_cast<Direction>(swipe));
        return;
    }
    showTurn(*turn);
    if (!isPlayable())
        m_library->noteAttempt(courseSteps().at(m_step).name, hasSucceeded());
    forgetAdvice();
    if (!isPlayable() && !hasSucceeded())
        lookForSlip();
    emit changed();
    m_narrator->tellOfTurn(*turn, isPlayable() && m_run.isGuarded() ? standing() : report());
}

void MissionModel::takeBack(int moves)
{
    if (moves > moveCount())
        return;
    forgetAdvice();
    for (; moves > 0; --moves)
        showUndo(m_run.takeBack());
    emit changed();
    readOut();
}

void MissionModel::showBest()
{
    if (isPlayable())
        m_coach.ask(AdviceRequest{m_run.board(), {}, hintBudget});
}

void MissionModel::restart()
{
    forgetAdvice();
    m_run = MissionRun(mission(), QRandomGenerator::global()->generate64());
    showDealt(m_run.board());
    emit changed();
    readOut();
}

void MissionModel::forgetAdvice()
{
    m_coach.cancel();
    m_hint = {};
    m_slip = {};
}

void MissionModel::lookForSlip()
{
    if (const auto departure = m_run.needlessDeparture()) {
        m_slip = {departure->number, {.best = departure->better}};
        return;
    }
    Game game({.rules = {}, .start = mission().start(), .origin = Origin::SetUp});
    for (const Turn& turn : m_run.turns()) {
        game.keepGoing();
        game.replay(turn.move);
    }
    std::vector<int> numbers(m_run.turns().size());
    std::iota(numbers.begin(), numbers.end(), 1);
    m_coach.ask(GradeRequest{std::move(game), std::move(numbers)});
    m_costliest = {};
}

void MissionModel::takeGrades(const GradedMoves& moves)
{
    for (const GradedMove& move : moves) {
        if (move.review.isFlagged() && move.review.cost() > m_costliest.review.cost())
            m_costliest = move;
    }
    // Not sooner, so that the button under the thumb changes only once.
    if (m_coach.isBusy() || m_costliest.number == 0)
        return;
    m_slip = m_costliest;
    emit changed();
    m_narrator->say(fault());
}

} // namespace twenty48
