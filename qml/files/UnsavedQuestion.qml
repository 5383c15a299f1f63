import QtQuick
import Twenty48

// Asked when closing the window would lose moves.
ConfirmDialog {
    required property string gameName

    signal exportRequested(gameName: string)

    acceptText: qsTr("Export…")
    otherText: qsTr("Close and lose them")
    rejectText: qsTr("Cancel")
    text: qsTr("To keep them, export the game to another disk, or make room on this one.")
    title: qsTr("Some moves are not saved")

    onAccepted: exportRequested(gameName)
}
