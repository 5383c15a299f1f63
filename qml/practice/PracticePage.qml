import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

BoardPage {
    id: page

    readonly property ImportExport importExport: services.importExport
    readonly property GameModel game: services.game
    readonly property PracticeModel practice: PracticeModel {
        draft: page.services.positionDraft
        narrator: page.services.narrator
        notices: page.services.notices
        session: page.services.session
        settings: page.services.settings
    }

    function askCoach(): void {
        if (practice.isGameInProgress())
            commands.gate.ask(Session.Hint, () => practice.askCoach());
        else
            practice.askCoach();
    }

    function play(): void {
        if (!practice.playable)
            return;
        practice.play();
        pages.showBoard();
    }

    boardDescription: qsTr("The arrow keys choose a cell. Type a tile's number, or press Delete for none. T asks the coach, Enter plays, and R reads the board.")
    boardShare: 0.52
    model: practice
    objectName: "practicePage"
    takesPositions: true
    title: qsTr("Set up a position")

    overlay: [
        MouseArea {
            // For DoubleTapGuard.
            readonly property bool takesDoubleTaps: true

            anchors.fill: parent

            onPressed: mouse => {
                page.practice.tap(page.board.cellAt(Qt.point(mouse.x, mouse.y)));
                page.board.forceActiveFocus();
            }
        },
        CellMarks {
            board: page.board
            // The hint has marks of its own.
            cells: page.practice.hint.markedCells.length > 0 ? [] : [page.practice.selectedCell]
            ringName: "selection"
        },
        HintArrow {
            board: page.board
            hint: page.practice.hint
        }
    ]

    onHintRequested: askCoach()
    onKeyPressed: event => {
        const actions = {
            [Qt.Key_Space]: () => practice.stepTile(1),
            [Qt.Key_Plus]: () => practice.stepTile(1),
            [Qt.Key_Equal]: () => practice.stepTile(1),
            [Qt.Key_Minus]: () => practice.stepTile(-1),
            [Qt.Key_Backspace]: () => practice.place(0),
            [Qt.Key_Delete]: () => practice.place(0),
            [Qt.Key_Enter]: () => play(),
            [Qt.Key_Return]: () => play()
        };
        const isDigit = event.key >= Qt.Key_0 && event.key <= Qt.Key_9;
        event.accepted = isDigit || event.key in actions;
        if (isDigit)
            practice.typeDigit(event.key - Qt.Key_0);
        else if (event.accepted)
            actions[event.key]();
    }
    onMoveRequested: direction => practice.moveSelection(direction)
    onPositionOffered: text => practice.take(text)

    TilePalette {
        current: page.practice.selectedValue

        onChosen: value => page.practice.place(value)
    }

    EqualRow {
        Layout.fillWidth: true
        spacing: Theme.smallGap

        PushButton {
            enabled: page.practice.playable
            objectName: "askCoach"
            text: qsTr("Ask the coach")

            onClicked: page.askCoach()
        }

        PushButton {
            enabled: page.practice.playable
            objectName: "playPosition"
            primary: enabled
            text: qsTr("Play from here")

            onClicked: page.play()
        }
    }

    HintPanel {
        Layout.fillWidth: true
        hint: page.practice.hint
        visible: hint.given

        onMoveRequested: direction => {
            page.practice.play();
            page.game.move(direction);
            page.pages.showBoard();
        }
    }

    Caption {
        horizontalAlignment: Text.AlignHCenter
        objectName: "remark"
        text: page.practice.remark
    }

    EqualRow {
        Layout.fillWidth: true

        IconButton {
            labelled: true
            objectName: "clear"
            path: Icons.remove
            text: qsTr("Clear")

            onClicked: page.practice.clear()
        }

        IconButton {
            labelled: true
            objectName: "paste"
            path: Icons.paste
            text: qsTr("Paste")

            onClicked: page.importExport.paste()
        }

        IconButton {
            labelled: true
            objectName: "copy"
            path: Icons.copy
            text: qsTr("Copy")

            onClicked: page.importExport.copyPosition(page.practice)
        }
    }

    Section {
        title: qsTr("Board size")

        Segmented {
            current: page.practice.size
            labels: values.map(name => BoardSizes.titleOf(name))
            objectName: "size"
            values: BoardSizes.names

            onChosen: value => page.practice.resize(value)
        }
    }
}
