#pragma once

#include "core/learning/puzzle.h"
#include "core/notation/names.h"
#include "core/review/habits.h"

namespace twenty48 {

enum class Lesson : std::uint8_t { Corner, Row, Chain, Trouble };

inline constexpr std::array allLessons{Lesson::Corner, Lesson::Row, Lesson::Chain, Lesson::Trouble};
inline constexpr Names<Lesson, 4> lessonNames{{"corner", "row", "chain", "trouble"}};
inline constexpr int stepsPerLesson = 3;

/// Each accepts the moves that do what its text in app/messages asks for.
std::vector<Puzzle> stepsOf(Lesson lesson);

Lesson lessonAgainst(Habit habit);

} // namespace twenty48
