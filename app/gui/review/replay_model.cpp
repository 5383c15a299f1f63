#include "app/gui/review/replay_model.h"

#include "app/gui/board/marks.h"
#include "app/messages/hint_wording.h"
#include "app/messages/review_wording.h"
#include "app/messages/wording.h"

using namespace std::chrono_literals;

namespace twenty48 {

ReplayModel::ReplayModel(const GameReviewer& reviewer) : m_reviewer(reviewer)
{
    m_playTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_playTimer, &QTimer::timeout, this, &ReplayModel::playOneMove);
}

void ReplayModel::jumpTo(int position)
{
    m_playTimer.stop();
    m_position = position;
    moveCursor(position);
}

void ReplayModel::setAtOwnPace(bool isAtOwnPace)
{
    m_prefersOwnPace = isAtOwnPace;
    if (isPlaying())
        startPlaying();
    emit changed();
}

QString ReplayModel::clock() const
{
    return tr("%1 of %2")
        .arg(Wording::clockTime(timeline().timeOf(std::min(m_position, length()))),
             Wording::clockTime(timeline().timeOf(length())));
}

QString ReplayModel::heading() const
{
    if (m_position >= length())
        return game().isOver() ? Wording::statusTitle(game().status()) : tr("Latest position");
    const std::optional<MoveReview> move = nextMove();
    return move ? ReviewWording::heading(m_position + 1, *move) : tr("Move %1").arg(m_position + 1);
}

QString ReplayModel::explanation() const
{
    if (m_position >= length())
        return tr("After %n move(s).", nullptr, length());
    const std::optional<MoveReview> move = nextMove();
    if (!move)
        return tr("%1. Not reviewed yet.")
            .arg(HintWording::name(game().turn(m_position + 1).move.direction));
    return ReviewWording::comment(m_reviewer.review(), game(), m_position + 1);
}

BoardPicture ReplayModel::outcome() const
{
    return BoardPicture::of(m_position < length() ? game().turn(m_position + 1).slide.board
                                                  : shownBoard());
}

QList<int> ReplayModel::outcomeMarks() const
{
    const std::optional<Reason> reason = nextReason();
    return reason ? listOf(cellsAfter(*reason, game().turn(m_position + 1))) : QList<int>();
}

QString ReplayModel::outcomeTitle() const
{
    return m_position < length()
               ? tr("After %1").arg(HintWording::name(game().turn(m_position + 1).move.direction))
               : QString();
}

QList<int> ReplayModel::markedCells() const
{
    return cellsOf(nextReason());
}

std::optional<Reason> ReplayModel::nextReason() const
{
    return flaggedReason(m_reviewer.review(), game(), m_position + 1);
}

int ReplayModel::playedDirection() const
{
    return m_position < length() ? static_cast<int>(game().turn(m_position + 1).move.direction)
                                 : -1;
}

int ReplayModel::betterDirection() const
{
    const std::optional<MoveReview> move = nextMove();
    return move && move->isFlagged() ? static_cast<int>(move->best) : -1;
}

void ReplayModel::goTo(int position)
{
    m_playTimer.stop();
    moveCursor(std::clamp(position, 0, length()));
    emit arrived();
}

void ReplayModel::skip(int direction)
{
    const auto isFlagged = [this](int position) {
        const std::optional<MoveReview> move = m_reviewer.review().move(position + 1);
        return move && move->isFlagged();
    };
    int position = m_position + direction;
    while (position > 0 && position < length() && !isFlagged(position))
        position += direction;
    goTo(position);
}

void ReplayModel::pause()
{
    if (isPlaying())
        goTo(m_position);
}

void ReplayModel::togglePlaying()
{
    if (isPlaying() || length() == 0) {
        pause();
        return;
    }
    // First, so that those who follow the cursor know that it will not rest.
    m_playTimer.start();
    moveCursor(m_position == length() ? 0 : m_position + 1);
    startPlaying();
    emit changed();
}

void ReplayModel::startPlaying()
{
    m_playing.start();
    m_clockAtStart = timeline().timeOf(m_position);
    awaitNextMove();
}

void ReplayModel::awaitNextMove()
{
    if (!isAtOwnPace()) {
        // Long enough to see what went wrong.
        m_playTimer.start(betterDirection() < 0 ? 150ms : 1000ms);
        return;
    }
    const std::int64_t due = timeline().timeOf(std::min(m_position + 1, length())) - m_clockAtStart;
    m_playTimer.start(std::clamp<std::chrono::milliseconds>(
        std::chrono::milliseconds(due - m_playing.elapsed()), 0ms, 24h));
}

void ReplayModel::moveCursor(int position)
{
    const int from = std::exchange(m_position, position);
    m_score = game().stateAfter(position).score;
    showStep(game(), from, position);
    emit cursorMoved(from);
    emit changed();
}

void ReplayModel::playOneMove()
{
    if (m_position + 1 >= length()) {
        goTo(length());
        return;
    }
    moveCursor(m_position + 1);
    awaitNextMove();
}

} // namespace twenty48
