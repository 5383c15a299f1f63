import QtQuick
import Twenty48

// One of a few short options. The chosen one is filled.
BaseButton {
    id: option

    readonly property color ink: selected ? Theme.paper : Theme.ink
    required property bool selected

    Accessible.checkable: true
    Accessible.checked: selected
    Accessible.role: Accessible.RadioButton
    bottomInset: Theme.tinyGap
    fill: selected ? Theme.selectedFill : "transparent"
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
