#pragma once

#include "core/game/daily.h"

#include <QDateTime>

#include <algorithm>

namespace twenty48 {

/// Since 1970, in UTC.
inline std::int64_t nowMs()
{
    return std::max<qint64>(0, QDateTime::currentMSecsSinceEpoch());
}

inline QDate dateOf(Day day)
{
    return QDate(1970, 1, 1).addDays(day);
}

/// By the local date.
inline Day today()
{
    return static_cast<Day>(std::clamp<qint64>(dateOf(0).daysTo(QDate::currentDate()), 0, lastDay));
}

} // namespace twenty48
