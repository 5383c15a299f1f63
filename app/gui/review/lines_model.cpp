#include "app/gui/review/lines_model.h"

#include "app/messages/hint_wording.h"
#include "app/messages/wording.h"
#include "core/coach/level.h"
#include "core/review/better_line.h"

using namespace std::chrono_literals;

namespace twenty48 {

int LineBoard::direction() const
{
    return m_step < std::ssize(m_turns) ? static_cast<int>(m_turns[m_step].move.direction) : -1;
}

QString LineBoard::remark() const
{
    return canMove(shownBoard()) ? tr("%n free cell(s)", nullptr, shownBoard().emptyCount())
                                 : Wording::statusTitle(Status::Stuck);
}

void LineBoard::start(const Turn& first)
{
    m_turns = {first};
    m_step = 0;
    showAtRest(first.before);
    emit changed();
}

void LineBoard::add(const Turn& turn)
{
    m_turns.push_back(turn);
    emit changed();
}

void LineBoard::goTo(int step)
{
    const int from = std::exchange(m_step, std::min(step, static_cast<int>(m_turns.size())));
    if (m_step == from + 1)
        showTurn(m_turns[from]);
    else if (m_step == from - 1)
        showUndo(m_turns[m_step]);
    else if (m_step != from)
        showAtRest(m_step > 0 ? m_turns[m_step - 1].after() : m_turns.front().before);
    emit changed();
}

void LinesModel::componentComplete()
{
    m_playTimer.setInterval(1s);
    connect(&m_playTimer, &QTimer::timeout, this, [this] {
        if (m_step + 1 >= length())
            goTo(length());
        else
            moveCursor(m_step + 1);
    });
    onLanguageChange(this, [this] {
        emit m_played.changed();
        emit m_better.changed();
    });
    start();
}

int LinesModel::length() const
{
    return static_cast<int>(std::max(m_played.turns().size(), m_better.turns().size()));
}

void LinesModel::start()
{
    m_game = m_review->game();
    m_firstNumber = m_review->replay()->position() + 1;
    const Turn first = m_game.turn(m_firstNumber);
    m_played.start(first);
    const int lastNumber = std::min(m_game.moveCount(), m_firstNumber + lineLength - 1);
    for (int number = m_firstNumber + 1; number <= lastNumber; ++number)
        m_played.add(m_game.turn(number));
    const Direction best = m_review->review().move(m_firstNumber).value_or(MoveReview()).best;
    m_better.start(turnBeside(m_game, m_firstNumber, first.before, best));

    connect(&m_coach, &CoachService::failed, m_notices, &Notices::warn);
    connect(&m_coach, &CoachService::advised, this, [this](const Advice& advice) {
        if (!advice.best)
            return;
        const int number = m_firstNumber + static_cast<int>(m_better.turns().size());
        m_better.add(turnBeside(m_game, number, m_better.turns().back().after(), *advice.best));
        extendBetterLine();
        emit changed();
    });
    extendBetterLine();
    goTo(0);
}

void LinesModel::goTo(int step)
{
    m_playTimer.stop();
    moveCursor(std::clamp(step, 0, length()));
    m_narrator->say(describe(tr("What happened"), m_played) + u' ' +
                    describe(tr("The better line"), m_better));
}

void LinesModel::togglePlaying()
{
    if (isPlaying()) {
        goTo(m_step);
        return;
    }
    m_playTimer.start();
    moveCursor(m_step == length() ? 0 : m_step + 1);
}

void LinesModel::readBoards()
{
    m_narrator->tellOfBoards({{tr("%1.").arg(tr("What happened")), m_played.shownBoard()},
                              {tr("%1.").arg(tr("The better line")), m_better.shownBoard()}});
}

void LinesModel::extendBetterLine()
{
    if (m_better.turns().size() < lineLength)
        m_coach.ask(AdviceRequest{m_better.turns().back().after(),
                                  m_game.setup().rules,
                                  {budgetOf(Level::Strong).nodes}});
}

void LinesModel::moveCursor(int step)
{
    m_step = step;
    m_played.goTo(step);
    m_better.goTo(step);
    emit changed();
}

QString LinesModel::describe(const QString& title, const LineBoard& line)
{
    if (line.direction() < 0)
        return tr("%1: %2.").arg(title, line.remark());
    return tr("%1: %2, then %3.")
        .arg(title, line.remark(), HintWording::name(static_cast<Direction>(line.direction())));
}

} // namespace twenty48
