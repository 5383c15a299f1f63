#pragma once

#include <cstdint>

namespace twenty48 {

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

// The smallest loss that earns each grade.
inline constexpr double inaccuracyLoss = 0.02;
inline constexpr double mistakeLoss = 0.10;
inline constexpr double blunderLoss = 0.30;

/// The loss is a share of the best move's value. Only no loss at all is the best.
constexpr Grade gradeOf(double loss)
{
    if (loss < inaccuracyLoss)
        return loss > 0 ? Grade::Good : Grade::Best;
    if (loss < mistakeLoss)
        return Grade::Inaccuracy;
    return loss < blunderLoss ? Grade::Mistake : Grade::Blunder;
}

} // namespace twenty48
