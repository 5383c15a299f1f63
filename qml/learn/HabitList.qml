pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48

// Each habit leads to the lesson against it.
Section {
    id: list

    // Of HabitRow.
    required property var habits
    required property Commands commands

    title: qsTr("Habits to break")
    visible: habits.length > 0

    Repeater {
        model: list.habits.length

        LinkRow {
            required property int index

            Layout.fillWidth: true
            objectName: "habit"
            path: Icons.learn
            summary: list.habits[index]?.detail ?? ""
            text: list.habits[index]?.title ?? ""

            onClicked: list.commands.openStep(list.habits[index].step)
        }
    }
}
