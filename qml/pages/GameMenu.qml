import QtQuick
import Twenty48
import Twenty48.Models

ActionMenu {
    id: gameMenu

    required property CoachModel coach
    required property Exchange exchange
    required property GameModel game

    signal fileRequested(exporting: bool)
    signal pageRequested(name: string)

    title: qsTr("Menu")

    ActionItem {
        enabled: gameMenu.game.state === GameModel.Playing || gameMenu.game.state === GameModel.Won
        objectName: "autoplay"
        path: Icons.play
        text: qsTr("Autoplay")

        onTriggered: gameMenu.coach.toggleAutoplay()
    }

    ActionItem {
        objectName: "settings"
        path: Icons.settings
        text: qsTr("Settings")

        onTriggered: gameMenu.pageRequested("SettingsPage")
    }

    ActionItem {
        objectName: "history"
        path: Icons.history
        text: qsTr("History")

        onTriggered: gameMenu.pageRequested("HistoryPage")
    }

    ActionItem {
        objectName: "statistics"
        path: Icons.statistics
        text: qsTr("Statistics")

        onTriggered: gameMenu.pageRequested("StatisticsPage")
    }

    ActionItem {
        objectName: "open"
        path: Icons.openFile
        text: qsTr("Open a game…")

        onTriggered: gameMenu.fileRequested(false)
    }

    ActionItem {
        objectName: "export"
        path: Icons.exportFile
        text: qsTr("Export this game…")

        onTriggered: gameMenu.fileRequested(true)
    }

    ActionItem {
        objectName: "copy"
        path: Icons.copy
        text: qsTr("Copy position")

        onTriggered: gameMenu.exchange.copyPosition()
    }

    ActionItem {
        objectName: "paste"
        path: Icons.paste
        text: qsTr("Paste position")

        onTriggered: gameMenu.exchange.pastePosition()
    }

    ActionItem {
        objectName: "help"
        path: Icons.help
        text: qsTr("Help")

        onTriggered: gameMenu.pageRequested("HelpPage")
    }
}
