import QtQuick
import Twenty48

// One of a few short options. The chosen one is light, with a rim.
ChoiceButton {
    id: option

    bottomInset: Theme.tinyGap
    fill: isOn ? Theme.selectedFill : "transparent"
    horizontalPadding: Theme.tinyGap + Theme.wordGap / 2
    leftInset: Theme.tinyGap
    outline: isOn ? Theme.accent : "transparent"
    radius: Theme.radius - Theme.stroke
    rightInset: Theme.tinyGap
    topInset: Theme.tinyGap
    verticalPadding: Theme.tinyGap

    contentItem: Label {
        Accessible.ignored: true

        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        text: option.text
        verticalAlignment: Text.AlignVCenter
    }
}
