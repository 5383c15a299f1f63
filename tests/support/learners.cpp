#include "tests/support/learners.h"

#include "core/coach/boards/upright.h"
#include "core/coach/fallible/fallible_scale.h"
#include "core/coach/level.h"
#include "core/notation/position.h"
#include "core/review/grade.h"
#include "core/rules/slide.h"

#include <fstream>
#include <sstream>

namespace twenty48::test {
namespace {

template <int Rows, int Columns>
int likingOf(Learner learner, const Exponents<Rows, Columns>& cells,
             const Upright<Rows, Columns>& home)
{
    int liking = 0;
    repeat<Rows * Columns>([&](int cell) {
        const int tile = cells[cell];
        const int row = cell / Columns;
        const int column = cell % Columns;
        const auto roughness = [tile](int other) { return std::abs(tile - other); };
        liking -= 4 * ((column > 0 ? roughness(cells[cell - 1]) : 0) +
                       (row > 0 ? roughness(cells[cell - Columns]) : 0));
        liking -= 10 * (tile != 0);
        if (learner == Learner::Cornerer) {
            const int place = row * Columns + (row % 2 == 0 ? column : Columns - 1 - column);
            const int own = cells[home.sourceOf(cell)];
            liking -= own * own * (row + column + place / 2) / 4;
        }
    });
    return liking;
}

/// Nothing if no move is left.
template <int Rows, int Columns>
std::optional<Direction> choiceOf(Learner learner, const ByteBoard<Rows, Columns>& board,
                                  const Upright<Rows, Columns>& home, Merging merging,
                                  Random& random)
{
    const auto slides = board.slides(merging);
    const bool slips = random.below(30) == 0;
    std::optional<Direction> chosen;
    int most = 0;
    for (std::size_t move = 0; move < slides.size(); ++move) {
        if (slides[move] == board)
            continue;
        // The low bits break ties.
        const int liking =
            (slips ? 0 : 256 * likingOf<Rows, Columns>(learner, slides[move].exponents(), home)) +
            random.below(256);
        if (!chosen || liking > most) {
            chosen = allDirections[move];
            most = liking;
        }
    }
    return chosen;
}

template <typename Packed> Packed withNewTiles(Packed board, const Rules& rules, Random& random)
{
    for (int count = 0; count < rules.spawnCount; ++count) {
        int skipped = random.below(std::max(1, std::popcount(board.emptyCells())));
        for (Cell cell = 0; cell < Packed::shape.cellCount(); ++cell) {
            if (board.exponents()[cell] == 0 && skipped-- == 0)
                board = board.with(cell, random.happens(rules.fourChance) ? tileFour : tileTwo);
        }
    }
    return board;
}

} // namespace

int playAs(Learner learner, Board& board, const Rules& rules, int mostMoves, Random& random,
           const Mentor& mentor)
{
    int moves = 0;
    const auto play = [&]<int Rows, int Columns> {
        ByteBoard<Rows, Columns> packed(board);
        const Upright<Rows, Columns> home(packed.exponents());
        for (; moves < mostMoves; ++moves) {
            const std::optional<Direction> own =
                choiceOf(learner, packed, home, rules.merging, random);
            if (!own)
                break;
            const Direction direction = mentor ? mentor(boardOf(packed), *own) : *own;
            packed = withNewTiles(packed.slides(rules.merging)[static_cast<std::size_t>(direction)],
                                  rules, random);
        }
        board = boardOf(packed);
    };
    if (board.shape() == Shape{3, 4})
        play.operator()<3, 4>();
    else
        withFallibleShape(board.shape(), play);
    return moves;
}

bool LearnersBoard::isHarmful(Direction direction) const
{
    const auto move = static_cast<std::size_t>(direction);
    return chances[0][move] && std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int other) {
               return std::ranges::all_of(chances, [&](const auto& own) {
                   return own[move] < 0.87 * own[other].value_or(0);
               });
           });
}

bool LearnersBoard::isHarmless(Direction direction) const
{
    return std::ranges::all_of(chances, [direction](const auto& own) {
        return own[static_cast<std::size_t>(direction)] > 0.98 * std::ranges::max(own).value_or(0);
    });
}

Game learnersGame(Learner learner, Seed seed)
{
    Game game(GameSetup::dealt({}, seed));
    Random random(seed, 1);
    const Upright<4, 4> home(ByteBoard<4>(game.board()).exponents());
    while (const std::optional<Direction> direction =
               choiceOf<4, 4>(learner, ByteBoard<4>(game.board()), home, Merging::Once, random)) {
        game.keepGoing();
        game.play(*direction);
    }
    return game;
}

LearnersBoard tryOut(const Board& board, const Rules& rules, int games, int moves, Seed seed)
{
    LearnersBoard tried{board};
    Random random(seed, 0);
    for (const Direction direction : allDirections) {
        const Slide slid = slide(board, direction, rules);
        if (!slid.moved)
            continue;
        for (const Learner learner : allLearners) {
            int lasted = 0;
            for (int game = 0; game < games; ++game) {
                Board later = slid.board;
                dealSpawns(later, rules, random.next(), 1).placeOn(later);
                lasted += playAs(learner, later, rules, moves, random) == moves;
            }
            tried.chances[static_cast<std::size_t>(learner)][static_cast<std::size_t>(direction)] =
                static_cast<double>(lasted) / games;
        }
    }
    return tried;
}

Agreement agreementOf(Coach& coach, const std::vector<LearnersBoard>& boards)
{
    Agreement agreement{.boards = static_cast<int>(boards.size())};
    for (const LearnersBoard& tried : boards) {
        const Advice advice = coach.advise(tried.board, hintBudget);
        agreement.harmfulHints += tried.isHarmful(advice.best.value_or(Direction::Left));
        for (const Direction direction : allDirections) {
            const bool isFlagged = gradeOf(advice.lossOf(direction).value_or(0)) > Grade::Good;
            agreement.harmful += tried.isHarmful(direction);
            agreement.harmfulCalledGood += tried.isHarmful(direction) && !isFlagged;
            agreement.harmless += tried.isHarmless(direction);
            agreement.harmlessFlagged += tried.isHarmless(direction) && isFlagged;
        }
    }
    return agreement;
}

std::vector<LearnersBoard> readLearnersBoards(const std::string& path)
{
    std::vector<LearnersBoard> boards;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#'))
            continue;
        std::istringstream words(line);
        std::string word;
        words >> word;
        boards.push_back({std::get<Board>(parsePosition(word))});
        for (auto& own : boards.back().chances) {
            using enum Direction;
            for (const Direction direction : {Up, Down, Left, Right}) {
                if (words >> word; word != "-")
                    own[static_cast<std::size_t>(direction)] = std::stod(word);
            }
        }
    }
    return boards;
}

} // namespace twenty48::test
