#pragma once

#include "app/base/strings.h"
#include "app/messages/wording.h"
#include "core/notation/shape_names.h"

#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// The shapes that can be played, named as in the settings, from the smallest.
class BoardSizes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QStringList names READ names CONSTANT FINAL)

public:
    static QStringList names()
    {
        QStringList names;
        for (const Shape shape : playableShapes)
            names << toQString(formatSize(shape));
        return names;
    }
    Q_INVOKABLE static QString titleOf(const QString& name)
    {
        return Wording::shapeTitle(parseShape(name.toStdString()).value_or(Shape()));
    }
};

} // namespace twenty48
