import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// How the player does with one size and set of rules.
CardColumn {
    id: overview

    required property bool showsTimes
    required property StatisticsModel statistics

    objectName: "overview"
    padding: Theme.gap
    spacing: Theme.gap

    Caption {
        font.pixelSize: Theme.smallSize
        horizontalAlignment: Text.AlignHCenter
        objectName: "variantTitle"
        text: [overview.statistics.variantTitle, overview.statistics.variantDetail].join("\n").trim()
    }
    EqualRow {
        Layout.fillWidth: true
        spacing: Theme.wordGap

        Figure {
            caption: qsTr("Best")
            number: Typesetter.grouped(overview.statistics.best)
            objectName: "bestScore"

            CleanStar {
                visible: overview.statistics.isBestClean
                x: Math.round((parent.width + (parent as Figure).captionWidth) / 2) + Theme.stroke
                y: Theme.stroke
            }
        }
        Figure {
            caption: qsTr("Average")
            number: Typesetter.grouped(overview.statistics.averageScore)
            objectName: "average"
            visible: overview.statistics.averageScore > 0
        }
        Figure {
            caption: qsTr("Games")
            number: overview.statistics.games
            objectName: "games"
        }
        Figure {
            caption: qsTr("Time")
            number: overview.statistics.timePlayed
        }
    }
    Heading {
        text: overview.showsTimes ? qsTr("Your tiles: first made, and best time") : qsTr("Your tiles: first made, and how often")
    }
    TileShelf {
        showsTimes: overview.showsTimes
        tiles: overview.statistics.shelf
    }
    Heading {
        text: qsTr("Your scores")
        visible: chart.visible
    }
    ScoreChart {
        id: chart

        bars: overview.statistics.scoreBars
        visible: bars.length > 2
    }

    component Heading: Caption {
        Layout.bottomMargin: -Theme.tinyGap
        Layout.topMargin: Theme.tinyGap
        font.pixelSize: Theme.smallSize
        font.weight: Font.DemiBold
    }
}
