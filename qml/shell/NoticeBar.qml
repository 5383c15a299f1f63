import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// Warnings take room of their own, so that they never hide the game.
Item {
    id: bar

    required property Notices notices

    implicitHeight: warnings.height

    ScrollColumn {
        id: warnings

        bottomPadding: 0
        columnWidth: width
        focus: false
        height: Math.min(implicitHeight, 0.4 * Window.height)
        spacing: 0
        topPadding: 0
        width: bar.width

        Warning {
            objectName: "saveWarning"
            text: bar.notices.saveWarning
        }

        Warning {
            dismissible: true
            objectName: "warning"
            text: bar.notices.warning

            onDismissed: bar.notices.dismiss()
        }
    }

    component Warning: Rectangle {
        id: warning

        property bool dismissible: false
        required property string text

        signal dismissed

        Layout.fillWidth: true
        color: Theme.warning
        implicitHeight: row.implicitHeight
        visible: text !== ""

        RowLayout {
            id: row

            spacing: 0
            width: Math.min(Theme.columnWidth, warning.width - Theme.margin - (warning.dismissible ? Theme.tinyGap : Theme.margin))
            x: Math.max(Theme.margin, Math.round((warning.width - width) / 2))

            Label {
                Accessible.role: Accessible.AlertMessage
                Layout.bottomMargin: Theme.smallGap
                Layout.fillWidth: true
                Layout.topMargin: Theme.smallGap
                font.pixelSize: Theme.smallSize
                text: warning.text
            }

            IconButton {
                Layout.alignment: Qt.AlignTop
                objectName: "dismiss"
                path: Icons.close
                text: qsTr("Close")
                visible: warning.dismissible

                onClicked: warning.dismissed()
            }
        }
    }
}
