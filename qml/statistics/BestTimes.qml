pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The shortest time to each tile, from the largest.
Section {
    id: section

    required property StatisticsModel statistics

    objectName: "bestTimes"
    title: qsTr("Best times")

    CardColumn {
        spacing: Theme.tinyGap

        Repeater {
            model: section.statistics.bestTimes.length

            Label {
                id: row

                required property int index
                readonly property var record: section.statistics.bestTimes[index]

                Accessible.name: qsTr("%1: %2").arg(text).arg(time.text)
                Layout.fillWidth: true
                font.bold: true
                text: record?.tile ?? ""
                wrapMode: Text.NoWrap

                Label {
                    id: time

                    Accessible.ignored: true
                    anchors.right: parent.right
                    text: row.record?.time ?? ""
                    wrapMode: Text.NoWrap
                }
            }
        }
    }
}
