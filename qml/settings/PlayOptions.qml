import QtQuick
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

    SwitchRow {
        isOn: !options.settings.assistsUnasked
        objectName: "guardRecords"
        summary: qsTr("Ask before a hint, autoplay, or a different move after an undo.")
        text: qsTr("Guard my records")

        onClicked: options.settings.assistsUnasked = isOn
    }
}
