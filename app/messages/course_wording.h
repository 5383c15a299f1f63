#pragma once

#include "core/learning/course.h"
#include "core/learning/endgame_drill.h"

#include <QCoreApplication>

namespace twenty48 {

/// The course in the player's language.
class CourseWording {
    Q_DECLARE_TR_FUNCTIONS(CourseWording)

public:
    struct StepText {
        QString task;
        /// For when it has been done.
        QString moral;
    };

    static QString title(Chapter chapter);
    static QString summary(Chapter chapter);
    static QString title(const CourseStep& step);
    /// Boards count from 0, as in lessonOf().
    static StepText text(Chapter chapter, int board);
    /// What to do in the mission at that place in allMissions(), and how.
    static QString task(int mission);
};

} // namespace twenty48
