import QtQuick
import Twenty48

BaseButton {
    id: button

    property bool primary: false

    fill: primary ? Theme.accent : enabled ? Theme.controlFill : "transparent"
    horizontalPadding: Theme.gap
    outline: enabled ? "transparent" : Theme.controlFill
    verticalPadding: Theme.tinyGap

    contentItem: Label {
        Accessible.ignored: true
        color: button.primary ? Theme.accentInk : enabled ? Theme.ink : Theme.softInk
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        text: button.text
        verticalAlignment: Text.AlignVCenter
    }
}
