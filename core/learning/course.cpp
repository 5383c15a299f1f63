#include "core/learning/course.h"

#include "core/notation/position.h"

#include <span>

namespace twenty48 {
namespace {

struct Step {
    std::string_view position;
    Direction answer;
    std::optional<Direction> otherAnswer{};
};

using enum Direction;

constexpr std::array<Step, allLessons.size() * stepsPerLesson> steps{
    Step{"0,0,0,0/0,0,0,0/0,16,4,2/0,256,32,8", Left},
    Step{"0,0,0,0/0,2,0,0/4,0,2,0/128,32,8,0", Left, Down},
    Step{"4,0,2,8/2,4,0,8/256,32,4,0/0,0,0,0", Down},

    Step{"0,0,0,0/4,2,0,0/4,8,4,8/256,64,16,0", Down},
    Step{"0,0,0,0/0,0,0,0/2,16,0,0/256,64,32,16", Right},
    Step{"0,0,4,0/0,0,0,16/2,4,0,0/512,128,32,0", Down},

    Step{"0,0,0,0/0,0,0,0/2,4,8,16/128,64,32,16", Down},
    Step{"0,0,0,0/2,0,0,0/4,8,32,0/256,128,64,32", Right},
    Step{"0,0,0,2/0,0,2,4/4,4,8,2/256,128,64,64", Left},

    Step{"2,8,2,0/4,4,8,8/0,32,2,4/256,128,64,8", Left, Right},
    Step{"0,0,0,0/0,2,8,16/8,16,32,16/512,256,64,32", Down},
    Step{"2,8,16,0/4,16,32,8/16,32,64,16/512,256,128,32", Right}};

} // namespace

std::vector<Puzzle> stepsOf(Lesson lesson)
{
    std::vector<Puzzle> puzzles;
    for (const Step& step : std::span(steps).subspan(
             static_cast<std::size_t>(lesson) * stepsPerLesson, stepsPerLesson)) {
        Puzzle& puzzle = puzzles.emplace_back();
        puzzle.board = std::get<Board>(parsePosition(step.position));
        for (const Direction direction : allDirections) {
            if (slide(puzzle.board, direction, puzzle.rules).moved)
                puzzle.losses[static_cast<std::size_t>(direction)] =
                    direction == step.answer || direction == step.otherAnswer ? 0.F : 1.F;
        }
    }
    return puzzles;
}

Lesson lessonAgainst(Habit habit)
{
    constexpr std::array<Lesson, habitCount> lessons{Lesson::Corner, Lesson::Row, Lesson::Chain,
                                                     Lesson::Chain, Lesson::Trouble};
    return lessons.at(static_cast<std::size_t>(habit));
}

} // namespace twenty48
