pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    // The game that the menu or the question is about.
    property string chosen
    property bool chosenIsReadable: true
    readonly property HistoryModel history: HistoryModel

    function choose(row: HistoryRow): void {
        chosen = row.name;
        chosenIsReadable = row.isReadable;
    }

    function resume(name: string): void {
        if (history.resume(name))
            close();
    }

    objectName: "historyPage"
    title: qsTr("History")

    footer: Label {
        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        horizontalAlignment: Text.AlignHCenter
        padding: Theme.margin
        text: page.history.loading ? qsTr("Loading…") : page.history.remark || (list.count > 1 ? "" : qsTr("Every game you play is kept here."))
        visible: text !== ""
    }

    Component.onCompleted: history.open()
    T.StackView.onRemoved: history.close()

    KeyedList {
        id: list

        anchors.fill: parent
        focus: true
        model: page.history
        objectName: "historyList"
        spacing: Theme.smallGap

        delegate: HistoryRow {
            id: row

            required property int index

            transform: Translate {
                x: page.columnX
            }
            width: page.columnWidth

            Keys.onDeletePressed: {
                page.choose(row);
                question.open();
            }
            onActiveFocusChanged: {
                if (activeFocus)
                    list.currentIndex = index;
            }
            onClicked: page.resume(name)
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
            objectName: "resume"
            path: Icons.play
            text: qsTr("Resume")

            onTriggered: page.resume(page.chosen)
        }

        ActionItem {
            enabled: page.chosenIsReadable
            objectName: "review"
            path: Icons.review
            text: qsTr("Review")

            onTriggered: page.reviewRequested(page.chosen)
        }

        ActionItem {
            enabled: page.chosenIsReadable
            objectName: "export"
            path: Icons.exportFile
            text: qsTr("Export…")

            onTriggered: page.exportRequested(page.chosen)
        }

        ActionItem {
            objectName: "delete"
            path: Icons.remove
            text: qsTr("Delete")

            onTriggered: question.open()
        }
    }

    ConfirmDialog {
        id: question

        acceptText: qsTr("Delete")
        rejectText: qsTr("Cancel")
        text: page.chosenIsReadable ? qsTr("It cannot be brought back. Your records and statistics stay as they are.") : qsTr("It leaves the history, and is kept in the folder for damaged games.")
        title: page.chosenIsReadable ? qsTr("Delete this game?") : qsTr("Delete this file?")

        onAccepted: page.history.remove(page.chosen)
    }
}
