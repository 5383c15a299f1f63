pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// A choice among a few short options, side by side. It shows `current` and only asks for a change.
Rectangle {
    id: control

    required property string current
    required property list<string> labels
    required property list<string> values

    signal chosen(value: string)

    Layout.fillWidth: true
    color: Theme.controlFill
    implicitHeight: row.implicitHeight
    radius: Theme.radius

    EqualRow {
        id: row

        width: control.width

        Repeater {
            model: control.values.length

            Segment {
                readonly property string choice: control.values[index] ?? ""
                required property int index

                objectName: control.objectName + ":" + choice
                isOn: choice === control.current
                text: control.labels[index] ?? ""

                onClicked: control.chosen(choice)
            }
        }
    }
}
