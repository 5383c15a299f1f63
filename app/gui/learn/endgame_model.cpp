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
    m_start = endgameStarts.at(m_startIndex);
    m_solving.start(
        [start = m_start, seed = QRandomGenerator::global()->generate64()](Job::Run& run) {
            return std::make_unique<EndgameDrill>(start, seed, run.stopFlag());
        },
        [this](std::unique_ptr<EndgameDrill> drill) { takeDrill(std::move(drill)); });
    showDealt(m_start.board());
    showChange();
}

QString EndgameModel::title() const
{
    return CourseWording::title(m_start);
}

QString EndgameModel::standing() const
{
    if (!m_drill)
        return tr("Solving…");
    const int target = m_start.target().value();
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
    if (!hasMoves())
        return tr("Make another %1 beside the ringed one, and move none of the large tiles.")
            .arg(m_start.target().value());
    if (isPlayable())
        return commentOn(m_drill->steps().back());
    return joinSentences(
        {m_drill->outcome() == Outcome::Made ? QString() : commentOn(m_drill->steps().back()),
         tr("Luck aside, your moves kept %1 of your chances.")
             .arg(HintWording::chance(m_drill->accuracy()))});
}

QString EndgameModel::commentOn(const EndgameDrill::Step& step)
{
    const Direction played = step.turn.move.direction;
    const Direction best = step.solution.best();
    const QString kept = HintWording::chance(step.chance());
    const QString possible = HintWording::chance(step.solution.bestChance());
    if (kept == possible)
        return tr("%1 kept %2, as much as any move.").arg(HintWording::name(played), kept);
    const bool isFlagged = gradeOf(1 - step.chance() / step.solution.bestChance()) > Grade::Good;
    return joinSentences(
        {tr("%1 kept %2. %3 would have kept %4.")
             .arg(HintWording::name(played), kept, HintWording::name(best), possible),
         isFlagged
             ? ReasonWording::sentence(reasonsAgainst(played, best, step.turn.before, {}).front())
             : QString()});
}

QList<int> EndgameModel::markedCells() const
{
    const Board start = m_start.board();
    const Tile target = m_start.target();
    return {largestOf(start, [&](Cell cell) { return start[cell] == target; }).value_or(0)};
}

int EndgameModel::bestDirection() const
{
    return m_showsBest && isPlayable() ? arrowOf(m_drill->solution().best()) : -1;
}

void EndgameModel::move(QmlDirection::Value swipe)
{
    const auto direction = static_cast<Direction>(swipe);
    if (!m_drill)
        m_earlySwipes << swipe;
    if (!isPlayable())
        return;
    if (m_drill->play(direction)) {
        showTurn(m_drill->steps().back().turn);
        showChange();
        m_narrator->tellOfTurn(m_drill->steps().back().turn,
                               tr("%1. %2").arg(standing(), comment()));
        if (!isPlayable())
            m_tutor->noteAttempt(m_start.name, m_drill->outcome() == Outcome::Made && !m_wasHelped);
        return;
    }
    emit blocked(swipe);
    if (slide(shownBoard(), direction, {}).moved) {
        m_refused = direction;
        emit changed();
        m_narrator->say(comment());
    } else {
        m_narrator->tellOfBlocked(direction);
    }
}

void EndgameModel::takeBack()
{
    if (!hasMoves())
        return;
    m_wasHelped = true;
    showUndo(m_drill->takeBack().turn);
    showChange();
    m_narrator->tellOfBoards({{tr("%1.").arg(standing()), shownBoard()}});
}

void EndgameModel::showBest()
{
    if (!isPlayable())
        return;
    m_showsBest = m_wasHelped = true;
    emit changed();
    m_narrator->say(HintWording::suggestion({.best = m_drill->solution().best()}));
}

void EndgameModel::restart()
{
    if (!m_drill)
        return;
    m_wasHelped = false;
    m_drill->restart(QRandomGenerator::global()->generate64());
    showDealt(m_drill->board());
    showChange();
    m_narrator->tellOfBoards({{tr("%1. %2").arg(standing(), comment()), shownBoard()}});
}

void EndgameModel::takeDrill(std::unique_ptr<EndgameDrill> drill)
{
    m_drill = std::move(drill);
    emit changed();
    m_narrator->tellOfBoards({{tr("%1. %2").arg(standing(), comment()), shownBoard()}});
    for (const QmlDirection::Value swipe : std::exchange(m_earlySwipes, {}))
        move(swipe);
}

void EndgameModel::showChange()
{
    m_refused.reset();
    m_showsBest = false;
    emit changed();
}

} // namespace twenty48
