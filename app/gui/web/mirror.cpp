#include "app/gui/web/mirror.h"

#include "app/base/browser_web.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QQuickItem>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

using browser::val;

/// ARIA's, or "text". Empty for an item that has nothing to tell.
QString roleOf(const QAccessibleInterface& accessible, const QQuickItem& item)
{
    // A screen reader passes the arrow keys on only inside an application.
    if (item.objectName() == "board"_L1)
        return u"application"_s;
    const bool isNamed = !accessible.text(QAccessible::Name).isEmpty();
    switch (accessible.role()) {
    case QAccessible::Button:
        return u"button"_s;
    case QAccessible::CheckBox:
        return u"switch"_s;
    case QAccessible::RadioButton:
        return u"radio"_s;
    case QAccessible::MenuItem:
        return accessible.state().checkable ? u"menuitemradio"_s : u"menuitem"_s;
    case QAccessible::PopupMenu:
        return u"menu"_s;
    case QAccessible::Slider:
        return u"slider"_s;
    case QAccessible::Heading:
        return u"heading"_s;
    case QAccessible::Chart:
    case QAccessible::Graphic:
        return u"img"_s;
    case QAccessible::Dialog:
        return isNamed ? u"dialog"_s : QString();
    case QAccessible::ScrollBar:
        return {};
    case QAccessible::List:
        return u"list"_s;
    default:
        return !isNamed ? QString() : accessible.childCount() > 0 ? u"group"_s : u"text"_s;
    }
}

/// What is left of the item once those around it have clipped it.
QRectF visiblePartOf(const QQuickItem& item)
{
    QRectF part = item.mapRectToScene(item.boundingRect());
    for (const QQuickItem* outer = item.parentItem(); outer; outer = outer->parentItem()) {
        if (outer->clip())
            part &= outer->mapRectToScene(outer->boundingRect());
    }
    return part;
}

void announce(QAccessibleEvent* event)
{
    if (event->type() == QAccessible::Announcement)
        browser::call("announce",
                      static_cast<QAccessibleAnnouncementEvent*>(event)->message().toStdString());
}

void act(const val& request)
{
    QAccessibleInterface* accessible =
        QAccessible::accessibleInterface(request["id"].as<QAccessible::Id>());
    if (!accessible || !accessible->isValid() || !accessible->actionInterface())
        return;
    accessible->actionInterface()->doAction(QString::fromEcmaString(request["action"]));
}

} // namespace

Mirror::Mirror(QQuickWindow& window) : m_window(window)
{
    QAccessible::installUpdateHandler(announce);
    // Qt's controls take their roles only once this is on.
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
    browser::listen("action", act);

    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Mirror::refresh);
    connect(&window, &QQuickWindow::frameSwapped, this, &Mirror::refreshSoon);
    connect(&window, &QQuickWindow::activeFocusItemChanged, this, &Mirror::refreshSoon);
}

void Mirror::refreshSoon()
{
    // After an animation, so as not to take a frame from it, but never for long.
    if (!m_delay.isActive())
        m_waiting.start();
    if (m_waiting.durationElapsed() < 500ms)
        m_delay.start(50ms);
}

void Mirror::refresh()
{
    m_text.clear();
    m_focus = 0;
    QJsonArray nodes;
    const QList<QQuickItem*> popups = openPopups();
    if (popups.isEmpty())
        describeChildren(*QAccessible::queryAccessibleInterface(&m_window), nodes);
    else if (QAccessibleInterface* top = QAccessible::queryAccessibleInterface(popups.last()))
        describe(*top, nodes);

    const QJsonObject view{
        {u"nodes"_s, nodes},
        {u"focus"_s, static_cast<qint64>(m_focus)},
        {u"depth"_s, m_window.property("pageDepth").toInt() - 1 + popups.size()}};
    browser::call("showView", QJsonDocument(view).toJson(QJsonDocument::Compact).toStdString());
    emit showed(m_text);
}

void Mirror::describe(QAccessibleInterface& accessible, QJsonArray& nodes)
{
    const auto* item = qobject_cast<QQuickItem*>(accessible.object());
    if (!item || !item->isVisible())
        return;
    const QString role = roleOf(accessible, *item);
    if (role.isEmpty()) {
        describeChildren(accessible, nodes);
        return;
    }

    const QAccessible::Id id = QAccessible::uniqueId(&accessible);
    const QQuickItem* focus = m_window.activeFocusItem();
    if (item == focus || item->isAncestorOf(focus))
        m_focus = id;
    const QString name = accessible.text(QAccessible::Name);
    const QString description = accessible.text(QAccessible::Description);
    m_text += name + description;
    const QRectF part = visiblePartOf(*item);
    QJsonObject node{{u"id"_s, static_cast<qint64>(id)},
                     {u"role"_s, role},
                     {u"name"_s, name},
                     {u"description"_s, description},
                     {u"objectName"_s, item->objectName()},
                     {u"enabled"_s, item->isEnabled()},
                     {u"box"_s, QJsonArray{part.x(), part.y(), part.width(), part.height()}}};
    if (accessible.state().checkable)
        node[u"checked"_s] = accessible.state().checked != 0;
    if (role == "slider"_L1)
        node[u"value"_s] = item->property("value").toDouble();
    if (role == "list"_L1) {
        node[u"atStart"_s] = item->property("atYBeginning").toBool();
        node[u"atEnd"_s] = item->property("atYEnd").toBool();
    }
    QJsonArray children;
    describeChildren(accessible, children);
    node[u"children"_s] = children;
    nodes << node;
}

void Mirror::describeChildren(const QAccessibleInterface& accessible, QJsonArray& nodes)
{
    for (int index = 0, count = accessible.childCount(); index < count; ++index) {
        if (QAccessibleInterface* child = accessible.child(index))
            describe(*child, nodes);
    }
}

QList<QQuickItem*> Mirror::openPopups() const
{
    QList<QQuickItem*> popups;
    for (const QQuickItem* layer : m_window.contentItem()->childItems()) {
        if (layer->inherits("QQuickOverlay"))
            popups = layer->childItems();
    }
    popups.removeIf([](const QQuickItem* item) {
        return !item->inherits("QQuickPopupItem") || !item->isVisible();
    });
    return popups;
}

} // namespace twenty48
