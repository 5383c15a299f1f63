#include "core/game/move_line.h"

#include <limits>

namespace twenty48 {
namespace {

constexpr int movesPerCharacter = 3;
/// A list of summaries is read in lines of up to 64 KB.
constexpr int longestLine = 96'000;
constexpr char firstCharacter = '0';

int shiftOf(int move)
{
    return 2 * (move % movesPerCharacter);
}

int directionAt(const std::string& line, int move)
{
    return (line[move / movesPerCharacter] - firstCharacter) >> shiftOf(move) & 3;
}

/// Copies that are alike as far as their lines go are taken to be alike to the end.
int sharedMoves(const GameSummary& one, const GameSummary& other)
{
    // One has then left the inherited moves sooner.
    if (one.inheritedMoves != other.inheritedMoves)
        return 0;
    const int most = std::min(one.moves, other.moves);
    const auto known =
        static_cast<int>(std::min(one.copies->line.size(), other.copies->line.size()));
    for (int move = 0; move < std::min(most, known * movesPerCharacter); ++move) {
        if (directionAt(one.copies->line, move) != directionAt(other.copies->line, move))
            return move;
    }
    return most;
}

} // namespace

std::string packLine(const Game& game)
{
    const auto own = std::span(game.moves()).last(static_cast<std::size_t>(game.ownMoveCount()));
    std::string line;
    for (int move = 0; move < std::min(game.ownMoveCount(), longestLine); ++move) {
        if (shiftOf(move) == 0)
            line += firstCharacter;
        line.back() = static_cast<char>(line.back() +
                                        (static_cast<int>(own[move].direction) << shiftOf(move)));
    }
    return line;
}

int distinctMoves(std::span<const GameSummary* const> copies)
{
    std::int64_t total = 0;
    for (std::size_t index = 0; index < copies.size(); ++index) {
        int shared = 0;
        for (const GameSummary* earlier : copies.first(index))
            shared = std::max(shared, sharedMoves(*copies[index], *earlier));
        total += copies[index]->moves - shared;
    }
    return static_cast<int>(std::min<std::int64_t>(total, std::numeric_limits<int>::max()));
}

} // namespace twenty48
