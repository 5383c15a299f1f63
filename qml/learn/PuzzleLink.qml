import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

LinkRow {
    required property CourseModel course
    readonly property bool isDone: course.puzzlesToday >= 3
    required property PageStack pages

    Layout.fillWidth: true
    iconColor: isDone ? Theme.success : Theme.accent
    objectName: "puzzles"
    path: isDone ? Icons.check : Icons.puzzle
    summary: course.puzzlesToday > 0 ? qsTr("%n played today", "", course.puzzlesToday) : qsTr("At your level, and from your own games")
    text: isDone ? qsTr("Three more puzzles") : qsTr("Three puzzles")

    onClicked: pages.pushPage("learn/PuzzlePage.qml", {})
}
