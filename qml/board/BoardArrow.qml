import QtQuick
import Twenty48

// Points one way on the board that its parent covers.
ArrowBadge {
    required property BoardView board
    // It stands where four tiles meet, to hide no digit. On an odd board that is off the middle.
    readonly property real aside: board.model.size % 2 * board.pitch / 2
    readonly property real reach: (board.model.size / 2 - 1) * board.pitch

    Accessible.role: Accessible.Graphic
    implicitWidth: Math.round(Math.max(0.11 * board.side, 0.66 * Math.min(board.pitch, board.side / 4)))
    x: Math.round((board.side - width) / 2 + toward.x * reach - toward.y * aside)
    y: Math.round((board.side - height) / 2 + toward.y * reach + toward.x * aside)
}
