import QtQuick
import Twenty48

// Asked of a Twenty48 game that this data folder has never known.
ConfirmDialog {
    acceptText: qsTr("Mine")
    rejectText: qsTr("Someone else's")
    text: qsTr("Only your own games count for your records. You can change this in the history.")
    title: qsTr("Whose game is this?")
}
