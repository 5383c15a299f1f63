#include "core/coach/network/network_file.h"

#include "core/coach/fallible/fallible_features.h"
#include "core/coach/network/envelope.h"
#include "core/coach/network/golomb.h"
#include "core/coach/neural/neural_features.h"

#include <utility>

namespace twenty48 {
namespace {

constexpr std::string_view networkKind = "twenty48-network";
// These stand where an n-tuple network has its size.
constexpr std::uint32_t neuralMark = 0;
constexpr std::uint32_t fallibleMark = 1;

// The orders of the exponential Golomb codes.
constexpr int plainOrder = 0;
constexpr int nTupleOrder = 7;

constexpr std::uint32_t weightBits = 16;

/// 4 for 4×4, and 34 for 3×4.
int codeOf(Shape shape)
{
    return shape.isSquare() ? shape.rows : 10 * shape.rows + shape.columns;
}

Shape shapeOfCode(int code)
{
    return code < 10 ? Shape::square(code) : Shape{code / 10, code % 10};
}

/// Counts through 0, -1, 1, -2, 2 and so on.
std::uint32_t zigzag(int number)
{
    return 2 * std::abs(number) - (number < 0);
}

int fromZigzag(std::uint32_t code)
{
    return static_cast<int>(code / 2) ^ -static_cast<int>(code % 2);
}

/// The items that are not zero, each after the number of those before it that are.
template <typename Item, typename Write>
void writeSparse(BitWriter& bits, const std::vector<Item>& items, Write write)
{
    std::uint32_t gap = 0;
    for (const Item& item : items) {
        if (item == Item{}) {
            ++gap;
            continue;
        }
        bits.write(std::exchange(gap, 0), plainOrder);
        write(bits, item);
    }
    bits.write(gap, plainOrder);
}

template <typename Item, typename Read>
bool readSparse(BitReader& bits, std::vector<Item>& items, Read read)
{
    std::size_t index = bits.read(plainOrder);
    for (; index < items.size(); index += 1 + bits.read(plainOrder)) {
        if (!read(bits, items[index]))
            return false;
    }
    return index == items.size();
}

void writeWeight(BitWriter& bits, std::int16_t weight)
{
    bits.write(zigzag(weight) - 1, nTupleOrder);
}

bool readWeight(BitReader& bits, std::int16_t& weight)
{
    const int number = fromZigzag(bits.read(nTupleOrder) + 1);
    weight = static_cast<std::int16_t>(number);
    return weight == number;
}

/// Without the low bits that are zero in all its weights, in the order that suits their size.
void writeEmbedding(BitWriter& bits, const Embedding<std::int16_t>& embedding)
{
    unsigned anyBits = 1U << (weightBits - 1);
    for (const int weight : embedding)
        anyBits |= static_cast<unsigned>(weight);
    const int shift = std::countr_zero(anyBits);
    std::uint32_t sum = 0;
    for (const int weight : embedding)
        sum += zigzag(weight >> shift);
    const int order = static_cast<int>(std::bit_width(sum / embeddingWidth / 2));
    bits.write(shift, plainOrder);
    bits.write(order, plainOrder);
    for (const int weight : embedding)
        bits.write(zigzag(weight >> shift), order);
}

bool readEmbedding(BitReader& bits, Embedding<std::int16_t>& embedding)
{
    const std::uint32_t shift = bits.read(plainOrder);
    const std::uint32_t order = bits.read(plainOrder);
    if (shift >= weightBits || order >= weightBits)
        return false;
    // In two passes, and from a copy that stays in registers: this is most of the time to load.
    std::array<std::uint32_t, embeddingWidth> codes;
    BitReader reader = bits;
    for (std::uint32_t& code : codes)
        code = reader.read(static_cast<int>(order));
    bits = reader;
    std::uint32_t anyBits = 0;
    for (int unit = 0; unit < embeddingWidth; ++unit) {
        anyBits |= codes[unit];
        embedding[unit] = static_cast<std::int16_t>(fromZigzag(codes[unit]) << shift);
    }
    return anyBits >> (weightBits - shift) == 0;
}

std::optional<NeuralWeights> readNeural(BitReader& bits, std::size_t featureCount)
{
    const std::uint32_t horizonBits = bits.read(plainOrder);
    if (featureCount == 0 || horizonBits > weightBits)
        return std::nullopt;
    auto weights = NeuralWeights::blank({static_cast<int>(horizonBits)}, featureCount);
    weights.embeddings.reserve(std::min<std::size_t>(bits.read(plainOrder), weights.places.size()) +
                               1);
    const auto readPlace = [&weights](BitReader& from, std::uint32_t& place) {
        place = static_cast<std::uint32_t>(weights.embeddings.size());
        return readEmbedding(from, weights.embeddings.emplace_back());
    };
    if (!std::ranges::all_of(weights.dense,
                             [&](auto& unit) { return readEmbedding(bits, unit); }) ||
        !readSparse(bits, weights.places, readPlace))
        return std::nullopt;
    return weights;
}

std::string neuralFile(std::uint32_t mark, Shape shape, const NeuralWeights& weights)
{
    BitWriter bits;
    for (const int number : {static_cast<int>(mark), codeOf(shape), weights.horizon.bits,
                             static_cast<int>(weights.embeddings.size()) - 1})
        bits.write(number, plainOrder);
    for (const auto& unit : weights.dense)
        writeEmbedding(bits, unit);
    writeSparse(bits, weights.places, [&weights](BitWriter& to, std::uint32_t place) {
        writeEmbedding(to, weights.embeddings[place]);
    });
    return wrapContent(networkKind, bits.finish());
}

} // namespace

std::string writeNetwork(const Network& network)
{
    if (const auto* neural = std::get_if<NeuralWeights>(&network.weights))
        return neuralFile(neuralMark, network.shape, *neural);
    BitWriter bits;
    bits.write(codeOf(network.shape), plainOrder);
    writeSparse(bits, std::get<NTupleWeights>(network.weights), writeWeight);
    return wrapContent(networkKind, bits.finish());
}

std::string writeFallibleNetwork(Shape shape, const NeuralWeights& weights)
{
    return neuralFile(fallibleMark, shape, weights);
}

std::optional<NeuralWeights> readFallibleNetwork(std::string_view bytes, Shape shape)
{
    BitReader bits(unwrapContent(networkKind, bytes).value_or(""));
    if (bits.read(plainOrder) != fallibleMark ||
        shapeOfCode(static_cast<int>(bits.read(plainOrder))) != shape)
        return std::nullopt;
    std::size_t featureCount = 0;
    withFallibleShape(shape, [&]<int Rows, int Columns> {
        featureCount = FallibleFeatures<Rows, Columns>::featureCount;
    });
    return readNeural(bits, featureCount);
}

std::optional<Network> readNetwork(std::string_view bytes)
{
    BitReader bits(unwrapContent(networkKind, bytes).value_or(""));
    const std::uint32_t first = bits.read(plainOrder);
    if (first == neuralMark) {
        const Shape shape = shapeOfCode(static_cast<int>(bits.read(plainOrder)));
        std::size_t featureCount = 0;
        withNeuralShape(shape, [&]<int Rows, int Columns> {
            featureCount = NeuralFeatures<Rows, Columns>::featureCount;
        });
        std::optional<NeuralWeights> weights = readNeural(bits, featureCount);
        return weights ? std::optional(Network{shape, std::move(*weights)}) : std::nullopt;
    }
    const Layout* layout = layoutFor(static_cast<int>(first));
    if (!layout)
        return std::nullopt;
    NTupleWeights weights(layout->weightCount());
    if (!readSparse(bits, weights, readWeight))
        return std::nullopt;
    return Network{Shape::square(layout->size), std::move(weights)};
}

} // namespace twenty48
