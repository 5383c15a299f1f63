import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property DailyModel daily: DailyModel {
        notices: page.services.notices
        session: page.services.session
    }

    columnWidth: isWide ? wideWidth : readableWidth
    objectName: "dailyPage"
    title: qsTr("Daily challenge")

    footing: Caption {
        horizontalAlignment: Text.AlignHCenter
        padding: Theme.margin
        text: qsTr("Loading…")
        visible: page.daily.loading
        width: page.width
    }

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        TwoColumns {
            sideBySide: page.isWide
            visible: !page.daily.loading

            first: TodayCard {
                daily: page.daily

                onPlayRequested: {
                    if (page.daily.play())
                        page.pages.showBoard();
                }
                onShareRequested: page.pages.pushPage("share/SharePage.qml", {
                    isDailyResult: true
                })
            }
            second: [
                CardColumn {
                    spacing: Theme.margin
                    visible: page.daily.longestStreak > 0

                    WeekStrip {
                        daily: page.daily
                    }

                    EqualRow {
                        Layout.fillWidth: true
                        spacing: Theme.wordGap

                        Figure {
                            caption: qsTr("Days in a row")
                            number: page.daily.streak
                            objectName: "streak"
                        }

                        Figure {
                            caption: qsTr("Longest run")
                            number: page.daily.longestStreak
                        }

                        Figure {
                            caption: qsTr("Goals reached")
                            number: page.daily.goalsMet
                            objectName: "goalsMet"
                        }
                    }
                },
                Section {
                    title: qsTr("How it works")

                    CardColumn {
                        spacing: Theme.gap

                        Rule {
                            path: Icons.calendar
                            text: qsTr("Everyone gets the same tiles today. The goals grow harder from Monday to Sunday.")
                        }

                        Rule {
                            path: Icons.flag
                            text: qsTr("Only your first attempt counts.")
                        }

                        Rule {
                            path: Icons.hint
                            text: qsTr("A hint, or a different move after an undo, locks your result. You are asked first.")
                        }
                    }
                },
                PushButton {
                    Layout.fillWidth: true
                    objectName: "goBack"
                    text: qsTr("Back to your other game")
                    visible: page.daily.canGoBack

                    onClicked: {
                        if (page.daily.goBack())
                            page.pages.showBoard();
                    }
                }
            ]
        }
    }

    component Rule: Label {
        id: rule

        required property string path

        Layout.fillWidth: true
        Layout.minimumHeight: Theme.iconSize
        font.pixelSize: Theme.smallSize
        leftPadding: Theme.iconSize + Theme.gap
        verticalAlignment: Text.AlignVCenter

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.softInk
            path: rule.path
        }
    }
}
