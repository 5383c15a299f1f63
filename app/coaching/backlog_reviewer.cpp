#include "app/coaching/backlog_reviewer.h"

#include "app/base/strings.h"
#include "app/session/library.h"

namespace twenty48 {

BacklogReviewer::BacklogReviewer(Library& library, const Scan& scan, const QString& inProgress)
    : m_library(library)
{
    connect(&m_reviewer, &GameReviewer::progressed, this, [this] {
        if (!m_reviewer.review().isComplete())
            return;
        m_library.noteReview(m_reviewer.journal(), m_reviewer.review());
        reviewNext();
    });
    connect(&m_reviewer, &GameReviewer::failed, this, [this](const QString& message) {
        m_waiting.clear();
        m_library.notify(message);
        emit gamesLeftChanged();
    });

    const LearningLog& log = library.learningLog();
    std::size_t recentGames = 0;
    for (const GameSummary& game : scan.archive.games) {
        const bool isInProgress = !game.isOver() && toQString(game.name) == inProgress;
        if (isInProgress || game.isDamaged || !LearningLog::mayBeWorthKeeping(game))
            continue;
        if (!log.hasReviewOf(game.id.value_or(0), game.movesMade, game.moves))
            m_waiting << toQString(game.name);
        if (++recentGames == recentGameCount)
            break;
    }
    reviewNext();
}

void BacklogReviewer::reviewNext()
{
    while (!m_waiting.isEmpty() && !m_reviewer.isRunning()) {
        try {
            // A summary counts undone moves too, so only the journal can say for sure.
            Journal game = m_library.journalOf(m_waiting.takeFirst());
            if (!m_library.lacksReviewOf(game))
                continue;
            m_reviewer.open(std::move(game), m_library.reviewCache());
            if (m_reviewer.review().isComplete())
                m_library.noteReview(m_reviewer.journal(), m_reviewer.review());
        } catch (const CommandError&) {
            // The history reports a game that can no longer be read.
            continue;
        }
    }
    emit gamesLeftChanged();
}

} // namespace twenty48
