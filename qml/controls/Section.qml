import QtQuick
import QtQuick.Layouts
import Twenty48

// A heading over the items put inside.
ColumnLayout {
    id: section

    required property string title

    Accessible.name: title
    Accessible.role: Accessible.Grouping
    Layout.fillWidth: true
    spacing: Theme.smallGap

    Label {
        Accessible.ignored: true
        Layout.fillWidth: true
        Layout.leftMargin: Theme.tinyGap
        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        font.weight: Font.DemiBold
        text: section.title
    }
}
