pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48

// A choice among a few short options, side by side. It shows `current` and only asks for a change.
Rectangle {
    id: control

    required property string current
    required property list<string> labels
    // Narrower than this, the options wrap onto further rows.
    property real minimumOptionWidth: Theme.touchTarget
    required property list<string> values

    signal chosen(value: string)

    Layout.fillWidth: true
    color: Theme.well
    implicitHeight: grid.implicitHeight
    radius: Theme.radius

    GridLayout {
        id: grid

        readonly property int rowCount: Math.ceil(options.count / Math.max(1, Math.floor(width / control.minimumOptionWidth)))

        columnSpacing: 0
        columns: Math.ceil(options.count / Math.max(1, rowCount))
        rowSpacing: 0
        width: control.width

        Repeater {
            id: options

            model: control.values.length

            BaseButton {
                id: option

                required property int index
                readonly property bool selected: value === control.current
                readonly property string value: control.values[index] ?? ""

                Accessible.checkable: true
                Accessible.checked: selected
                Accessible.role: Accessible.RadioButton
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                fill: selected ? Theme.accent : Theme.well
                objectName: control.objectName + ":" + value
                padding: Theme.tinyGap
                text: control.labels[index] ?? ""

                contentItem: Label {
                    Accessible.ignored: true
                    color: option.selected ? Theme.accentInk : Theme.ink
                    font.weight: option.selected ? Font.DemiBold : Font.Normal
                    horizontalAlignment: Text.AlignHCenter
                    text: option.text
                    verticalAlignment: Text.AlignVCenter
                }

                onClicked: control.chosen(value)
            }
        }
    }
}
