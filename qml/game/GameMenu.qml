pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

ActionMenu {
    id: gameMenu

    required property Commands commands

    title: qsTr("Menu")

    Repeater {
        model: gameMenu.commands.inMenu.length

        ActionItem {
            readonly property Command command: gameMenu.commands.inMenu[index]
            required property int index

            enabled: command.offered
            objectName: command.objectName
            path: command.path
            startsGroup: command.startsGroup
            text: command.text

            onTriggered: command.trigger()
        }
    }
}
