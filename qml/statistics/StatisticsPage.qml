import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property bool hasCharts: hasTileChart || hasScoreChart
    readonly property bool hasScoreChart: statistics.scoreBars.length > 2
    readonly property bool hasTileChart: statistics.bestTiles.length > 1
    readonly property bool hasGames: !statistics.loading && statistics.games > 0
    readonly property StatisticsModel statistics: StatisticsModel {
        session: page.services.session
    }

    columnWidth: isWide && hasCharts ? wideWidth : readableWidth
    objectName: "statisticsPage"
    title: qsTr("Statistics")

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

        TwoColumns {
            sideBySide: page.columnWidth > page.readableWidth
            visible: page.hasGames

            first: [
                Segmented {
                    current: page.statistics.variantIndex
                    labels: page.statistics.variantTitles
                    objectName: "variant"
                    values: labels.map((title, index) => String(index))
                    visible: labels.length > 1

                    onChosen: value => page.statistics.variantIndex = Number(value)
                },
                RecordsCard {
                    statistics: page.statistics
                },
                BestTimes {
                    statistics: page.statistics
                    visible: page.services.settings.showsClock && statistics.bestTimes.length > 0
                },
                Section {
                    title: qsTr("All your games")

                    CardColumn {
                        padding: Theme.gap

                        EqualRow {
                            Layout.fillWidth: true
                            spacing: Theme.wordGap

                            Figure {
                                caption: qsTr("Games")
                                number: page.statistics.games
                                objectName: "games"
                            }

                            Figure {
                                caption: qsTr("Wins")
                                number: page.statistics.wins
                                objectName: "wins"
                            }

                            Figure {
                                caption: qsTr("Moves")
                                number: page.statistics.moves.toFixed(0)
                                objectName: "moves"
                            }

                            Figure {
                                caption: qsTr("Time")
                                number: page.statistics.timePlayed
                            }
                        }
                    }
                }
            ]
            second: [
                Section {
                    title: qsTr("Scores over time")
                    visible: page.hasScoreChart

                    ScoreChart {
                        statistics: page.statistics
                    }
                },
                Section {
                    title: qsTr("Best tiles reached")
                    visible: page.hasTileChart

                    TileChart {
                        tiles: page.statistics.bestTiles
                    }
                }
            ]
        }
    }
}
