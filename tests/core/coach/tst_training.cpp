#include "core/coach/network/envelope.h"
#include "core/coach/network/layout.h"
#include "core/coach/network/network_file.h"
#include "core/coach/self_play.h"
#include "core/coach/training/trainer.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

constexpr std::size_t anySize = 100'000'000;
constexpr std::string_view signature = "twenty48-network";

Network randomNetwork(Random& random, int size, int weights)
{
    Network network{size, std::vector<std::int16_t>(layoutFor(size)->weightCount())};
    for (; weights > 0; --weights) {
        network.weights[random.below(static_cast<int>(network.weights.size()))] =
            static_cast<std::int16_t>((random.below(65'536) - 32'768) >> random.below(12));
    }
    return network;
}

void finish(Trainer& trainer)
{
    while (!trainer.isFinished())
        trainer.playRound();
}

Score meanScore(const Network& network)
{
    const Variant variant{network.size, {}};
    Coach coach(variant, std::make_shared<Network>(network));
    Score sum = 0;
    for (Seed seed = 0; seed < 10; ++seed)
        sum += selfPlay(coach, variant, seed, {}, [](const PlayedGame&) { return true; }).score;
    return sum / 10;
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void aNetworkReadsBackAsItWasWritten()
    {
        Random random(1, 0);
        for (const int weights : {0, 3, 5000}) {
            Network network = randomNetwork(random, weights == 3 ? 5 : 4, weights);
            if (weights > 0) {
                network.weights.front() = -32'768;
                network.weights.back() = 32'767;
            }
            QVERIFY(readNetwork(writeNetwork(network)) == network);
        }
    }

    void anyDamageToANetworkIsNoticed()
    {
        Random random(2, 0);
        const std::string bytes = writeNetwork(randomNetwork(random, 4, 40));
        for (std::size_t place = 0; place < bytes.size(); ++place) {
            std::string flipped = bytes;
            flipped[place] = static_cast<char>(flipped[place] ^ 1 << random.below(8));
            QVERIFY(!readNetwork(flipped));
            QVERIFY(!readNetwork(bytes.substr(0, place)));
        }
        QVERIFY(!readNetwork(bytes + '\0'));
    }

    void pairsOfFlippedBitsAreNoticed()
    {
        Random random(2, 0);
        const std::string bytes = writeNetwork(randomNetwork(random, 4, 40));
        // Bit 63 of one word and bit 28 of the next cancelled out in version 1.
        for (std::size_t place = 0; place + 4 < bytes.size(); ++place) {
            std::string flipped = bytes;
            flipped[place] = static_cast<char>(flipped[place] ^ 0x80);
            flipped[place + 4] = static_cast<char>(flipped[place + 4] ^ 0x10);
            QVERIFY(!unwrapContent(signature, flipped));
        }
        QCOMPARE(wrapContent("kind", "123456789"), "kind 2\n\x26\x39\xf4\xcb"
                                                   "123456789");
    }

    // Saved by releases: they must load for ever.
    void everyVersionOfTheFileLoads()
    {
        const std::string second = readFile(samplePath("network-v2.net")).toStdString();
        const std::optional<Network> first =
            readNetwork(readFile(samplePath("network-v1.net")).toStdString());
        QVERIFY(first && std::ranges::count(first->weights, 0) < std::ssize(first->weights));
        QVERIFY(readNetwork(second) == first);
        QCOMPARE(writeNetwork(*first), second);
    }

    void nonsenseUnderASoundChecksumIsRefusedOrWhole()
    {
        Random random(3, 0);
        const std::string bytes = writeNetwork(randomNetwork(random, 4, 40));
        int refused = 0;
        for (int round = 0; round < 40; ++round) {
            std::string content(unwrapContent(signature, bytes).value_or("?"));
            content[random.below(static_cast<int>(content.size()))] =
                static_cast<char>(random.next());
            const int cut = random.below(2) * random.below(20);
            content.resize(content.size() - cut);
            if (const auto network = readNetwork(wrapContent(signature, content)))
                QCOMPARE(network->weights.size(), layoutFor(network->size)->weightCount());
            else
                ++refused;
        }
        QVERIFY(refused > 20);
    }

    void trainingOnSeveralThreadsLearnsToPlay()
    {
        Trainer trainer({.moves = 400'000}, 2);
        const Score untrained = meanScore(trainer.network(anySize));
        finish(trainer);
        QCOMPARE(trainer.movesPlayed(), 400'000);
        const Score trained = meanScore(trainer.network(anySize));
        QVERIFY2(trained > 2 * untrained,
                 qPrintable(QString("%1, %2").arg(untrained).arg(trained)));
    }

    void oneThreadRepeatsAndACheckpointKeepsEverything()
    {
        const TrainingPlan plan{.moves = 5000, .seed = 1};
        Trainer first(plan, 1);
        finish(first);
        const std::string checkpoint = first.checkpoint();
        Trainer second(plan, 1);
        QVERIFY(second.checkpoint() != checkpoint);
        finish(second);
        QVERIFY(second.checkpoint() == checkpoint);

        Trainer resumed(plan, 2);
        QCOMPARE(resumed.resume(checkpoint.substr(0, checkpoint.size() - 1)),
                 Trainer::Resumed::Damaged);
        QCOMPARE(resumed.movesPlayed(), 0);
        QCOMPARE(resumed.resume(checkpoint), Trainer::Resumed::Yes);
        QVERIFY(resumed.isFinished());
        QVERIFY(resumed.network(anySize) == first.network(anySize));
        QCOMPARE(Trainer({.moves = 5000, .seed = 2}, 1).resume(checkpoint),
                 Trainer::Resumed::OtherPlan);
    }

    void aNetworkIsCutDownToFitItsFile()
    {
        Trainer trainer({.moves = 20'000}, 1);
        finish(trainer);
        const std::size_t half = writeNetwork(trainer.network(anySize)).size() / 2;
        const std::size_t cut = writeNetwork(trainer.network(half)).size();
        QVERIFY(cut <= half && cut > half / 2);
    }
};

TWENTY48_SUITE(TrainingTest)
#include "tst_training.moc"
