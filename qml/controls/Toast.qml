import QtQuick
import Twenty48
import Twenty48.Models

// The passing confirmation. It takes room of its own at the foot of a page, so it covers nothing.
Rectangle {
    id: toast

    required property Notices notices

    color: Theme.toastFill
    implicitHeight: visible ? label.height + 2 * Theme.gap : 0
    visible: notices.confirmation !== ""

    Label {
        id: label

        Accessible.role: Accessible.AlertMessage
        color: Theme.paper
        horizontalAlignment: Text.AlignHCenter
        objectName: "confirmation"
        text: toast.notices.confirmation
        width: toast.width - 2 * Theme.margin
        x: Theme.margin
        y: Theme.gap
    }
}
