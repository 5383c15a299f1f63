#include "app/gui/learn/endgame_model.h"

#include "app/gui/board/marks.h"
#include "app/messages/course_wording.h"
#include "app/messages/hint_wording.h"
#include "app/messages/reason_wording.h"

#include <QRandomGenerator>

namespace twenty48 {

using Outcome = EndgameDrill::Outcome;

void EndgameModel::componentComplete()
{
    onLanguageChange(this, &EndgameModel::changed);
    if (m_analysis) {
        const Board& board = m_analysis->shownBoard();
        m_start = {board, m_analysis->rules(), endgameOf(board).value_or(EndgameProblem())};
    } else {
        const EndgameStart& named = endgameStarts.at(courseSteps().at(m_step).index);
        m_start = {named.board(), {}, named.problem()};
    }
    connect(&m_coach, &CoachService::solved, this, &EndgameModel::takeSolution);
    connect(&m_coach, &CoachService::failed, this, [this](const QString& message) {
        m_nextTurn.reset();
        m_deferred.clear();
        m_library->notify(message);
    });
    m_coach.ask(m_start);
    showDealt(m_start.board);
    showChange();
}

QString EndgameModel::title() const
{
    return m_step >= 0 ? CourseWording::title(courseSteps().at(m_step)) : tr("Endgame drill");
}

QString EndgameModel::standing() const
{
    if (!m_drill)
        return tr("Solving…");
    const int target = m_start.problem.target.value();
    if (isPlayable())
        return tr("%1 to make %2")
            .arg(HintWording::chance(m_drill->solution().bestChance()))
            .arg(target);
    return (m_drill->outcome() == Outcome::Made ? tr("You made %1") : tr("%1 is out of reach"))
        .arg(target);
}

QString EndgameModel::comment() const
{
    if (m_refused)
        return tr("%1 would move a large tile.").arg(HintWording::name(*m_refused));
    if (moveCount() == 0)
        return tr("Make another %1 beside the ringed one, and move none of the large tiles.")
            .arg(m_start.problem.target.value());
    if (isPlayable())
        return commentOn(m_drill->steps().back());
    if (hasSucceeded())
        return tr("Luck aside, your moves kept %1 of your chances.")
            .arg(HintWording::chance(m_drill->accuracy()));
    if (slip() == 0)
        return tr("Your moves were good. The new tiles fell badly.");
    const EndgameDrill::Step& step = m_drill->steps().at(slip() - 1);
    return tr("It slipped at move %1, from %2 to %3.")
        .arg(slip())
        .arg(HintWording::chance(step.solution.bestChance()), HintWording::chance(step.chance()));
}

int EndgameModel::slip() const
{
    return m_drill && m_drill->outcome() == Outcome::Failed ? m_drill->costliestMove() : 0;
}

QString EndgameModel::commentOn(const EndgameDrill::Step& step) const
{
    const Direction played = step.turn.move.direction;
    const Direction best = step.solution.best();
    const QString kept = HintWording::chance(step.chance());
    const QString possible = HintWording::chance(step.solution.bestChance());
    const Grade grade = gradeOf(1 - step.chance() / step.solution.bestChance());
    if (grade <= Grade::Good && kept == possible)
        return tr("%1 kept %2, as much as any move.").arg(HintWording::name(played), kept);
    return joinSentences(
        {tr("%1.").arg(HintWording::name(grade)),
         tr("%1 kept %2. %3 would have kept %4.")
             .arg(HintWording::name(played), kept, HintWording::name(best), possible),
         grade > Grade::Good
             ? ReasonWording::sentence(
                   reasonsAgainst(played, best, step.turn.before, m_start.rules).front())
             : QString()});
}

int EndgameModel::ringedCell() const
{
    const Board start = m_start.board;
    const Tile target = m_start.problem.target;
    return largestOf(start, [&](Cell cell) { return start[cell] == target; }).value_or(-1);
}

int EndgameModel::bestDirection() const
{
    return m_showsBest && isPlayable() ? arrowOf(m_drill->solution().best()) : -1;
}

void EndgameModel::move(QmlDirection::Value swipe)
{
    const auto direction = static_cast<Direction>(swipe);
    if (deferWhileSolving([this, swipe] { move(swipe); }) || !isPlayable())
        return;
    m_nextTurn = m_drill->turnOf(direction);
    if (m_nextTurn) {
        if (m_drill->makesTarget(*m_nextTurn))
            takeSolution({});
        else
            m_coach.ask(SolveRequest{m_nextTurn->after(), m_start.rules, m_start.problem});
        return;
    }
    emit blocked(swipe);
    if (slide(shownBoard(), direction, m_start.rules).moved) {
        m_refused = direction;
        emit changed();
        m_narrator->say(comment());
    } else {
        m_narrator->tellOfBlocked(direction);
    }
}

void EndgameModel::takeBack(int moves)
{
    if (deferWhileSolving([this, moves] { takeBack(moves); }) || moves > moveCount())
        return;
    m_wasHelped = true;
    for (; moves > 0; --moves)
        showUndo(m_drill->takeBack().turn);
    showChange();
    readOut();
}

void EndgameModel::showBest()
{
    if (deferWhileSolving([this] { showBest(); }) || !isPlayable())
        return;
    m_showsBest = m_wasHelped = true;
    emit changed();
    m_narrator->say(HintWording::suggestion({.best = m_drill->solution().best()}));
}

void EndgameModel::restart()
{
    if (deferWhileSolving([this] { restart(); }))
        return;
    if (!m_drill) {
        m_coach.ask(m_start);
        return;
    }
    m_wasHelped = false;
    m_drill->restart(QRandomGenerator::global()->generate64());
    showDealt(m_drill->board());
    showChange();
    readOut();
}

bool EndgameModel::deferWhileSolving(const std::function<void()>& action)
{
    if (m_coach.isBusy())
        m_deferred << action;
    return m_coach.isBusy();
}

void EndgameModel::takeSolution(const Solution& solution)
{
    if (const std::optional<Turn> turn = std::exchange(m_nextTurn, std::nullopt); turn && m_drill) {
        m_drill->play(*turn, solution);
        showTurn(*turn);
        showChange();
        m_narrator->tellOfTurn(*turn, report());
        if (m_step >= 0 && !isPlayable())
            m_library->noteAttempt(courseSteps().at(m_step).name, hasSucceeded() && !m_wasHelped);
    } else {
        m_drill =
            std::make_unique<EndgameDrill>(m_start.board, m_start.rules, m_start.problem, solution,
                                           QRandomGenerator::global()->generate64());
        emit changed();
        readOut();
    }
    for (const std::function<void()>& action : std::exchange(m_deferred, {}))
        action();
}

void EndgameModel::showChange()
{
    m_refused.reset();
    m_showsBest = false;
    emit changed();
}

} // namespace twenty48
