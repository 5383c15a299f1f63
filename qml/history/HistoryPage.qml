pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    // The game that the menu or the question is about.
    property string chosen
    property bool chosenIsOpenDaily: false
    property bool chosenIsOver: false
    property bool chosenIsReadable: true
    property int chosenOwner: HistoryModel.Player
    readonly property HistoryModel history: HistoryModel {
        notices: page.services.notices
        session: page.services.session
    }

    function askToDelete(): void {
        commands.questions.ask(() => ({
                    accept: () => history.remove(chosen),
                    acceptText: qsTr("Delete"),
                    text: chosenIsOpenDaily ? qsTr("This daily challenge is unfinished. If you delete it, its score so far becomes your final result for that day.") : chosenIsReadable ? qsTr("It cannot be brought back. Your records and statistics stay as they are.") : qsTr("It leaves the history, and is kept in the folder for damaged games."),
                    title: chosenIsReadable ? qsTr("Delete this game?") : qsTr("Delete this file?")
                }));
    }

    function choose(row: HistoryRow): void {
        chosen = row.name;
        chosenIsOpenDaily = row.isOpenDaily;
        chosenOwner = row.owner;
        chosenIsOver = row.isOver;
        chosenIsReadable = row.isReadable;
    }

    function resume(name: string): void {
        if (history.resume(name))
            close();
    }

    objectName: "historyPage"
    title: qsTr("History")

    actions: [
        IconButton {
            horizontalPadding: Theme.smallGap
            labelled: Theme.textScale < 1.25
            objectName: "statistics"
            path: Icons.statistics
            text: qsTr("Statistics")

            onClicked: page.pages.pushPage("statistics/StatisticsPage.qml", {})
        },
        IconButton {
            horizontalPadding: Theme.smallGap
            labelled: Theme.textScale < 1.25
            objectName: "open"
            path: Icons.openFile
            text: qsTr("Open file")

            onClicked: page.commands.open.trigger()
        }
    ]
    footing: Label {
        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        horizontalAlignment: Text.AlignHCenter
        padding: Theme.margin
        text: page.history.loading ? qsTr("Loading…") : page.history.remark || (list.count > 1 || (list.count > 0 && page.history.filter !== HistoryModel.All) ? "" : page.history.filter === HistoryModel.All ? qsTr("Every game you play is kept here.") : qsTr("There is no such game yet."))
        visible: text !== ""
        width: page.width
    }

    EqualRow {
        id: choices

        spacing: Theme.smallGap
        width: page.columnWidth
        x: page.columnX
        y: Theme.smallGap

        DropDown {
            current: page.history.filter
            labels: [qsTr("All games"), qsTr("Finished"), qsTr("Unfinished"), qsTr("Won"), qsTr("Daily"), "4×4", "5×5"]
            objectName: "filter"
            title: qsTr("Show")

            onChosen: index => page.history.filter = index
        }

        DropDown {
            current: page.history.order
            labels: [qsTr("Newest"), qsTr("Top score"), qsTr("Top tile"), qsTr("Longest")]
            objectName: "order"
            title: qsTr("Sort by")

            onChosen: index => page.history.order = index
        }
    }

    Connections {
        function onSelectionChanged(): void {
            list.positionViewAtBeginning();
        }

        target: page.history
    }

    KeyedList {
        id: list

        anchors.fill: parent
        anchors.topMargin: choices.y + choices.height + Theme.tinyGap
        focus: true
        model: page.history
        objectName: "historyList"
        spacing: Theme.smallGap
        topMargin: Theme.tinyGap

        delegate: HistoryRow {
            id: row

            required property int index

            transform: Translate {
                x: page.columnX
            }
            width: page.columnWidth

            Keys.onDeletePressed: {
                page.choose(row);
                page.askToDelete();
            }
            // Tab would otherwise reach a row that waits to be used again.
            ListView.onPooled: visible = false
            ListView.onReused: visible = true
            onActiveFocusChanged: {
                if (activeFocus)
                    list.currentIndex = index;
            }
            onClicked: isOver ? page.commands.reviewGame(name) : page.resume(name)
            onEntered: list.positionViewAtIndex(index, ListView.Contain)
            onMenuRequested: anchor => {
                page.choose(row);
                menu.openAt(anchor);
            }
        }
    }

    ActionMenu {
        id: menu

        title: qsTr("More actions")

        ActionItem {
            enabled: page.chosenIsReadable
            objectName: "review"
            path: Icons.review
            text: qsTr("Review")

            onTriggered: page.commands.reviewGame(page.chosen)
        }

        ActionItem {
            enabled: page.chosenIsReadable
            objectName: "resume"
            path: Icons.play
            text: page.chosenIsOver ? qsTr("Show on the board") : qsTr("Resume")

            onTriggered: page.resume(page.chosen)
        }

        ActionItem {
            enabled: page.chosenIsReadable
            objectName: "share"
            path: Icons.share
            text: qsTr("Share")

            onTriggered: page.commands.shareGame(page.chosen)
        }

        ActionItem {
            enabled: page.chosenIsReadable
            objectName: "export"
            path: Icons.exportFile
            text: qsTr("Export…")

            onTriggered: page.commands.files.exportGame(page.chosen)
        }

        ActionItem {
            enabled: page.chosenIsReadable
            objectName: "exportReplay"
            path: Icons.exportFile
            text: qsTr("Export for 2048Verse…")

            onTriggered: page.commands.files.exportReplay(page.chosen)
        }

        ActionItem {
            enabled: page.chosenIsReadable
            objectName: "copyReplay"
            path: Icons.copy
            text: qsTr("Copy for 2048Verse")

            onTriggered: page.services.importExport.copyReplay(page.chosen)
        }

        ActionItem {
            enabled: page.chosenIsReadable && page.chosenOwner !== HistoryModel.Replay
            objectName: "claim"
            path: Icons.person
            text: page.chosenOwner === HistoryModel.Player ? qsTr("Not my game") : qsTr("Count as mine")

            onTriggered: page.history.claim(page.chosen, page.chosenOwner !== HistoryModel.Player)
        }

        ActionItem {
            objectName: "delete"
            path: Icons.remove
            text: qsTr("Delete")

            onTriggered: page.askToDelete()
        }
    }
}
