#pragma once

#include "core/rules/direction.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// Core's Direction, for QML: `Direction.Left`.
namespace twenty48::QmlDirection {
Q_NAMESPACE
QML_NAMED_ELEMENT(Direction)

enum Value {
    Left = static_cast<int>(Direction::Left),
    Right = static_cast<int>(Direction::Right),
    Up = static_cast<int>(Direction::Up),
    Down = static_cast<int>(Direction::Down)
};
Q_ENUM_NS(Value)

} // namespace twenty48::QmlDirection
