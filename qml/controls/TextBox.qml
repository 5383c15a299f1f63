import QtQuick
import QtQuick.Layouts
import Twenty48

// One line of text to type. Not a TextField, which would take the system's font and not the game's.
TextInput {
    id: box

    // For DoubleTapGuard.
    readonly property bool takesDoubleTaps: true

    Accessible.editable: true
    Accessible.role: Accessible.EditableText
    Layout.fillWidth: true
    Layout.minimumHeight: Math.max(Theme.touchTarget, implicitHeight + 2 * Theme.smallGap)
    activeFocusOnTab: true
    clip: true
    color: Theme.ink
    font.pixelSize: Theme.bodySize
    leftPadding: Theme.gap
    rightPadding: Theme.gap
    selectByMouse: true
    selectedTextColor: Theme.accentInk
    selectionColor: Theme.accent
    verticalAlignment: TextInput.AlignVCenter

    Rectangle {
        anchors.fill: parent
        border.color: Theme.softInk
        border.width: Theme.hairline
        color: Theme.paper
        radius: Theme.radius
        z: -1

        FocusRing {
            anchors.margins: 0
            visible: box.activeFocus
        }
    }
}
