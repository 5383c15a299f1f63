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
        enabled: gameMenu.game.canUndo
        objectName: "review"
        path: Icons.review
        text: qsTr("Review this game")

        onTriggered: gameMenu.pageRequested("ReviewPage")
    }

    ActionItem {
        objectName: "practice"
        path: Icons.practice
        text: qsTr("Practice")

        onTriggered: gameMenu.pageRequested("PracticePage")
    }

    ActionItem {
        objectName: "daily"
        path: Icons.calendar
        text: qsTr("Daily challenge")

        onTriggered: gameMenu.pageRequested("DailyPage")
    }

    ActionItem {
        objectName: "settings"
        path: Icons.settings
        startsGroup: true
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
        objectName: "help"
        path: Icons.help
        text: qsTr("Help")

        onTriggered: gameMenu.pageRequested("HelpPage")
    }

    ActionItem {
        objectName: "open"
        path: Icons.openFile
        startsGroup: true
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

        onTriggered: gameMenu.exchange.copyPosition(gameMenu.game)
    }

    ActionItem {
        objectName: "paste"
        path: Icons.paste
        text: qsTr("Paste position")

        onTriggered: gameMenu.exchange.pastePosition()
    }
}
