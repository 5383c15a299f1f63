#include "app/coaching/networks.h"
#include "core/service/coach_server.h"
#include "core/service/wire.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Everything that the answers say, whatever batches the grades came in.
struct Answers {
    std::vector<Advice> advice;
    std::vector<Solution> solutions;
    std::vector<std::pair<int, MoveReview>> grades;

    void add(const CoachAnswer& answer)
    {
        if (const auto* first = std::get_if<Advice>(&answer))
            advice.push_back(*first);
        else if (const auto* exact = std::get_if<ExactAdvice>(&answer))
            advice.push_back(exact->advice);
        else if (const auto* solution = std::get_if<Solution>(&answer))
            solutions.push_back(*solution);
        else if (const auto* one = std::get_if<MoveReview>(&answer))
            grades.emplace_back(0, *one);
        else {
            for (const GradedMove& move : std::get<GradedMoves>(answer))
                grades.emplace_back(move.number, move.review);
        }
    }

    bool operator==(const Answers&) const = default;
};

} // namespace

class WireTest : public QObject {
    Q_OBJECT

    /// Fails unless the answers are the same through the wire as without it.
    Answers answersTo(const CoachRequest& request)
    {
        Answers direct;
        Answers wired;
        const auto takeDirect = [&direct](const CoachAnswer& answer) { direct.add(answer); };
        const auto takeWired = [&wired](const CoachAnswer& answer) {
            wired.add(decodeAnswer(encode(answer)));
        };
        takeDirect(m_server.serve(request, takeDirect));
        takeWired(m_server.serve(decodeRequest(encode(request)), takeWired));
        [&] { QVERIFY(wired == direct); }();
        return wired;
    }

    CoachServer m_server{{Networks::builtIn, std::chrono::steady_clock::now}};

private slots:
    void adviceIsTheSame()
    {
        Random random(48, 0);
        for (const Preset& preset : presets) {
            const AdviceRequest request{randomBoard(random, 3), preset.rules, {500, true}};
            QCOMPARE(answersTo(request).advice.size(), 2U);
        }
    }

    void aSolutionIsTheSame()
    {
        const Board position = board("8192,4096,2048,1024/64,128,256,512/32,16,8,2/0,0,2,4");
        const SolveRequest request{position, {}, problemOf(position, 8)};
        QVERIFY(answersTo(request).solutions.at(0).bestChance() > 0);
    }

    void oneMoveIsGradedTheSame()
    {
        const MoveRequest request{dealTurn(board(aboutToLose), Direction::Left, {}, 1, 1), {}};
        QCOMPARE(answersTo(request).grades.at(0).second.grade(), Grade::Blunder);
    }

    void aGameIsGradedTheSamePast2048AndPastItsCursor()
    {
        GameSetup setup = GameSetup::dealt({Shape::square(5)}, 7);
        setup.start = board("1024,1024,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0");
        Game game(setup);
        for (int move = 0; game.moveCount() < 12; ++move) {
            game.play(allDirections.at(move % 4));
            game.keepGoing();
        }
        QVERIFY(game.hasWon() && game.undo());
        std::vector<int> numbers(12);
        std::iota(numbers.begin(), numbers.end(), 1);
        QCOMPARE(answersTo(GradeRequest{game, numbers}).grades.size(), 12U);
    }
};

TWENTY48_SUITE(WireTest)
#include "tst_wire.moc"
