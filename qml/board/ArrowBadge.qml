import QtQuick
import Twenty48
import Twenty48.Models

// An arrow in a disc: solid for the coach's move, outlined for the one that was played.
Rectangle {
    id: badge

    // A Direction, or -1 to hide it.
    required property int direction
    property bool outlined: false
    readonly property point toward: Qt.point((direction === Direction.Right) - (direction === Direction.Left), (direction === Direction.Down) - (direction === Direction.Up))

    border.color: outlined ? Theme.accent : Theme.paper
    border.width: Math.max(outlined ? Theme.stroke : Theme.hairline, Math.round(width / 16))
    color: outlined ? Theme.paper : Theme.ink
    implicitHeight: implicitWidth
    implicitWidth: Theme.iconSize
    radius: width / 2
    visible: direction >= 0

    Icon {
        anchors.centerIn: parent
        color: badge.outlined ? Theme.accent : Theme.paper
        height: width
        path: Icons.arrows[Math.max(0, badge.direction)]
        width: badge.width - 2 * Math.round(badge.width / 7)
    }
}
