pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// The picture of a result. Everything in it goes by its width, so that it looks the same at any size.
Rectangle {
    id: card

    readonly property int columns: result.board.columns || 1
    readonly property list<int> exponents: result.board.exponents
    required property ShareModel result
    readonly property real unit: width / 36

    Accessible.name: [result.title, qsTr("Score %1, best tile %2").arg(result.score.toFixed(0)).arg(result.bestTile.toFixed(0)), ...result.facts].join("\n")
    Accessible.role: Accessible.Graphic
    color: Theme.card
    height: Math.round(1.25 * width)
    objectName: "resultCard"

    Line {
        color: Theme.softInk
        font.pixelSize: Math.max(1, 1.45 * card.unit)
        text: "Twenty48 · " + card.result.title
        y: 1.6 * card.unit
    }

    Line {
        color: Theme.accent
        font.bold: true
        font.pixelSize: Math.max(1, 5.6 * card.unit)
        text: card.result.score.toFixed(0)
        y: 3.6 * card.unit
    }

    Rectangle {
        id: board

        readonly property int gap: Math.max(1, Math.round(2.8 * card.unit / Math.max(4, card.columns)))
        readonly property int pitch: Math.floor((26 * card.unit - gap) / card.columns)

        anchors.horizontalCenter: parent.horizontalCenter
        color: card.columns > 1 ? Theme.boardFill : "transparent"
        height: Math.max(1, card.exponents.length / card.columns) * pitch + gap
        radius: 1.2 * card.unit
        width: card.columns * pitch + gap
        y: Math.round(12 * card.unit + (width - height) / 2)

        // Without a board, the best tile stands alone.
        Repeater {
            model: Math.max(1, card.exponents.length)

            Tile {
                required property int index

                scale: card.columns > 1 ? 1 : 0.7
                side: board.pitch - board.gap
                value: card.columns === 1 ? card.result.bestTile : card.exponents[index] > 0 ? 2 ** card.exponents[index] : 0
                x: board.gap + index % card.columns * board.pitch
                y: board.gap + Math.floor(index / card.columns) * board.pitch
            }
        }
    }

    Column {
        y: Math.round(41.4 * card.unit - height / 2)

        Repeater {
            model: card.result.facts.length

            Line {
                required property int index

                font.pixelSize: Math.max(1, 1.5 * card.unit)
                font.weight: Font.DemiBold
                text: card.result.facts[index] ?? ""
            }
        }
    }

    component Line: FittedLabel {
        Accessible.ignored: true
        height: Math.round(1.4 * font.pixelSize)
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: 1
        width: card.width - 2 * x
        x: 2 * card.unit
    }
}
