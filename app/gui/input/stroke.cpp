#include "app/gui/input/stroke.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace twenty48 {
namespace {

constexpr qreal swipeDistance = 24;
// A flick may be shorter than a swipe, but must clear the 8 dp that a tap can slip.
constexpr qreal flickDistance = 12;
constexpr quint64 flickMs = 200;
// Within about 10° of a diagonal, the player's meaning is a guess.
constexpr qreal minDominance = 1.4;

} // namespace

std::optional<Direction> Stroke::moveTo(QPointF position) const
{
    return judge(position, swipeDistance);
}

std::optional<Direction> Stroke::releaseAt(QPointF position, quint64 timeMs) const
{
    return judge(position, timeMs - m_startMs <= flickMs ? flickDistance : swipeDistance);
}

QPointF Stroke::pullAt(QPointF position) const
{
    // Less the other axis, so that the pull passes through nothing when the drag turns.
    const QPointF travel = (position - m_start) / swipeDistance;
    const qreal lead = std::clamp(std::abs(travel.x()) - std::abs(travel.y()), -1.0, 1.0);
    return lead > 0 ? QPointF(std::copysign(lead, travel.x()), 0)
                    : QPointF(0, std::copysign(lead, travel.y()));
}

bool Stroke::isDragAt(QPointF position) const
{
    return QLineF(m_start, position).length() >= swipeDistance;
}

std::optional<Direction> Stroke::judge(QPointF position, qreal minDistance) const
{
    const QPointF travel = position - m_start;
    const qreal across = std::abs(travel.x());
    const qreal along = std::abs(travel.y());
    const auto [minor, major] = std::minmax(across, along);
    if (major < minDistance || major < minDominance * minor)
        return std::nullopt;
    if (across > along)
        return travel.x() < 0 ? Direction::Left : Direction::Right;
    return travel.y() < 0 ? Direction::Up : Direction::Down;
}

} // namespace twenty48
