import QtQuick
import QtQuick.Layouts
import Twenty48

// A large tile beside a caption and a large line. Without a tile, a flag stands there.
Item {
    id: headline

    required property string caption
    required property string text
    property int textSize: Theme.logoSize
    required property int tile

    Accessible.name: qsTr("%1: %2").arg(caption).arg(text)
    Accessible.role: Accessible.StaticText
    Layout.fillWidth: true
    implicitHeight: Math.max(picture.height, words.height)

    Tile {
        id: picture

        anchors.verticalCenter: parent.verticalCenter
        side: Theme.miniBoard
        value: headline.tile

        Icon {
            anchors.centerIn: parent
            height: width
            path: Icons.flag
            visible: headline.tile === 0
            width: parent.width / 2
        }
    }

    Column {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        width: headline.width - x
        x: picture.width + Theme.margin

        Label {
            Accessible.ignored: true
            color: Theme.softInk
            font.pixelSize: Theme.smallSize
            text: headline.caption
            width: words.width
        }

        FittedLabel {
            Accessible.ignored: true
            font.bold: true
            font.pixelSize: headline.textSize
            text: headline.text
            width: words.width
        }
    }
}
