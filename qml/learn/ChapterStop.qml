pragma ComponentBehavior: Bound
import QtQuick

import Twenty48
import Twenty48.Models

// One chapter on the course's path. Open, it lists its steps.
Item {
    id: stop

    // A ChapterRow.
    required property var chapter
    required property CourseModel course
    readonly property bool isDone: chapter.doneCount === chapter.stepCount
    required property bool isLast
    required property bool isOpen

    signal opened
    signal stepChosen(step: int)

    implicitHeight: steps.y + (isOpen ? steps.height : 0) + (isLast ? 0 : Theme.margin)

    // The path to the next one.
    Rectangle {
        color: stop.isDone ? Theme.success : Theme.line
        height: stop.height
        visible: !stop.isLast
        width: Theme.tinyGap
        x: (picture.width - width) / 2
        y: heading.height / 2
    }
    BaseButton {
        id: heading

        Accessible.description: qsTr("%1. %2 of %3 done").arg(stop.chapter.summary).arg(stop.chapter.doneCount).arg(stop.chapter.stepCount)
        leftPadding: picture.width + Theme.gap
        objectName: stop.objectName + ":heading"
        rightPadding: badge.width + Theme.smallGap
        text: stop.chapter.title
        width: stop.width

        contentItem: Item {
            implicitHeight: Math.max(picture.height, words.implicitHeight)

            OptionText {
                id: words

                anchors.verticalCenter: parent.verticalCenter
                summary: stop.chapter.doneCount > 0 ? stop.chapter.doneCount + "/" + stop.chapter.stepCount + " · " + stop.chapter.summary : stop.chapter.summary
                title: heading.text
                width: parent.width
            }
        }

        onClicked: stop.opened()

        MiniBoard {
            id: picture

            anchors.verticalCenter: parent.verticalCenter
            height: width
            picture: stop.chapter.board
            width: Theme.miniBoard - Theme.gap
        }
        Tile {
            id: badge

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            faded: stop.isDone ? 0 : 1
            side: Theme.touchTarget - Theme.tinyGap
            value: stop.chapter.tile
            visible: value > 0
        }
    }
    Column {
        id: steps

        visible: stop.isOpen
        width: stop.width - x
        x: picture.width / 2 - Theme.touchTarget / 2
        y: heading.height

        Repeater {
            model: stop.isOpen ? stop.chapter.stepCount : 0

            BaseButton {
                id: row

                readonly property var facts: stop.course.steps[step]
                required property int index
                readonly property bool isNext: step === stop.course.nextStep
                readonly property int step: stop.chapter.firstStep + index

                Accessible.description: facts?.isDone ? qsTr("Done") : ""
                leftPadding: heading.leftPadding - steps.x
                objectName: "step:" + step
                text: facts?.title ?? ""
                width: steps.width

                contentItem: Label {
                    Accessible.ignored: true
                    color: row.isNext ? Theme.accent : Theme.ink
                    font.bold: row.isNext
                    text: row.text
                    verticalAlignment: Text.AlignVCenter
                }

                onClicked: stop.stepChosen(step)

                Rectangle {
                    anchors.verticalCenter: parent.verticalCenter
                    border.color: row.facts?.isDone ? color : row.isNext ? Theme.accent : Theme.cellFill
                    border.width: 1.5 * Theme.stroke
                    color: row.facts?.isDone ? Theme.success : Theme.paper
                    height: width
                    radius: width / 2
                    width: Theme.largeGap
                    x: (Theme.touchTarget - width) / 2

                    Icon {
                        anchors.fill: parent
                        anchors.margins: Theme.stroke
                        color: Theme.paper
                        objectName: "tick"
                        path: Icons.check
                        visible: row.facts?.isDone ?? false
                    }
                }
            }
        }
    }
}
