pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// A game's prospects move by move, with its largest tiles where they were made, and the replay's
// cursor.
Item {
    id: graph

    required property ReviewModel review
    readonly property int tileSide: Theme.miniTile + Theme.tinyGap

    function positionAt(x: real): real {
        return (x - Theme.tinyGap) / (width - 2 * Theme.tinyGap) * review.replay.length;
    }
    function xOf(position: int): real {
        return Theme.tinyGap + position / Math.max(1, review.replay.length) * (width - 2 * Theme.tinyGap);
    }

    implicitHeight: Theme.plotHeight
    objectName: "prospects"

    Rectangle {
        anchors.fill: parent
        color: Theme.controlFill
        radius: Theme.tinyGap
    }
    ProspectsPlot {
        anchors.fill: parent
        fill: Theme.cellFill
        line: Theme.softInk
        lineWidth: 0.75 * Theme.stroke
        margin: Theme.tinyGap
        mark: Theme.accent
        review: graph.review
    }
    Rectangle {
        color: Theme.ink
        height: graph.height
        radius: width / 2
        width: Theme.stroke
        x: Math.round(graph.xOf(graph.review.replay.position) - width / 2)
    }
    Repeater {
        model: graph.review.milestones.length

        Tile {
            required property int index
            readonly property var next: graph.review.milestones[index + 1]

            function placeOf(milestone: var): int {
                return Math.max(0, Math.min(graph.width - side, graph.xOf(milestone?.position ?? 0) - side / 2));
            }

            objectName: "milestone"
            side: graph.tileSide
            value: graph.review.milestones[index]?.tile ?? 0
            visible: !next || placeOf(next) >= x + side
            x: placeOf(graph.review.milestones[index])
            y: graph.height - side
        }
    }
}
