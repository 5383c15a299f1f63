import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// What all buttons share: a touch-sized target, hover, press and focus cues, and Enter.
T.AbstractButton {
    id: button

    property color fill: "transparent"
    property color outline: "transparent"
    property int radius: Theme.radius
    // For DoubleTapGuard.
    property bool takesDoubleTaps: autoRepeat
    readonly property color tint: down ? Theme.pressTint : hovered && enabled ? Theme.hoverTint : "transparent"

    function clickIfShown(): void {
        if (visible)
            clicked();
    }

    Accessible.name: text
    Accessible.role: Accessible.Button
    // A click must not take the keys from the board.
    focusPolicy: Qt.TabFocus
    hoverEnabled: !Device.handheld
    implicitHeight: Math.max(Theme.touchTarget, implicitContentHeight + topPadding + bottomPadding)
    implicitWidth: Math.max(Theme.touchTarget, implicitContentWidth + leftPadding + rightPadding)

    background: Rectangle {
        border.color: button.outline
        border.width: button.outline.a > 0 ? Theme.stroke : 0
        color: button.fill.a > 0 ? Qt.tint(button.fill, button.tint) : button.tint
        radius: button.radius

        FocusRing {
            visible: button.visualFocus
        }
    }

    Accessible.onPressAction: clicked()
    // Qt leaves the keys with a button that has been hidden.
    Keys.onEnterPressed: clickIfShown()
    Keys.onReturnPressed: clickIfShown()
    Keys.onSpacePressed: event => event.accepted = !visible
}
