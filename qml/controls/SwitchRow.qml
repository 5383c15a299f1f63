import QtQuick
import QtQuick.Layouts
import Twenty48

// A switch, with a line that explains it.
ChoiceButton {
    id: row

    required property string summary

    Accessible.description: summary
    Accessible.role: Accessible.CheckBox
    Layout.fillWidth: true
    horizontalPadding: Theme.gap
    verticalPadding: Theme.smallGap

    contentItem: RowLayout {
        spacing: Theme.gap

        OptionText {
            summary: row.summary
            title: row.text
        }

        Rectangle {
            border.color: row.isOn ? Theme.accent : Theme.softInk
            border.width: Theme.stroke
            color: row.isOn ? Theme.accent : Theme.controlFill
            implicitHeight: Theme.iconSize + Theme.stroke
            implicitWidth: Math.round(1.7 * height)
            radius: height / 2

            Rectangle {
                color: row.isOn ? Theme.accentInk : Theme.softInk
                height: parent.height - 5 * Theme.stroke
                radius: height / 2
                width: height
                x: row.isOn ? parent.width - width - y : y
                y: (parent.height - height) / 2
            }
        }
    }

    Accessible.onToggleAction: clicked()
}
