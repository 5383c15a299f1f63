pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// Rings around some cells of the board that its parent covers.
Repeater {
    id: marks

    required property BoardView board
    required property list<int> cells
    property string ringName: "mark"

    model: cells.length

    Rectangle {
        readonly property point centre: marks.board.centreOf(marks.cells[index] ?? 0)
        required property int index
        readonly property int rim: Math.max(Theme.stroke, Math.round(0.45 * marks.board.gap))

        border.color: Theme.ink
        border.width: rim
        color: "transparent"
        height: width
        objectName: marks.ringName
        radius: Math.round(0.13 * (width - 2 * rim)) + rim
        width: marks.board.pitch - marks.board.gap + 2 * rim
        x: Math.round(centre.x - width / 2)
        y: Math.round(centre.y - height / 2)
    }
}
