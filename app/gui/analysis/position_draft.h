#pragma once

#include "core/rules/board.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// The position that the player is setting up. It outlasts its page, until the program closes.
class PositionDraft : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")

public:
    /// Its top left cells are the position, so a smaller size keeps the hidden tiles.
    Board canvas{playableShapes.back()};
    Shape shape;
    Cell selected = 0;
    bool isEdited = false;
};

} // namespace twenty48
