import QtQuick
import QtQuick.Layouts
import Twenty48

// A number under its caption. The number shrinks to fit.
Item {
    id: figure

    required property string caption
    required property string value
    property int valueSize: Theme.titleSize

    Accessible.name: qsTr("%1: %2").arg(caption).arg(value)
    Accessible.role: Accessible.StaticText
    // Figures in a row share it equally.
    Layout.alignment: Qt.AlignBottom
    Layout.fillWidth: true
    Layout.preferredWidth: 1
    implicitHeight: number.y + number.height

    Label {
        id: captionLabel

        Accessible.ignored: true
        color: Theme.softInk
        font.pixelSize: Theme.captionSize
        horizontalAlignment: Text.AlignHCenter
        text: figure.caption
        width: figure.width
    }

    Label {
        id: number

        Accessible.ignored: true
        font.bold: true
        font.pixelSize: Math.max(1, Math.min(figure.valueSize, Math.floor(width / (text.length * Theme.digitWidth)) - 1))
        height: Math.round(figure.valueSize * 1.3)
        horizontalAlignment: Text.AlignHCenter
        text: figure.value
        verticalAlignment: Text.AlignVCenter
        width: figure.width
        wrapMode: Text.NoWrap
        y: captionLabel.height
    }
}
