pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// Lies over a board. One tile swells for a beat, and paper bursts from it. None of it leaves the
// board, and nothing runs once it has fallen.
Item {
    id: celebration

    required property BoardView board
    property int count: 0
    property point origin
    property real phase: 1
    // How far the fastest piece flies.
    property real reach: 0
    // From 0 to 1 and back, in the first half.
    readonly property real swell: Math.min(1, 2 * Math.sin(Math.PI * Math.min(1, 2 * phase)))

    function burst(cell: int, tile: int, isGrand: bool): void {
        origin = board.centreOf(cell);
        hero.value = tile;
        count = isGrand ? 64 : 22;
        reach = (isGrand ? 1.15 : 0.6) * width;
        hero.growth = isGrand ? 0.8 : 0.3;
        show.stop();
        phase = 0;
        flight.duration = (isGrand ? 1 : 0.6) * Theme.confettiTime;
        show.start();
    }

    clip: true
    objectName: "confetti"
    visible: show.running

    SequentialAnimation {
        id: show

        // Until the tiles have met.
        PauseAnimation {
            duration: Theme.slideTime
        }
        NumberAnimation {
            id: flight

            property: "phase"
            target: celebration
            to: 1
        }
    }
    // It must not hide the board from a player who goes straight on.
    Connections {
        function onSlid(): void {
            hero.value = 0;
        }

        target: celebration.board.model
    }
    Repeater {
        model: celebration.count

        Rectangle {
            // The golden angle spreads any number of pieces evenly.
            readonly property real angle: 2.4 * index
            readonly property real distance: celebration.reach * (0.25 + 0.75 * (index * 0.37 % 1)) * (1 - Math.pow(1 - celebration.phase, 4))
            required property int index

            antialiasing: true
            color: index % 3 === 0 ? Theme.gold : Theme.jewelTiles[2 + index % 8]
            height: Math.round(Theme.gap * (0.6 + index % 4 * 0.2))
            opacity: celebration.phase === 0 ? 0 : Math.min(1, 3 * (1 - celebration.phase))
            rotation: 57 * angle + (index % 2 ? 500 : -500) * celebration.phase
            width: Math.round(0.6 * Theme.gap)
            x: celebration.origin.x + Math.cos(angle) * distance
            y: celebration.origin.y + Math.sin(angle) * distance + celebration.reach * celebration.phase * (0.9 * celebration.phase - 0.35)
        }
    }
    Tile {
        id: hero

        property real growth: 0
        readonly property real shownSide: (celebration.board.pitch - celebration.board.gap) * (1 + growth * celebration.swell)

        function place(centre: real, room: real): real {
            return Math.max(shownSide / 2, Math.min(room - shownSide / 2, centre)) - side / 2;
        }

        objectName: "swollenTile"
        scale: shownSide / side
        // Drawn at its largest, so that it stays sharp.
        side: (celebration.board.pitch - celebration.board.gap) * (1 + growth)
        value: 0
        visible: value > 0 && celebration.phase > 0 && celebration.phase < 0.5
        x: place(celebration.origin.x, celebration.width)
        y: place(celebration.origin.y, celebration.height)
    }
}
