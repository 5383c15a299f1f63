#pragma once

#include "core/coach/training/formations.h"

#include <vector>

namespace twenty48 {

/// Adds a board, in place of an older one once there are enough.
void keepSome(std::vector<Board>& starts, const Board& start, Random& random);

/// A stretch is the part of a game in which the tiles gain 512. Whole games seldom reach the
/// crowded ones, so training plays one stretch at a time, from boards on which the one before it
/// ended.
class Stretches {
public:
    /// They begin a little after a 512 is due, once it has been made.
    static int stretchOf(Score tileSum)
    {
        return static_cast<int>(std::max<Score>(0, tileSum - 128) / 512);
    }

    explicit Stretches(const Variant& variant);

    /// Keeps a board that has just entered a stretch.
    void add(const Board& start, Random& random);

    /// More often one with many large tiles.
    int draw(Random& random) const;
    Board startOf(int stretch, Random& random) const;
    /// One that self-play might never reach.
    Board madeUpStartOf(int stretch, Formation formation, Random& random) const;

private:
    Variant m_variant;
    std::vector<std::vector<Board>> m_starts;
    /// The running total of how often each is drawn.
    std::vector<int> m_shares;
};

} // namespace twenty48
