import QtQuick
import QtQuick.Templates as T
import Twenty48

// What all buttons share: a touch-sized target, hover, press and focus cues, and Enter.
T.AbstractButton {
    id: button

    property color fill: "transparent"
    property color outline: "transparent"

    Accessible.name: text
    Accessible.role: Accessible.Button
    // A click must not take the keys from the board.
    focusPolicy: Qt.TabFocus
    implicitHeight: Math.max(Theme.touchTarget, implicitContentHeight + topPadding + bottomPadding)
    implicitWidth: Math.max(Theme.touchTarget, implicitContentWidth + leftPadding + rightPadding)

    background: Rectangle {
        border.color: button.outline
        border.width: button.outline.a > 0 ? Theme.stroke : 0
        color: button.down ? Qt.tint(button.fill, Theme.pressTint) : button.hovered && button.enabled ? Qt.tint(button.fill, Theme.hoverTint) : button.fill
        radius: Theme.radius

        FocusRing {
            visible: button.visualFocus
        }
    }

    Accessible.onPressAction: clicked()
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()
}
