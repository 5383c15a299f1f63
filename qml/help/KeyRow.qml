pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48

// What some keys do. Each of `keys` is one way to do it.
Item {
    id: row

    required property string action
    required property list<string> keys
    readonly property bool stacked: width < 2 * 9 * Theme.bodySize

    Accessible.name: qsTr("%1: %2").arg(action).arg(keys.join(", "))
    Accessible.role: Accessible.StaticText
    Layout.fillWidth: true
    implicitHeight: Math.max(label.y + label.height, caps.y + caps.height)

    Label {
        id: label

        Accessible.ignored: true
        width: row.stacked ? row.width : caps.x - Theme.smallGap
        y: Theme.stroke
        text: row.action
    }

    Flow {
        id: caps

        spacing: Theme.tinyGap
        width: row.width - x
        x: row.stacked ? 0 : Math.round(row.width / 2)
        y: row.stacked ? label.height + Theme.smallGap : 0

        Repeater {
            model: row.keys.length

            Rectangle {
                id: cap

                required property int index

                color: Theme.controlFill
                height: name.height + 2 * Theme.tinyGap
                radius: Theme.radius / 2
                width: Math.max(height, Math.ceil(name.width) + 2 * Theme.smallGap)

                Label {
                    id: name

                    Accessible.ignored: true
                    anchors.centerIn: parent
                    font.pixelSize: Theme.smallSize
                    font.weight: Font.DemiBold
                    text: row.keys[cap.index] ?? ""
                }
            }
        }
    }
}
