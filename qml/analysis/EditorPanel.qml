import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The tools for setting up a position.
// Not itself a layout, because Qt 6.4's nested layouts can miss that a part has grown.
Item {
    id: panel

    required property EditorModel editor
    required property ImportExport importExport

    signal analysisRequested
    signal playRequested

    function takeKey(event: var): void {
        const actions = {
            [Qt.Key_Space]: () => editor.stepTile(1),
            [Qt.Key_Plus]: () => editor.stepTile(1),
            [Qt.Key_Equal]: () => editor.stepTile(1),
            [Qt.Key_Minus]: () => editor.stepTile(-1),
            [Qt.Key_Backspace]: () => editor.place(0),
            [Qt.Key_Delete]: () => editor.place(0),
            [Qt.Key_Enter]: () => playRequested(),
            [Qt.Key_Return]: () => playRequested()
        };
        const isDigit = event.key >= Qt.Key_0 && event.key <= Qt.Key_9;
        event.accepted = isDigit || event.key in actions;
        if (isDigit)
            editor.typeDigit(event.key - Qt.Key_0);
        else if (event.accepted)
            actions[event.key]();
    }

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight

    ColumnLayout {
        id: column

        spacing: Theme.smallGap
        width: panel.width

        TilePalette {
            current: panel.editor.selectedValue

            onChosen: value => panel.editor.place(value)
        }
        EqualRow {
            Layout.fillWidth: true
            spacing: Theme.smallGap

            PushButton {
                enabled: panel.editor.playable
                objectName: "analyse"
                primary: enabled
                text: qsTr("Analyse")

                onClicked: panel.analysisRequested()
            }
            PushButton {
                enabled: panel.editor.playable
                objectName: "playPosition"
                text: qsTr("Play from here")

                onClicked: panel.playRequested()
            }
        }
        Caption {
            horizontalAlignment: Text.AlignHCenter
            objectName: "remark"
            text: panel.editor.remark
            visible: text !== ""
        }
        EqualRow {
            Layout.fillWidth: true

            IconButton {
                labelled: true
                objectName: "clear"
                path: Icons.remove
                text: qsTr("Clear")

                onClicked: panel.editor.clear()
            }
            IconButton {
                labelled: true
                objectName: "paste"
                path: Icons.paste
                text: qsTr("Paste")

                onClicked: panel.importExport.paste()
            }
            IconButton {
                labelled: true
                objectName: "copy"
                path: Icons.copy
                text: qsTr("Copy")

                onClicked: panel.importExport.copyPosition(panel.editor)
            }
        }
        Section {
            title: qsTr("Board size")

            Segmented {
                current: panel.editor.size
                labels: values.map(name => BoardSizes.titleOf(name))
                objectName: "size"
                values: BoardSizes.names

                onChosen: value => panel.editor.resize(value)
            }
        }
    }
}
