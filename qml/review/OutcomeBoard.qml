pragma ComponentBehavior: Bound

import QtQuick
import Twenty48
import Twenty48.Models

// What the replay's next move makes of the board, in small.
Column {
    id: outcome

    readonly property int columns: replay.outcome.columns || 1
    readonly property list<int> exponents: replay.outcome.exponents
    readonly property list<int> marks: replay.outcomeMarks
    readonly property int pitch: (width - Theme.stroke) / columns
    required property ReplayModel replay

    Accessible.name: replay.outcomeTitle
    Accessible.role: Accessible.Graphic
    objectName: "outcome"

    Rectangle {
        color: Theme.boardFill
        height: outcome.exponents.length / outcome.columns * outcome.pitch + Theme.stroke
        radius: Theme.tinyGap
        width: outcome.columns * outcome.pitch + Theme.stroke

        Repeater {
            model: outcome.exponents.length

            Tile {
                id: tile

                readonly property int power: outcome.exponents[index] ?? 0
                required property int index

                side: outcome.pitch - Theme.stroke
                value: power > 0 ? 1 << power : 0
                x: Theme.stroke + index % outcome.columns * outcome.pitch
                y: Theme.stroke + Math.floor(index / outcome.columns) * outcome.pitch

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: -Theme.stroke
                    border.color: Theme.ink
                    border.width: Theme.stroke
                    color: "transparent"
                    objectName: "outcomeMark"
                    radius: Theme.tinyGap
                    visible: Array.from(outcome.marks).includes(tile.index)
                }
            }
        }
    }
    Caption {
        Accessible.ignored: true
        horizontalAlignment: Text.AlignHCenter
        text: outcome.replay.outcomeTitle
        width: outcome.width
    }
}
