pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// A square tile whose digits always fit. Value 0 draws an empty cell.
Slab {
    id: tile

    readonly property int exponent: value > 0 ? Math.round(Math.log2(value)) : 0
    // Whether it stands back, so that others stand out.
    property bool dimmed: false
    // From 0 to 1, as its colour drains away.
    property real faded: 0
    // About as the eye sees it, from 0 to 1.
    readonly property real brightness: 0.3 * face.r + 0.59 * face.g + 0.11 * face.b
    property color ownColor: Theme.tileColors[exponent]
    required property int side
    required property int value

    face: dimmed ? Qt.tint(ownColor, Qt.alpha(Theme.cellFill, Theme.dark ? 0.76 : value <= 8 ? 0.55 : 0.72)) : faded > 0 ? Qt.tint(ownColor, Qt.alpha(Theme.spentTile, 0.88 * faded)) : ownColor
    implicitHeight: side
    implicitWidth: side
    // A darker lower edge lifts a tile off the board.
    lip: value > 0 ? Math.round(side * 0.04) : 0
    lipColor: value > 0 ? Qt.tint(face, Theme.tileEdgeTint) : face
    radius: Math.round(side * 0.13)

    Rectangle {
        color: tile.hasGpu ? "transparent" : tile.face
        height: tile.side - tile.lip
        radius: tile.radius
        width: tile.side

        // From 2048 a tile is framed, which also keeps the deepest from sinking into a dark board.
        Repeater {
            model: tile.value >= 2048 && tile.faded === 0 && !tile.dimmed ? 1 : 0

            Rectangle {
                id: frame

                readonly property int inset: tile.side < Theme.touchTarget ? 0 : Math.round(0.04 * tile.side)

                border.color: tile.brightness > 0.5 ? Theme.lightTileInk : Theme.gildedTileInk
                border.width: Math.max(1, Math.round(tile.side / 45))
                color: "transparent"
                height: tile.side - tile.lip - 2 * inset
                objectName: "frame"
                radius: tile.radius - 0.7 * inset
                width: tile.side - 2 * inset
                x: inset
                y: inset

                Icon {
                    color: fill
                    fill: tile.brightness > 0.5 ? Theme.lightTileInk : Theme.gildedTileInk
                    height: width
                    path: Icons.glint
                    visible: frame.inset > 0
                    width: Math.round(0.2 * tile.side)
                    x: Math.round(0.04 * tile.side)
                    y: x
                }
            }
        }
        Text {
            anchors.centerIn: parent
            color: tile.dimmed ? (Theme.dark ? Theme.ink : Theme.darkTileInk) : tile.faded > 0.5 ? Theme.fadedTileInk : tile.brightness > 0.5 ? Theme.darkTileInk : tile.value > 2048 ? Theme.gildedTileInk : Theme.lightTileInk
            font.bold: true
            font.family: Theme.numerals
            font.pixelSize: Math.max(1, Math.floor(tile.side * Math.min(0.5, (0.64 + 0.03 * text.length) / (Math.max(1, text.length) * Theme.numeralWidth))))
            text: tile.value > 0 ? tile.value.toFixed(0) : ""
            textFormat: Text.PlainText
        }
    }
}
