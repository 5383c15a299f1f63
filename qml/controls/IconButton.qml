import QtQuick
import QtQuick.Layouts
import Twenty48

// An icon, with its text below it if `labelled`.
BaseButton {
    id: button

    property color iconColor: Theme.ink
    property bool labelled: false
    required property string path

    padding: Theme.tinyGap

    contentItem: ColumnLayout {
        spacing: 0

        Icon {
            Layout.alignment: Qt.AlignCenter
            color: button.iconColor
            path: button.path
        }

        Label {
            Accessible.ignored: true
            Layout.fillWidth: true
            color: Theme.softInk
            font.pixelSize: Theme.captionSize
            horizontalAlignment: Text.AlignHCenter
            text: button.text
            visible: button.labelled
        }
    }
}
