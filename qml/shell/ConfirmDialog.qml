import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// Shows the question that is being asked. The harmless answer has the focus.
T.Popup {
    id: dialog

    readonly property var question: questions.question
    required property Questions questions

    function answer(action: var): void {
        close();
        action();
    }

    anchors.centerIn: parent
    closePolicy: question.closePolicy ?? (T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutside)
    focus: true
    implicitHeight: Math.min(contentHeight, (parent?.height ?? 0) - 2 * Theme.margin - Theme.insetTop - Theme.insetBottom)
    modal: true
    parent: T.Overlay.overlay
    width: Math.min(Theme.dialogWidth, (parent?.width ?? 0) - 2 * Theme.margin)

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Card {
        // So that the swipe after the one that raised the question presses no answer.
        SwipeArea {
            anchors.fill: parent
            enabled: !column.interactive
        }
    }
    contentItem: ScrollColumn {
        id: column

        Accessible.description: dialog.question.text ?? ""
        Accessible.name: dialog.question.title ?? ""
        Accessible.role: Accessible.Dialog
        columnWidth: width - 2 * Theme.largeGap
        spacing: Theme.gap
        topPadding: Theme.largeGap

        Keys.onBackPressed: dialog.close()

        Label {
            Layout.fillWidth: true
            font.bold: true
            font.pixelSize: Theme.titleSize
            text: dialog.question.title ?? ""
        }

        Label {
            Layout.fillWidth: true
            color: Theme.softInk
            text: dialog.question.text ?? ""
        }

        EqualRow {
            Layout.fillWidth: true
            Layout.topMargin: Theme.smallGap
            spacing: Theme.smallGap

            PushButton {
                id: reject

                KeyNavigation.right: acceptButton
                objectName: "reject"
                text: dialog.question.rejectText ?? qsTr("Cancel")

                onClicked: dialog.close()
            }

            PushButton {
                id: acceptButton

                objectName: "accept"
                primary: true
                text: dialog.question.acceptText ?? ""

                onClicked: dialog.answer(dialog.question.accept)
            }
        }

        PushButton {
            Layout.fillWidth: true
            fill: "transparent"
            outline: Theme.line
            objectName: "otherAnswer"
            text: dialog.question.otherText ?? ""
            visible: text !== ""

            onClicked: dialog.answer(dialog.question.chooseOther)
        }
    }

    onClosed: questions.makeQuestion = null
    onOpened: reject.forceActiveFocus(Device.hasKeyboard ? Qt.TabFocusReason : Qt.PopupFocusReason)
}
