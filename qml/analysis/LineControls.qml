import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// Steps along the game, or along a side line that the coach plays on.
EqualRow {
    id: controls

    required property AnalysisModel analysis
    // Null without a game.
    required property ReplayModel replay

    Layout.fillWidth: true

    IconButton {
        objectName: "previousFlagged"
        path: Icons.previousFlag
        takesDoubleTaps: true
        text: qsTr("Previous mistake")
        visible: controls.replay !== null

        onClicked: controls.replay.skip(-1)
    }

    IconButton {
        autoRepeat: true
        objectName: "previous"
        path: Icons.previous
        text: qsTr("Previous move")

        onClicked: controls.analysis.step(-1)
    }

    IconButton {
        fill: Theme.controlFill
        objectName: "playReplay"
        path: controls.analysis.playing ? Icons.pause : Icons.play
        text: controls.analysis.playing ? qsTr("Pause") : qsTr("Play")

        onClicked: controls.analysis.togglePlaying()
    }

    IconButton {
        autoRepeat: true
        objectName: "next"
        path: Icons.next
        text: qsTr("Next move")

        onClicked: controls.analysis.step(1)
    }

    IconButton {
        objectName: "nextFlagged"
        path: Icons.nextFlag
        takesDoubleTaps: true
        text: qsTr("Next mistake")
        visible: controls.replay !== null

        onClicked: controls.replay.skip(1)
    }
}
