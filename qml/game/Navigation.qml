pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// The menu, laid open beside the board of a large window.
Column {
    id: navigation

    required property Commands commands

    Accessible.name: qsTr("Menu")
    Accessible.role: Accessible.Grouping
    objectName: "navigation"

    Repeater {
        model: navigation.commands.inMenu.length

        BaseButton {
            id: link

            readonly property Command command: navigation.commands.inMenu[index]
            required property int index

            enabled: command.offered
            leftPadding: Theme.iconSize + 2 * Theme.gap
            objectName: command.objectName
            text: command.text
            width: navigation.width

            contentItem: Label {
                Accessible.ignored: true
                color: Theme.softInk
                text: link.text
                verticalAlignment: Text.AlignVCenter
            }

            onClicked: command.trigger()

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.softInk
                opacity: enabled ? 1 : 0.3
                path: link.command.path
                x: Theme.gap
            }
        }
    }
}
