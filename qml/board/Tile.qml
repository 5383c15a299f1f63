import QtQuick
import Twenty48

// A square tile whose digits always fit. Value 0 draws an empty cell.
Slab {
    id: tile

    readonly property int exponent: value > 0 ? Math.round(Math.log2(value)) : 0
    // From 0 to 1, as its colour drains away.
    property real faded: 0
    // About as the eye sees it, from 0 to 1.
    readonly property real brightness: 0.3 * face.r + 0.59 * face.g + 0.11 * face.b
    readonly property color ownColor: Theme.tileColors[exponent]
    required property int side
    required property int value

    face: faded > 0 ? Qt.tint(ownColor, Qt.alpha(Theme.spentTile, 0.88 * faded)) : ownColor
    implicitHeight: side
    implicitWidth: side
    // A darker lower edge lifts a tile off the board.
    lip: value > 0 ? Math.round(side * 0.04) : 0
    lipColor: value > 0 ? Qt.tint(face, Theme.tileEdgeTint) : face
    radius: Math.round(side * 0.13)

    Rectangle {
        // The deepest tiles would sink into a dark board.
        border.color: Theme.gildedTileInk
        border.width: Theme.dark && tile.value > 2048 && tile.brightness < 0.3 && tile.faded === 0 ? Math.max(1, Math.round(tile.side / 50)) : 0
        color: tile.hasGpu ? "transparent" : tile.face
        height: tile.side - tile.lip
        radius: tile.radius
        width: tile.side

        Text {
            anchors.centerIn: parent
            color: tile.faded > 0.5 ? Theme.softInk : tile.brightness > 0.5 ? Theme.darkTileInk : tile.value > 2048 ? Theme.gildedTileInk : Theme.lightTileInk
            font.bold: true
            font.pixelSize: Math.max(1, Math.floor(tile.side * Math.min(0.46, (0.66 + 0.03 * text.length) / (Math.max(1, text.length) * Theme.digitWidth))))
            text: tile.value > 0 ? tile.value.toFixed(0) : ""
            textFormat: Text.PlainText
        }
    }
}
