#include "app/gui/review/review_model.h"

#include "app/messages/hint_wording.h"
#include "app/messages/review_wording.h"

#include <numeric>

namespace twenty48 {

void ReviewModel::componentComplete()
{
    onLanguageChange(this, &ReviewModel::refresh);
    connect(&m_reviewer, &GameReviewer::progressed, this, &ReviewModel::showProgress);
    connect(&m_reviewer, &GameReviewer::failed, m_notices, &Notices::warn);
    connect(&m_reviewer, &GameReviewer::failed, this, &ReviewModel::showProgress);
    if (m_narrator)
        connect(&m_replay, &ReplayModel::arrived, this, [this] { m_narrator->say(comment()); });
    connect(&m_replay, &ReplayModel::changed, this, &ReviewModel::pointChanged);
    Library& library = m_session->library();
    if (!m_notices->attempt(
            [&] { m_reviewer.open(library.journalOf(m_name), library.reviewCache()); }))
        emit failed();
    findMilestones();
    m_replay.jumpTo(m_replay.length());
    refresh();
    if (review().knownCount() > 0)
        showProgress();
}

void ReviewModel::findMilestones()
{
    constexpr int mostMilestones = 4;
    const Tile first = std::max(game().setup().start.highestTile(), smallestLargeTile);
    int last = game().moveCount();
    for (Tile tile = game().board().highestTile();
         first < tile && m_milestones.size() < mostMilestones;
         tile = Tile::fromExponent(tile.exponent() - 1)) {
        // The largest tile never shrinks, so the move can be found by halving.
        for (int lacking = 0; last - lacking > 1;) {
            const int middle = std::midpoint(lacking, last);
            (game().stateAfter(middle).board.highestTile() < tile ? lacking : last) = middle;
        }
        m_milestones.prepend({tile.value(), last});
    }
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

QList<int> ReviewModel::turningPoints() const
{
    QList<int> positions;
    for (const TurningPoint& point : m_turningPoints)
        positions << point.keyMove - 1;
    return positions;
}

const TurningPoint* ReviewModel::shownPoint() const
{
    const auto point =
        std::ranges::find(m_turningPoints, m_replay.position() + 1, &TurningPoint::keyMove);
    return point == m_turningPoints.end() ? nullptr : &*point;
}

QString ReviewModel::storyHeading() const
{
    return shownPoint() ? ReviewWording::sentence(*shownPoint()) : QString();
}

QString ReviewModel::storyText() const
{
    const TurningPoint* point = shownPoint();
    if (!point)
        return {};
    const MoveReview move = review().move(point->keyMove).value_or(MoveReview());
    if (!move.isFlagged())
        return tr("When it has to leave, bring it back as soon as you can.");
    const QString grade =
        point->keyMove == point->from && (point->to == point->from || point->isExile())
            ? HintWording::name(move.grade())
            : ReviewWording::heading(point->keyMove, move);
    return tr("%1. %2")
        .arg(grade, point->isExile() && move.reason == ReasonCode::Other
                        ? ReviewWording::cost(move.played, move.loss())
                        : ReviewWording::fault(review(), game(), point->keyMove))
        .trimmed();
}

bool ReviewModel::hasKeyMoments() const
{
    return std::ranges::any_of(m_turningPoints, [this](const TurningPoint& point) {
        return review().move(point.keyMove).value_or(MoveReview()).isFlagged();
    });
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
    // The story has no Pause.
    m_replay.jumpTo(m_replay.position());
    goToTurningPoint();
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
        m_turningPoints = turningPointsOf(review(), game());
        m_habits = isComplete() ? habitsOf(review()) : std::vector<HabitCount>();
        emit storyChanged();
        goToTurningPoint();
    }
    emit m_replay.changed();
    emit changed();
    if (!isComplete())
        return;
    m_session->library().noteReview(m_reviewer.journal(), review());
    if (m_narrator)
        m_narrator->say(
            joinSentences({accuracy().isEmpty() ? QString() : tr("Accuracy %1.").arg(accuracy()),
                           summary(), m_tellsStory && shownPoint() ? comment() : QString()}));
}

void ReviewModel::goToTurningPoint()
{
    if (!m_tellsStory || shownPoint())
        return;
    const auto main = std::ranges::find(m_turningPoints, true, &TurningPoint::isMain);
    m_replay.jumpTo(main == m_turningPoints.end() ? m_replay.length() : main->keyMove - 1);
}

QString ReviewModel::comment() const
{
    return m_tellsStory && shownPoint()
               ? joinSentences({storyHeading(), storyText()})
               : tr("%1. %2").arg(m_replay.heading(), m_replay.explanation());
}

} // namespace twenty48
