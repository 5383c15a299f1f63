#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

class AboutModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString qtVersion READ qtVersion CONSTANT FINAL)
    /// The paragraphs of the notices that cmake/Notices.cmake gathers. They are in English.
    Q_PROPERTY(QStringList notices READ notices CONSTANT FINAL)

public:
    static QString qtVersion() { return QString::fromLatin1(qVersion()); }
    static QStringList notices();
};

} // namespace twenty48
