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

        model: week.daily.week.length

        Column {
            id: day

            readonly property dayRow facts: week.daily.week[index]
            required property int index
            readonly property bool isToday: index === days.count - 1

            Accessible.name: facts.description
            Accessible.role: Accessible.StaticText
            objectName: "day"
            spacing: Theme.tinyGap
            width: Math.floor(week.width / Math.max(1, days.count))

            Tile {
                anchors.horizontalCenter: parent.horizontalCenter
                side: Math.min(Theme.touchTarget, day.width - Theme.tinyGap)
                value: day.facts.tile

                Rectangle {
                    color: Theme.success
                    height: width
                    objectName: "goalTick"
                    radius: width / 2
                    visible: day.facts.isGoalMet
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
                text: day.facts.name
                width: day.width
            }
        }
    }
}
