import QtQuick
import Twenty48

// A line of news, with the button that answers it if there is one.
Card {
    id: card

    property Command command: null
    property bool isConfirmation: false
    // With large text, the button goes under the line.
    readonly property bool stacked: command !== null && button.implicitWidth > 0.5 * width
    property string text

    implicitHeight: Math.max(Theme.stripRow, label.height + (stacked ? button.height + Theme.tinyGap : 0) + 2 * Theme.tinyGap)
    objectName: "offer"

    Label {
        id: label

        font.pixelSize: card.command ? Theme.smallSize : Theme.bodySize
        horizontalAlignment: card.command && !card.stacked ? Text.AlignLeft : Text.AlignHCenter
        objectName: card.isConfirmation ? "confirmation" : "offerText"
        text: card.text
        width: (card.command && !card.stacked ? button.x - Theme.smallGap : card.width - x) - x
        x: Theme.margin
        y: Math.round(((card.stacked ? button.y : card.height) - height) / 2)
    }

    PushButton {
        id: button

        objectName: card.command?.objectName ?? ""
        takesDoubleTaps: card.command?.repeats ?? false
        text: card.command?.text ?? ""
        visible: card.command !== null
        width: card.stacked ? card.width - 2 * Theme.tinyGap : Math.max(implicitWidth, 1.8 * Theme.touchTarget)
        x: card.width - width - Theme.tinyGap
        y: card.stacked ? card.height - height - Theme.tinyGap : Math.round((card.height - height) / 2)

        onClicked: card.command.trigger()
    }
}
