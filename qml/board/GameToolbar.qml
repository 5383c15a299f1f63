import QtQuick
import QtQuick.Layouts
import Twenty48

RowLayout {
    id: toolbar

    signal newGameRequested
    signal settingsRequested

    objectName: "toolbar"
    spacing: Theme.tinyGap

    Tool {
        objectName: "newGame"
        path: Icons.newGame
        text: qsTr("New game")

        onClicked: toolbar.newGameRequested()
    }

    Tool {
        objectName: "settings"
        path: Icons.settings
        text: qsTr("Settings")

        onClicked: toolbar.settingsRequested()
    }

    component Tool: IconButton {
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        labelled: true
    }
}
