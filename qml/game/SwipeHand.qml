import QtQuick
import Twenty48

// Lies over the first board, and shows one swipe. With motion off it stands still, with its trail.
Item {
    id: lesson

    required property BoardView board
    // The tile that it swipes toward the farther side.
    required property int cell
    readonly property point start: board.centreOf(cell)
    readonly property int way: start.x < width / 2 ? 1 : -1
    property real phase: Theme.handTime > 0 ? 0 : 0.75
    // As in SwipeArea.
    readonly property point pull: Qt.point(phase < 0.85 ? way * travel : 0, 0)
    readonly property real travel: 0.5 - 0.5 * Math.cos(Math.PI * Math.max(0, Math.min(1, (phase - 0.2) / 0.55)))

    signal pulled(pull: point)

    onPullChanged: pulled(pull)

    objectName: "swipeHand"
    opacity: Math.min(1, 7 * phase, 7 * (1 - phase))

    SequentialAnimation on phase {
        running: Theme.handTime > 0

        PauseAnimation {
            duration: Theme.handTime
        }
        NumberAnimation {
            duration: 2 * Theme.handTime
            to: 1
        }
    }

    Rectangle {
        id: trail

        color: Qt.alpha(Theme.accent, 0.45)
        height: Theme.gap
        radius: height / 2
        width: height + 0.4 * lesson.width * lesson.travel
        x: lesson.start.x - (lesson.way < 0 ? width : 0)
        y: lesson.start.y + 0.25 * lesson.board.pitch
    }
    Icon {
        fill: Theme.card
        height: width
        path: Icons.hand
        width: Math.round(0.75 * lesson.board.pitch)
        x: trail.x + (lesson.way < 0 ? trail.radius : trail.width - trail.radius) - 0.47 * width
        y: trail.y + trail.radius - 0.17 * height
    }
}
