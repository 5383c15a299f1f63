pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// A month of challenges, each with its medal. A tap on a day is a short cut: the challenge's own
// arrows reach every day by keys and screen reader, and with a full-sized target.
CardColumn {
    id: calendar

    readonly property var cells: daily.calendar
    required property DailyModel daily
    readonly property int pitch: grid.width / 7

    signal dayChosen

    function countOf(rank: int): int {
        return Array.from(cells).filter(cell => cell.medal === rank).length;
    }

    padding: Theme.smallGap
    spacing: 0

    Item {
        Layout.fillWidth: true
        implicitHeight: Math.max(earlier.height, month.height)

        IconButton {
            id: earlier

            objectName: "earlierMonth"
            path: Icons.previous
            takesDoubleTaps: true
            text: qsTr("The month before")

            onClicked: calendar.daily.stepMonth(-1)
        }
        Label {
            id: month

            anchors.centerIn: parent
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignHCenter
            objectName: "month"
            text: calendar.daily.month
            width: parent.width - 2 * earlier.width
        }
        IconButton {
            anchors.right: parent.right
            enabled: calendar.cells[calendar.cells.length - 1].day < calendar.daily.today
            objectName: "laterMonth"
            path: Icons.next
            takesDoubleTaps: true
            text: qsTr("The month after")

            onClicked: calendar.daily.stepMonth(1)
        }
    }
    Grid {
        id: grid

        Accessible.name: qsTr("Gold %1, silver %2, bronze %3").arg(calendar.countOf(3)).arg(calendar.countOf(2)).arg(calendar.countOf(1))
        Accessible.role: Accessible.Chart
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        columns: 7
        objectName: "calendar"

        Repeater {
            model: calendar.daily.weekdays

            Label {
                required property string modelData

                Accessible.ignored: true
                color: Theme.softInk
                font.pixelSize: Theme.captionSize
                horizontalAlignment: Text.AlignHCenter
                text: modelData
                width: Math.max(1, calendar.pitch)
            }
        }
        Repeater {
            model: calendar.cells.length

            MouseArea {
                id: cell

                readonly property var facts: calendar.cells[index] ?? calendar.cells[0]
                required property int index

                enabled: facts.number > 0 && facts.day <= calendar.daily.today
                height: Math.min(width, Theme.touchTarget)
                objectName: "day:" + facts.number
                width: Math.max(1, calendar.pitch)

                onClicked: {
                    calendar.daily.day = facts.day;
                    calendar.dayChosen();
                }

                Rectangle {
                    id: disc

                    anchors.centerIn: parent
                    border.color: cell.facts.day === calendar.daily.day ? Theme.accent : Theme.line
                    border.width: cell.enabled ? Theme.stroke : 0
                    color: cell.facts.isPlayed ? Theme.medals[cell.facts.medal] : "transparent"
                    height: width
                    radius: width / 2
                    width: cell.height - Theme.tinyGap

                    Numeral {
                        Accessible.ignored: true
                        anchors.centerIn: parent
                        color: cell.facts.medal > 0 ? Theme.darkTileInk : cell.enabled ? Theme.ink : Theme.softInk

                        font.pixelSize: Math.max(1, Math.min(Theme.bodySize, 0.4 * disc.width))
                        text: cell.facts.number || ""
                    }
                    Row {
                        anchors.horizontalCenter: parent.horizontalCenter
                        spacing: Theme.stroke
                        y: 0.75 * disc.height

                        Repeater {
                            model: cell.facts.medal

                            Rectangle {
                                color: Theme.darkTileInk
                                height: width
                                radius: width / 2
                                width: Theme.tinyGap
                            }
                        }
                    }
                }
            }
        }
    }
}
