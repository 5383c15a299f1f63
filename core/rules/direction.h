#pragma once

#include <array>
#include <cstdint>

namespace twenty48 {

enum class Direction : std::uint8_t { Left, Right, Up, Down };

inline constexpr std::array allDirections{Direction::Left, Direction::Right, Direction::Up,
                                          Direction::Down};

} // namespace twenty48
