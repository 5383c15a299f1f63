import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property bool hasGames: !statistics.loading && statistics.games > 0
    readonly property StatisticsModel statistics: StatisticsModel

    objectName: "statisticsPage"
    title: qsTr("Statistics")

    Component.onCompleted: statistics.load()

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        CardColumn {
            border.width: 0
            color: Theme.warning
            padding: Theme.gap
            visible: !page.statistics.loading && page.statistics.remark !== ""

            Label {
                Layout.fillWidth: true
                font.pixelSize: Theme.smallSize
                objectName: "damageRemark"
                text: page.statistics.remark
            }
        }

        CardColumn {
            padding: Theme.gap
            visible: page.hasGames

            EqualRow {
                Layout.fillWidth: true
                spacing: Theme.wordGap

                Figure {
                    caption: qsTr("Games")
                    objectName: "games"
                    number: page.statistics.games
                }

                Figure {
                    caption: qsTr("Wins")
                    objectName: "wins"
                    number: page.statistics.wins
                }

                Figure {
                    caption: qsTr("Moves")
                    objectName: "moves"
                    number: page.statistics.moves.toFixed(0)
                }

                Figure {
                    caption: qsTr("Time")
                    number: page.statistics.timePlayed
                }
            }
        }

        Icon {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredHeight: Theme.touchTarget
            Layout.preferredWidth: Theme.touchTarget
            Layout.topMargin: Theme.touchTarget
            color: Theme.softInk
            path: Icons.statistics
            visible: !page.hasGames && !page.statistics.loading
        }

        Label {
            Layout.fillWidth: true
            color: Theme.softInk
            horizontalAlignment: Text.AlignHCenter
            text: page.statistics.loading ? qsTr("Loading…") : qsTr("Play a game to see your records.")
            visible: !page.hasGames
        }

        Section {
            title: qsTr("Records")
            visible: page.hasGames

            Segmented {
                current: page.statistics.variantIndex
                labels: page.statistics.variantTitles
                objectName: "variant"
                values: labels.map((title, index) => String(index))

                onChosen: value => page.statistics.variantIndex = Number(value)
            }

            Segmented {
                current: page.statistics.assisted ? "assisted" : "own"
                labels: [qsTr("On your own"), qsTr("Assisted")]
                objectName: "help"
                values: ["own", "assisted"]
                visible: page.statistics.hasAssisted

                onChosen: value => page.statistics.assisted = value === "assisted"
            }

            CardColumn {
                padding: Theme.gap

                EqualRow {
                    Layout.fillWidth: true

                    Figure {
                        caption: qsTr("Best score")
                        objectName: "bestScore"
                        number: page.statistics.bestScore.toFixed(0)
                    }

                    Figure {
                        caption: qsTr("Best tile")
                        number: page.statistics.bestTile.toFixed(0)
                    }
                }

                Label {
                    Layout.fillWidth: true
                    color: Theme.softInk
                    font.pixelSize: Theme.captionSize
                    horizontalAlignment: Text.AlignHCenter
                    text: [page.statistics.variantDetail, page.statistics.assisted && page.statistics.hasAssisted ? qsTr("A game is assisted if it used the coach, was a retry, began from a chosen position, or went another way after an undo.") : ""].join("\n").trim()
                    visible: text !== ""
                }
            }
        }

        Section {
            title: qsTr("Best tiles reached")
            visible: page.hasGames && page.statistics.tileValues.length > 0

            TileChart {
                counts: page.statistics.tileCounts
                values: page.statistics.tileValues
            }
        }

        Section {
            title: qsTr("Scores over time")
            visible: page.hasGames && page.statistics.scoreBars.length > 0

            ScoreChart {
                statistics: page.statistics
            }
        }
    }
}
