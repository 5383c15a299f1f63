import QtQuick
import Twenty48
import Twenty48.Models

// An arrow on a round badge: solid for the coach's move, outlined for the one that was played.
Rectangle {
    id: badge

    readonly property int breadth: Math.min(width, height)
    // A Direction, or -1 to hide it.
    required property int direction
    property bool outlined: false
    readonly property point toward: Qt.point((direction === Direction.Right) - (direction === Direction.Left), (direction === Direction.Down) - (direction === Direction.Up))

    border.color: outlined ? Theme.softInk : Theme.paper
    border.width: Math.max(outlined ? Theme.stroke : Theme.hairline, Math.round(breadth / 16))
    color: outlined ? Theme.paper : Theme.ink
    implicitHeight: implicitWidth
    implicitWidth: Theme.iconSize
    radius: breadth / 2
    visible: direction >= 0

    Icon {
        anchors.centerIn: parent
        color: badge.outlined ? Theme.softInk : Theme.paper
        height: width
        path: Icons.arrows[Math.max(0, badge.direction)]
        width: badge.breadth - 2 * Math.round(badge.breadth / 8)
    }
}
