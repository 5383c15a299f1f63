import QtQuick
import Twenty48

// A ring around one cell of the board that its parent covers.
Rectangle {
    required property BoardView board
    // -1 hides it.
    required property int cell
    readonly property point centre: board.centreOf(cell)
    readonly property int rim: Math.max(Theme.stroke, Math.round(0.4 * board.gap))

    border.color: Theme.accent
    border.width: rim
    color: "transparent"
    height: width
    objectName: "ring"
    radius: Math.round(0.13 * (width - 2 * rim)) + rim
    visible: cell >= 0
    width: board.pitch - board.gap + 2 * rim
    x: Math.round(centre.x - width / 2)
    y: Math.round(centre.y - height / 2)
}
