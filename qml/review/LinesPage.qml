pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// What happened after a flagged move, and the better line, move for move.
SubPage {
    id: page

    readonly property int boardsWidth: controlsAside ? controls.x : width
    // On a phone on its side, every row is needed for the boards.
    readonly property bool controlsAside: width > 1.7 * height
    readonly property bool inBackground: Device.inBackground
    readonly property LinesModel lines: LinesModel {
        narrator: page.services.narrator
        notices: page.services.notices
        review: page.review
    }
    required property ReviewModel review
    // For the boards, with their titles.
    readonly property real room: keys.height - (controlsAside ? 0 : controls.height) - 3 * Theme.gap
    readonly property int sideAbove: Math.min(Theme.columnWidth, width - 2 * Theme.largeGap, (room - Theme.largeGap) / 2 - played.titleHeight)
    readonly property int sideBeside: Math.min(Theme.columnWidth, (boardsWidth - 4 * Theme.largeGap) / 2, room - 2 * played.titleHeight)
    readonly property int side: Math.max(1, stacked ? sideAbove : sideBeside)
    // Only if a title and its remark then fit on one line.
    readonly property bool stacked: sideAbove > Math.max(sideBeside, 11 * Theme.hintSize)

    gameName: review.gameName
    objectName: "linesPage"
    shownBoard: lines.better
    title: qsTr("The better line")

    onInBackgroundChanged: lines.goTo(lines.step)

    BoardKeys {
        id: keys

        anchors.fill: parent
        focus: true

        Keys.onSpacePressed: page.lines.togglePlaying()
        onBoardReadingRequested: page.lines.readBoards()
        onMoveRequested: direction => page.lines.goTo(page.lines.step + (direction === Direction.Left || direction === Direction.Up ? -1 : 1))

        Grid {
            columnSpacing: 2 * Theme.largeGap
            columns: page.stacked ? 1 : 2
            rowSpacing: Theme.largeGap
            x: Math.round((page.boardsWidth - width) / 2)
            y: Math.max(0, Math.round(((page.controlsAside ? keys.height : controls.y) - Theme.gap - height) / 2))

            Line {
                id: played

                line: page.lines.played
                objectName: "playedLine"
                outlined: true
                title: qsTr("What happened")
            }

            Line {
                line: page.lines.better
                objectName: "betterLine"
                outlined: false
                title: qsTr("Better")
            }
        }

        GridLayout {
            id: controls

            columnSpacing: Theme.smallGap
            columns: page.controlsAside ? 1 : 3
            rowSpacing: Theme.smallGap
            width: page.controlsAside ? 1.5 * Theme.touchTarget : Math.min(page.readableWidth, Theme.dialogWidth)
            x: page.controlsAside ? keys.width - width - Theme.margin : Math.round((keys.width - width) / 2)
            y: page.controlsAside ? Math.round((keys.height - height) / 2) : keys.height - height - Theme.gap

            IconButton {
                Layout.fillWidth: true
                autoRepeat: true
                objectName: "previous"
                path: Icons.previous
                text: qsTr("Previous move")

                onClicked: page.lines.goTo(page.lines.step - 1)
            }

            IconButton {
                Layout.fillWidth: true
                fill: Theme.accent
                iconColor: Theme.accentInk
                objectName: "playLines"
                path: page.lines.playing ? Icons.pause : Icons.play
                text: page.lines.playing ? qsTr("Pause") : qsTr("Play")

                onClicked: page.lines.togglePlaying()
            }

            IconButton {
                Layout.fillWidth: true
                autoRepeat: true
                objectName: "next"
                path: Icons.next
                text: qsTr("Next move")

                onClicked: page.lines.goTo(page.lines.step + 1)
            }
        }
    }

    actions: Caption {
        Accessible.name: qsTr("%1 of %2 moves").arg(page.lines.step).arg(page.lines.length)
        objectName: "step"
        text: page.lines.step + "/" + page.lines.length
    }

    component Line: Item {
        id: part

        required property LineBoard line
        required property bool outlined
        required property string title
        readonly property int titleHeight: Math.round(1.5 * Theme.hintSize) + Theme.gap

        height: view.y + view.height
        width: page.side

        FittedLabel {
            id: name

            font.pixelSize: Theme.hintSize
            font.weight: Font.DemiBold
            height: Math.round(1.5 * Theme.hintSize)
            text: part.title
            width: page.stacked ? Math.round(0.55 * part.width) : part.width
        }

        FittedLabel {
            color: Theme.softInk
            font.pixelSize: Theme.hintSize - Theme.stroke
            height: name.height
            horizontalAlignment: page.stacked ? Text.AlignRight : Text.AlignLeft
            text: part.line.remark
            width: part.width - x
            x: page.stacked ? name.width : 0
            y: page.stacked ? 0 : name.height
        }

        BoardView {
            id: view

            Accessible.name: part.title
            focusPolicy: Qt.NoFocus
            model: part.line
            side: page.side
            y: part.titleHeight + (page.stacked ? 0 : name.height)

            BoardArrow {
                Accessible.name: qsTr("The next move")
                board: view
                direction: part.line.direction
                objectName: "lineArrow"
                outlined: part.outlined
                z: 1
            }
        }
    }
}
