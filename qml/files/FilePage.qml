pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// Chooses a file to open or to export to, where the system may have no dialog for it.
SubPage {
    id: page

    readonly property ImportExport importExport: services.importExport
    required property bool asReplay
    required property bool exporting

    function choose(name: string): void {
        switch (folder.choose(name)) {
        case FolderModel.Entered:
            if (nameBox.text === name)
                nameBox.text = exporting ? folder.suggestedName : "";
            nameBox.selectAll();
            break;
        case FolderModel.Taken:
            commands.questions.ask(() => ({
                        accept: finish,
                        acceptText: qsTr("Replace"),
                        text: qsTr("'%1' already exists. Its contents will be replaced.").arg(folder.chosenName),
                        title: qsTr("Replace the file?")
                    }));
            break;
        case FolderModel.Chosen:
            finish();
            break;
        }
    }

    // After a failure the page stays, so that another name or place can be tried.
    function finish(): void {
        if (!exporting)
            importExport.openFiles([folder.chosenFile]);
        else if (importExport.exportGame(gameName, folder.chosenFile, asReplay))
            close();
    }

    objectName: "filePage"
    title: gameName === importExport.allGames ? commands.exportAll.text : asReplay ? qsTr("Export a 2048Verse replay") : exporting ? commands.exportGame.text : commands.open.text

    actions: IconButton {
        labelled: Theme.textScale < 1.5
        objectName: "paste"
        path: Icons.paste
        text: qsTr("Paste")
        visible: !page.exporting

        onClicked: page.commands.paste.trigger()
    }
    footer: Rectangle {
        color: Theme.card
        implicitHeight: entry.implicitHeight + 2 * Theme.gap

        Rectangle {
            color: Theme.line
            height: Theme.hairline
            width: parent.width
        }

        RowLayout {
            id: entry

            spacing: Theme.smallGap
            width: page.columnWidth
            x: page.columnX
            y: Theme.gap

            TextBox {
                id: nameBox

                Accessible.name: qsTr("File name")
                objectName: "fileName"

                onAccepted: page.choose(text)

                Label {
                    Accessible.ignored: true
                    anchors.verticalCenter: parent.verticalCenter
                    color: Theme.softInk
                    text: qsTr("File name")
                    visible: nameBox.text === "" && !nameBox.inputMethodComposing
                    x: nameBox.leftPadding
                }
            }

            PushButton {
                enabled: nameBox.text.trim() !== ""
                objectName: "chooseFile"
                primary: enabled
                text: page.exporting ? qsTr("Export") : qsTr("Open")

                onClicked: page.choose(nameBox.text)
            }
        }
    }

    Component.onCompleted: {
        folder.start(exporting ? importExport.suggestedFile(gameName, asReplay) : importExport.placeToOpen(), exporting);
        nameBox.text = exporting ? folder.suggestedName : "";
        nameBox.selectAll();
        Qt.callLater(nameBox.forceActiveFocus);
    }

    FolderModel {
        id: folder
    }

    RowLayout {
        id: place

        spacing: Theme.tinyGap
        width: page.columnWidth
        x: page.columnX
        y: Theme.smallGap

        IconButton {
            enabled: folder.hasParent
            objectName: "parentFolder"
            path: Icons.arrowUp
            text: qsTr("Parent folder")

            onClicked: folder.choose("..")
        }

        Label {
            Layout.fillWidth: true
            color: Theme.softInk
            font.pixelSize: Theme.smallSize
            objectName: "folderPath"
            text: folder.path
        }

        PushButton {
            objectName: "openAll"
            text: qsTr("Open all %1").arg(folder.gameCount)
            visible: !page.exporting && folder.gameCount > 1

            onClicked: page.importExport.openFiles(folder.games())
        }
    }

    Caption {
        id: remark

        height: visible ? implicitHeight : 0
        horizontalAlignment: Text.AlignHCenter
        padding: Theme.smallGap
        text: folder.remark || (page.exporting ? "" : qsTr("You can also drop files on this window."))
        visible: text !== ""
        width: page.columnWidth
        x: page.columnX
        y: place.y + place.height
    }

    KeyedList {
        id: list

        anchors.fill: parent
        anchors.topMargin: remark.y + remark.height
        model: folder
        objectName: "fileList"
        topMargin: Theme.tinyGap

        delegate: FileRow {
            required property int index

            transform: Translate {
                x: page.columnX
            }
            width: page.columnWidth

            onActiveFocusChanged: {
                if (activeFocus)
                    list.currentIndex = index;
            }
            onClicked: {
                if (isFolder || !page.exporting)
                    page.choose(name);
                else
                    nameBox.text = name;
            }
        }
    }
}
