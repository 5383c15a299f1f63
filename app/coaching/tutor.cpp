#include "app/coaching/tutor.h"

#include "app/base/calendar.h"
#include "app/base/strings.h"
#include "app/session/library.h"
#include "app/session/profile.h"

namespace twenty48 {

Tutor::Tutor(Library& library) : m_library(library)
{
    connect(&m_controller, &ReviewController::progressed, this, [this] {
        if (!m_controller.review().isComplete())
            return;
        noteReview(m_controller.journal(), m_controller.review());
        reviewNext();
    });
    connect(&m_controller, &ReviewController::failed, this, [this](const QString& message) {
        stopCatchingUp();
        emit failed(message);
    });
}

const LearningLog& Tutor::log() const
{
    return m_library.learningLog();
}

void Tutor::noteReview(const Journal& journal, const Review& review)
{
    if (!LearningLog::isWorthKeeping(journal) ||
        log().hasReviewOf(journal.header().id, journal.game().movesMade(), review.moveCount()))
        return;
    m_library.addToLearningLog(LearningLog::linesOf(journal, review));
    emit changed();
}

void Tutor::noteAttempt(std::string_view exercise, bool isSolved)
{
    m_library.addToLearningLog({LearningLog::lineOfAttempt(exercise, isSolved, nowMs())});
    emit changed();
}

void Tutor::catchUp(const Scan& scan, const QString& inProgress)
{
    std::vector<const GameSummary*> games;
    for (const GameSummary& game : scan.archive.games) {
        const bool isInProgress = !game.isOver() && toQString(game.name) == inProgress;
        if (!isInProgress && !game.isDamaged && LearningLog::mayBeWorthKeeping(game))
            games.push_back(&game);
    }
    std::ranges::stable_sort(games, std::greater(), &GameSummary::startedMs);
    games.resize(std::min(games.size(), recentGameCount));

    m_waiting.clear();
    const LearningLog& known = log();
    for (const GameSummary* game : games) {
        if (!known.hasReviewOf(game->id.value_or(0), game->movesMade, game->moves))
            m_waiting << toQString(game->name);
    }
    reviewNext();
}

void Tutor::stopCatchingUp()
{
    m_waiting.clear();
    reviewNext();
}

void Tutor::reviewNext()
{
    m_controller.open(Journal(JournalHeader()));
    while (!m_waiting.isEmpty() && !m_controller.isRunning()) {
        const auto saved =
            SavedGame::tryToLoad(m_library.profile().dataFolder(), m_waiting.takeFirst());
        if (!saved)
            continue;
        // Its summary counts undone moves too, so only the journal can say for sure.
        Journal& journal = saved->journal();
        // The scan has found it to be the player's.
        journal.setImported(false);
        if (LearningLog::isWorthKeeping(journal) &&
            !log().hasReviewOf(journal.header().id, journal.game().movesMade(),
                               journal.game().moveCount()))
            m_controller.open(journal);
    }
    emit changed();
}

} // namespace twenty48
