#include "app/base/strings.h"
#include "app/messages/hint_wording.h"
#include "app/messages/reason_wording.h"
#include "core/coach/exact/forced_loss.h"
#include "core/review/review_names.h"
#include "tests/support/boards.h"
#include "tests/support/simulated_players.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

// What each sentence says, put straight to the game's rules.

bool anyCell(const Board& position, auto isSo)
{
    for (Cell cell = 0; cell < position.cellCount(); ++cell) {
        if (isSo(cell))
            return true;
    }
    return false;
}

int stepsBetween(const Board& position, Cell from, Cell to)
{
    const int size = position.columns();
    return std::abs(from / size - to / size) + std::abs(from % size - to % size);
}

int edgesAt(const Board& position, Cell cell)
{
    const int size = position.columns();
    return (cell / size % (position.rows() - 1) == 0) + (cell % size % (size - 1) == 0);
}

/// 0 if the board does not hold both.
int stepsBetween(const Board& position, Tile first, Tile second)
{
    for (int steps = 1; steps < 2 * position.columns(); ++steps) {
        const auto isStart = [&](Cell from) {
            return position[from] == first && anyCell(position, [&](Cell to) {
                       return position[to] == second && stepsBetween(position, from, to) == steps;
                   });
        };
        if (anyCell(position, isStart))
            return steps;
    }
    return 0;
}

bool allNeighbours(const Board& position, Cell cell, auto isSo)
{
    return !anyCell(position, [&](Cell other) {
        return stepsBetween(position, cell, other) == 1 && !isSo(position[other]);
    });
}

double meanOverNewTiles(const Board& slid, const Rules& rules, int count, const auto& figureOf)
{
    if (count == 0 || slid.emptyCount() == 0)
        return figureOf(slid);
    const double four = 1.0 * rules.fourChance.times() / rules.fourChance.outOf();
    double mean = 0;
    for (Cell cell = 0; cell < slid.cellCount(); ++cell) {
        for (const auto& [tile, chance] : {std::pair(tileTwo, 1 - four), {tileFour, four}}) {
            Board next = slid;
            next[cell] = tile;
            if (slid[cell].isEmpty() && chance > 0)
                mean +=
                    chance * meanOverNewTiles(next, rules, count - 1, figureOf) / slid.emptyCount();
        }
    }
    return mean;
}

double chanceOfLosing(const Board& slid, const Rules& rules, int moves)
{
    if (slid.emptyCount() > rules.spawnCount * (moves + 1))
        return 0;
    return meanOverNewTiles(slid, rules, rules.spawnCount, [&](const Board& next) {
        double least = moves == 0 && canMove(next) ? 0 : 1;
        for (const Direction direction : allDirections) {
            if (const Slide other = slide(next, direction, rules); other.moved && least > 0)
                least = std::min(least, chanceOfLosing(other.board, rules, moves - 1));
        }
        return least;
    });
}

bool canBeForcedToMove(const Board& slid, const Rules& rules)
{
    return meanOverNewTiles(slid, rules, rules.spawnCount, [&](const Board& next) {
               return canMove(next) && std::ranges::all_of(allDirections, [&](Direction direction) {
                          const Slide other = slide(next, direction, rules);
                          return !other.moved || anyCell(next, [&](Cell cell) {
                              return next[cell].value() >= 16 && other.destination(cell) != cell;
                          });
                      });
           }) > 0;
}

int roomAfterOneMoreSlide(const Board& slid, const Rules& rules)
{
    int room = 0;
    for (const Direction way : allDirections)
        room = std::max(room, slide(slid, way, rules).board.emptyCount());
    return room;
}

bool isTrueOfTheChain(const Slide& slid, const Reason& reason, const Board& before,
                      const Rules& rules)
{
    const Board& after = slid.board;
    const Tile tile = reason.tile;
    const Cell marked = reason.cells.front();
    using enum ReasonCode;
    switch (reason.code) {
    case MissesPair:
        return stepsBetween(after, tile, tile) != 1;
    case MissesMerge:
        return !anyCell(before, [&](Cell cell) {
            return before[cell] == tile && after[slid.destination(cell)] != tile;
        });
    case StrandsTile:
        return tile < after.highestTile() &&
               anyCell(
                   after,
                   [&](Cell cell) {
                       return after[cell] == tile &&
                              allNeighbours(after, cell, [&](Tile other) { return other < tile; });
                   });
    case BreaksChain:
        return stepsBetween(after, tile, tile.doubled()) > 1;
    case PartsPair:
        return std::ranges::any_of(allDirections, [&](Direction other) {
            const int steps = stepsBetween(slide(before, other, rules).board, tile, tile);
            return steps > 0 && steps < stepsBetween(after, tile, tile);
        });
    case TrapsTile:
        return after[slid.destination(marked)] == tile &&
               allNeighbours(after, slid.destination(marked),
                             [&](Tile other) { return tile < other; });
    default:
        return false;
    }
}

bool isTrueOf(Direction direction, const Reason& reason, const Board& before, const Rules& rules)
{
    const Slide slid = slide(before, direction, rules);
    const Board& after = slid.board;
    const Tile tile = reason.tile;
    const Cell marked = reason.cells.front();
    const auto isCornered = [&](Cell cell) {
        return edgesAt(after, cell) == 2 && !(after[cell] < tile);
    };
    const auto slidesAlong = [&](Direction way) {
        const Board next = slide(after, way, rules).board;
        return std::ranges::any_of(reason.cells,
                                   [&](Cell cell) { return next[cell] != after[cell]; });
    };
    using enum ReasonCode;
    switch (reason.code) {
    case CertainLoss:
    case RisksLoss:
        return std::abs(chanceOfLosing(after, rules, 0) - reason.chance) < 1e-9;
    case RisksLossSoon:
        return std::abs(chanceOfLosing(after, rules, reason.count) - reason.chance) < 1e-9;
    case LeavesCorner:
        return before[marked] == tile && tile == before.highestTile() &&
               edgesAt(before, marked) == 2 && slid.destination(marked) != marked &&
               !anyCell(after, [&](Cell cell) {
                   return edgesAt(after, cell) == 2 && after[cell] == after.highestTile();
               });
    case LeavesEdge: {
        const Cells line = homeLineOf(before);
        return before[marked] == tile && edgesAt(before, marked) > 0 &&
               std::ranges::count(line, slid.destination(marked)) == 0;
    }
    case MissesCorner:
        return !anyCell(after, isCornered);
    case RisksForcedMove:
        return canBeForcedToMove(after, rules);
    case EntersMiddle:
        return anyCell(after,
                       [&](Cell cell) { return after[cell] == tile && edgesAt(after, cell) == 0; });
    case LoosensRow:
        return reason.cells[1] == marked + 1
                   ? slidesAlong(Direction::Left) || slidesAlong(Direction::Right)
                   : slidesAlong(Direction::Up) || slidesAlong(Direction::Down);
    case LeavesNoMerge:
        return std::ranges::none_of(allDirections, [&](Direction way) {
            return slide(after, way, rules).board.emptyCount() > after.emptyCount();
        });
    case CrowdsBoard:
        return after.emptyCount() == reason.count;
    case MergesTooSoon:
        return tileAt(before, largestMergedIn(slid, before)) == reason.tile &&
               std::ranges::any_of(allDirections, [&](Direction other) {
                   return stepsBetween(slide(before, other, rules).board, reason.tile,
                                       reason.tile) == 1;
               });
    case PreparesLess:
        return std::ranges::any_of(allDirections, [&](Direction other) {
            return roomAfterOneMoreSlide(slide(before, other, rules).board, rules) >
                   roomAfterOneMoreSlide(after, rules);
        });
    default:
        return isTrueOfTheChain(slid, reason, before, rules);
    }
}

/// For three reasons, the sentence is one of degree.
bool isLessSoOf(Direction better, const Reason& reason, const Board& before, const Rules& rules)
{
    const Board after = slide(before, better, rules).board;
    if (reason.code == ReasonCode::PartsPair) {
        return stepsBetween(after, reason.tile, reason.tile) <
               stepsBetween(slide(before, reason.played, rules).board, reason.tile, reason.tile);
    }
    if (reason.code == ReasonCode::PreparesLess) {
        return roomAfterOneMoreSlide(after, rules) >
               roomAfterOneMoreSlide(slide(before, reason.played, rules).board, rules);
    }
    if (reason.code == ReasonCode::RisksForcedMove) {
        // It may still force a move of tiles outside the home line.
        const auto reasons = reasonsAgainst(better, reason.played, before, rules);
        return std::ranges::count(reasons, reason.code, &Reason::code) == 0;
    }
    return !isTrueOf(better, reason, before, rules);
}

bool isTrue(const Merit& merit, const Board& before, const Rules& rules)
{
    const Slide slid = slide(before, merit.direction, rules);
    const Board& after = slid.board;
    const Tile tile = merit.tile;
    const Cell marked = merit.cells.front();
    const auto isLessRiskyThan = [&](Direction other) {
        const Slide rival = slide(before, other, rules);
        const int moves = movesCountedAsSoon(rules);
        return rival.moved &&
               chanceOfLosing(after, rules, moves) < chanceOfLosing(rival.board, rules, moves);
    };
    using enum ReasonCode;
    switch (merit.avoids) {
    case CertainLoss:
        return chanceOfLosing(after, rules, 0) < 1 - 1e-9;
    case RisksLoss:
        return chanceOfLosing(after, rules, 0) == 0;
    case RisksLossSoon:
        return std::ranges::any_of(allDirections, isLessRiskyThan);
    case LeavesCorner:
    case MissesCorner:
        return anyCell(after,
                       [&](Cell cell) { return edgesAt(after, cell) == 2 && after[cell] == tile; });
    case LeavesEdge:
        return before[marked] == tile && edgesAt(after, slid.destination(marked)) > 0;
    case RisksForcedMove:
        return std::ranges::none_of(allDirections, [&](Direction other) {
            return other != merit.direction && slide(before, other, rules).moved &&
                   std::ranges::count(reasonsAgainst(merit.direction, other, before, rules),
                                      RisksForcedMove, &Reason::code) > 0;
        });
    case PartsPair:
        return stepsBetween(after, tile, tile) == 1 || stepsBetween(after, tile, tile) == 2;
    case BreaksChain:
        return stepsBetween(after, tile, tile.doubled()) == 1;
    case MergesTooSoon:
        return stepsBetween(after, tile, tile) == 1;
    case CrowdsBoard:
        return after.emptyCount() > before.emptyCount();
    case PreparesLess:
        return roomAfterOneMoreSlide(after, rules) > before.emptyCount();
    default:
        // The rest say the very opposite of their reason.
        return !isTrueOf(merit.direction, {merit.avoids, merit.direction, merit.cells, tile},
                         before, rules);
    }
}

/// Random ones of any size, and ones from games.
std::vector<Board> boardsToTry()
{
    std::vector<Board> boards;
    Random random(1, 0);
    while (boards.size() < 400)
        boards.push_back(randomBoard(random, playableShapes.at(random.below(5))));
    for (const Strategy strategy : {Strategy::Random, Strategy::DownLeft, Strategy::Tidiest}) {
        const Game game = simulatedGame(strategy, 1);
        for (int moves = game.moveCount() - 1; moves > game.moveCount() - 60; --moves)
            boards.push_back(turned(game.stateAfter(moves).board, random.below(8)));
    }
    boards.push_back(board("0,0,0,0/0,2,8,16/8,16,32,16/512,256,64,32"));
    return boards;
}

QString firstSentence(const QString& position, Direction played, Direction better)
{
    return ReasonWording::sentence(reasonsAgainst(played, better, board(position), {}).front());
}

} // namespace

class ReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void eachHoldsOfTheMovePlayedAndNotOfTheBetterOne()
    {
        std::array<int, reasonCodeCount> counts{};
        std::size_t round = 0;
        for (const Board& before : boardsToTry()) {
            const Rules rules = presets.at(++round % 3 == 0 ? round % 4 : 0).rules;
            for (int pair = 0; pair < 16; ++pair) {
                const Direction played = allDirections.at(pair / 4);
                const Direction better = allDirections.at(pair % 4);
                if (played == better || !slide(before, played, rules).moved ||
                    !slide(before, better, rules).moved)
                    continue;
                const std::vector<Reason> reasons = reasonsAgainst(played, better, before, rules);
                QVERIFY(std::ranges::is_sorted(reasons, {}, &Reason::code));
                for (const Reason& reason : reasons) {
                    ++counts.at(static_cast<std::size_t>(reason.code));
                    if (reason.code == ReasonCode::Other) {
                        QCOMPARE(reasons.size(), 1U);
                        continue;
                    }
                    const QByteArray what = (text(before) + ' ' + ReasonWording::sentence(reason) +
                                             ' ' + toQString(directionNames.of(better)))
                                                .toUtf8();
                    QVERIFY2(!reason.cells.empty() && isTrueOf(played, reason, before, rules),
                             what);
                    QVERIFY2(isLessSoOf(better, reason, before, rules), what);
                }
            }
        }
        for (std::size_t code = 0; code < counts.size(); ++code)
            QVERIFY2(counts.at(code) > 0, std::string(reasonNames.words.at(code)).c_str());
    }

    void theyArePutInPlainWords()
    {
        using enum Direction;
        QCOMPARE(firstSentence("0,0,0,0/0,2,0,0/4,8,2,0/1024,256,64,0", Right, Left),
                 "Right pulls 1024 out of its corner.");
        QCOMPARE(firstSentence("2,4,2,4/2,32,16,8/64,128,64,16/256,512,256,64", Down, Up),
                 "After Down, the new tile ends the game 90% of the time.");
        QCOMPARE(firstSentence(aboutToLose, Left, Up), "Left ends the game, whatever tile comes.");
    }

    void eachMeritOfAHintIsTrueAndNamesNoOtherMove()
    {
        std::array<int, reasonCodeCount> counts{};
        std::size_t round = 0;
        for (const Board& before : boardsToTry()) {
            const Rules rules = presets.at(++round % 3 == 0 ? round % 4 : 0).rules;
            for (const Direction best : allDirections) {
                if (!slide(before, best, rules).moved)
                    continue;
                Advice advice{.best = best};
                for (const Direction direction : allDirections) {
                    if (slide(before, direction, rules).moved)
                        advice.values.at(static_cast<std::size_t>(direction)) =
                            99 + (direction == best);
                }
                const Hint hint = explain(advice, before, rules);
                const QString remark = HintWording::remark(hint);
                for (const Direction other : allDirections)
                    QVERIFY2(other == best || !remark.contains(HintWording::name(other)),
                             qPrintable(remark));
                QVERIFY(!hint.drawback || isTrueOf(best, *hint.drawback, before, rules));
                for (const Merit& merit : hint.merits) {
                    ++counts.at(static_cast<std::size_t>(merit.avoids));
                    QVERIFY2(isTrue(merit, before, rules),
                             qPrintable(text(before) + ' ' + ReasonWording::sentence(merit)));
                }
            }
        }
        QCOMPARE(std::ranges::count(counts, 0), 1);
    }

    void aHintIsAboutTheMovesThatAPlayerWouldTry()
    {
        const Board position = board("1024,256,64,16/2,4,16,32/8,0,0,0/2,0,4,0");
        const Hint hint =
            explain({.best = Direction::Right, .values = {990, 1000, 995, 700}}, position, {});
        QVERIFY(!hint.merits.empty() && hint.merits.front().avoids > ReasonCode::LeavesEdge);

        const Advice bold{.best = Direction::Right, .values = {900, 1000, 800, std::nullopt}};
        QCOMPARE(
            HintWording::remark(explain(bold, board("0,0,0,2/0,0,2,4/0,4,8,16/256,128,64,64"), {})),
            "Right leaves two 128s side by side, ready to join. That is worth taking 256 out of "
            "its corner.");
    }

    void theRingsFollowTheTilesToWhereTheMoveLeavesThem()
    {
        const Board before = board("0,0,0,0/0,0,0,0/0,0,32,0/256,128,64,2");

        const Turn turn = dealTurn(before, Direction::Left, {}, 1, 1);
        const Reason parted{ReasonCode::BreaksChain, Direction::Left, {10, 14}};
        QCOMPARE(cellsAfter(parted, turn), Cells({8, 14}));
    }
};

TWENTY48_SUITE(ReasonsTest)
#include "tst_reasons.moc"
