import QtQuick
import Twenty48
import Twenty48.Models

ActionMenu {
    id: menu

    required property Exchange exchange

    signal fileRequested(exporting: bool)
    signal pageRequested(name: string)

    title: qsTr("Menu")

    ActionItem {
        objectName: "settings"
        path: Icons.settings
        text: qsTr("Settings")

        onTriggered: menu.pageRequested("SettingsPage")
    }

    ActionItem {
        objectName: "history"
        path: Icons.history
        text: qsTr("History")

        onTriggered: menu.pageRequested("HistoryPage")
    }

    ActionItem {
        objectName: "statistics"
        path: Icons.statistics
        text: qsTr("Statistics")

        onTriggered: menu.pageRequested("StatisticsPage")
    }

    ActionItem {
        objectName: "open"
        path: Icons.openFile
        text: qsTr("Open a game…")

        onTriggered: menu.fileRequested(false)
    }

    ActionItem {
        objectName: "export"
        path: Icons.exportFile
        text: qsTr("Export this game…")

        onTriggered: menu.fileRequested(true)
    }

    ActionItem {
        objectName: "copy"
        path: Icons.copy
        text: qsTr("Copy position")

        onTriggered: menu.exchange.copyPosition()
    }

    ActionItem {
        objectName: "paste"
        path: Icons.paste
        text: qsTr("Paste position")

        onTriggered: menu.exchange.pastePosition()
    }
}
