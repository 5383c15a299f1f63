import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// Warnings take room of their own, so that they never hide the game.
Item {
    id: bar

    required property BrowserNotices browser
    required property var exportAll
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

        Warning {
            objectName: "download"
            text: bar.browser.download

            ProgressBar {
                Layout.fillWidth: true
                implicitHeight: 3 * Theme.stroke
                value: bar.browser.downloadedShare
                visible: !bar.browser.downloadFailed
            }

            PushButton {
                Layout.fillWidth: true
                objectName: "retryDownload"
                text: qsTr("Try again")
                visible: bar.browser.downloadFailed

                onClicked: bar.browser.retryRequested()
            }
        }

        Warning {
            dismissible: true
            objectName: "evictionWarning"
            text: bar.browser.eviction

            onDismissed: bar.browser.dismissEviction()

            PushButton {
                Layout.fillWidth: true
                objectName: "install"
                primary: true
                text: qsTr("Install")
                visible: bar.browser.canInstall

                onClicked: {
                    bar.browser.dismissEviction();
                    bar.browser.installRequested();
                }
            }

            PushButton {
                Layout.fillWidth: true
                objectName: "exportToKeep"
                text: qsTr("Export all games")

                onClicked: bar.exportAll()
            }
        }
    }

    component Warning: Rectangle {
        id: warning

        // What lies under the text.
        default property alias controls: controlRow.data
        property bool dismissible: false
        required property string text

        signal dismissed

        Layout.fillWidth: true
        color: Theme.warning
        implicitHeight: row.implicitHeight + (controlRow.children.length > 0 ? controlRow.implicitHeight + Theme.smallGap : 0)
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

        RowLayout {
            id: controlRow

            spacing: Theme.smallGap
            width: Math.min(Theme.columnWidth, warning.width - 2 * Theme.margin)
            x: row.x
            y: row.implicitHeight
        }
    }
}
