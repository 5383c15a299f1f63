#pragma once

#include <QQmlComponent>
#include <QQmlEngine>

#include <future>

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
    std::future<void> m_fontsRead;
};

} // namespace twenty48
