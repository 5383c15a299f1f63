pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// How the opening of several files goes, and which of them are bad.
SubPage {
    id: page

    readonly property ImportBatch batch: services.importExport.batch

    objectName: "importPage"
    title: qsTr("Open games")

    T.StackView.onRemoved: batch.stop()

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        CardColumn {
            spacing: Theme.gap

            ProgressBar {
                Layout.fillWidth: true
                value: page.batch.progress
            }

            Label {
                Layout.fillWidth: true
                objectName: "importStatus"
                text: page.batch.status
            }

            // Apart, so that a tap meant for Stop cannot land on what comes after it.
            EqualRow {
                Layout.fillWidth: true
                spacing: Theme.smallGap

                PushButton {
                    enabled: page.batch.running
                    objectName: "stopImport"
                    text: qsTr("Stop")

                    onClicked: page.batch.stop()
                }

                PushButton {
                    enabled: !page.batch.running
                    objectName: "showHistory"
                    primary: enabled
                    text: qsTr("History")

                    onClicked: page.historyRequested()
                }
            }
        }

        Section {
            title: qsTr("Not opened")
            visible: failures.text !== ""

            CardColumn {
                Label {
                    id: failures

                    Layout.fillWidth: true
                    objectName: "importFailures"
                    text: page.batch.running ? "" : page.batch.failures.join("\n\n")
                }
            }
        }
    }
}
