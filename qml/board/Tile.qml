import QtQuick
import Twenty48

// A square tile whose digits always fit. Value 0 draws an empty cell.
Rectangle {
    id: tile

    readonly property int exponent: value > 0 ? Math.round(Math.log2(value)) : 0
    readonly property color face: Theme.tileColors[exponent]
    // The darker lower edge that lifts a tile off the board.
    readonly property int lip: value > 0 ? Math.round(side * 0.04) : 0
    required property int side
    required property int value

    color: Qt.tint(face, Theme.tileEdgeTint)
    implicitHeight: side
    implicitWidth: side
    radius: Math.round(side * 0.13)

    Rectangle {
        // The darkest tiles would sink into a dark board.
        border.color: Theme.tileInks[tile.exponent]
        border.width: Theme.dark && tile.value > 2048 && tile.face.hslLightness < 0.4 ? Math.max(1, Math.round(tile.side / 50)) : 0
        color: tile.face
        height: tile.side - tile.lip
        radius: tile.radius
        width: tile.side

        Text {
            anchors.centerIn: parent
            color: Theme.tileInks[tile.exponent]
            font.bold: true
            font.pixelSize: Math.max(1, Math.floor(tile.side * Math.min(0.46, (0.66 + 0.03 * text.length) / (Math.max(1, text.length) * Theme.digitWidth))))
            text: tile.value > 0 ? tile.value.toFixed(0) : ""
            textFormat: Text.PlainText
        }
    }
}
