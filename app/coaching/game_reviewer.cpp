#include "app/coaching/game_reviewer.h"

namespace twenty48 {

GameReviewer::GameReviewer()
{
    connect(&m_coach, &CoachService::failed, this, &GameReviewer::failed);
    connect(&m_coach, &CoachService::graded, this, [this](const GradedMoves& moves) {
        for (const GradedMove& move : moves)
            m_review.set(move.number, move.review);
        if (m_cache && m_review.isComplete())
            m_cache->save(m_journal, m_review);
        emit progressed();
    });
}

void GameReviewer::open(Journal journal, const ReviewCache& cache)
{
    stop();
    m_journal = std::move(journal);
    m_cache = cache;
    m_review = cache.load(m_journal);
    resume();
}

void GameReviewer::resume()
{
    if (!m_review.isComplete())
        m_coach.ask(GradeRequest{m_journal.game(), m_review.ungradedMoves()});
}

} // namespace twenty48
