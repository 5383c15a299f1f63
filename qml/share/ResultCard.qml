pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// The poster of a result. Everything in it goes by its width, so that it looks the same at any size.
Rectangle {
    id: card

    readonly property bool hasBoard: result.board.columns > 0
    required property ShareModel result
    readonly property real unit: width / 36

    Accessible.name: [result.title, qsTr("Score %1, best tile %2").arg(Typesetter.grouped(result.score)).arg(result.bestTile.toFixed(0)), ...result.facts].join("\n")
    Accessible.role: Accessible.Graphic
    color: Theme.posterFill
    height: Math.round(1.25 * width)
    objectName: "resultCard"

    // The tiles on the way to the best one.
    Row {
        Repeater {
            id: steps

            model: Math.round(Math.log2(Math.max(2, card.result.bestTile)))

            Rectangle {
                required property int index

                color: Theme.tileColors[index + 1]
                height: 0.7 * card.unit
                width: card.width / Math.max(1, steps.count)
            }
        }
    }
    Wordmark {
        Accessible.ignored: true
        ink: Theme.posterInk
        size: Math.max(1, 2.6 * card.unit)
        x: 3 * card.unit
        y: 2.3 * card.unit
    }
    Line {
        horizontalAlignment: Text.AlignRight
        text: card.result.title
        width: 22 * card.unit
        x: 11 * card.unit
        y: 2.8 * card.unit
    }
    Tile {
        id: best

        side: 9 * card.unit
        value: card.result.bestTile
        x: 3 * card.unit
        y: (card.hasBoard ? 7 : 17) * card.unit
    }
    Line {
        id: caption

        horizontalAlignment: Text.AlignLeft
        text: qsTr("Score")
        width: 19 * card.unit
        x: 14 * card.unit
        y: best.y + 0.3 * card.unit
    }
    Line {
        color: Theme.gildedTileInk
        font.family: Theme.numerals
        font.pixelSize: Math.max(1, 5.4 * card.unit)
        height: 6.4 * card.unit
        horizontalAlignment: Text.AlignLeft
        text: Typesetter.grouped(card.result.score)
        width: caption.width
        x: caption.x
        y: caption.y + caption.height
    }
    BoardFigure {
        anchors.horizontalCenter: parent.horizontalCenter
        cellFill: Theme.posterCell
        color: Theme.posterBoard
        picture: card.result.board
        visible: card.hasBoard
        width: Math.round(21 * card.unit)
        y: Math.round(18 * card.unit + (width - height) / 2)
    }
    Column {
        y: Math.round(42 * card.unit - height / 2)

        Repeater {
            model: card.result.facts.length

            Line {
                required property int index

                text: card.result.facts[index] ?? ""
            }
        }
    }

    component Line: FittedLabel {
        Accessible.ignored: true
        color: Theme.posterInk
        font.bold: true
        font.pixelSize: Math.max(1, 1.45 * card.unit)
        height: Math.round(1.4 * font.pixelSize)
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: 1
        width: card.width - 2 * x
        x: 2 * card.unit
    }
}
