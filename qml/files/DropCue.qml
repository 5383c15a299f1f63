import QtQuick
import Twenty48

// Covers the window while a file is dragged over it.
Rectangle {
    border.color: Theme.accent
    border.width: Theme.tinyGap
    color: Qt.alpha(Theme.paper, 0.92)
    objectName: "dropCue"

    Label {
        anchors.centerIn: parent
        font.bold: true
        font.pixelSize: Theme.titleSize
        text: qsTr("Drop to open")
    }
}
