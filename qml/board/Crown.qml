import QtQuick
import Twenty48

// Sits on the corner of one tile of the board that its parent covers.
Item {
    id: crown

    required property BoardView board
    required property int cell

    Rectangle {
        readonly property point centre: crown.board.centreOf(crown.cell)
        readonly property real reach: 0.4 * crown.board.pitch

        border.color: Theme.gold
        border.width: Theme.stroke
        color: Theme.darkTileInk
        height: width
        objectName: "crown"
        radius: width / 2
        visible: crown.board.progress === 1
        width: Math.round(0.36 * crown.board.pitch)
        x: Math.round(centre.x + reach - width / 2)
        y: Math.round(centre.y - reach - height / 2)

        Icon {
            anchors.centerIn: parent
            color: Theme.gildedTileInk
            height: width
            path: Icons.crown
            width: Math.round(0.62 * parent.width)
        }
    }
}
