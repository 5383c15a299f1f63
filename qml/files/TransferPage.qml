pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// How a backup, a restore or the opening of several files goes, and what is not whole.
SubPage {
    id: page

    readonly property Transfer transfer: services.importExport.transfer

    objectName: "transferPage"
    title: transfer.isBackup ? commands.exportAll.text : qsTr("Open games")

    T.StackView.onRemoved: transfer.abandon()

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        CardColumn {
            spacing: Theme.gap

            ProgressBar {
                Layout.fillWidth: true
                value: page.transfer.running ? page.transfer.progress : 1
            }

            Label {
                Layout.fillWidth: true
                objectName: "transferStatus"
                text: page.transfer.status
            }

            // Apart, so that a tap meant for Stop cannot land on what comes after it.
            EqualRow {
                Layout.fillWidth: true
                spacing: Theme.smallGap

                PushButton {
                    enabled: page.transfer.running
                    objectName: "stopTransfer"
                    text: qsTr("Stop")

                    onClicked: page.transfer.stop()
                }

                PushButton {
                    enabled: !page.transfer.running
                    objectName: "afterTransfer"
                    primary: enabled
                    text: page.transfer.isBackup ? qsTr("Done") : page.commands.history.text

                    onClicked: page.transfer.isBackup ? page.close() : page.commands.history.trigger()
                }
            }
        }

        CardColumn {
            spacing: Theme.gap
            visible: page.transfer.unclaimedCount > 0

            Label {
                Layout.fillWidth: true
                text: qsTr("Did you play the %n Twenty48 game(s) among them? Only your own games count for your records.", "", page.transfer.unclaimedCount)
            }

            PushButton {
                Layout.fillWidth: true
                objectName: "claimAll"
                text: qsTr("Count as mine")

                onClicked: page.transfer.claimAll()
            }
        }

        Section {
            title: qsTr("What went wrong")
            visible: problems.text !== ""

            CardColumn {
                Label {
                    id: problems

                    Layout.fillWidth: true
                    objectName: "transferProblems"
                    text: page.transfer.problems.join("\n\n")
                }
            }
        }
    }
}
