#pragma once

#include "app/coaching/review_controller.h"
#include "core/learning/learning_log.h"

namespace twenty48 {

class Library;
struct Scan;

/// Keeps the player's learning log, and reviews the recent games that it lacks.
class Tutor : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t recentGameCount = 10;

    explicit Tutor(Library& library);

    const LearningLog& log() const;

    /// The review must be complete.
    void noteReview(const Journal& journal, const Review& review);
    void noteAttempt(std::string_view exercise, bool isSolved);

    /// The game of that name is left out unless it is over.
    void catchUp(const Scan& scan, const QString& inProgress);
    void stopCatchingUp();
    int gamesLeft() const { return static_cast<int>(m_waiting.size()) + m_controller.isRunning(); }

signals:
    /// The log, or the number of games left.
    void changed();
    void failed(const QString& message);

private:
    void reviewNext();

    Library& m_library;
    ReviewController m_controller;
    QStringList m_waiting;
};

} // namespace twenty48
