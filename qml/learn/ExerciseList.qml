pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48

// Lessons or endgames, each ticked once it is done.
Section {
    id: list

    // Of ExerciseRow.
    required property var exercises
    required property string path
    required property string rowName

    signal chosen(index: int)

    Repeater {
        model: list.exercises.length

        LinkRow {
            required property int index
            readonly property bool isDone: list.exercises[index].isDone

            Accessible.description: isDone ? qsTr("Done. %1").arg(summary) : summary
            Layout.fillWidth: true
            iconColor: isDone ? Theme.success : Theme.accent
            objectName: list.rowName + ":" + index
            path: isDone ? Icons.check : list.path
            summary: list.exercises[index].summary
            text: list.exercises[index].title

            onClicked: list.chosen(index)
        }
    }
}
