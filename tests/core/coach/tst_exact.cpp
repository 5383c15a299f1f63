#include "core/coach/exact/endgame.h"
#include "core/coach/exact/forced_loss.h"
#include "core/rules/slide.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// The same question, put straight to the game's rules.
struct SlowSolver {
    Rules rules;
    EndgameProblem problem;
    QHash<QString, double> known{};

    std::optional<double> afterMove(const Board& before, Direction direction)
    {
        const Slide slid = slide(before, direction, rules);
        bool hasMadeTarget = false;
        bool isAtGoal = false;
        for (Cell cell = 0; cell < before.cellCount(); ++cell) {
            const bool isWall = problem.isWall(cell);
            if (!slid.moved || (isWall && slid.destination(cell) != cell))
                return std::nullopt;
            const bool isTarget = !isWall && !(slid.board[cell] < problem.target);
            hasMadeTarget = hasMadeTarget || isTarget;
            isAtGoal = isAtGoal || (isTarget && (problem.goals >> cell & 1) != 0);
        }
        if (problem.target.isEmpty())
            return 1 + afterSpawns(slid.board, rules.spawnCount);
        return hasMadeTarget ? isAtGoal : afterSpawns(slid.board, rules.spawnCount);
    }

    double afterSpawns(const Board& slid, int count)
    {
        const QString key = text(slid) + QString::number(-count);
        if (known.contains(key))
            return known[key];
        double value = 0;
        if (count == 0 || slid.emptyCount() == 0) {
            for (const Direction direction : allDirections)
                value = std::max(value, afterMove(slid, direction).value_or(0));
            return known[key] = value;
        }
        const double four = 1.0 * rules.fourChance.times() / rules.fourChance.outOf();
        for (Cell cell = 0; cell < slid.cellCount(); ++cell) {
            for (const auto& [tile, chance] : {std::pair(tileTwo, 1 - four), {tileFour, four}}) {
                Board next = slid;
                next[cell] = tile;
                if (slid[cell].isEmpty() && chance > 0)
                    value += chance * afterSpawns(next, count - 1) / slid.emptyCount();
            }
        }
        return known[key] = value;
    }
};

template <typename Packed>
void compareWithSlowSolver(const Board& position, const Rules& rules, const EndgameProblem& problem)
{
    SlowSolver slow{rules, problem};
    const auto results = ExhaustiveExpectimax<Packed>(rules, problem, 16).solve(position);
    QVERIFY(results);
    for (const Direction direction : allDirections) {
        const double found = results->at(static_cast<std::size_t>(direction)).value_or(-1);
        QVERIFY2(std::abs(found - slow.afterMove(position, direction).value_or(-1)) < 1e-3,
                 qPrintable(text(position)));
    }
}

int bestInTenThousand(EndgameSolver& solver, const Board& position)
{
    const std::optional<Solution> solution =
        solver.solve(position, endgameOf(position).value_or(EndgameProblem()));
    return solution ? qRound(10'000 * std::ranges::max(solution->chances).value_or(0)) : -1;
}

} // namespace

class ExactTest : public QObject {
    Q_OBJECT

private slots:
    void expectedMovesOnTwoByFourAreThoseOfTheRules()
    {
        for (const Preset& each : presets)
            compareWithSlowSolver<ByteBoard<2, 4>>(board("512,256,1024,128/0,2,64,4"), each.rules,
                                                   {});
    }

    void chancesAreThoseOfTheRules()
    {
        Random random(1, 0);
        for (int round = 0; round < 24; ++round) {
            // Eleven walls leave five cells, which the slow solver can manage.
            Board position =
                board("128,256,512,1024/2048,4096,8192,16384/32768,65536,64,0/0,0,0,0");
            for (Cell cell = 11; cell < 16; ++cell)
                position[cell] = Tile::fromExponent(random.below(4));
            position[15] = tileTwo;
            const EndgameProblem problem{0x7ff, Tile::fromExponent(4 + random.below(2)),
                                         static_cast<std::uint32_t>(1 + random.below(31)) << 11};
            compareWithSlowSolver<Bitboard>(position, presets.at(round % 4).rules, problem);
        }
    }

    void movesLeftAreThoseOfTheRules()
    {
        for (const Preset& each : presets) {
            compareWithSlowSolver<ByteBoard<3>>(board("8192,2048,512/4096,1024,2/0,4,2"),
                                                each.rules, {});
        }
    }

    void knownEndgamesHaveTheirKnownChances()
    {
        EndgameSolver solver({});
        QCOMPARE(bestInTenThousand(solver, board(perimeterEndgame)), 8118);
        for (const char* snake : {"2048,4096,8192,16384/1024,512,256,128/2,2,2,4/0,0,2,2",
                                  "65536,4096,1024,256/131072,2048,512,128/2,2,2,4/0,0,2,2"})
            QCOMPARE(bestInTenThousand(solver, board(snake)), 7824);
    }

    void everyRotationAndReflectionHasTheSameChance()
    {
        const Board position = board("16384,8192,1024,8/4096,2048,512,4/256,128,64,32/0,2,2,2");
        EndgameSolver solver({});
        const int chance = bestInTenThousand(solver, position);
        QVERIFY(chance > 0);
        for (int symmetry = 1; symmetry < symmetryCountOf({}); ++symmetry)
            QCOMPARE(bestInTenThousand(solver, turned(position, symmetry)), chance);
    }

    void onlyACrowdedBoardOfUnequalLargeTilesIsAnEndgame()
    {
        const auto targetOf = [](const QString& position) {
            return endgameOf(board(position)).value_or(EndgameProblem()).target.value();
        };
        QCOMPARE(targetOf(perimeterEndgame), 128);
        QCOMPARE(targetOf("16384,8192,1024,0/4096,2048,512,0/256,128,128,2/2,2,2,2"), 256);
        QCOMPARE(targetOf("16384,8192,1024,0/4096,2048,512,0/256,0,0,2/2,2,2,2"), 0);
        QCOMPARE(targetOf("16384,8192,1024,0/4096,1024,512,0/256,128,4,2/2,2,2,2"), 0);
        // The smallest is walled in.
        QCOMPARE(targetOf("128,8192,1024,0/4096,2048,512,0/256,16384,4,2/2,2,2,2"), 0);
    }

    void anAnswerDependsNeitherOnEarlierOnesNorOnAStop()
    {
        const Board early = board(perimeterEndgame);
        const Board late = board("16384,8192,1024,8/4096,2048,512,4/256,128,64,32/16,2,2,2");
        const EndgameProblem problem = endgameOf(early).value_or(EndgameProblem());
        const auto expected = ExhaustiveExpectimax<Bitboard>({}, problem, 18).solve(late);
        QVERIFY(expected);

        ExhaustiveExpectimax<Bitboard> used({}, problem, 18);
        QVERIFY(!used.solve(early));
        const std::atomic<bool> stop = true;
        QVERIFY(!used.solve(late, &stop));
        QCOMPARE(used.solve(late), expected);
    }

    void aBoardIsDoomedOnlyIfNoLuckSavesIt()
    {
        QVERIFY(isForcedLoss(board(doomed), {}));
        QVERIFY(!isForcedLoss(board(perimeterEndgame), {}));
        // Only a 4 in the last cell leaves a move, and that one clears the board.
        const Board hanging = board("512,256,128/16,32,64/8,4,0");
        QVERIFY(!isForcedLoss(board("512,256,128/16,32,64/8,4,4"), {}));
        QCOMPARE(chanceOfEnding(hanging, {}), 0.9);
        QCOMPARE(chanceOfEnding(hanging, preset("double")), 1.0);
        QCOMPARE(chanceOfEnding(board(perimeterEndgame), {}), 0.0);
    }
};

TWENTY48_SUITE(ExactTest)
#include "tst_exact.moc"
