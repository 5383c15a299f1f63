pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    // The game that the menu or the question is about.
    property string chosen
    required property HistoryModel history

    signal exportRequested(gameName: string)
    signal reviewRequested(gameName: string)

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

    Component.onCompleted: history.load()

    ListView {
        id: list

        anchors.fill: parent
        bottomMargin: Theme.margin
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        focus: true
        highlightMoveDuration: 0
        model: page.history
        objectName: "historyList"
        pixelAligned: true
        reuseItems: true
        spacing: Theme.smallGap
        topMargin: Theme.margin

        T.ScrollBar.vertical: ThinScrollBar {}
        delegate: HistoryRow {
            required property int index

            transform: Translate {
                x: page.columnX
            }
            width: page.columnWidth

            Keys.onDeletePressed: {
                page.chosen = name;
                question.open();
            }
            onActiveFocusChanged: {
                if (activeFocus)
                    list.currentIndex = index;
            }
            onClicked: page.resume(name)
            onEntered: list.positionViewAtIndex(index, ListView.Contain)
            onMenuRequested: anchor => {
                page.chosen = name;
                menu.openAt(anchor);
            }
        }

        onCountChanged: currentIndex = Math.min(Math.max(0, currentIndex), count - 1)

        // The list moves the focus without saying that a key did it, which would hide the ring.
        Keys.onPressed: event => {
            const steps = {
                [Qt.Key_Up]: -1,
                [Qt.Key_Down]: 1,
                [Qt.Key_PageUp]: -5,
                [Qt.Key_PageDown]: 5,
                [Qt.Key_Home]: -count,
                [Qt.Key_End]: count
            };
            event.accepted = count > 0 && event.key in steps;
            if (event.accepted) {
                currentIndex = Math.max(0, Math.min(count - 1, currentIndex + steps[event.key]));
                positionViewAtIndex(currentIndex, ListView.Contain);
                (currentItem as HistoryRow).focusReason = Qt.TabFocusReason;
            }
        }
    }

    ActionMenu {
        id: menu

        title: qsTr("More actions")

        ActionItem {
            objectName: "resume"
            path: Icons.play
            text: qsTr("Resume")

            onTriggered: page.resume(page.chosen)
        }

        ActionItem {
            objectName: "review"
            path: Icons.review
            text: qsTr("Review")

            onTriggered: page.reviewRequested(page.chosen)
        }

        ActionItem {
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
        text: qsTr("It cannot be brought back. Your records and statistics stay as they are.")
        title: qsTr("Delete this game?")

        onAccepted: page.history.remove(page.chosen)
    }
}
