import QtQuick
import Twenty48

// A number under its caption. The number shrinks to fit.
Item {
    id: figure

    required property string caption
    readonly property real captionWidth: captionLabel.implicitWidth
    required property string number

    Accessible.name: qsTr("%1: %2").arg(caption).arg(number)
    Accessible.role: Accessible.StaticText
    implicitHeight: numberLabel.y + numberLabel.height
    implicitWidth: Math.max(captionLabel.implicitWidth, number.length * Theme.digitWidth * Theme.titleSize + Theme.tinyGap)

    Label {
        id: captionLabel

        Accessible.ignored: true
        color: Theme.softInk
        font.pixelSize: Theme.captionSize
        horizontalAlignment: Text.AlignHCenter
        text: figure.caption
        width: figure.width
        wrapMode: Text.NoWrap
    }

    Label {
        id: numberLabel

        Accessible.ignored: true
        font.bold: true
        font.pixelSize: width > 0 ? Math.max(1, Math.min(Theme.titleSize, Math.floor(width / (text.length * Theme.digitWidth)) - 1)) : Theme.titleSize
        height: Math.round(Theme.titleSize * 1.3)
        horizontalAlignment: Text.AlignHCenter
        text: figure.number
        verticalAlignment: Text.AlignVCenter
        width: figure.width
        wrapMode: Text.NoWrap
        y: captionLabel.height
    }
}
