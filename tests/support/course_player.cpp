#include "tests/support/course_player.h"

#include "core/review/reasons/arrangement.h"

#include <cmath>

namespace twenty48::test {

namespace {

constexpr double valueOfDefeat = -1000;

/// A large tile counts for more, though not for all its value.
double weightOf(Tile tile)
{
    return tile.exponent() * tile.exponent() / 4.0;
}

/// By how much a tile outweighs one that should be the larger.
double excess(const Board& board, Cell cell, Cell shouldLead)
{
    return std::max(0.0, weightOf(board[cell]) - weightOf(board[shouldLead]));
}

/// How unlike neighbouring tiles are.
double roughnessOf(const Board& board)
{
    double roughness = 0;
    for (Cell cell = 0; cell < 16; ++cell) {
        for (const Cell next : {cell % 4 < 3 ? cell + 1 : cell, cell < 12 ? cell + 4 : cell}) {
            if (!board[cell].isEmpty() && !board[next].isEmpty())
                roughness += std::abs(board[cell].exponent() - board[next].exponent());
        }
    }
    return roughness;
}

} // namespace

CoursePlayer::CoursePlayer(Idea latest) : m_ideas((2U << static_cast<unsigned>(latest)) - 1) {}

CoursePlayer CoursePlayer::without(Idea idea) const
{
    CoursePlayer other = *this;
    other.m_ideas.reset(static_cast<std::size_t>(idea));
    return other;
}

template <typename ValueOf>
std::pair<double, Direction> CoursePlayer::bestOn(const Board& board, ValueOf valueOf) const
{
    std::optional<std::pair<double, Direction>> best;
    for (const Direction direction :
         {Direction::Down, Direction::Left, Direction::Right, Direction::Up}) {
        const bool isForbidden = direction == Direction::Up && knows(Idea::Corner) &&
                                 !knows(Idea::Up) &&
                                 !(knows(Idea::Retake) && board[homeCell] < board[homeCell + 1]);
        const Slide slid = slide(board, direction, {});
        if (!slid.moved || (isForbidden && best))
            continue;
        if (const double value = valueOf(slid.board); !best || value > best->first)
            best = {value, direction};
    }
    return best.value_or(std::pair(valueOfDefeat, Direction::Up));
}

Direction CoursePlayer::choose(const Board& board) const
{
    // Until it learns better, it gives up a corner that a small tile has taken.
    const bool mindsHome =
        knows(Idea::Retake) || board[homeCell] == board.highestTile() || board[homeCell].isEmpty();
    const auto likes = [&](const Board& after) { return liking(after, mindsHome); };
    const auto looksAhead = [&](Board after) {
        double sum = 0;
        const int room = after.emptyCount();
        for (Cell cell = 0; cell < after.cellCount(); ++cell) {
            if (!after[cell].isEmpty())
                continue;
            for (const auto& [tile, chance] : {std::pair(tileTwo, 0.9), {tileFour, 0.1}}) {
                after[cell] = tile;
                sum += chance * bestOn(after, likes).first;
            }
            after[cell] = Tile();
        }
        return sum / room + 0.1 * likes(after);
    };
    return bestOn(board, looksAhead).second;
}

double CoursePlayer::liking(const Board& board, bool mindsHome) const
{
    double liking = board.emptyCount();
    if (knows(Idea::Corner) && mindsHome && board[homeCell] == board.highestTile())
        liking += 60;
    if (knows(Idea::FullRow) && mindsHome) {
        liking += 4 * isLocked(board, {12, 13, 14, 15});
        for (Cell cell = 4; cell < 16; ++cell)
            liking -= 1.5 * excess(board, cell - 4, cell);
    }
    for (Cell cell = homeCell; cell < 15 && knows(Idea::OrderedRow) && mindsHome; ++cell) {
        // A small tile in the row is fed from above.
        if (const int lack = board[cell + 1].exponent() - board[cell].exponent();
            lack > 0 && !board[cell].isEmpty())
            liking -= 8 * lack + 2 * excess(board, cell - 4, cell);
    }
    // With its column locked, the largest tile stays while Up lifts the small one from the corner.
    if (knows(Idea::Retake) && board[homeCell] < board[homeCell + 1])
        liking +=
            15 * isLocked(board, {1, 5, 9, 13}) + 15 * (board[0].isEmpty() && board[4].isEmpty());
    if (knows(Idea::Chain)) {
        liking -= 0.8 * roughnessOf(board);
        for (Cell cell = 0; cell < 16; ++cell)
            liking -= 0.8 * weightOf(board[cell]);
    }
    if (knows(Idea::Room))
        liking -= 40 / (1.0 + board.emptyCount());
    if (knows(Idea::Turn))
        liking -= 1.5 * (excess(board, 10, 11) + excess(board, 9, 10) + excess(board, 8, 9));
    return liking;
}

std::pair<CoursePlayer, CoursePlayer> studentsOf(int mission)
{
    using enum Idea;
    // The latest idea that each has met, and those that the mission is about.
    const std::vector<std::pair<Idea, std::vector<Idea>>> ideas{
        {Corner, {Corner}},   {Corner, {Corner}},
        {FullRow, {FullRow}}, {OrderedRow, {FullRow, OrderedRow}},
        {Chain, {Chain}},     {Chain, {Chain}},
        {Retake, {Retake}},   {Up, {Chain, Room, Up}},
        {Up, {Up}},           {Turn, {Turn}},
        {Turn, {Turn}}};
    const CoursePlayer follower(ideas.at(mission).first);
    CoursePlayer other = follower;
    for (const Idea idea : ideas.at(mission).second)
        other = other.without(idea);
    return {follower, other};
}

double successOf(const Mission& mission, Seed firstSeed, int runs,
                 const std::function<Direction(const MissionRun&)>& choose)
{
    int successes = 0;
    for (int index = 0; index < runs; ++index) {
        MissionRun run(mission, firstSeed + index);
        while (run.outcome() == MissionRun::Outcome::Open)
            run.play(choose(run));
        successes += run.outcome() == MissionRun::Outcome::Done;
    }
    return static_cast<double>(successes) / runs;
}

} // namespace twenty48::test
