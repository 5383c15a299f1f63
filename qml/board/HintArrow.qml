import QtQuick
import Twenty48
import Twenty48.Models

// Lies over the board, and points the way that the coach would move.
Item {
    id: hint

    required property BoardView board
    required property CoachModel coach
    readonly property int direction: coach.bestDirection
    readonly property point toward: Qt.point((direction === Direction.Right) - (direction === Direction.Left), (direction === Direction.Down) - (direction === Direction.Up))

    Rectangle {
        id: badge

        // Where four tiles meet it hides no digit. An odd board has a tile in the middle, so there
        // it keeps to the wall.
        readonly property real reach: hint.board.game.size % 2 === 0 ? (hint.board.game.size / 2 - 1) * hint.board.pitch : hint.width / 2 + Math.min(0, Theme.gap - width / 2)

        Accessible.name: hint.coach.suggestion
        Accessible.role: Accessible.Graphic
        border.color: Theme.paper
        border.width: Math.max(Theme.stroke, Math.round(width / 16))
        color: Theme.ink
        height: width
        objectName: "hintArrow"
        radius: width / 2
        width: Math.round(Math.max(0.11 * hint.width, 0.66 * Math.min(hint.board.pitch, hint.width / 4)))
        x: Math.round((hint.width - width) / 2 + hint.toward.x * reach)
        y: Math.round((hint.height - height) / 2 + hint.toward.y * reach)

        Icon {
            anchors.centerIn: parent
            color: Theme.paper
            height: width
            path: Icons.arrows[hint.direction]
            width: badge.width - 2 * Math.round(badge.width / 7)
        }
    }
}
