#pragma once

#include "app/gui/items/row.h"
#include "app/messages/reason_wording.h"
#include "core/learning/course.h"

namespace twenty48 {

struct HabitRow {
    Q_GADGET
    QML_VALUE_TYPE(habitRow)

public:
    TWENTY48_FIELD(QString, title)
    TWENTY48_FIELD(QString, detail)
    /// Of the course: the lesson against it.
    TWENTY48_FIELD(int, step)

    static HabitRow of(Habit habit, const QString& detail)
    {
        return {ReasonWording::title(habit), detail,
                stepOf(chapterAgainst(habit), CourseStep::Kind::Lesson)};
    }
};

} // namespace twenty48
