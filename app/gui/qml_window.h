#pragma once

#include "app/gui/window_type.h"

#include <QCoreApplication>

#include <memory>

class QQuickWindow;

namespace twenty48 {

/// Opens one of the Twenty48 module's windows. Throws CommandError if it cannot.
class QmlWindow {
    Q_DECLARE_TR_FUNCTIONS(QmlWindow)

public:
    QmlWindow(std::unique_ptr<WindowType> type, const QVariantMap& properties);

    QQuickWindow& window() const;

private:
    std::unique_ptr<WindowType> m_type;
    std::unique_ptr<QObject> m_window;
};

} // namespace twenty48
