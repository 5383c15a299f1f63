#include "app/gui/game/progress_model.h"

#include "app/base/calendar.h"
#include "app/messages/course_wording.h"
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

bool ProgressModel::holdsBest() const
{
    return m_session.countsForBest() && m_session.game().score() > 0 &&
           m_session.game().score() >= m_session.playerBest().score;
}

bool ProgressModel::isBestClean() const
{
    return m_session.bests().hasClean(m_session.playerBest());
}

QString ProgressModel::dailyStanding() const
{
    const Game& game = m_session.game();
    const std::optional<Day> day = dayOf(game.setup());
    return day && game.setup().origin == Origin::Daily
               ? Wording::standing(dailyGoal(*day), game.unassistedPeak())
               : QString();
}

QString ProgressModel::goalCaption() const
{
    if (const std::optional<Medal> next = nextMedal())
        return Wording::medalTitle(*next);
    const std::optional<Chapter> chapter = openChapter();
    return chapter ? CourseWording::title(*chapter) : tr("Next goal");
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
    // By the largest tiles, each counting for less than the last. The sum of all would fill the bar
    // long before a crowded board makes its tile.
    std::vector<int> tiles(game.board().cellCount());
    for (Cell cell = 0; cell < game.board().cellCount(); ++cell)
        tiles[cell] = game.board()[cell].value();
    std::ranges::sort(tiles, std::greater());
    const double half = aim.tile.value() / 2.0;
    // Once one half is there, the bar is for the other.
    const bool hasHalf = tiles.front() >= half && firstGoal < aim.tile;
    double gathered = 0;
    double weight = 1;
    for (const int tile : std::span(tiles).subspan(hasHalf ? 1 : 0)) {
        gathered += weight * tile;
        weight *= 0.6;
    }
    return std::min(0.97, gathered / (hasHalf ? 1.15 * half : 2 * half));
}

QString ProgressModel::milestone() const
{
    switch (m_milestone) {
    case Milestone::BestTile:
        return Wording::describe({.tile = true}, m_session.game().board().highestTile());
    case Milestone::Medal:
        return tr("%1!").arg(Wording::medalTitle(medal()));
    case Milestone::Chapter:
        return tr("Chapter complete!");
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

Medal ProgressModel::medal() const
{
    const std::optional<Day> day = dayOf(m_session.game().setup());
    return day ? dailyGoal(*day).medalOf(m_session.game().unassistedPeak()) : Medal::None;
}

std::optional<Medal> ProgressModel::nextMedal() const
{
    if (!m_session.isOpenDaily() || medal() == Medal::Gold)
        return std::nullopt;
    return allMedals.at(static_cast<std::size_t>(medal()));
}

std::optional<Chapter> ProgressModel::openChapter() const
{
    const std::optional<Chapter> chapter = chapterEndedBy(m_session.game().setup());
    return chapter && m_session.game().board().highestTile() < targetOf(*chapter) ? chapter
                                                                                  : std::nullopt;
}

Peak ProgressModel::target() const
{
    if (const std::optional<Medal> next = nextMedal())
        return dailyGoal(dayOf(m_session.game().setup()).value_or(0)).forMedal(*next).target;
    if (const std::optional<Chapter> chapter = openChapter())
        return {.tile = targetOf(*chapter)};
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
    if (m_openChapter && !openChapter())
        return Milestone::Chapter;
    if (m_peakTile < winningTile && !(tile < winningTile))
        return Milestone::Win;
    if (m_nextMedal && medal() >= *m_nextMedal)
        return Milestone::Medal;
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
    m_nextMedal = nextMedal();
    m_openChapter = openChapter();
}

} // namespace twenty48
