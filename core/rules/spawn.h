#pragma once

#include "core/rules/board.h"
#include "core/rules/random.h"
#include "core/rules/rules.h"

#include <array>
#include <cstdint>

namespace twenty48 {

struct Spawn {
    std::uint8_t cell = 0;
    Tile tile;

    bool operator==(const Spawn&) const = default;
};

/// The tiles that appear after one move.
class Spawns {
public:
    void add(Cell cell, Tile tile)
    {
        m_spawns.at(m_count++) = {static_cast<std::uint8_t>(cell), tile};
    }
    void placeOn(Board& board) const;

    int count() const { return m_count; }
    auto begin() const { return m_spawns.begin(); }
    auto end() const { return m_spawns.begin() + m_count; }

    bool operator==(const Spawns&) const = default;

private:
    std::array<Spawn, Rules::maxSpawnCount> m_spawns{};
    std::uint8_t m_count = 0;
};

Board dealStart(const Variant& variant, Seed seed);

/// What appears on `slid` after move `moveNumber`, counted from 1. It depends on nothing else, so
/// replaying a move deals the same tiles.
Spawns dealSpawns(const Board& slid, const Rules& rules, Seed seed, int moveNumber);

/// Whether some seed could have dealt these on `slid`.
bool areLegal(const Spawns& spawns, Board slid, const Rules& rules);

} // namespace twenty48
