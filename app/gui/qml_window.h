#pragma once

#include <QCoreApplication>
#include <QQmlApplicationEngine>

class QQuickWindow;

namespace twenty48 {

/// Opens one of the Twenty48 module's windows. Throws CommandError if it cannot.
class QmlWindow {
    Q_DECLARE_TR_FUNCTIONS(QmlWindow)

public:
    QmlWindow(const QString& typeName, const QVariantMap& properties);

    QQuickWindow& window() const;
    void retranslate() { m_engine.retranslate(); }

private:
    QQmlApplicationEngine m_engine;
};

} // namespace twenty48
