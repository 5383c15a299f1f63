import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

EqualRow {
    id: controls

    required property ReplayModel replay

    Layout.fillWidth: true

    IconButton {
        objectName: "previousFlagged"
        path: Icons.previousFlag
        takesDoubleTaps: true
        text: qsTr("Previous mistake")

        onClicked: controls.replay.skip(-1)
    }

    IconButton {
        autoRepeat: true
        objectName: "previous"
        path: Icons.previous
        text: qsTr("Previous move")

        onClicked: controls.replay.step(-1)
    }

    IconButton {
        fill: Theme.controlFill
        objectName: "playReplay"
        path: controls.replay.playing ? Icons.pause : Icons.play
        text: controls.replay.playing ? qsTr("Pause") : qsTr("Play")

        onClicked: controls.replay.togglePlaying()
    }

    IconButton {
        autoRepeat: true
        objectName: "next"
        path: Icons.next
        text: qsTr("Next move")

        onClicked: controls.replay.step(1)
    }

    IconButton {
        objectName: "nextFlagged"
        path: Icons.nextFlag
        takesDoubleTaps: true
        text: qsTr("Next mistake")

        onClicked: controls.replay.skip(1)
    }
}
