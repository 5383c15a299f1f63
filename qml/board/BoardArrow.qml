import QtQuick
import Twenty48

// A tab on the edge of the board that its parent covers, pointing out of that edge.
ArrowBadge {
    id: arrow

    required property BoardView board
    // It reaches into the rim and the margin, and hides no digit.
    readonly property int depth: Math.round(Math.min(2.4 * Theme.gap, 0.11 * board.side))
    readonly property int length: Math.round(2.6 * depth)
    readonly property real reach: board.side / 2 - Math.round(0.05 * depth)

    Accessible.role: Accessible.Graphic
    height: toward.y === 0 ? length : depth
    width: toward.y === 0 ? depth : length
    x: Math.round((board.side - width) / 2 + toward.x * reach)
    y: Math.round((board.side - height) / 2 + toward.y * reach)

    // The wall that the tiles would slide to.
    Rectangle {
        readonly property int breadth: 2 * Theme.stroke
        readonly property int span: arrow.board.side - 3 * arrow.board.radius

        anchors.centerIn: parent
        color: arrow.color
        height: arrow.toward.y === 0 ? span : breadth
        radius: breadth / 2
        visible: !arrow.outlined
        width: arrow.toward.y === 0 ? breadth : span
        z: -1
    }
}
