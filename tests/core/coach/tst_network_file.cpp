#include "core/coach/coach.h"
#include "core/coach/network/envelope.h"
#include "core/coach/network/network_file.h"
#include "core/coach/neural/neural_features.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

constexpr std::string_view signature = "twenty48-network";

std::int16_t randomWeight(Random& random, int lessBits)
{
    return static_cast<std::int16_t>((random.below(65'536) - 32'768) >> lessBits);
}

Network randomNetwork(Random& random, int size, int count)
{
    NTupleWeights weights(layoutFor(size)->weightCount());
    for (; count > 0; --count)
        weights[random.below(static_cast<int>(weights.size()))] =
            randomWeight(random, random.below(12));
    return {Shape::square(size), weights};
}

Network randomNeuralNetwork(Random& random, int count)
{
    const auto fill = [&random](Embedding<std::int16_t>& embedding) {
        const int lessBits = random.below(16);
        const int step = 1 << random.below(lessBits + 1);
        for (std::int16_t& weight : embedding)
            weight = static_cast<std::int16_t>(randomWeight(random, lessBits) * step);
    };
    auto weights = NeuralWeights::blank({}, NeuralFeatures<3>::featureCount);
    std::ranges::for_each(weights.dense, fill);
    for (int feature = 0; count > 0; --count) {
        weights.add(feature += 1 + random.below(20), {});
        fill(weights.embeddings.back());
    }
    return {{3, 3}, weights};
}

bool playsLegally(const Network& network)
{
    Board corner(network.shape);
    corner[0] = tileTwo;
    Coach coach(Variant{network.shape}, std::make_shared<Network>(network));
    const auto best = coach.advise(corner, {.nodes = 100, .comparesAll = true}).best;
    return best == Direction::Right || best == Direction::Down;
}

} // namespace

class NetworkFileTest : public QObject {
    Q_OBJECT

private slots:
    void aNetworkReadsBackAsItWasWritten()
    {
        Random random(1, 0);
        for (const int weights : {0, 3, 5000}) {
            Network network = randomNetwork(random, weights == 3 ? 5 : 4, weights);
            if (weights > 0) {
                std::get<NTupleWeights>(network.weights).front() = -32'768;
                std::get<NTupleWeights>(network.weights).back() = 32'767;
            }
            QVERIFY(readNetwork(writeNetwork(network)) == network);
        }
        for (const int embeddings : {0, 3, 2000}) {
            const Network network = randomNeuralNetwork(random, embeddings);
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
        QVERIFY(first && std::ranges::max(std::get<NTupleWeights>(first->weights)) > 0);
        QVERIFY(readNetwork(second) == first);
        QCOMPARE(writeNetwork(*first), second);
        QVERIFY(playsLegally(*first));

        const std::string third = readFile(samplePath("neural-v2.net")).toStdString();
        const Network neural = readNetwork(third).value_or(Network());
        QCOMPARE(writeNetwork(neural), third);
        // What the weights mean must not change either.
        Coach coach({Shape::square(3), {}}, std::make_shared<Network>(neural));
        QCOMPARE(coach.advise(board("128,64,8/2,4,0/0,2,0"), {}).topValue(), 8'881'449);
    }

    void nonsenseUnderASoundChecksumIsRefusedOrWhole()
    {
        Random random(3, 0);
        int refused = 0;
        for (int round = 0; round < 80; ++round) {
            const std::string bytes = writeNetwork(round < 30 ? randomNetwork(random, 4, 40)
                                                              : randomNeuralNetwork(random, 40));
            std::string content(unwrapContent(signature, bytes).value_or("?"));
            content[random.below(static_cast<int>(content.size()))] =
                static_cast<char>(random.next());
            const int cut = random.below(2) * random.below(20);
            content.resize(content.size() - cut);
            if (const auto network = readNetwork(wrapContent(signature, content)))
                QVERIFY(playsLegally(*network));
            else
                ++refused;
        }
        QVERIFY(refused > 20);
    }
};

TWENTY48_SUITE(NetworkFileTest)
#include "tst_network_file.moc"
