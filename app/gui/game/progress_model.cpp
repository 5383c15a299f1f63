#include "app/gui/game/progress_model.h"

#include "app/base/calendar.h"
#include "app/messages/wording.h"

namespace twenty48 {
namespace {

constexpr Tile firstGoal = Tile::fromExponent(7);
/// Smaller tiles come within seconds of a first game's start.
constexpr Tile smallestBestTile = Tile::fromExponent(6);
constexpr int movesThatMilestoneShows = 8;

} // namespace

ProgressModel::ProgressModel(const Session& session, const GameModel& game) : m_session(session)
{
    remember();
    connect(&session, &Session::moved, this, &ProgressModel::followMove);
    const auto forgetMilestone = [this] { m_milestone = Milestone::None; };
    connect(&session, &Session::undone, this, forgetMilestone);
    connect(&session, &Session::gameReplaced, this, forgetMilestone);
    connect(&session, &Session::changed, this, &ProgressModel::remember);
    connect(&game, &GameModel::changed, this, &ProgressModel::changed);
}

QString ProgressModel::timePlayed() const
{
    return Wording::duration(m_session.summary().playedMs);
}

QString ProgressModel::goalCaption() const
{
    if (openDailyGoal())
        return tr("Goal");
    return m_session.countsForBest() ? tr("Next goal") : tr("This game does not count for Best");
}

QString ProgressModel::goal() const
{
    return Wording::describe(DailyGoal{target()});
}

double ProgressModel::goalProgress() const
{
    const Game& game = m_session.game();
    const Peak aim = target();
    if (aim.tile.isEmpty())
        return static_cast<double>(game.score()) / static_cast<double>(aim.score);
    // The tile is within reach once the board holds as much. The way there starts at the last goal.
    const double start = firstGoal < aim.tile && !openDailyGoal() ? aim.tile.value() / 2.0 : 0;
    const double gathered = static_cast<double>(game.board().tileSum()) - start;
    return std::clamp(gathered / (aim.tile.value() - start), 0.0, 0.97);
}

QString ProgressModel::milestone() const
{
    switch (m_milestone) {
    case Milestone::BestTile:
        return Wording::describe(BrokenRecords{.tile = true});
    case Milestone::DailyGoal:
        return tr("Goal reached!");
    case Milestone::Win:
        return Wording::statusTitle(Status::Won);
    case Milestone::None:
        break;
    }
    return {};
}

QString ProgressModel::todaysGoal()
{
    return Wording::describe(dailyGoal(today()));
}

std::optional<DailyGoal> ProgressModel::openDailyGoal() const
{
    const Game& game = m_session.game();
    const std::optional<Day> day = dayOf(game.setup());
    if (!day || !m_session.isOpenDaily() || dailyGoal(*day).isMetBy(game.unassistedPeak()))
        return std::nullopt;
    return dailyGoal(*day);
}

Peak ProgressModel::target() const
{
    if (const std::optional<DailyGoal> daily = openDailyGoal())
        return daily->target;
    const int next =
        std::min(m_session.game().board().highestTile().exponent() + 1, Tile::maxExponent);
    return {.tile = std::max(firstGoal, Tile::fromExponent(next))};
}

ProgressModel::Milestone ProgressModel::milestoneOfLastMove() const
{
    const Game& game = m_session.game();
    const Tile tile = game.board().highestTile();
    if (m_session.isCoachMoving())
        return Milestone::None;
    if (m_peakTile < winningTile && !(tile < winningTile))
        return Milestone::Win;
    if (m_dailyGoal && m_dailyGoal->isMetBy(game.unassistedPeak()))
        return Milestone::DailyGoal;
    const bool isBest = m_bestTile < m_session.playerBest().tile && !(tile < smallestBestTile);
    return isBest ? Milestone::BestTile : Milestone::None;
}

void ProgressModel::followMove()
{
    const Milestone reached = milestoneOfLastMove();
    if (reached == Milestone::None) {
        if (++m_movesSinceMilestone >= movesThatMilestoneShows)
            m_milestone = Milestone::None;
        return;
    }
    m_milestone = reached;
    m_movesSinceMilestone = 0;
    emit milestoneReached(!(m_session.game().board().highestTile() < winningTile));
}

void ProgressModel::remember()
{
    const Game& game = m_session.game();
    m_bestTile = m_session.playerBest().tile;
    m_peakTile = std::max(game.unassistedPeak().tile, game.assistedPeak().tile);
    m_dailyGoal = openDailyGoal();
}

} // namespace twenty48
