pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

CardColumn {
    id: chart

    readonly property list<real> bars: statistics.scoreBars
    readonly property real highest: bars.reduce((a, b) => Math.max(a, b), 0)
    required property StatisticsModel statistics

    spacing: Theme.tinyGap

    Caption {
        text: qsTr("Highest: %1").arg(chart.highest.toFixed(0))
    }

    Item {
        id: plot

        readonly property real pitch: width / Math.max(1, chart.bars.length)

        Accessible.name: qsTr("Scores from the oldest: %1").arg(Array.from(chart.bars, score => score.toFixed(0)).join(", "))
        Accessible.role: Accessible.Chart
        Layout.fillWidth: true
        implicitHeight: Theme.chartHeight

        Repeater {
            model: 3

            Rectangle {
                required property int index

                color: Theme.line
                height: Theme.hairline
                width: plot.width
                y: Math.round(plot.height * index / 2)
            }
        }

        Repeater {
            model: chart.bars.length

            Rectangle {
                required property int index

                color: chart.bars[index] === chart.highest ? Theme.gold : Theme.accent
                height: Math.max(Theme.stroke, Math.round(plot.height * (chart.bars[index] ?? 0) / Math.max(1, chart.highest)))
                objectName: "scoreBar"
                radius: Theme.tinyGap
                width: Math.floor(Math.min(Theme.largeGap, plot.pitch * 0.75))
                x: Math.round((index + 0.5) * plot.pitch - width / 2)
                y: plot.height - height
            }
        }
    }

    RowLayout {
        // A hidden chart has no width, and Qt 6.4 would wrap the dates to that without end.
        visible: chart.width > 0

        Caption {
            text: chart.statistics.firstDate
        }

        Caption {
            horizontalAlignment: Text.AlignRight
            text: chart.statistics.lastDate
            visible: text !== chart.statistics.firstDate
        }
    }

    Caption {
        text: qsTr("Each bar is the average of %n game(s).", "", chart.statistics.gamesPerBar)
        visible: chart.statistics.gamesPerBar > 1
    }
}
