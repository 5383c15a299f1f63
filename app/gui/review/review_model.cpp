#include "app/gui/review/review_model.h"

#include "app/messages/review_wording.h"

namespace twenty48 {

void ReviewModel::componentComplete()
{
    onLanguageChange(this, &ReviewModel::refresh);
    connect(&m_reviewer, &GameReviewer::progressed, this, &ReviewModel::showProgress);
    connect(&m_reviewer, &GameReviewer::failed, m_notices, &Notices::warn);
    connect(&m_reviewer, &GameReviewer::failed, this, &ReviewModel::showProgress);
    connect(&m_replay, &ReplayModel::arrived, this, [this] { m_narrator->say(comment()); });
    if (!m_notices->attempt([this] { m_reviewer.open(m_session->library().journalOf(m_name)); }))
        emit failed();
    m_replay.jumpTo(m_replay.length());
    refresh();
}

double ReviewModel::progress() const
{
    return isComplete() ? 1 : static_cast<double>(review().knownCount()) / review().moveCount();
}

QString ReviewModel::summary() const
{
    if (isComplete())
        return ReviewWording::verdict(review());
    return (isRunning() ? tr("Reviewing: %1 of %2 moves.") : tr("Analysis paused: %1 of %2 moves."))
        .arg(review().knownCount())
        .arg(review().moveCount());
}

QString ReviewModel::caveat() const
{
    return ReviewWording::caveat(review());
}

QString ReviewModel::accuracy() const
{
    return review().knownCount() > 0 && review().hasGrades() ? ReviewWording::accuracy(review())
                                                             : QString();
}

QList<int> ReviewModel::keyMoments() const
{
    QList<int> positions;
    for (const int number : m_keyMoments)
        positions << number - 1;
    return positions;
}

QList<HabitRow> ReviewModel::habits() const
{
    QList<HabitRow> habits;
    for (const HabitCount& each : m_habits)
        habits << HabitRow::of(each.habit, ReviewWording::habitDetail(each));
    return habits;
}

QList<GradeRow> ReviewModel::grades() const
{
    QList<GradeRow> rows;
    for (const Grade grade : {Grade::Inaccuracy, Grade::Mistake, Grade::Blunder})
        rows << GradeRow{ReviewWording::gradeTitle(grade), review().count(grade)};
    return rows;
}

QList<CostlyMove> ReviewModel::costliestMoves() const
{
    QList<CostlyMove> moves;
    for (const int number : m_costliest) {
        const MoveReview move = review().move(number).value_or(MoveReview());
        moves << CostlyMove{number - 1,
                            ReviewWording::heading(number, move),
                            ReviewWording::comment(review(), game(), number),
                            BoardPicture::of(game().stateAfter(number - 1).board),
                            static_cast<int>(move.played),
                            static_cast<int>(move.best)};
    }
    return moves;
}

bool ReviewModel::retrySettlesDaily() const
{
    return m_session && m_session->library().isOpenDaily(m_reviewer.journal().summary());
}

void ReviewModel::refresh()
{
    emit changed();
    emit costliestMovesChanged();
    emit storyChanged();
    emit m_replay.changed();
}

void ReviewModel::tellStory(bool tellsStory)
{
    m_tellsStory = tellsStory;
    goToKeyMoment();
}

void ReviewModel::toggleRunning()
{
    if (isRunning())
        m_reviewer.stop();
    else
        m_reviewer.resume();
    showProgress();
}

bool ReviewModel::tryAgain()
{
    return m_notices->attempt([this] {
        m_session->retry(m_reviewer.journal(), m_replay.position());
        m_notices->confirm(tr("Trying again. The original is kept."));
    });
}

void ReviewModel::showProgress()
{
    const std::vector<int> costliest = review().costliestMoves();
    if (std::exchange(m_costliest, costliest) != costliest)
        emit costliestMovesChanged();
    // Not while they could still change under the player's thumb.
    if (!isRunning()) {
        m_keyMoments = keyMomentsOf(review());
        m_habits = isComplete() ? habitsOf(review()) : std::vector<HabitCount>();
        emit storyChanged();
        goToKeyMoment();
    }
    emit m_replay.changed();
    emit changed();
    if (!isComplete())
        return;
    m_session->library().noteReview(m_reviewer.journal(), review());
    m_narrator->say(
        joinSentences({accuracy().isEmpty() ? QString() : tr("Accuracy %1.").arg(accuracy()),
                       summary(), m_tellsStory && !m_keyMoments.empty() ? comment() : QString()}));
}

void ReviewModel::goToKeyMoment()
{
    if (m_tellsStory && !keyMoments().contains(m_replay.position()))
        m_replay.jumpTo(keyMoments().value(0, m_replay.length()));
}

QString ReviewModel::comment() const
{
    return tr("%1. %2").arg(m_replay.heading(),
                            m_tellsStory ? m_replay.fault() : m_replay.explanation());
}

} // namespace twenty48
