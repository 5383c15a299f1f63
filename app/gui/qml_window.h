#pragma once

#include <QCoreApplication>
#include <QQmlEngine>

#include <memory>

class QQuickWindow;

namespace twenty48 {

class Services;

/// Opens one of the Twenty48 module's windows. Throws CommandError if it cannot.
class QmlWindow {
    Q_DECLARE_TR_FUNCTIONS(QmlWindow)

public:
    /// The services, if any, go to the window's property of that name and to its pages' models.
    QmlWindow(const QString& typeName, QVariantMap properties, Services* services = nullptr);

    QQuickWindow& window() const;
    void retranslate() { m_engine.retranslate(); }

private:
    QQmlEngine m_engine;
    std::unique_ptr<QObject> m_window;
};

} // namespace twenty48
