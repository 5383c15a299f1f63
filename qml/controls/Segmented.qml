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

            BaseButton {
                id: option

                required property int index
                readonly property bool selected: choice === control.current
                readonly property string choice: control.values[index] ?? ""

                Accessible.checkable: true
                Accessible.checked: selected
                Accessible.role: Accessible.RadioButton
                fill: selected ? Theme.card : "transparent"
                objectName: control.objectName + ":" + choice
                outline: selected ? Theme.accent : "transparent"
                horizontalPadding: Theme.wordGap
                verticalPadding: Theme.tinyGap
                text: control.labels[index] ?? ""

                contentItem: Label {
                    Accessible.ignored: true
                    color: option.selected || option.down ? Theme.ink : Theme.softInk
                    font.weight: Font.DemiBold
                    horizontalAlignment: Text.AlignHCenter
                    text: option.text
                    verticalAlignment: Text.AlignVCenter
                }

                onClicked: control.chosen(choice)
            }
        }
    }
}
