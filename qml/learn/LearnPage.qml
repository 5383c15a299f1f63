pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property CourseModel course: CourseModel {
        library: page.services.library
    }
    property int openChapter: course.nextChapter
    readonly property TrendModel recent: TrendModel {
        session: page.services.session
    }

    columnWidth: isWide ? wideWidth : readableWidth
    objectName: "learnPage"
    title: commands.learn.text

    T.StackView.onActivating: {
        course.reload();
        recent.setInView(true);
    }
    T.StackView.onDeactivating: recent.setInView(false)

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        TwoColumns {
            sideBySide: page.isWide

            first: [
                PushButton {
                    Layout.fillWidth: true
                    objectName: "continueCourse"
                    primary: true
                    text: page.course.nextStep === 0 ? qsTr("Start the course") : qsTr("Continue: %1").arg(page.course.steps[page.course.nextStep]?.title ?? "")
                    visible: page.course.nextStep >= 0

                    onClicked: page.commands.openStep(page.course.nextStep)
                },
                Column {
                    Layout.fillWidth: true

                    Repeater {
                        model: page.course.chapters.length

                        ChapterStop {
                            required property int index

                            chapter: page.course.chapters[index]
                            course: page.course
                            isLast: index === page.course.chapters.length - 1
                            isOpen: index === page.openChapter
                            objectName: "chapter:" + index
                            width: parent?.width ?? 0

                            onOpened: page.openChapter = isOpen ? -1 : index
                            onStepChosen: step => page.commands.openStep(step)
                        }
                    }
                }
            ]
            second: [
                Section {
                    title: qsTr("Practice")

                    PuzzleLink {
                        course: page.course
                        pages: page.pages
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
                            summary: qsTr("It stops at a mistake, says why, and offers the move back. That counts as a hint.")
                            text: qsTr("Coach my games")

                            onClicked: page.services.settings.coachesGames = !isOn
                        }
                    }
                },
                // It grows as games are reviewed, so nothing that can be tapped at first is under it.
                Section {
                    title: qsTr("Your recent games")

                    CardColumn {
                        padding: Theme.gap

                        Label {
                            Layout.fillWidth: true
                            objectName: "trend"
                            text: page.recent.trend
                        }
                        AccuracyChart {
                            accuracies: page.recent.accuracies
                            visible: accuracies.length > 1
                        }
                    }
                },
                HabitList {
                    commands: page.commands
                    habits: page.recent.habits
                }
            ]
        }
    }
}
