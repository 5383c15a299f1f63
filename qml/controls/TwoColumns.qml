import QtQuick
import QtQuick.Layouts
import Twenty48

// Two stacks of items: side by side where there is room, or else the second under the first.
Item {
    id: columns

    readonly property int columnWidth: sideBySide ? Math.floor((width - Theme.largeGap) / 2) : width
    property alias first: first.data
    property alias second: second.data
    required property bool sideBySide

    Layout.fillWidth: true
    implicitHeight: Math.max(first.implicitHeight, second.y + second.implicitHeight)

    ColumnLayout {
        id: first

        spacing: Theme.margin + Theme.tinyGap
        width: columns.columnWidth
    }

    ColumnLayout {
        id: second

        spacing: first.spacing
        width: columns.columnWidth
        x: columns.width - width
        y: columns.sideBySide ? 0 : first.implicitHeight + spacing
    }
}
