pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// Lies over the board at the end of a race, with the time to every tile. A tap shows the board again.
BaseButton {
    id: table

    required property ClockModel clock
    readonly property bool hasGaps: clock.splits.some(each => each.gap !== "")
    readonly property int rowHeight: Math.min(Theme.touchTarget, (height - 3 * Theme.smallGap - 2 * footer.height) / Math.max(1, clock.splits.length))

    Accessible.description: Array.from(clock.splits, each => each.spoken).reverse().join("\n")
    objectName: "splitTable"
    text: footer.text

    Card {
        anchors.fill: parent

        FittedLabel {
            id: footer

            Accessible.ignored: true
            anchors.bottom: parent.bottom
            anchors.margins: Theme.smallGap
            color: Theme.softInk
            font.pixelSize: Theme.captionSize
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Tap to see the board")
            width: parent.width
        }
        Column {
            id: rows

            anchors.centerIn: parent
            width: Math.min(parent.width - 2 * Theme.margin, Theme.menuWidth + Theme.largeGap)

            Repeater {
                model: table.clock.splits.length

                Row {
                    id: row

                    required property int index
                    readonly property var split: table.clock.splits[table.clock.splits.length - 1 - index]

                    objectName: "tableSplit"

                    Item {
                        height: table.rowHeight
                        width: time.width

                        Tile {
                            side: table.rowHeight - Theme.stroke
                            value: row.split?.tile ?? 0
                        }
                    }
                    Cell {
                        id: time

                        text: row.split?.time ?? ""
                    }
                    Cell {
                        color: row.split?.isAhead ? Theme.success : Theme.accent
                        font.bold: true
                        text: row.split?.gap ?? ""
                        visible: table.hasGaps
                    }
                }
            }
        }
    }

    component Cell: FittedLabel {
        Accessible.ignored: true
        font.pixelSize: Math.max(1, Math.min(Theme.titleSize, 0.6 * table.rowHeight))
        height: table.rowHeight
        horizontalAlignment: Text.AlignRight
        width: Math.floor(rows.width / (table.hasGaps ? 3 : 2))
    }
}
