#pragma once

#include "core/rules/board.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// The position that the player is setting up. The one in Services outlasts its page.
class PositionDraft : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    /// Its top left cells are the position, so a smaller size keeps the hidden tiles.
    Board canvas{playableShapes.back()};
    Shape shape;
    Cell selected = 0;
    bool isEdited = false;
};

} // namespace twenty48
