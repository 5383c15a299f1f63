import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// A page whose board is played as the game's is: by keys, swipes or arrow buttons.
BoardPage {
    id: page

    // Its place in the course, or -1.
    property int step: -1
    required property bool isPlayable
    required property bool succeeded

    // To the next step of the course, or else back.
    function goOn(): void {
        const opener = commands;
        const next = step + 1;
        close();
        if (next > 0 && next < Course.count)
            opener.openStep(next);
    }

    glows: succeeded
    pull: isPlayable ? swipes.pull : Qt.point(0, 0)
    boardShare: 0.54
    // On a tall screen, nearer to the thumb.
    boardTop: Theme.gap + Math.max(0, (roomHeight - board.height - 4.4 * Theme.stripRow) / 2)

    SwipeArea {
        id: swipes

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
        visible: page.services.settings.showsArrows && page.isPlayable

        onMoveRequested: direction => page.moveRequested(direction)
    }
}
