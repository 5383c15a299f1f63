#include "core/coach/network/neural_file.h"

#include "core/coach/neural/line_features.h"
#include "core/coach/neural/vector_paths.h"

#include <functional>
#include <utility>

namespace twenty48 {
namespace {

constexpr std::uint32_t weightBits = 16;
constexpr int precisionOrder = 2;
constexpr int coordinateCountOrder = 4;

/// A vector for each pair of axes, as Products takes it.
using Matrix = std::array<FixedVector, mostParts * vectorWidth / 2>;

/// Without the low bits that are zero in all its weights, in the order that suits their size.
void writeVector(BitWriter& bits, const FixedVector& vector)
{
    unsigned anyBits = 1U << (weightBits - 1);
    for (const int weight : vector)
        anyBits |= static_cast<unsigned>(weight);
    const int shift = std::countr_zero(anyBits);
    std::uint32_t sum = 0;
    for (const int weight : vector)
        sum += zigzag(weight >> shift);
    const int order = static_cast<int>(std::bit_width(sum / vectorWidth / 2));
    bits.write(shift, plainOrder);
    bits.write(order, plainOrder);
    for (const int weight : vector)
        bits.write(zigzag(weight >> shift), order);
}

bool readVector(BitReader& bits, FixedVector& vector)
{
    const std::uint32_t shift = bits.read(plainOrder);
    const std::uint32_t order = bits.read(plainOrder);
    if (shift >= weightBits || order >= weightBits)
        return false;
    // From a copy that stays in registers.
    BitReader reader = bits;
    std::uint32_t anyBits = 0;
    for (std::int16_t& weight : vector) {
        const std::uint32_t code = reader.read(static_cast<int>(order));
        anyBits |= code;
        weight = static_cast<std::int16_t>(fromZigzag(code) << shift);
    }
    bits = reader;
    return anyBits >> (weightBits - shift) == 0;
}

/// Calls `visit` with each vector of a head that is in use, until it returns false.
bool visitVectors(auto& head, int partCount, auto visit)
{
    return std::ranges::all_of(std::span(head.parts).first(partCount),
                               [&visit](auto& part) {
                                   return std::ranges::all_of(part.hidden, visit) &&
                                          visit(part.skip);
                               }) &&
           visit(head.biasesAndOutputs);
}

std::optional<NeuralWeights> readHeads(BitReader& bits, std::size_t featureCount,
                                       std::uint32_t partCount, std::uint32_t headCount)
{
    constexpr std::uint32_t mostHeads = 32;
    const std::uint32_t horizonBits = bits.read(plainOrder);
    if (horizonBits > weightBits || partCount - 1 >= mostParts || headCount - 1 >= mostHeads)
        return std::nullopt;
    auto weights = NeuralWeights::blank({static_cast<int>(horizonBits)},
                                        static_cast<int>(partCount), featureCount, headCount);
    weights.embeddings.reserve(partCount *
                               (std::min<std::size_t>(bits.read(plainOrder), featureCount) + 1));
    for (Head<std::int16_t>& head : weights.heads) {
        if (!visitVectors(head, weights.partCount, std::bind_front(readVector, std::ref(bits))))
            return std::nullopt;
    }
    return weights;
}

/// The axes, as a matrix for each half of each part of an embedding.
std::optional<std::vector<Matrix>> readAxes(BitReader& bits, int partCount)
{
    std::vector<Matrix> halves(std::size_t{2} * partCount);
    for (std::size_t axis = 0; axis < std::size_t{vectorWidth} * partCount; ++axis) {
        for (int part = 0; part < partCount; ++part) {
            FixedVector vector;
            if (!readVector(bits, vector))
                return std::nullopt;
            for (int unit = 0; unit < vectorWidth; ++unit)
                weightOf(halves[2 * part + unit / hiddenWidth], axis, unit % hiddenWidth) =
                    vector[unit];
        }
    }
    return halves;
}

template <typename Sums>
TWENTY48_INLINE bool readEmbedding(BitReader& bits, std::span<const Matrix> axes,
                                   std::span<FixedVector> embedding)
{
    const std::uint32_t precision = bits.read(precisionOrder);
    const std::uint32_t count = bits.read(coordinateCountOrder);
    if (precision > CodedWeights::highestPrecision || count > embedding.size() * vectorWidth)
        return false;
    std::array<std::int16_t, std::size_t{mostParts} * vectorWidth> coordinates{};
    AdaptiveOrder order;
    std::uint32_t anyBits = 0;
    for (std::int16_t& coordinate : std::span(coordinates).first(count)) {
        const std::uint32_t code = bits.read(order.next());
        anyBits |= code;
        order.follow(static_cast<std::uint16_t>(code));
        coordinate = static_cast<std::int16_t>(fromZigzag(code));
    }
    constexpr std::uint32_t atOnce = Products<Sums>::pairsAtOnce;
    const std::uint32_t pairCount = (count + 2 * atOnce - 1) / (2 * atOnce) * atOnce;
    for (std::size_t half = 0; half < axes.size(); ++half) {
        Products<Sums> products;
        products.add(std::span(axes[half]).first(pairCount), coordinates.data());
        const auto sums = products.sums();
        for (int unit = 0; unit < hiddenWidth; ++unit) {
            embedding[half / 2][half % 2 * hiddenWidth + unit] = static_cast<std::int16_t>(
                static_cast<std::int32_t>(sums[unit] + (1U << precision >> 1)) >> precision);
        }
    }
    return anyBits >> weightBits == 0;
}

} // namespace

void writeNeural(BitWriter& bits, const CodedWeights& weights)
{
    const NeuralWeights& blank = weights.blank;
    for (const int number : {blank.partCount, static_cast<int>(blank.heads.size()),
                             blank.horizon.bits, static_cast<int>(weights.embeddings.size())})
        bits.write(number, plainOrder);
    for (const Head<std::int16_t>& head : blank.heads) {
        visitVectors(head, blank.partCount, [&bits](const FixedVector& vector) {
            writeVector(bits, vector);
            return true;
        });
    }
    for (const FixedVector& vector : weights.axes)
        writeVector(bits, vector);

    std::uint32_t next = 0;
    for (const auto& [feature, precision, coordinates] : weights.embeddings) {
        bits.write(feature - std::exchange(next, feature + 1), plainOrder);
        bits.write(precision, precisionOrder);
        bits.write(static_cast<std::uint32_t>(coordinates.size()), coordinateCountOrder);
        AdaptiveOrder order;
        for (const std::int16_t coordinate : coordinates) {
            const auto code = static_cast<std::uint16_t>(zigzag(coordinate));
            bits.write(code, order.next());
            order.follow(code);
        }
    }
    bits.write(static_cast<std::uint32_t>(blank.places.size()) - next, plainOrder);
}

std::optional<NeuralWeights> readNeural(BitReader& bits, std::size_t featureCount)
{
    const std::uint32_t partCount = bits.read(plainOrder);
    const std::uint32_t headCount = bits.read(plainOrder);
    std::optional<NeuralWeights> weights = readHeads(bits, featureCount, partCount, headCount);
    const auto axes = weights ? readAxes(bits, weights->partCount) : std::nullopt;
    if (!weights || !axes)
        return std::nullopt;
    bool isWhole = false;
    onVectorPath(fastestVectorPath(), [&]<typename Sums> {
        // From a copy that stays in registers: this is most of the time to load.
        BitReader reader = bits;
        isWhole = readSparse(reader, featureCount, [&](std::size_t feature) {
            return readEmbedding<Sums>(reader, *axes, weights->add(feature));
        });
    });
    return isWhole ? std::move(weights) : std::nullopt;
}

std::optional<NeuralWeights> readOneHead(BitReader& bits, std::size_t featureCount)
{
    std::optional<NeuralWeights> weights = readHeads(bits, featureCount, 1, 1);
    if (!weights || !readSparse(bits, featureCount - largeTileFeatures, [&](std::size_t feature) {
            return readVector(bits, weights->add(feature).front());
        }))
        return std::nullopt;
    Head<std::int16_t>::Part& part = weights->heads.front().parts.front();
    const auto units = part.hidden;
    for (int unit = 0; unit < hiddenWidth; ++unit)
        setHiddenUnit(part, unit, units[unit]);
    return weights;
}

} // namespace twenty48
