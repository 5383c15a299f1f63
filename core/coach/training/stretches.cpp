#include "core/coach/training/stretches.h"

#include "core/rules/spawn.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace twenty48 {
namespace {

/// As many as good play gets through.
int stretchCountOn(Shape shape)
{
    return shape.rows == 4 ? 126 : shape.columns == 4 ? 15 : 3;
}

} // namespace

void keepSome(std::vector<Board>& starts, const Board& start, Random& random)
{
    constexpr int startsKept = 32;
    if (starts.size() < startsKept)
        starts.push_back(start);
    else
        starts[random.below(startsKept)] = start;
}

Stretches::Stretches(const Variant& variant)
    : m_variant(variant), m_starts(stretchCountOn(variant.shape))
{
    int total = 0;
    for (std::size_t stretch = 0; stretch < m_starts.size(); ++stretch) {
        // Past 32768 the stretches repeat those before it, with one more large tile.
        const double share = (stretch < 64 ? 1000 : 100) * std::pow(1.5, std::popcount(stretch));
        m_shares.push_back(total += static_cast<int>(share));
    }
}

void Stretches::add(const Board& start, Random& random)
{
    if (const int stretch = stretchOf(start.tileSum()); stretch < std::ssize(m_starts))
        keepSome(m_starts[stretch], start, random);
}

int Stretches::draw(Random& random) const
{
    return static_cast<int>(std::ranges::upper_bound(m_shares, random.below(m_shares.back())) -
                            m_shares.begin());
}

Board Stretches::startOf(int stretch, Random& random) const
{
    const std::vector<Board>& starts = m_starts[stretch];
    // Without some blocks, the largest tile often settles away from the corner.
    return starts.empty() || random.below(10) == 0
               ? madeUpStartOf(stretch, Formation::Block, random)
               : starts[random.below(static_cast<int>(starts.size()))];
}

Board Stretches::madeUpStartOf(int stretch, Formation formation, Random& random) const
{
    if (stretch == 0 || m_variant.shape.rows < 4)
        return dealStart(m_variant, random.next());
    return randomFormation(formation, 512 * stretch + 128 * std::max(1, random.below(4)), random);
}

} // namespace twenty48
