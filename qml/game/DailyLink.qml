import QtQuick
import Twenty48
import Twenty48.Models

LinkRow {
    required property Command command
    required property ProgressModel progress

    objectName: "dailyLink"
    path: command.path
    summary: progress.todaysGoal
    text: command.text

    onClicked: command.trigger()
}
