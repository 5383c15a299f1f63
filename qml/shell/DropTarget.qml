import QtQuick
import Twenty48
import Twenty48.Models

// Opens the files, or takes the text, that are dropped on the window.
DropArea {
    id: target

    required property Commands commands
    required property ImportExport importExport

    onDropped: drop => {
        if (drop.hasUrls && !drop.urls[0].toString().startsWith("http"))
            importExport.openFiles(drop.urls);
        else
            commands.takeText(drop.text);
        drop.accept(Qt.CopyAction);
    }

    LateLoader {
        anchors.fill: parent
        file: "files/DropCue.qml"
        needed: target.containsDrag
    }
}
