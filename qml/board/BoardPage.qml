import QtQuick
import Twenty48
import Twenty48.Models

// A page about a board. The board stays in view, and what is put inside scrolls below or beside it.
SubPage {
    id: page

    readonly property alias board: board
    // What lies above the board, across the page, and the height to keep for it.
    property alias lead: lead.data
    property int leadHeight: 0
    // What stays in view under the column.
    property alias pinned: pinned.data
    // These three are as in BoardView.
    property alias glows: board.glows
    property alias pull: board.pull
    property alias spotlight: board.spotlight
    required property string boardDescription
    // Of the height, in portrait.
    required property real boardShare
    readonly property int boardSide: Math.max(1, landscape ? Math.min(roomHeight - Theme.smallGap, Theme.largestBoard, width - 2 * Theme.margin - Theme.largeGap - Theme.sideColumnWidth) : Math.min(readableWidth, boardShare * roomHeight * model.columns / model.rows))
    // Above the board, in portrait.
    property int boardTop: Theme.gap
    readonly property alias columnScrolls: column.interactive
    default property alias content: column.content
    readonly property bool landscape: width - Theme.sideColumnWidth > 0.8 * height
    required property BoardModel model
    readonly property Narrator narrator: services.narrator
    // What lies over the board.
    property alias overlay: overlay.data
    // Not from the header's own height, which depends on the width chosen here.
    readonly property real roomHeight: height - Theme.touchTarget - 2 * Theme.smallGap - 2 * Theme.gap - leadHeight

    signal hintRequested
    // Before any of the other signals. The event is a KeyEvent, which Qt 6.4 cannot name here.
    signal keyPressed(event: var)
    signal moveRequested(direction: int)
    signal undoRequested

    columnWidth: landscape ? Math.min(width - 2 * Theme.margin, boardSide + Theme.largeGap + 1.3 * Theme.sideColumnWidth) : readableWidth
    // In landscape the board reaches the foot of the page.
    hasToast: false
    shownBoard: model

    BoardKeys {
        anchors.fill: parent
        commandKeys: ["T", "U"]
        focus: true

        Keys.onPressed: event => {
            const pages = (event.key === Qt.Key_PageDown) - (event.key === Qt.Key_PageUp);
            event.accepted = pages !== 0;
            if (event.accepted)
                column.scrollTo(column.contentY + pages * (column.height - Theme.touchTarget));
            else
                page.keyPressed(event);
        }
        onBoardReadingRequested: page.narrator.read(page.model)
        onCommandKeyPressed: (keys, isRepeat) => {
            if (keys === "U")
                page.undoRequested();
            else if (!isRepeat)
                page.hintRequested();
        }
        onMoveRequested: direction => page.moveRequested(direction)
        onUndoRequested: page.undoRequested()

        Item {
            id: lead

            visible: page.leadHeight > 0
            width: page.columnWidth
            x: page.columnX
            y: Theme.gap
        }
        BoardView {
            id: board

            Accessible.description: Device.hasKeyboard ? page.boardDescription : ""
            focus: true
            model: page.model
            side: page.boardSide
            x: page.landscape ? page.columnX : Math.round((page.width - side) / 2)
            y: page.leadHeight + (page.landscape ? Theme.gap : page.boardTop)
        }

        Item {
            id: overlay

            anchors.fill: board
        }

        ScrollColumn {
            id: column

            bottomPadding: Theme.margin
            columnWidth: page.columnWidth - (page.landscape ? board.side + Theme.largeGap : 0)
            columnX: page.columnX + page.columnWidth - columnWidth - x
            focus: false
            height: pinned.y - y
            spacing: Theme.smallGap
            topPadding: page.landscape ? Theme.gap : Theme.tinyGap
            width: parent.width - x
            x: page.landscape ? board.x + board.side + Theme.margin : 0
            y: page.landscape ? page.leadHeight : board.y + board.height + Theme.gap
        }

        Column {
            id: pinned

            readonly property bool isUsed: visibleChildren.length > 0

            bottomPadding: isUsed ? Theme.gap : 0
            topPadding: isUsed ? Theme.smallGap : 0
            width: column.columnWidth
            x: column.x + column.columnX
            y: toast.y - (isUsed ? height : 0)
        }
        Toast {
            id: toast

            notices: page.services.notices
            width: column.width
            x: column.x
            y: parent.height - height
        }

        // The edge that the column scrolls under.
        Rectangle {
            color: Theme.line
            height: Theme.hairline
            visible: !page.landscape && column.contentY > 0
            width: parent.width
            y: column.y
        }
    }
}
