import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// A page whose board is played as the game's is: by keys, swipes or arrow buttons.
BoardPage {
    id: page

    boardShare: 0.54
    // On a tall screen, nearer to the thumb.
    boardTop: Theme.gap + Math.max(0, (roomHeight - board.height - 4.4 * Theme.stripRow) / 2)

    SwipeArea {
        height: page.landscape || !page.columnScrolls ? parent.height : page.board.y + page.board.height + Theme.gap
        parent: page.board.parent
        width: page.landscape && page.columnScrolls ? page.board.x + page.board.side + Theme.margin : parent.width

        onSwiped: direction => page.moveRequested(direction)
    }

    ScrollSwipeArea {
        anchors.fill: parent
        parent: page.board

        onSwiped: direction => page.moveRequested(direction)
    }

    ArrowPad {
        Layout.fillWidth: true
        visible: page.services.settings.showsArrows

        onMoveRequested: direction => page.moveRequested(direction)
    }
}
