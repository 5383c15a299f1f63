// Holds the coach's grades against simulated learners that it was not trained on. Exits with 1 if a
// figure misses its limit. docs/review.md has the method and the results.

#include "tests/support/learners.h"
#include "app/coaching/networks.h"
#include "core/review/coached_stop_rule.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"

#include <future>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Not used in training or tuning.
constexpr Seed freshSeed = 2048;

void reportOn(const std::string& name, const Variant& variant,
              const std::vector<LearnersBoard>& boards)
{
    Coach coach(variant, Networks::builtIn(variant));
    const Agreement found = agreementOf(coach, boards);
    const auto line = [&](const char* what, int count, int outOf) {
        report((name + what + std::to_string(outOf)).c_str(), 100.0 * count / outOf, "%");
    };
    line(": harmful called good, of ", found.harmfulCalledGood, found.harmful);
    line(": harmless flagged, of ", found.harmlessFlagged, found.harmless);
    line(": hints harmful, of ", found.harmfulHints, found.boards);
}

/// One from each game, on which both learners still have a chance.
std::vector<LearnersBoard> boardsOfLearners(const Variant& variant, int moves)
{
    Random random(freshSeed, 0);
    std::vector<LearnersBoard> boards;
    while (boards.size() < 150) {
        std::vector<Board> seen;
        Board board = dealStart(variant, random.next());
        playAs(allLearners.at(boards.size() % 2), board, variant.rules, 100'000, random,
               [&seen](const Board& before, Direction own) {
                   seen.push_back(before);
                   return own;
               });
        const LearnersBoard tried = tryOut(seen.at(random.below(static_cast<int>(seen.size()))),
                                           variant.rules, 1500, moves, random.next());
        if (std::ranges::all_of(tried.chances,
                                [](const auto& own) { return std::ranges::max(own) > 0.1; }))
            boards.push_back(tried);
    }
    return boards;
}

void checkOwnLearners()
{
    struct Case {
        std::string name;
        Variant variant;
        int moves;
    };
    const std::vector<Case> cases{{"4x4 classic", {}, 250},
                                  {"4x4 dice", {{}, preset("dice")}, 220},
                                  {"4x4 chain", {{}, preset("chain")}, 250},
                                  {"4x4 double, which is not graded", {{}, preset("double")}, 100},
                                  {"3x4 classic, which is not graded", {{3, 4}}, 80}};
    std::vector<std::future<std::vector<LearnersBoard>>> boards;
    boards.reserve(cases.size());
    for (const Case& each : cases)
        boards.push_back(
            std::async(std::launch::async, boardsOfLearners, each.variant, each.moves));
    for (std::size_t index = 0; index < cases.size(); ++index)
        reportOn(cases[index].name, cases[index].variant, boards[index].get());
}

/// The coach names no better move, so after a stop the learner tries another at random.
void coachGames(Learner learner, const std::string& name)
{
    constexpr int games = 200;
    Coach coach({}, Networks::builtIn({}));
    Random random(freshSeed, 1);
    int moves = 0;
    int stops = 0;
    CoachedStopRule rule;
    const Mentor watching = [&](const Board& before, Direction own) {
        ++moves;
        std::vector<Direction> untried(allDirections.begin(), allDirections.end());
        std::erase_if(untried, [&](Direction other) { return !slide(before, other, {}).moved; });
        while (rule.stopsAt(reviewMove(coach, dealTurn(before, own, {}, random.next(), 1), {}),
                            before)) {
            ++stops;
            std::erase(untried, own);
            own = untried.at(random.below(static_cast<int>(untried.size())));
        }
        return own;
    };
    for (const Mentor& mentor : {Mentor(), watching}) {
        int wins = 0;
        for (int game = 0; game < games; ++game) {
            Board board = dealStart({}, random.next());
            while (board.highestTile().value() < 2048 && canMove(board))
                playAs(learner, board, {}, 1100, random, mentor);
            wins += board.highestTile().value() >= 2048;
        }
        report((name + (mentor ? ", coached" : ", alone") + ": lost before 2048").c_str(),
               100 - 100.0 * wins / games, "%", mentor ? 20 : 0);
    }
    report((name + ": moves taken back").c_str(), 100.0 * stops / moves, "%");
}

} // namespace

int main()
{
    reportOn("4x4 table", {}, readLearnersBoards(samplePath("learners-4x4.tsv").toStdString()));
    reportOn("5x5 table", {Shape::square(5)},
             readLearnersBoards(samplePath("learners-5x5.tsv").toStdString()));
    coachGames(Learner::Cornerer, "cornerer");
    coachGames(Learner::Smoother, "smoother");
    checkOwnLearners();
    return hasMissedALimit ? 1 : 0;
}
