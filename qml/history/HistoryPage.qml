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

    readonly property bool hasOverview: statistics.best > 0
    readonly property int listWidth: sideBySide ? (columnWidth - Theme.largeGap) / 2 : columnWidth
    readonly property real listX: columnX + columnWidth - listWidth
    readonly property bool sideBySide: isWide && hasOverview
    readonly property StatisticsModel statistics: StatisticsModel {
        history: page.history
        session: page.services.session
    }

    function askToDelete(): void {
        commands.questions.ask(() => ({
                    accept: () => history.remove(chosen),
                    acceptText: qsTr("Delete"),
                    text: chosenIsOpenDaily ? qsTr("This daily challenge is unfinished. If you delete it, its score so far becomes your final result for that day.") : chosenIsReadable ? qsTr("It cannot be brought back. Your records and statistics stay as they are.") : qsTr("It leaves Your games, and is kept in the folder for damaged games."),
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

    function showTop(): void {
        list.positionViewAtBeginning();
        list.contentY = list.originY - list.topMargin;
    }
    function resume(name: string): void {
        if (history.resume(name))
            close();
    }

    columnWidth: sideBySide ? wideWidth : readableWidth
    objectName: "historyPage"
    title: commands.history.text

    actions: IconButton {
        id: files

        horizontalPadding: Theme.smallGap
        labelled: Theme.textScale < 1.25
        objectName: "files"
        path: Icons.openFile
        text: qsTr("Files")

        onClicked: fileMenu.openAt(files)
    }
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
        width: page.listWidth
        x: page.listX
        y: Theme.smallGap

        DropDown {
            current: page.history.filter
            labels: page.history.filterTitles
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
            page.showTop();
        }

        target: page.history
    }

    ScrollColumn {
        id: side

        columnWidth: page.listWidth
        columnX: page.columnX
        focus: false
        height: parent.height
        topPadding: Theme.smallGap
        visible: page.sideBySide
        width: page.listX - Theme.gap

        Overview {
            showsTimes: page.services.settings.showsClock
            statistics: page.statistics
        }
    }
    KeyedList {
        id: list

        anchors.fill: parent
        anchors.leftMargin: page.sideBySide ? side.width : 0
        anchors.topMargin: choices.y + choices.height + Theme.tinyGap
        focus: true
        model: page.history
        objectName: "historyList"
        spacing: Theme.smallGap
        topMargin: Theme.tinyGap + (overview.visible ? overview.height + Theme.smallGap : 0)

        delegate: HistoryRow {
            id: row

            required property int index

            width: page.listWidth

            transform: Translate {
                x: page.listX - list.x
            }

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

        // The overview comes with the scan, and must not be left above the top of the list.
        onTopMarginChanged: {
            if (contentY <= originY)
                Qt.callLater(page.showTop);
        }

        // Not the list's header, which Qt 6.4 cannot make from a bound component.
        Overview {
            id: overview

            parent: list.contentItem
            showsTimes: page.services.settings.showsClock
            statistics: page.statistics
            visible: page.hasOverview && !page.sideBySide
            width: page.listWidth
            x: page.listX - list.x
            y: list.originY - height - Theme.smallGap
        }
    }

    ActionMenu {
        id: fileMenu

        title: files.text

        FileItem {
            command: page.commands.open
            objectName: "open"
            path: Icons.openFile
        }
        FileItem {
            command: page.commands.paste
            objectName: "paste"
            path: Icons.paste
        }
        FileItem {
            command: page.commands.exportAll
            objectName: "exportAll"
            path: Icons.exportFile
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

            onTriggered: page.commands.files.exportInChosenFormat(page.chosen)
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

    component FileItem: ActionItem {
        required property Command command

        text: command.text

        onTriggered: command.trigger()
    }
}
