#pragma once

#include "core/coach/boards/upright.h"
#include "core/coach/fallible/fallible_scale.h"
#include "core/coach/search/advice.h"

namespace twenty48 {

/// How many of a population take each direction, in the order of allDirections.
using Votes = std::array<int, 4>;

/// A population of players who do not look ahead. Most go by a rule of thumb, a few slip, and some
/// see the best move. The more large tiles a board has, the more do, since only better players get
/// that far. A change here calls for training the fallible networks again.
template <int Rows, int Columns> class FalliblePlayers {
public:
    using Packed = ByteBoard<Rows, Columns>;

    /// `values` are those of the slides.
    static Votes votesOn(const Packed& board, const std::array<Packed, 4>& slides,
                         const Values& values)
    {
        const Upright<Rows, Columns> upright(board.exponents());
        std::array<Traits, 4> traits{};
        Votes votes{};
        for (std::size_t move = 0; move < slides.size(); ++move) {
            if (values[move]) {
                traits[move] = traitsOf(upright.turn(slides[move].exponents()));
                votes[move] = slipping;
            }
        }
        const auto vote = [&](int voters, auto liking) {
            std::array<std::optional<std::int64_t>, 4> likings;
            for (std::size_t move = 0; move < likings.size(); ++move) {
                if (values[move])
                    likings[move] = liking(traits[move], move);
            }
            const auto most = std::ranges::max(likings);
            const auto tied = static_cast<int>(std::ranges::count(likings, most));
            for (std::size_t move = 0; move < likings.size(); ++move)
                votes[move] += most && likings[move] == most ? voters / tied : 0;
        };

        const std::array<int, 4> homeward = homewardOf(upright);
        vote(keyPressers,
             [&](const Traits& of, std::size_t move) { return 100 * homeward[move] + of.room; });
        vote(snakers, [](const Traits& of, std::size_t) { return of.snakeWeight; });
        vote(cornerKeepers, [](const Traits& of, std::size_t) {
            return 60 * of.room - of.distanceFromHome / 8 - of.disorder - 8 * of.roughness;
        });
        vote(tidiers, [](const Traits& of, std::size_t) {
            return 15 * of.room - of.disorder - 2 * of.roughness;
        });
        vote(sorters, [](const Traits& of, std::size_t) {
            return 60 * of.room + 20 * of.pairs - of.largeDisorder;
        });
        vote(mergers, [](const Traits& of, std::size_t) { return 80 * of.room - of.disorder; });
        const int largeTiles =
            std::popcount(upright.tileSum() / fallibleScale<Rows, Columns>.largeTile);
        vote(seers * std::array{1, 2, 8, 32, 64}[std::min(largeTiles, 4)],
             [&](const Traits&, std::size_t move) { return values[move].value_or(0); });
        return votes;
    }

private:
    // Each is a multiple of 12, so that ties share its votes evenly.
    static constexpr int keyPressers = 36;
    static constexpr int snakers = 96;
    static constexpr int cornerKeepers = 132;
    static constexpr int tidiers = 108;
    static constexpr int sorters = 120;
    static constexpr int mergers = 24;
    static constexpr int seers = 12;
    /// For each direction.
    static constexpr int slipping = 8;

    /// What a player sees in an upright board.
    struct Traits {
        int room = 0;
        /// How many neighbours are equal.
        int pairs = 0;
        /// How far the large tiles are from the corner and its row.
        int distanceFromHome = 0;
        /// The tiles' numbers, each counting less the further it is along the snake.
        std::int64_t snakeWeight = 0;
        /// How much its lines both rise and fall. In the second, large tiles count far more.
        int disorder = 0;
        int largeDisorder = 0;
        /// How much neighbours differ.
        int roughness = 0;
    };

    static Traits traitsOf(const Exponents<Rows, Columns>& cells)
    {
        Traits traits;
        repeat<Rows * Columns>([&](int cell) {
            const int tile = cells[cell];
            const int row = cell / Columns;
            const int column = cell % Columns;
            const int left =
                Rows * Columns - row * Columns - (row % 2 == 0 ? column : Columns - 1 - column);
            traits.room += tile == 0;
            traits.distanceFromHome += tile * tile * tile * (2 * row + column);
            traits.snakeWeight += (std::int64_t{1} << tile & ~1) * left * left * left;
        });
        const auto readLine = [&]<int Length>(Cell start, int step) {
            std::array<int, 2> squares{};
            std::array<int, 2> cubes{};
            repeat<Length - 1>([&](int place) {
                const int last = cells[start + place * step];
                const int tile = cells[start + (place + 1) * step];
                squares[tile > last] += std::abs(tile * tile - last * last);
                cubes[tile > last] += std::abs(tile * tile * tile - last * last * last);
                traits.pairs += tile == last && tile != 0;
                traits.roughness += tile != 0 && last != 0 ? std::abs(tile - last) : 0;
            });
            traits.disorder += std::ranges::min(squares);
            traits.largeDisorder += std::ranges::min(cubes);
        };
        repeat<Rows>([&](int row) { readLine.template operator()<Columns>(row * Columns, 1); });
        repeat<Columns>([&](int column) { readLine.template operator()<Rows>(column, Columns); });
        return traits;
    }

    /// 2 for the directions toward the corner, 1 for the other along its row, and 0 for the last.
    static std::array<int, 4> homewardOf(const Upright<Rows, Columns>& upright)
    {
        const Cell corner = upright.sourceOf(0);
        const bool isRow = std::abs(upright.sourceOf(1) - corner) == 1;
        const bool isLeft = corner % Columns == 0;
        const bool isTop = corner / Columns == 0;
        return {isLeft ? 2 : isRow, isLeft ? isRow : 2, isTop ? 2 : !isRow, isTop ? !isRow : 2};
    }
};

} // namespace twenty48
