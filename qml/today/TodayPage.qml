import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// What there is to do today. The game opens here when the last one is over.
SubPage {
    id: page

    readonly property CourseModel course: CourseModel {
        library: page.services.library
    }
    readonly property DailyModel daily: DailyModel {
        day: page.day
        notices: page.services.notices
        session: page.services.session
    }
    // The one to show first, or -1 for today.
    property int day: -1
    // It reviews the latest games, whose mistakes then become puzzles.
    readonly property TrendModel recent: TrendModel {
        session: page.services.session
    }
    readonly property bool isBetweenGames: services.game.state === GameModel.Stuck || services.game.state === GameModel.Ended

    columnWidth: isWide ? wideWidth : readableWidth
    objectName: "todayPage"
    title: commands.today.text

    Component.onCompleted: Qt.callLater(() => newGame.visible && newGame.forceActiveFocus())
    T.StackView.onActivating: {
        course.reload();
        recent.setInView(!services.browserNotices.savesData);
    }
    T.StackView.onDeactivating: recent.setInView(false)

    ScrollColumn {
        id: column

        anchors.fill: parent
        columnWidth: page.columnWidth

        TwoColumns {
            sideBySide: page.isWide
            spacing: Theme.gap

            first: [
                PushButton {
                    id: newGame

                    Layout.fillWidth: true
                    objectName: "newGame"
                    primary: true
                    text: page.commands.newGame.text
                    visible: page.isBetweenGames

                    onClicked: page.commands.newGame.trigger()
                },
                ChallengeCard {
                    daily: page.daily
                    enabled: !page.daily.loading
                    leads: !page.isBetweenGames

                    onPlayRequested: {
                        if (page.daily.play())
                            page.pages.showBoard();
                    }
                    onShareRequested: page.pages.pushPage("share/SharePage.qml", {
                        day: page.daily.day
                    })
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
                },
                LinkRow {
                    Layout.fillWidth: true
                    objectName: "nextMission"
                    path: Icons.learn
                    summary: (page.course.chapters[page.course.nextChapter]?.title ?? "") + " · " + (page.course.steps[page.course.nextStep]?.title ?? "")
                    text: qsTr("Next in the course")
                    visible: page.course.nextStep >= 0

                    onClicked: page.commands.openStep(page.course.nextStep)
                },
                PuzzleLink {
                    course: page.course
                    pages: page.pages
                }
            ]
            second: MedalCalendar {
                daily: page.daily

                onDayChosen: column.scrollTo(0)
            }
        }
    }
}
