pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// The time and the pace, beside the newest splits that there is room for.
Card {
    id: card

    required property ClockModel clock
    readonly property int lineHeight: Math.round(1.5 * Theme.smallSize)
    // Before there are splits, the way back has their place.
    required property Command offered
    required property real room
    readonly property int rowCount: Math.max(1, Math.min(4, Math.floor((room - 2 * Theme.smallGap) / lineHeight) - 1))

    height: Math.max(Theme.stripRow, (1 + rowCount) * lineHeight + 2 * Theme.smallGap)
    objectName: "clock"

    Column {
        id: watch

        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(0.4 * card.width) - x
        x: Theme.gap

        FittedLabel {
            Accessible.name: qsTr("%1: %2").arg(qsTr("Time")).arg(text)
            font.bold: true
            font.family: Theme.numerals
            font.pixelSize: card.rowCount > 2 ? Theme.logoSize : Theme.titleSize
            height: Math.round(1.25 * font.pixelSize)
            objectName: "clockTime"
            text: card.clock.time
            width: watch.width
        }

        Line {
            color: Theme.softInk
            objectName: "pace"
            text: card.clock.pace
            width: watch.width
        }
    }

    Column {
        id: splits

        anchors.verticalCenter: parent.verticalCenter
        visible: !card.offered
        width: card.width - x - Theme.gap
        x: watch.x + watch.width + Theme.smallGap

        Line {
            color: Theme.softInk
            horizontalAlignment: Text.AlignRight
            objectName: "aim"
            text: card.clock.aim
            width: splits.width
        }

        Repeater {
            model: Math.min(card.rowCount, card.clock.splits.length)

            Row {
                id: row

                required property int index
                readonly property var split: card.clock.splits[index]

                Accessible.name: split?.spoken ?? ""
                Accessible.role: Accessible.StaticText
                anchors.right: splits.right
                objectName: "split"

                Cell {
                    font.bold: true
                    text: row.split?.tile ?? ""
                }

                Cell {
                    text: row.split?.time ?? ""
                }

                Cell {
                    color: row.split?.isAhead ? Theme.success : Theme.accent
                    font.bold: true
                    objectName: "gap"
                    text: row.split?.gap ?? ""
                    visible: card.clock.splits.some(each => each.gap !== "")
                }
            }
        }
    }

    PushButton {
        anchors.verticalCenter: parent.verticalCenter
        objectName: card.offered?.objectName ?? ""
        text: card.offered?.text ?? ""
        visible: card.offered !== null
        width: Math.min(implicitWidth, splits.width)
        x: card.width - width - Theme.tinyGap

        onClicked: card.offered.trigger()
    }

    component Cell: Line {
        Accessible.ignored: true
        horizontalAlignment: Text.AlignRight
        width: Math.min(Math.floor(splits.width / 3), 5 * Theme.smallSize)
    }
    component Line: FittedLabel {
        font.pixelSize: Theme.smallSize
        height: card.lineHeight
    }
}
