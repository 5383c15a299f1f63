import QtQuick
import QtQuick.Layouts
import Twenty48

// One of several options, with a line that explains it.
BaseButton {
    id: row

    required property bool selected
    required property string summary

    Accessible.checkable: true
    Accessible.checked: selected
    Accessible.description: summary
    Accessible.role: Accessible.RadioButton
    Layout.fillWidth: true
    horizontalPadding: Theme.gap
    verticalPadding: Theme.smallGap

    contentItem: RowLayout {
        spacing: Theme.gap

        Rectangle {
            border.color: row.selected ? Theme.accent : Theme.softInk
            border.width: row.selected ? Math.round(0.3 * width) : Theme.stroke
            color: "transparent"
            implicitHeight: implicitWidth
            implicitWidth: Theme.iconSize - Theme.tinyGap
            radius: width / 2
        }

        OptionText {
            summary: row.summary
            title: row.text
        }
    }
}
