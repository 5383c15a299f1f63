import QtQuick
import Twenty48

// A button that leads to a page: an icon, its name, and a line about it.
BaseButton {
    id: row

    property color iconColor: Theme.accent
    required property string path
    property string summary

    Accessible.description: summary
    fill: Theme.controlFill
    horizontalPadding: Theme.gap
    radius: Theme.largeRadius
    verticalPadding: Theme.smallGap

    contentItem: Item {
        implicitHeight: words.height

        Icon {
            id: icon

            anchors.verticalCenter: parent.verticalCenter
            color: row.iconColor
            opacity: enabled ? 1 : 0.3
            path: row.path
        }

        Column {
            id: words

            anchors.verticalCenter: parent.verticalCenter
            width: chevron.x - x
            x: icon.width + Theme.gap

            Label {
                Accessible.ignored: true
                color: enabled ? Theme.ink : Theme.softInk
                font.weight: Font.DemiBold
                text: row.text
                width: words.width
            }

            Label {
                Accessible.ignored: true
                color: row.down ? Theme.ink : Theme.softInk
                font.pixelSize: Theme.smallSize
                text: row.summary
                visible: text !== ""
                width: words.width
            }
        }

        Icon {
            id: chevron

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.softInk
            height: width
            path: Icons.next
            width: Math.round(0.7 * Theme.iconSize)
        }
    }
}
