pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property DailyModel daily: DailyModel

    objectName: "dailyPage"
    title: qsTr("Daily challenge")

    footer: Caption {
        horizontalAlignment: Text.AlignHCenter
        padding: Theme.margin
        text: qsTr("Loading…")
        visible: page.daily.loading
    }

    Component.onCompleted: daily.open()
    T.StackView.onRemoved: daily.close()

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        CardColumn {
            spacing: Theme.gap
            visible: !page.daily.loading

            Label {
                Accessible.role: Accessible.Heading
                Layout.fillWidth: true
                font.bold: true
                font.pixelSize: Theme.titleSize
                objectName: "date"
                text: page.daily.date
            }

            Label {
                Layout.fillWidth: true
                color: Theme.softInk
                font.pixelSize: Theme.smallSize
                objectName: "dailyRemark"
                text: !page.daily.played ? qsTr("One classic game, the same for everyone today. Only your first attempt counts. Its score stops if you take a hint, or undo and play differently. The game you are playing is kept.") : page.daily.settled ? qsTr("This is your result for today. Playing on or again will not change it.") : qsTr("Your first attempt is under way. This is your result so far.")
            }

            EqualRow {
                Layout.fillWidth: true
                spacing: Theme.wordGap
                visible: page.daily.played

                Figure {
                    caption: qsTr("Score")
                    number: page.daily.score.toFixed(0)
                    objectName: "dailyScore"
                }

                Figure {
                    caption: qsTr("Best tile")
                    number: page.daily.bestTile.toFixed(0)
                }
            }

            EqualRow {
                Layout.fillWidth: true
                spacing: Theme.smallGap

                PushButton {
                    objectName: "playDaily"
                    primary: !page.daily.settled
                    text: page.daily.underWay ? qsTr("Continue") : page.daily.played ? qsTr("Try again") : qsTr("Start")

                    onClicked: {
                        if (page.daily.play())
                            page.showGame();
                    }
                    onVisibleChanged: {
                        if (visible)
                            forceActiveFocus();
                    }
                }

                PushButton {
                    objectName: "copyResult"
                    primary: page.daily.settled
                    text: qsTr("Copy result")
                    visible: page.daily.played

                    onClicked: page.daily.copyResult()
                }
            }
        }

        Section {
            title: qsTr("Days in a row")
            visible: !page.daily.loading

            CardColumn {
                padding: Theme.gap
                spacing: Theme.gap

                EqualRow {
                    Layout.fillWidth: true
                    spacing: Theme.wordGap

                    Figure {
                        caption: qsTr("Current")
                        number: page.daily.streak
                        objectName: "streak"
                    }

                    Figure {
                        caption: qsTr("Longest")
                        number: page.daily.longestStreak
                    }
                }

                WeekStrip {
                    daily: page.daily
                }
            }
        }

        PushButton {
            Layout.fillWidth: true
            objectName: "goBack"
            text: qsTr("Back to your other game")
            visible: !page.daily.loading && page.daily.canGoBack

            onClicked: {
                if (page.daily.goBack())
                    page.showGame();
            }
        }
    }
}
