import QtQuick
import QtQuick.Layouts
import Twenty48

// An option's name over its explanation. The button that holds it speaks for both.
ColumnLayout {
    id: option

    required property string summary
    required property string title

    spacing: Theme.hairline

    Label {
        Accessible.ignored: true
        Layout.fillWidth: true
        font.weight: Font.DemiBold
        text: option.title
    }

    Label {
        Accessible.ignored: true
        Layout.fillWidth: true
        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        text: option.summary
    }
}
