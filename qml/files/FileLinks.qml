import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The ways in and out for games.
Section {
    id: links

    required property Commands commands

    title: qsTr("Backups and replays")

    LinkRow {
        Layout.fillWidth: true
        objectName: "exportAll"
        path: Icons.exportFile
        summary: Device.inBrowser ? qsTr("A browser may clear its data. One file keeps every game and record.") : qsTr("One file keeps every game and record.")
        text: links.commands.exportAll.text

        onClicked: links.commands.exportAll.trigger()
    }
    LinkRow {
        Layout.fillWidth: true
        objectName: "openFile"
        path: Icons.openFile
        summary: qsTr("A backup, one game, or a replay.")
        text: links.commands.open.text

        onClicked: links.commands.open.trigger()
    }
    LinkRow {
        Layout.fillWidth: true
        objectName: "paste"
        path: Icons.paste
        text: links.commands.paste.text

        onClicked: links.commands.paste.trigger()
    }
}
