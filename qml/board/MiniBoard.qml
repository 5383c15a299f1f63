pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// A position as a thumbnail: the tiles' colours, without their digits.
Rectangle {
    id: board

    readonly property int columns: picture?.columns || 1
    // Centres an oblong board.
    readonly property int drop: (columns - exponents.length / columns) * pitch / 2
    readonly property list<int> exponents: picture?.exponents ?? []
    readonly property int gap: columns > 5 ? Theme.hairline : Theme.stroke
    readonly property int inset: (width - columns * pitch + gap) / 2
    // A BoardPicture.
    required property var picture
    readonly property int pitch: (width - 2 * Theme.stroke) / columns

    color: Theme.boardFill
    implicitHeight: Theme.miniBoard
    implicitWidth: Theme.miniBoard
    radius: Theme.smallGap

    Repeater {
        model: board.exponents.length

        Rectangle {
            required property int index

            color: Theme.tileColors[board.exponents[index] ?? 0]
            height: width
            radius: width / 5
            width: board.pitch - board.gap
            x: board.inset + index % board.columns * board.pitch
            y: board.inset + board.drop + Math.floor(index / board.columns) * board.pitch
        }
    }
}
