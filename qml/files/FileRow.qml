import QtQuick
import QtQuick.Layouts
import Twenty48

BaseButton {
    id: row

    required property bool isFolder
    required property string name

    Accessible.description: isFolder ? qsTr("Folder") : ""
    horizontalPadding: Theme.gap
    objectName: "fileRow"
    text: name
    verticalPadding: Theme.tinyGap

    contentItem: RowLayout {
        spacing: Theme.gap

        Icon {
            color: row.isFolder ? Theme.softInk : Theme.accent
            path: row.isFolder ? Icons.openFile : Icons.file
        }

        Label {
            Accessible.ignored: true
            Layout.fillWidth: true
            text: row.name
        }
    }
}
