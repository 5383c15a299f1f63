#include "tests/support/window/open_game.h"

#include "app/gui/input/double_tap_guard.h"

#include <QAccessible>
#include <QRegularExpression>

#include <stdexcept>

using namespace Qt::StringLiterals;

namespace twenty48::test {
namespace {

void collectVisible(QQuickItem* item, QList<QQuickItem*>& found)
{
    if (!item->isVisible())
        return;
    found << item;
    QList<QQuickItem*> children = item->childItems();
    std::ranges::stable_sort(children, {}, &QQuickItem::z);
    for (QQuickItem* child : std::as_const(children))
        collectVisible(child, found);
}

QPoint stepToward(Direction direction)
{
    constexpr std::array steps{QPoint(-20, 2), QPoint(20, -2), QPoint(2, -20), QPoint(-2, 20)};
    return steps.at(static_cast<std::size_t>(direction));
}

/// Gives each press and release the time of a brisk double tap, however slow the machine is.
class BriskTiming : public QObject {
public:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        static quint64 timeMs = 1'000'000'000;
        if (watched->isWindowType() && event->isPointerEvent())
            static_cast<QPointerEvent*>(event)->setTimestamp(timeMs += std::exchange(m_stepMs, 60));
        return false;
    }

private:
    quint64 m_stepMs = 1000;
};

} // namespace

OpenGame::OpenGame(const Start& start)
    : m_profile(start.dataDir.isEmpty() ? m_dataDir.path() : start.dataDir),
      m_session(m_library, prepare(start)),
      m_window(m_session)
{
    resize(start.windowSize);
    window()->requestActivate();
    if (!QTest::qWaitForWindowActive(window()))
        throw std::runtime_error("the window did not become active");
}

Launch OpenGame::prepare(const Start& start)
{
    // Qt's own notice that the session lacks a runtime folder is no fault of the game's.
    QTest::failOnWarning(QRegularExpression(u"^(?!QStandardPaths)"_s));
    settings().setAssistsUnasked(!start.guardsRecords, Settings::Keep::ThisRun);
    if (!start.dataDir.isEmpty())
        return {};
    settings().setLanguage(start.language);
    settings().setPreset(start.preset);
    settings().setShape(Shape::square(start.size));
    GameRequest request{.seed = 7};
    if (!start.position.isEmpty()) {
        request.position = board(start.position);
        settings().setShape(request.position->shape());
    }
    return {request};
}

QList<QQuickItem*> OpenGame::items(const QString& name) const
{
    QQuickItem* root = window()->contentItem();
    while (root->parentItem())
        root = root->parentItem();
    QList<QQuickItem*> found;
    collectVisible(root, found);
    if (!name.isEmpty())
        found.removeIf([&name](const QQuickItem* item) { return item->objectName() != name; });
    return found;
}

QList<QQuickItem*> OpenGame::frontItems() const
{
    const QList<QQuickItem*> all = items();
    const auto popup = std::ranges::find_if(
        all, [](const QQuickItem* item) { return item->inherits("QQuickPopupItem"); });
    return popup == all.end() ? all : QList<QQuickItem*>(popup, all.end());
}

QQuickItem* OpenGame::item(const QString& name) const
{
    const QList<QQuickItem*> found = items(name);
    if (found.isEmpty())
        throw std::runtime_error("nothing visible is named " + name.toStdString());
    return found.last();
}

QStringList OpenGame::texts() const
{
    QStringList found;
    for (const QQuickItem* item : items()) {
        if (item->inherits("QQuickText"))
            found << item->property("text").toString();
    }
    return found;
}

QString OpenGame::spoken(const QString& name) const
{
    return QAccessible::queryAccessibleInterface(item(name))->text(QAccessible::Name);
}

QQuickItem* OpenGame::scrollerOf(QQuickItem* item)
{
    while (item && !item->inherits("QQuickFlickable"))
        item = item->parentItem();
    return item;
}

QRectF OpenGame::rectOf(const QQuickItem* item)
{
    return item->mapRectToScene({QPointF(), item->size()});
}

QString OpenGame::shownPosition() const
{
    if (shows(u"slidingTile"_s))
        return u"still sliding"_s;
    const QRectF frame = rectOf(item(u"board"_s));
    Board shown(game().board().shape());
    for (const QQuickItem* tile : items(u"tile"_s)) {
        const QRectF rect = rectOf(tile);
        if (!frame.contains(rect) || tile->opacity() != 1 || tile->scale() != 1)
            return u"a tile is not at rest"_s;
        const QPointF place = (rect.center() - frame.topLeft()) * shown.columns() / frame.width();
        Tile& cell = shown[shown.cellAt(static_cast<int>(place.y()), static_cast<int>(place.x()))];
        if (!cell.isEmpty())
            return u"two tiles in one cell"_s;
        QList<QQuickItem*> parts;
        collectVisible(tile->childItems().constLast(), parts);
        cell = Tile::fromExponent(std::countr_zero(parts.last()->property("text").toUInt()));
    }
    return text(shown);
}

QList<int> OpenGame::spotlitCells() const
{
    QList<int> lit;
    bool isAnyDimmed = false;
    for (const QQuickItem* tile : items(u"tile"_s)) {
        if (tile->property("dimmed").toBool())
            isAnyDimmed = true;
        else
            lit << tile->parentItem()->property("index").toInt();
    }
    std::ranges::sort(lit);
    return isAnyDimmed ? lit : QList<int>();
}

bool OpenGame::viewCatchesUp() const
{
    return QTest::qWaitFor([this] { return shownPosition() == text(game().board()); });
}

void OpenGame::settle() const
{
    QImage last;
    int stillFrames = 0;
    const bool settled = QTest::qWaitFor(
        [&] {
            QTest::qWait(10);
            const QImage frame = window()->grabWindow();
            stillFrames = frame == last ? stillFrames + 1 : 0;
            last = frame;
            return stillFrames >= 2;
        },
        20'000);
    if (!settled)
        throw std::runtime_error("the window never came to rest");
}

void OpenGame::resize(QSize size) const
{
    window()->resize(size);
    settle();
}

void OpenGame::reactivate() const
{
    settle();
    window()->requestActivate();
    if (!QTest::qWaitFor([this] { return QGuiApplication::focusWindow() == window(); }))
        throw std::runtime_error("the window never got the keys back");
}

void OpenGame::key(int key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(window(), static_cast<Qt::Key>(key), modifiers);
}

void OpenGame::enter(const QString& text) const
{
    settle();
    QTest::keySequence(window(), QKeySequence::SelectAll);
    QInputMethodEvent typing;
    typing.setCommitString(text);
    QCoreApplication::sendEvent(window()->focusObject(), &typing);
    key(Qt::Key_Return);
}

void OpenGame::press(Direction direction) const
{
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    key(keys.at(static_cast<std::size_t>(direction)));
}

void OpenGame::drag(Direction direction) const
{
    const QPoint start = centreOf(u"board"_s);
    QTest::mousePress(window(), Qt::LeftButton, {}, start);
    for (int step = 1; step <= 3; ++step)
        QTest::mouseMove(window(), start + step * stepToward(direction));
    QTest::mouseRelease(window(), Qt::LeftButton, {}, start + 3 * stepToward(direction));
}

void OpenGame::swipe(Direction direction) const
{
    const QPoint start = centreOf(u"board"_s);
    touch().press(0, start);
    for (int step = 1; step <= 3; ++step)
        touch().move(0, start + step * stepToward(direction));
    touch().release(0, start + 3 * stepToward(direction));
}

void OpenGame::scrollTo(const QString& name) const
{
    settle();
    scrollTo(item(name));
}

void OpenGame::scrollTo(QQuickItem* item) const
{
    if (QQuickItem* scroller = scrollerOf(item)) {
        const qreal offset = rectOf(item).center().y() - rectOf(scroller).center().y();
        const qreal furthest = scroller->property("contentHeight").toReal() - scroller->height();
        if (!rectOf(scroller).contains(rectOf(item))) {
            scroller->setProperty(
                "contentY",
                qBound(0.0, scroller->property("contentY").toReal() + offset, furthest));
            settle();
        }
    }
}

void OpenGame::click(const QString& name) const
{
    scrollTo(name);
    QTest::mouseClick(window(), Qt::LeftButton, {}, centreOf(name));
}

void OpenGame::perform(const QString& step) const
{
    if (step.front().isLower())
        click(step);
    else
        QTest::keySequence(window(), QKeySequence(step));
}

void OpenGame::choose(const QString& name) const
{
    if (!shows(u"navigation"_s))
        click(u"menu"_s);
    click(name);
}

void OpenGame::tap(QPoint point) const
{
    if (QLineF(point, m_lastTap).length() <= DoubleTapGuard::radius)
        QTest::qWait(static_cast<int>(m_doubleTapDeadline.remainingTime()));
    touch().press(0, point);
    touch().release(0, point);
    m_lastTap = point;
    m_doubleTapDeadline.setRemainingTime(DoubleTapGuard::intervalMs + 20);
}

void OpenGame::doubleTap(QPoint point, bool byTouch) const
{
    BriskTiming timing;
    qApp->installEventFilter(&timing);
    for (int tap = 0; tap < 2; ++tap) {
        if (byTouch) {
            touch().press(0, point);
            touch().release(0, point);
        } else {
            QTest::mouseClick(window(), Qt::LeftButton, {}, point);
        }
        settle();
    }
}

QPointingDevice* OpenGame::touchScreen()
{
    static QPointingDevice* const device = QTest::createTouchDevice();
    return device;
}

} // namespace twenty48::test
