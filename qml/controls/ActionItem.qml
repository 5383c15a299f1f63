import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

T.MenuItem {
    id: item

    required property string path
    // Draws a line above it.
    property bool startsGroup: false

    Accessible.name: text
    horizontalPadding: Theme.gap
    hoverEnabled: !Device.handheld
    implicitHeight: Math.max(Theme.touchTarget, implicitContentHeight + 2 * Theme.smallGap)

    background: Rectangle {
        color: item.down ? Theme.pressTint : item.highlighted ? Theme.hoverTint : "transparent"
        radius: Theme.radius

        Rectangle {
            color: Theme.line
            height: Theme.hairline
            visible: item.startsGroup
            width: item.availableWidth
            x: item.leftPadding
        }

        FocusRing {
            anchors.margins: 0
            visible: item.visualFocus
        }
    }
    contentItem: RowLayout {
        spacing: Theme.gap

        Icon {
            color: Theme.softInk
            opacity: enabled ? 1 : 0.3
            path: item.path
        }

        Label {
            Accessible.ignored: true
            Layout.fillWidth: true
            color: enabled ? Theme.ink : Theme.softInk
            text: item.text
        }
    }

    // Newer Qt would close it after the action, and take the keys back from whatever that opened.
    onTriggered: menu.close()
}
