#pragma once

#include "app/gui/window_type.h"

#include <QCoreApplication>

#include <memory>

class QQuickWindow;

namespace twenty48 {

class Services;

/// Opens one of the Twenty48 module's windows. Throws CommandError if it cannot.
class QmlWindow {
    Q_DECLARE_TR_FUNCTIONS(QmlWindow)

public:
    /// The services, if any, go to the window's property of that name and to its pages' models.
    QmlWindow(std::unique_ptr<WindowType> type, QVariantMap properties,
              Services* services = nullptr);

    QQuickWindow& window() const;
    void retranslate() { m_type->engine().retranslate(); }

private:
    std::unique_ptr<WindowType> m_type;
    std::unique_ptr<QObject> m_window;
};

} // namespace twenty48
