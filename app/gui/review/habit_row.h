#pragma once

#include "app/messages/reason_wording.h"
#include "core/learning/course.h"

#include <QVariantMap>

namespace twenty48 {

/// What HabitList.qml shows of a habit.
inline QVariantMap rowOf(Habit habit, const QString& detail)
{
    using namespace Qt::StringLiterals;
    return {{u"title"_s, ReasonWording::title(habit)},
            {u"detail"_s, detail},
            {u"lesson"_s, static_cast<int>(lessonAgainst(habit))}};
}

} // namespace twenty48
