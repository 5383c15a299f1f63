pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The last seven daily challenges, each as its best tile, with a tick if it met the goal.
Row {
    id: week

    required property DailyModel daily

    Layout.fillWidth: true
    Layout.preferredWidth: 0

    Repeater {
        id: days

        model: week.daily.weekTiles.length

        Column {
            id: day

            required property int index
            readonly property bool isToday: index === days.count - 1

            Accessible.name: week.daily.weekDescriptions[index]
            Accessible.role: Accessible.StaticText
            objectName: "day"
            spacing: Theme.tinyGap
            width: Math.floor(week.width / Math.max(1, days.count))

            Tile {
                anchors.horizontalCenter: parent.horizontalCenter
                side: Math.min(Theme.touchTarget, day.width - Theme.tinyGap)
                value: week.daily.weekTiles[day.index]

                Rectangle {
                    color: Theme.success
                    height: width
                    objectName: "goalTick"
                    radius: width / 2
                    visible: week.daily.weekGoalsMet[day.index]
                    width: Theme.margin
                    x: parent.width - 0.75 * width
                    y: -0.35 * width

                    Icon {
                        anchors.fill: parent
                        anchors.margins: Theme.hairline
                        color: Theme.card
                        path: Icons.check
                    }
                }
            }

            Label {
                Accessible.ignored: true
                color: day.isToday ? Theme.accent : Theme.softInk
                font.bold: day.isToday
                font.pixelSize: Theme.captionSize
                horizontalAlignment: Text.AlignHCenter
                text: week.daily.weekNames[day.index]
                width: day.width
            }
        }
    }
}
