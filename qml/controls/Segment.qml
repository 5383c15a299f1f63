import QtQuick
import Twenty48

// One of a few short options. The chosen one is filled.
ChoiceButton {
    id: option

    readonly property color ink: isOn ? Theme.paper : Theme.ink

    bottomInset: Theme.tinyGap
    fill: isOn ? Theme.selectedFill : "transparent"
    horizontalPadding: Theme.tinyGap + Theme.wordGap / 2
    leftInset: Theme.tinyGap
    radius: Theme.radius - Theme.stroke
    rightInset: Theme.tinyGap
    topInset: Theme.tinyGap
    verticalPadding: Theme.tinyGap

    contentItem: Label {
        Accessible.ignored: true
        color: option.ink
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        text: option.text
        verticalAlignment: Text.AlignVCenter
    }
}
