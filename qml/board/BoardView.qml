pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// Shows a board and animates its moves. The model never waits for it: a new move restarts the
// slide from the board as it was after the last one.
T.Control {
    id: board

    required property BoardModel model
    // From 0 to 1, as the colour drains from the tiles that are smaller than `fadesBelow`.
    property real faded: 0
    property int fadesBelow: 0
    // With a rim of gold.
    property bool glows: false
    // Whole pixels keep the tiles sharp and the gaps even.
    readonly property int gap: Math.max(2, Math.round(side * 0.11 / model.columns))
    readonly property int inset: Math.floor((side - model.columns * pitch + gap) / 2)
    property double lastMoveAt: 0
    // From 0 to 1, as the tiles in `leaning` follow a drag that way.
    property real lean: 0
    property int leanDirection: -1
    property point leanToward
    property list<int> leaning
    // As in SwipeArea.
    property point pull
    // If there are any, the other tiles are dimmed.
    property list<int> spotlight
    readonly property int pitch: Math.max(gap + 1, Math.floor((side - gap) / model.columns))
    property real progress: 1
    readonly property real radius: Math.round((pitch - gap) * 0.13) + inset * 0.7
    property bool showsTiles: true
    // The width. An oblong board is less high.
    required property int side

    // The nearest, for a point on the board.
    function cellAt(point: point): int {
        const place = (offset, count) => Math.max(0, Math.min(count - 1, Math.floor((offset - inset + gap / 2) / pitch)));
        return place(point.y, model.rows) * model.columns + place(point.x, model.columns);
    }

    function centreOf(cell: int): point {
        const middle = place => inset + (place + 0.5) * pitch - gap / 2;
        return Qt.point(middle(cell % model.columns), middle(Math.floor(cell / model.columns)));
    }

    function isIn(cells: var, cell: int): bool {
        return cells.length > 0 && Array.from(cells).includes(cell);
    }
    function followPull(): void {
        const strength = Math.abs(pull.x + pull.y);
        if (strength === 0 || Theme.pace === 0) {
            if (lean > 0)
                settle.restart();
            return;
        }
        const direction = pull.x < 0 ? Direction.Left : pull.x > 0 ? Direction.Right : pull.y < 0 ? Direction.Up : Direction.Down;
        if (direction !== leanDirection) {
            leanDirection = direction;
            leanToward = Qt.point(Math.sign(pull.x), Math.sign(pull.y));
            leaning = model.cellsThatSlide(direction);
        }
        settle.stop();
        lean = strength;
    }
    function dropLean(): void {
        settle.stop();
        if (leanDirection >= 0) {
            leanDirection = -1;
            leaning = [];
            lean = 0;
        }
    }
    function land(): void {
        for (let index = 0; index < grid.count; ++index)
            (grid.itemAtIndex(index) as BoardCell)?.land();
    }

    Accessible.name: qsTr("Board, %1 by %2").arg(model.rows).arg(model.columns)
    Accessible.role: Accessible.Grouping
    focusPolicy: Qt.TabFocus
    height: side - (model.columns - model.rows) * pitch
    hoverEnabled: false
    objectName: "board"
    width: side

    background: Slab {
        face: board.glows && !Theme.dark ? Theme.goldFill : Theme.boardFill
        radius: board.radius

        Rectangle {
            anchors.fill: parent
            border.color: Theme.gold
            border.width: Math.max(Theme.stroke, Math.round(0.4 * board.inset))
            color: "transparent"
            radius: board.radius
            visible: board.glows
        }

        FocusRing {
            radius: board.radius - anchors.margins
            visible: board.visualFocus
        }
    }

    onPullChanged: followPull()

    NumberAnimation {
        id: settle

        duration: Theme.slideTime
        easing.type: Easing.OutQuad
        property: "lean"
        target: board
        to: 0
    }
    Connections {
        function onBlocked(direction: int): void {
            cue.show(direction);
        }

        function onDealt(): void {
            board.dropLean();
            slide.stop();
            board.progress = 1;
            grid.forceLayout();
            board.land();
        }

        function onJumped(): void {
            board.dropLean();
            slide.stop();
            board.progress = 1;
        }

        function onSlid(): void {
            const now = Date.now();
            board.dropLean();
            slide.stop();
            slide.duration = Math.min(Theme.slideTime, Math.max(Theme.shortestSlideTime, 0.7 * (now - board.lastMoveAt)));
            board.lastMoveAt = now;
            board.progress = slide.from;
            slide.start();
        }

        target: board.model
    }

    NumberAnimation {
        id: slide

        easing.type: Easing.OutQuad
        // Not 0, so that the very first frame after a key shows movement.
        from: 0.15
        property: "progress"
        target: board
        to: 1

        onFinished: board.land()
    }

    Repeater {
        model: board.model.rows * board.model.columns

        Slab {
            required property int index

            face: Theme.cellFill
            height: width
            radius: Math.round(width * 0.13)
            width: board.pitch - board.gap
            x: board.inset + index % board.model.columns * board.pitch
            y: board.inset + Math.floor(index / board.model.columns) * board.pitch
        }
    }

    BlockedCue {
        id: cue

        anchors.fill: parent
        cornerRadius: board.radius
        thickness: board.inset
    }

    GridView {
        id: grid

        cellHeight: board.pitch
        cellWidth: board.pitch
        currentIndex: -1
        // Room to spare, so that no delegate is dropped while the size changes.
        displayMarginBeginning: 100000
        displayMarginEnd: 100000
        height: board.model.rows * board.pitch
        interactive: false
        model: board.model
        objectName: "grid"
        visible: board.showsTiles
        width: board.model.columns * board.pitch
        x: board.inset + cue.nudge.x
        y: board.inset + cue.nudge.y

        delegate: BoardCell {
            columns: board.model.columns
            dimmed: board.spotlight.length > 0 && !board.isIn(board.spotlight, index)
            faded: value < board.fadesBelow ? board.faded : 0
            // As far as the first frame of a slide takes a tile.
            lean: board.isIn(board.leaning, index) ? Qt.point(Math.round(board.leanToward.x * board.lean * slide.from * board.pitch), Math.round(board.leanToward.y * board.lean * slide.from * board.pitch)) : Qt.point(0, 0)
            pitch: board.pitch
            progress: board.progress
            tileSide: board.pitch - board.gap
        }
    }
}
