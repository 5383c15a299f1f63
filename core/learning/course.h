#pragma once

#include "core/learning/endgame_drill.h"
#include "core/learning/mission.h"
#include "core/learning/puzzle.h"
#include "core/review/habits.h"

#include <span>
#include <string>

namespace twenty48 {

/// Each leads to a tile, from 512 to 8192.
enum class Chapter : std::uint8_t { Corner, Row, Chain, Trouble, Turn };

inline constexpr std::array allChapters{Chapter::Corner, Chapter::Row, Chapter::Chain,
                                        Chapter::Trouble, Chapter::Turn};
inline constexpr int boardsPerLesson = 3;

/// A chapter has a lesson, missions and a coached game. The endgames follow the last.
struct CourseStep {
    enum class Kind : std::uint8_t { Lesson, Mission, Game, Endgame };

    Kind kind = Kind::Lesson;
    /// Stands for it in the learning log.
    std::string name;
    /// Nothing for an endgame.
    std::optional<Chapter> chapter{};
    /// Its place in allMissions(), or in endgameStarts.
    int index = 0;
};

/// In the order in which they are taught.
const std::vector<CourseStep>& courseSteps();
/// The place there of a chapter's first step of that kind.
int stepOf(Chapter chapter, CourseStep::Kind kind);
std::span<const Mission> allMissions();

Tile targetOf(Chapter chapter);
/// Each accepts the moves that do what its text in app/messages asks for.
std::vector<Puzzle> lessonOf(Chapter chapter);
/// The start of the coached game that ends a chapter.
Board gameStartOf(Chapter chapter);
std::optional<Chapter> chapterEndedBy(const GameSetup& setup);

Chapter chapterAgainst(Habit habit);

} // namespace twenty48
