#include "app/coaching/networks.h"
#include "app/messages/hint_wording.h"
#include "core/coach/exact/forced_loss.h"
#include "core/coach/level.h"
#include "core/coach/self_play.h"
#include "core/coach/valuation.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/learners.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;
using enum Direction;

namespace {

const QString lastEndgame = "0,0,2,2/512,256,4,2/8192,4096,1024,2/32768,16384,2048,4";

Grade gradeIn(const Advice& advice, Direction direction)
{
    return gradeOf(advice.lossOf(direction).value_or(0));
}

} // namespace

class ValuationTest : public QObject {
    Q_OBJECT

    Coach m_coach{{}, Networks::builtIn({})};

    Hint hintOn(const Board& position)
    {
        return explain(m_coach.makeExact(m_coach.advise(position, hintBudget), position), position,
                       {});
    }

    int winsFrom(const QString& position, int games)
    {
        const SelfPlayPlan plan{
            {}, {.nodes = 1000, .solvesEndgames = true}, board(position), Tile::fromExponent(8)};
        int wins = 0;
        for (int seed = 0; seed < games; ++seed)
            wins += selfPlay(m_coach, plan, seed, [](auto&) { return true; }).hasMadeGoal;
        return wins;
    }

private slots:
    void theFallibleValueGivesWayToTheEnginesAsTheTilesGrow()
    {
        QCOMPARE(fallibleShareOf(topRow("1024,512,256,128")), 1.0);
        QCOMPARE(fallibleShareOf(topRow("4096,0,0,0")), 1.0 / 3);
        QCOMPARE(fallibleShareOf(topRow("8192,2,0,0")), 0.0);
        QCOMPARE(fallibleShareOf(topRow("8192,0,0,0,0")), 1.0);
        QCOMPARE(fallibleShareOf(topRow("2,0,0")), 0.0);
    }

    void gradesAgreeWithWhatBecameOfLearners_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("mostPercentPassed");
        QTest::newRow("4x4") << 4 << 9;
        QTest::newRow("5x5") << 5 << 33;
    }

    // A guard on what has been reached. docs/review.md has the aims.
    void gradesAgreeWithWhatBecameOfLearners()
    {
        QFETCH(const int, size);
        QFETCH(const int, mostPercentPassed);
        const Variant variant{Shape::square(size)};
        Coach coach(variant, Networks::builtIn(variant));
        const QString table = samplePath(QString("learners-%1.tsv").arg(QTest::currentDataTag()));
        const Agreement found = agreementOf(coach, readLearnersBoards(table.toStdString()));
        QVERIFY(found.harmful > 30);
        QVERIFY(100 * found.harmfulCalledGood <= mostPercentPassed * found.harmful);
        QVERIFY(100 * found.harmlessFlagged <= 13 * found.harmless);
        QVERIFY(40 * found.harmfulHints <= found.boards);
    }

    void theBestMoveIsTheOneThatAPlayerNeeds_data()
    {
        QTest::addColumn<QString>("position");
        QTest::addColumn<int>("best");
        const auto add = [](const char* name, const char* position, Direction best) {
            QTest::newRow(name) << position << static_cast<int>(best);
        };
        add("safe for 14 moves", "64,512,4,2/32,64,256,128/8,128,32,0/2,16,8,2", Down);
        add("lasts a learner longest", "512,2,128,64/8,256,64,32/4,32,8,2/4,16,4,0", Up);
        add("18.8% exactly", "32768,16384,8192,2/4096,2048,1024,2/512,256,32,4/16,8,8,2", Up);
        add("24.3% exactly", "32768,16384,8192,4/4096,2048,1024,0/512,256,128,2/16,8,8,8", Left);
    }

    void theBestMoveIsTheOneThatAPlayerNeeds()
    {
        QFETCH(const QString, position);
        QFETCH(const int, best);
        QCOMPARE(hintOn(board(position)).advice.best, static_cast<Direction>(best));
    }

    void leavingTheCornerIsNotCalledGood()
    {
        for (const char* position :
             {"0,0,0,0/0,2,0,0/4,0,2,0/128,32,8,0", "0,0,0,0/0,2,0,0/4,8,2,0/1024,256,64,0"}) {
            const Advice advice = hintOn(board(position)).advice;
            QVERIFY2(gradeIn(advice, Right) > Grade::Good && gradeIn(advice, Up) > Grade::Good,
                     position);
        }
    }

    void aRiskDecidesOrIsTold()
    {
        std::vector<Board> boards{board("1024,512,256,32/16,64,128,16/8,32,16,4/0,2,4,4")};
        for (Seed seed = 0; seed < 30; ++seed) {
            const Game game = learnersGame(allLearners.at(seed % 2), seed);
            for (int back = 1; back < 20; ++back)
                boards.push_back(game.stateAfter(game.moveCount() - back).board);
        }
        int told = 0;
        for (const Board& position : boards) {
            const Hint hint = hintOn(position);
            const auto riskOf = [&](Direction direction) {
                const Slide slid = slide(position, direction, {});
                return slid.moved ? chanceOfEndingSoon(slid.board, {}) : 1;
            };
            const double risk = riskOf(hint.advice.best.value_or(Left));
            const double least = riskOf(std::ranges::min(allDirections, {}, riskOf));
            if (hint.advice.judgement == Judgement::Lost || !isNotablyRiskier(risk, least))
                continue;
            QVERIFY2(risk - least < 1.0 / 3 && HintWording::remark(hint).contains("% risk"),
                     qPrintable(text(position)));
            ++told;
        }
        QVERIFY(told > 0 && told < 30);
    }

    void noHintContradictsAnExactChance()
    {
        const QStringList rows =
            QString(readFile(samplePath("endgames.tsv"))).split(u'\n', Qt::SkipEmptyParts).mid(1);
        int solved = 0;
        for (qsizetype row = 0; row < rows.size(); row += 3) {
            const QStringList cells = rows[row].split(u'\t');
            const Advice advice = hintOn(board(cells.at(1))).advice;
            if (!advice.solution || advice.solution->target.value() != cells.at(2).toInt())
                continue;
            ++solved;
            QCOMPARE(advice.exactChanceOf(advice.best.value_or(Left)),
                     advice.solution->bestChance());
            const double tables = cells
                                      .at(3 + std::array{2, 3, 0, 1}.at(static_cast<std::size_t>(
                                                  advice.solution->best())))
                                      .toDouble();
            QVERIFY2(std::abs(advice.solution->bestChance() - tables) < 0.01,
                     qPrintable(rows[row]));
        }
        QVERIFY(solved > 70);
    }

    void anUntrainedValueNeverOverrulesTheSolver()
    {
        const Advice estimate = m_coach.advise(board(lastEndgame), hintBudget);
        QVERIFY(estimate.judgement == Judgement::Unsure && estimate.awaitsSolution);
        QVERIFY(HintWording::remark({estimate}).startsWith("Solving this position…"));
        QVERIFY(
            HintWording::remark(hintOn(board(lastEndgame))).startsWith("Solved: 17% to make 256."));
        QVERIFY(winsFrom(lastEndgame, 100) >= 10);
    }

    void aFormationThatOnlyPeopleBuildIsPlayedByTheSolver()
    {
        const Board position = board("2,2048,8192,16384/4,512,4096,1024/2,2,4,256/0,2,4,2");
        const Advice advice = m_coach.advise(position, {.nodes = 1000, .solvesEndgames = true});
        QVERIFY(advice.solution && advice.solution->target.value() == 128);
        // Half the way is no verdict on a move.
        QVERIFY(!hintOn(position).advice.solution);
    }
};

TWENTY48_SUITE(ValuationTest)
#include "tst_valuation.moc"
