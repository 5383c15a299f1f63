import QtQuick
import Twenty48

// An icon, with its text below it if `labelled`.
BaseButton {
    id: button

    property color iconColor: Theme.ink
    property bool labelled: false
    required property string path

    verticalPadding: Theme.tinyGap

    contentItem: Item {
        implicitHeight: icon.height + (button.labelled ? label.height : 0)
        implicitWidth: Math.max(icon.width, button.labelled ? Math.ceil(label.implicitWidth) : 0)

        Icon {
            id: icon

            color: button.iconColor
            // The label keeps its contrast.
            opacity: enabled ? 1 : 0.3
            path: button.path
            x: Math.round((parent.width - width) / 2)
            y: button.labelled ? 0 : Math.round((parent.height - height) / 2)
        }

        Label {
            id: label

            Accessible.ignored: true
            color: Theme.softInk
            font.pixelSize: Theme.captionSize
            horizontalAlignment: Text.AlignHCenter
            text: button.labelled ? button.text : ""
            visible: button.labelled
            width: parent.width
            y: icon.height
        }
    }
}
