#pragma once

#include "app/base/job.h"

#include <QQmlComponent>
#include <QQmlEngine>

#include <optional>

namespace twenty48 {

/// The QML of one of the Twenty48 module's windows, and an engine for it. Where it can, it loads on
/// other threads, so it pays to make it early.
class WindowType {
public:
    explicit WindowType(const QString& name);
    ~WindowType();

    QQmlEngine& engine() { return m_engine; }
    /// Waits until it has loaded, or failed to.
    QQmlComponent& component();

private:
    QQmlEngine m_engine;
    QQmlComponent m_component{&m_engine};
    std::optional<Job> m_fontsJob;
};

} // namespace twenty48
