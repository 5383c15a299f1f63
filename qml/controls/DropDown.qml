pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// A choice among options that open in a menu. It shows `current` and only asks for a change.
BaseButton {
    id: control

    required property int current
    required property list<string> labels
    // What is being chosen.
    required property string title

    signal chosen(index: int)

    Accessible.name: qsTr("%1: %2").arg(title).arg(text)
    fill: Theme.controlFill
    leftPadding: Theme.gap
    rightPadding: Theme.smallGap + Theme.iconSize
    text: labels[current] ?? ""
    verticalPadding: Theme.tinyGap

    contentItem: Label {
        Accessible.ignored: true
        font.weight: Font.DemiBold
        text: control.text
        verticalAlignment: Text.AlignVCenter
    }

    onClicked: menu.openAt(control)

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.softInk
        path: Icons.expand
        x: control.width - Theme.smallGap - width
    }

    ActionMenu {
        id: menu

        title: control.title

        Repeater {
            model: control.labels.length

            ActionItem {
                required property int index

                checkable: true
                checked: index === control.current
                objectName: control.objectName + ":" + index
                path: index === control.current ? Icons.check : ""
                text: control.labels[index] ?? ""

                onTriggered: {
                    // The press has toggled it.
                    checked = Qt.binding(() => index === control.current);
                    control.chosen(index);
                }
            }
        }
    }
}
