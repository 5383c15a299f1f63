import QtQuick
import Twenty48

// A disc on the edge of the board that its parent covers, pointing out of that edge.
ArrowBadge {
    required property BoardView board
    readonly property int sunk: Math.round(0.1 * width)

    Accessible.role: Accessible.Graphic
    height: width
    // It reaches into the rim and the margin, and hides no digit.
    width: Math.round(Math.min(3 * Theme.gap, 0.125 * board.side))
    x: Math.round((board.width - width) / 2 + toward.x * (board.width / 2 - sunk))
    y: Math.round((board.height - height) / 2 + toward.y * (board.height / 2 - sunk))
}
