import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

CardColumn {
    id: options

    required property Settings settings

    padding: Theme.tinyGap
    spacing: 0

    SwitchRow {
        isOn: options.settings.playsSounds
        objectName: "sound"
        summary: qsTr("Soft notes when tiles slide and merge.")
        text: qsTr("Sound")
        visible: Device.canPlaySounds

        onClicked: options.settings.playsSounds = !isOn
    }

    SwitchRow {
        isOn: options.settings.vibrates
        objectName: "vibrate"
        summary: qsTr("A light tick when tiles merge.")
        text: qsTr("Vibration")
        visible: Device.canVibrate

        onClicked: options.settings.vibrates = !isOn
    }

    SwitchRow {
        isOn: options.settings.showsArrows
        objectName: "showArrows"
        summary: qsTr("Move by tapping instead of swiping.")
        text: qsTr("Arrow buttons")

        onClicked: options.settings.showsArrows = !isOn
    }

    SwitchRow {
        isOn: options.settings.showsClock
        objectName: "showClock"
        summary: qsTr("Your time and pace, and splits against your best.")
        text: qsTr("Clock")

        onClicked: options.settings.showsClock = !isOn
    }
    DropDown {
        readonly property list<int> tiles: [0, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768]

        Layout.fillWidth: true
        Layout.margins: Theme.smallGap
        Layout.topMargin: 0
        current: Math.max(0, Array.from(tiles).indexOf(options.settings.raceTile))
        labels: Array.from(tiles, tile => tile > 0 ? qsTr("Race to %1").arg(tile) : qsTr("No finish line"))
        objectName: "raceTo"
        title: qsTr("Clock")
        visible: options.settings.showsClock

        onChosen: index => options.settings.raceTile = tiles[index]
    }

    SwitchRow {
        isOn: !options.settings.assistsUnasked
        objectName: "guardRecords"
        summary: qsTr("Ask first if a hint would cost you a record.")
        text: qsTr("Guard my records")

        onClicked: options.settings.assistsUnasked = isOn
    }
}
