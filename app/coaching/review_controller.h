#pragma once

#include "core/notation/journal.h"
#include "core/review/grading_job.h"

#include <QTimer>

namespace twenty48 {

/// Holds a copy of a game, and fills in its review without holding up the interface.
class ReviewController : public QObject {
    Q_OBJECT

public:
    ReviewController();

    /// Drops the review that it has, and starts another. No signal tells of this.
    void open(Journal journal);

    const Journal& journal() const { return m_journal; }
    const Review& review() const { return m_review; }

    bool isRunning() const { return m_run.has_value(); }
    /// What is known so far stays, and resume() goes on from there.
    void stop();
    void resume();

signals:
    /// More is known, or the work has started or stopped.
    void progressed();
    void failed(const QString& message);

private:
    void start();
    void collect();

    Journal m_journal{JournalHeader()};
    Review m_review;
    QTimer m_collectTimer;
    std::optional<GradingJob> m_run;
};

} // namespace twenty48
