import QtQuick
import QtQuick.Layouts
import Twenty48

// Two stacks of items: side by side where there is room, or else the second under the first.
Item {
    id: columns

    readonly property int columnWidth: sideBySide ? Math.floor((width - Theme.largeGap) / 2) : width
    property alias first: firstColumn.data
    property alias second: secondColumn.data
    required property bool sideBySide
    property alias spacing: firstColumn.spacing

    Layout.fillWidth: true
    implicitHeight: Math.max(firstColumn.implicitHeight, secondColumn.y + secondColumn.implicitHeight)

    ColumnLayout {
        id: firstColumn

        spacing: Theme.margin + Theme.tinyGap
        width: columns.columnWidth
    }

    ColumnLayout {
        id: secondColumn

        spacing: firstColumn.spacing
        width: columns.columnWidth
        x: columns.width - width
        y: columns.sideBySide ? 0 : firstColumn.implicitHeight + spacing
    }
}
