import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property LearnModel learn: LearnModel {
        session: page.services.session
    }

    columnWidth: isWide ? wideWidth : readableWidth
    objectName: "learnPage"
    title: qsTr("Learn and practise")

    T.StackView.onActivating: learn.setInView(true)
    T.StackView.onDeactivating: learn.setInView(false)

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        TwoColumns {
            sideBySide: page.isWide

            first: [
                ExerciseList {
                    id: course

                    title: qsTr("The course")
                    exercises: page.learn.lessons
                    rowName: "lesson"
                    path: Icons.learn

                    onChosen: lesson => page.pages.pushPage("learn/PuzzlePage.qml", {
                            lesson
                        })
                },
                Section {
                    title: qsTr("Practice")

                    LinkRow {
                        Layout.fillWidth: true
                        enabled: page.learn.hasDrills
                        objectName: "drills"
                        path: Icons.review
                        summary: page.learn.drillsSummary
                        text: qsTr("Your mistakes")

                        onClicked: page.pages.pushPage("learn/PuzzlePage.qml", {})
                    }

                    LinkRow {
                        Layout.fillWidth: true
                        objectName: "analysis"
                        path: Icons.practice
                        summary: qsTr("Set up a position, and try any move")
                        text: qsTr("Analysis board")

                        onClicked: page.pages.pushPage("analysis/AnalysisPage.qml", {})
                    }
                    CardColumn {
                        padding: Theme.tinyGap

                        SwitchRow {
                            isOn: page.services.settings.coachesGames
                            objectName: "coachGames"
                            summary: qsTr("It stops at a mistake, says why, and offers the move back. A stop makes the game assisted.")
                            text: qsTr("Coach my games")

                            onClicked: page.services.settings.coachesGames = !isOn
                        }
                    }
                }
            ]
            second: [
                ExerciseList {
                    id: endgames

                    title: qsTr("Endgames for experts")
                    exercises: page.learn.endgames
                    rowName: "endgame"
                    path: Icons.crown

                    onChosen: start => page.pages.pushPage("learn/EndgamePage.qml", {
                            start
                        })
                },
                ColumnLayout {
                    // It grows as games are reviewed, so nothing in view may be under it.
                    parent: page.isWide ? endgames.parent : course.parent
                    spacing: Theme.margin + Theme.tinyGap

                    Section {
                        title: qsTr("Your recent games")

                        CardColumn {
                            padding: Theme.gap

                            Label {
                                Layout.fillWidth: true
                                objectName: "trend"
                                text: page.learn.trend
                            }

                            AccuracyChart {
                                accuracies: page.learn.accuracies
                                visible: accuracies.length > 1
                            }
                        }
                    }

                    HabitList {
                        habits: page.learn.habits
                        pages: page.pages
                    }
                }
            ]
        }
    }
}
