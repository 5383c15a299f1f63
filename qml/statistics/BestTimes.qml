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

            RowLayout {
                id: row

                required property int index
                readonly property var record: section.statistics.bestTimes[index]

                Accessible.name: qsTr("%1: %2").arg(record?.tile ?? "").arg(record?.time ?? "")
                Accessible.role: Accessible.StaticText

                Label {
                    Accessible.ignored: true
                    Layout.fillWidth: true
                    font.bold: true
                    text: row.record?.tile ?? ""
                }

                Label {
                    Accessible.ignored: true
                    text: row.record?.time ?? ""
                }
            }
        }
    }
}
