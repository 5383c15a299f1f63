import QtQuick
import QtQuick.Layouts
import Twenty48

// Says that the new size or rules wait for the next game, and offers to start it.
Rectangle {
    id: bar

    required property string variantTitle
    required property real columnWidth

    signal startRequested

    color: Theme.card
    implicitHeight: offer.implicitHeight + 2 * Theme.gap

    Rectangle {
        color: Theme.line
        height: Theme.hairline
        width: parent.width
    }

    GridLayout {
        id: offer

        columnSpacing: Theme.gap
        columns: width < 2.5 * startNow.implicitWidth ? 1 : 2
        rowSpacing: Theme.smallGap
        width: bar.columnWidth
        x: Math.round((bar.width - width) / 2)
        y: Theme.gap

        Label {
            Layout.fillWidth: true
            font.pixelSize: Theme.smallSize
            text: qsTr("Your next game will be %1. This one stays in Your games.").arg(bar.variantTitle)
        }

        PushButton {
            id: startNow

            Layout.fillWidth: offer.columns === 1
            objectName: "startNow"
            primary: true
            text: qsTr("Start now")

            onClicked: bar.startRequested()
        }
    }
}
