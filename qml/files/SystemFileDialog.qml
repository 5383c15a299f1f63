import QtQuick
import QtQuick.Dialogs
import Twenty48.Models

// Opens as soon as it is made.
Item {
    id: chooser

    required property ImportExport importExport
    required property bool asReplay
    required property bool exporting
    // The game to export; empty for the one in progress.
    required property string gameName

    signal finished

    Component.onCompleted: Qt.callLater(() => {
        const suggestion = exporting ? importExport.suggestedFile(gameName, asReplay) : importExport.placeToOpen();
        dialog.currentFolder = suggestion.toString().replace(/[^/]*$/, "");
        if (exporting)
            dialog.selectedFile = suggestion;
        dialog.open();
    })

    FileDialog {
        id: dialog

        acceptLabel: chooser.exporting ? qsTr("Export") : qsTr("Open")
        // Elsewhere Qt would add it after the system has asked about replacing the name without it.
        defaultSuffix: chooser.exporting && Qt.platform.os === "windows" ? (chooser.asReplay ? "vrs" : "t48") : ""
        fileMode: chooser.exporting ? FileDialog.SaveFile : FileDialog.OpenFiles
        nameFilters: [chooser.asReplay ? qsTr("2048Verse replays") + " (*.vrs)" : chooser.exporting ? qsTr("Twenty48 games") + " (*.t48)" : qsTr("Games and replays") + " (*.t48 *.vrs *.rpl *.txt)", qsTr("All files") + " (*)"]
        objectName: "fileDialog"
        rejectLabel: qsTr("Cancel")
        title: chooser.gameName === chooser.importExport.allGames ? qsTr("Export all games") : chooser.asReplay ? qsTr("Export a 2048Verse replay") : chooser.exporting ? qsTr("Export the game") : qsTr("Open a file")

        onAccepted: {
            if (chooser.exporting)
                chooser.importExport.exportGame(chooser.gameName, selectedFile, chooser.asReplay);
            else
                chooser.importExport.openFiles(selectedFiles);
            Qt.callLater(chooser.finished);
        }
        onRejected: Qt.callLater(chooser.finished)
    }
}
