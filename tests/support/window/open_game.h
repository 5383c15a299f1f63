#pragma once

#include "app/gui/game_window.h"
#include "app/gui/platform/device.h"
#include "tests/support/boards.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTest>

namespace twenty48::test {

struct Start {
    QString position{};
    QString preset = QStringLiteral("classic");
    int size = 4;
    QString language = "en";
    QSize windowSize{480, 700};
    /// Resumes the game and settings in this folder, instead of starting in a fresh one.
    QString dataDir{};
    /// Whether the game asks before a hint or the like costs a record, as it does for a new player.
    bool guardsRecords = false;
};

/// The real window, driven by real events. Any warning fails the test.
class OpenGame {
public:
    explicit OpenGame(const Start& start = {});

    QQuickWindow* window() const { return &m_window.window(); }
    Device* device() const
    {
        return qmlEngine(window())->singletonInstance<Device*>(
            qmlTypeId("Twenty48.Models", 1, 0, "Device"));
    }
    /// The model of a page that is open, or null.
    template <typename Model> Model* model() const { return window()->findChild<Model*>(); }
    Services& services() { return m_window.services(); }
    Settings& settings() { return m_profile.settings(); }
    Session& session() { return m_session; }
    const Game& game() const { return m_session.game(); }
    QString dataDir() const { return m_profile.dataFolder().path(); }

    /// Visible items in drawing order: all of them, or those with one objectName.
    QList<QQuickItem*> items(const QString& name = {}) const;
    /// The visible items of the open menu or dialog, or else of the whole window.
    QList<QQuickItem*> frontItems() const;
    bool shows(const QString& name) const { return !items(name).isEmpty(); }
    /// The topmost visible item of that name. Throws if there is none.
    QQuickItem* item(const QString& name) const;
    QString textOf(const QString& name) const { return item(name)->property("text").toString(); }
    /// Every piece of visible text.
    QStringList texts() const;

    /// The nearest Flickable around the item, or null.
    static QQuickItem* scrollerOf(QQuickItem* item);
    static QRectF rectOf(const QQuickItem* item);
    QPoint centreOf(const QString& name) const { return rectOf(item(name)).center().toPoint(); }

    /// What a screen reader says for the item.
    QString spoken(const QString& name) const;

    /// The position that the tiles on screen make, by where they are drawn; or what is amiss.
    QString shownPosition() const;
    /// The cells of the tiles that stand out while others are dimmed; empty if none is dimmed.
    QList<int> spotlitCells() const;
    /// Waits until the tiles are at rest and show the game's position.
    [[nodiscard]] bool viewCatchesUp() const;
    /// Waits until nothing on screen moves any more.
    void settle() const;
    /// Does what a window manager does when a dialog with a window of its own has closed.
    void reactivate() const;

    void resize(QSize size) const;
    void key(int key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Types over the text in the box that has the keys, as an input method does, and presses
    /// Enter.
    void enter(const QString& text) const;
    void press(Direction direction) const;
    void drag(Direction direction) const;
    void swipe(Direction direction) const;
    void scrollTo(QQuickItem* item) const;
    void scrollTo(const QString& name) const;
    /// Scrolls to the item if need be.
    void click(const QString& name) const;
    /// Clicks the item of that name if it starts with a small letter, or else presses those keys.
    void perform(const QString& step) const;
    /// An item of the game menu.
    void choose(const QString& name) const;
    /// Waits first, if it would otherwise be the second half of a double tap.
    void tap(QPoint point) const;
    /// By touch or by mouse, with the window redrawn between the two.
    void doubleTap(QPoint point, bool byTouch = true) const;
    QTest::QTouchEventSequence touch() const { return QTest::touchEvent(window(), touchScreen()); }
    static QPointingDevice* touchScreen();

private:
    Launch prepare(const Start& start);

    QTemporaryDir m_dataDir;
    Profile m_profile;
    Library m_library{m_profile};
    Session m_session;
    GameWindow m_window;
    mutable QPoint m_lastTap;
    mutable QDeadlineTimer m_doubleTapDeadline;
};

} // namespace twenty48::test
