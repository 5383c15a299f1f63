import QtQuick
import QtQuick.Layouts
import Twenty48

// A heading over the items put inside. It is no layout itself, because Qt 6.4's nested layouts can
// miss that a child has grown.
Item {
    id: section

    default property alias content: column.data
    required property string title

    Accessible.name: title
    Accessible.role: Accessible.Grouping
    Layout.fillWidth: true
    implicitHeight: column.y + column.implicitHeight

    Label {
        id: heading

        Accessible.ignored: true
        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        font.weight: Font.DemiBold
        text: section.title
        width: section.width - x
        x: Theme.tinyGap
    }

    ColumnLayout {
        id: column

        spacing: Theme.smallGap
        width: section.width
        y: heading.height + Theme.tinyGap + Theme.stroke
    }
}
