pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// A position that is only looked at, with its digits. Its width sets its height.
Rectangle {
    id: figure

    property color cellFill: Theme.cellFill
    readonly property int columns: picture?.columns || 1
    readonly property list<int> exponents: picture?.exponents ?? []
    readonly property int gap: Math.max(Theme.stroke, Math.round(0.09 * width / Math.max(4, columns)))
    readonly property int inset: (width - columns * pitch + gap) / 2
    // A BoardPicture.
    required property var picture
    readonly property int pitch: (width - gap) / columns
    // As in BoardView.
    property list<int> spotlight

    color: Theme.boardFill
    height: width - (columns - exponents.length / columns) * pitch
    radius: 0.13 * pitch + 0.7 * inset

    Repeater {
        model: figure.exponents.length

        Tile {
            required property int index
            readonly property int power: figure.exponents[index] ?? 0

            dimmed: value > 0 && figure.spotlight.length > 0 && !Array.from(figure.spotlight).includes(index)
            ownColor: power > 0 ? Theme.tileColors[power] : figure.cellFill
            side: figure.pitch - figure.gap
            value: power > 0 ? 1 << power : 0
            x: figure.inset + index % figure.columns * figure.pitch
            y: figure.inset + Math.floor(index / figure.columns) * figure.pitch
        }
    }
}
