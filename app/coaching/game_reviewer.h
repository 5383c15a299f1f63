#pragma once

#include "app/coaching/coach_service.h"
#include "app/storage/review_cache.h"

namespace twenty48 {

/// Holds a copy of one game, and has the coach fill in its review.
class GameReviewer : public QObject {
    Q_OBJECT

public:
    GameReviewer();

    /// Drops the review that it has, and starts another from what the cache knows. No signal tells
    /// of this.
    void open(Journal journal, const ReviewCache& cache);
    const Journal& journal() const { return m_journal; }
    const Review& review() const { return m_review; }

    bool isRunning() const { return m_coach.isBusy(); }
    /// What is known so far stays, and resume() goes on from there.
    void stop() { m_coach.cancel(); }
    void resume();

signals:
    void progressed();
    void failed(const QString& message);

private:
    Journal m_journal{JournalHeader()};
    Review m_review;
    std::optional<ReviewCache> m_cache;
    CoachService m_coach;
};

} // namespace twenty48
