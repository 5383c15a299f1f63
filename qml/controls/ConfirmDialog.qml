import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// A question before something is lost. The harmless answer has the focus.
T.Popup {
    id: dialog

    required property string acceptText
    // A third answer, if there is one.
    property string otherText
    required property string rejectText
    required property string text
    required property string title

    signal accepted
    signal otherChosen

    anchors.centerIn: parent
    focus: true
    implicitHeight: Math.min(contentHeight, (parent?.height ?? 0) - 2 * Theme.margin - Theme.insetTop - Theme.insetBottom)
    modal: true
    parent: T.Overlay.overlay
    width: Math.min(Theme.dialogWidth, (parent?.width ?? 0) - 2 * Theme.margin)

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Card {}
    contentItem: ScrollColumn {
        Accessible.description: dialog.text
        Accessible.name: dialog.title
        Accessible.role: Accessible.Dialog
        columnWidth: width - 2 * Theme.largeGap
        spacing: Theme.gap
        topPadding: Theme.largeGap

        Keys.onBackPressed: dialog.close()

        Label {
            Layout.fillWidth: true
            font.bold: true
            font.pixelSize: Theme.titleSize
            text: dialog.title
        }

        Label {
            Layout.fillWidth: true
            color: Theme.softInk
            text: dialog.text
        }

        EqualRow {
            Layout.fillWidth: true
            Layout.topMargin: Theme.smallGap
            spacing: Theme.smallGap

            PushButton {
                id: reject

                KeyNavigation.right: accept
                objectName: "reject"
                text: dialog.rejectText

                onClicked: dialog.close()
            }

            PushButton {
                id: accept

                objectName: "accept"
                primary: true
                text: dialog.acceptText

                onClicked: {
                    dialog.close();
                    dialog.accepted();
                }
            }
        }

        PushButton {
            Layout.fillWidth: true
            fill: "transparent"
            objectName: "otherAnswer"
            text: dialog.otherText
            visible: text !== ""

            onClicked: {
                dialog.close();
                dialog.otherChosen();
            }
        }
    }

    onOpened: reject.forceActiveFocus(Device.hasKeyboard ? Qt.TabFocusReason : Qt.PopupFocusReason)
}
