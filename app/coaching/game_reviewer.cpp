#include "app/coaching/game_reviewer.h"

namespace twenty48 {

GameReviewer::GameReviewer()
{
    connect(&m_coach, &CoachService::failed, this, &GameReviewer::failed);
    connect(&m_coach, &CoachService::graded, this, [this](const GradedMoves& moves) {
        for (const GradedMove& move : moves)
            m_review.set(move.number, move.review);
        emit progressed();
    });
}

void GameReviewer::open(Journal journal)
{
    stop();
    m_journal = std::move(journal);
    m_review = Review(m_journal.game());
    resume();
}

void GameReviewer::resume()
{
    if (!m_review.isComplete())
        m_coach.ask(GradeRequest{m_journal.game(), m_review.ungradedMoves()});
}

} // namespace twenty48
