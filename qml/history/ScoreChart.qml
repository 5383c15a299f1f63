pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48

// A bar for each game, from the oldest.
Item {
    id: chart

    required property list<real> bars
    readonly property real highest: bars.reduce((a, b) => Math.max(a, b), 0)
    readonly property real pitch: width / Math.max(12, bars.length)

    Accessible.name: qsTr("Scores from the oldest: %1").arg(Array.from(bars, score => score.toFixed(0)).join(", "))
    Accessible.role: Accessible.Chart
    Layout.fillWidth: true
    implicitHeight: Theme.touchTarget

    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.line
        height: Theme.hairline
        width: chart.width
    }
    Repeater {
        model: chart.bars.length

        Rectangle {
            required property int index

            color: chart.bars[index] === chart.highest ? Theme.gold : Theme.cellFill
            height: Math.max(Theme.stroke, Math.round(chart.height * (chart.bars[index] ?? 0) / Math.max(1, chart.highest)))
            objectName: "scoreBar"
            radius: Theme.stroke
            width: Math.floor(chart.pitch * 0.75)
            x: Math.round((index + 0.5) * chart.pitch - width / 2)
            y: chart.height - height
        }
    }
}
