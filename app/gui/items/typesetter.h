#pragma once

#include <QFont>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// What Text cannot do by itself.
class Typesetter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// By how much to narrow a text, so that no paragraph ends in a line of one Chinese character.
    Q_INVOKABLE static int orphanMargin(const QString& text, const QFont& font, qreal width);
    /// A score, with its digits in groups.
    Q_INVOKABLE static QString grouped(double score);
};

} // namespace twenty48
