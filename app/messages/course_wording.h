#pragma once

#include "core/learning/course.h"
#include "core/learning/endgame_drill.h"

#include <QCoreApplication>

namespace twenty48 {

/// The lessons and the endgame drills in the player's language.
class CourseWording {
    Q_DECLARE_TR_FUNCTIONS(CourseWording)

public:
    struct StepText {
        QString task;
        /// For when it has been done.
        QString moral;
    };

    static QString title(Lesson lesson);
    static QString summary(Lesson lesson);
    /// Steps count from 0, as in stepsOf().
    static StepText text(Lesson lesson, int step);

    static QString title(const EndgameStart& start);
    static QString summary(const EndgameStart& start);
};

} // namespace twenty48
