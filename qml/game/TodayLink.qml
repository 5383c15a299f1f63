import QtQuick
import Twenty48
import Twenty48.Models

LinkRow {
    required property Command command
    required property ProgressModel progress

    objectName: "todayLink"
    path: command.path
    summary: progress.todaysGoal
    text: qsTr("Today's challenge")

    onClicked: command.trigger()
}
