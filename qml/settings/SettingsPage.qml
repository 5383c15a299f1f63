pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property GameModel game: services.game
    readonly property Settings settings: services.settings

    objectName: "settingsPage"
    title: qsTr("Settings")

    footer: Rectangle {
        color: Theme.card
        implicitHeight: offer.implicitHeight + 2 * Theme.gap
        visible: !page.game.matchesSettings

        Rectangle {
            color: Theme.line
            height: Theme.hairline
            width: parent.width
        }

        GridLayout {
            id: offer

            columnSpacing: Theme.gap
            columns: width < 2.5 * startNow.implicitWidth ? 1 : 2
            rowSpacing: Theme.smallGap
            width: page.columnWidth
            x: page.columnX
            y: Theme.gap

            Label {
                Layout.fillWidth: true
                font.pixelSize: Theme.smallSize
                text: qsTr("Your next game will be %1. This one stays in the history.").arg(SettingsModel.variantTitle)
            }

            PushButton {
                id: startNow

                Layout.fillWidth: offer.columns === 1
                objectName: "startNow"
                primary: true
                text: qsTr("Start now")

                onClicked: {
                    page.game.newGame();
                    page.close();
                }
            }
        }
    }

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        Section {
            title: qsTr("Board size")

            Segmented {
                current: page.settings.boardSize
                labels: values.map(size => size + "×" + size)
                objectName: "size"
                values: current === "4" || current === "5" ? ["4", "5"] : ["4", "5", current]

                onChosen: value => page.settings.boardSize = Number(value)
            }
        }

        Section {
            title: qsTr("Rules")

            CardColumn {
                padding: Theme.tinyGap
                spacing: 0

                Repeater {
                    model: SettingsModel.presetNames

                    ChoiceRow {
                        required property int index
                        required property string modelData

                        objectName: "preset:" + modelData
                        selected: page.settings.preset === modelData
                        summary: SettingsModel.presetSummaries[index]
                        text: SettingsModel.presetTitles[index]

                        onClicked: page.settings.preset = modelData
                    }
                }

                CustomRulesEditor {
                    Layout.margins: Theme.smallGap
                    settings: page.settings
                    visible: page.settings.preset === "custom"
                }

                RuleExample {
                    Layout.margins: Theme.smallGap
                }
            }
        }

        Section {
            title: qsTr("After 2048")

            Segmented {
                current: page.settings.afterWin
                labels: [qsTr("Ask me"), qsTr("Keep going"), qsTr("End game")]
                objectName: "afterWin"
                values: ["ask", "continue", "end"]

                onChosen: value => page.settings.afterWin = value
            }
        }

        Section {
            title: qsTr("Language")

            Segmented {
                current: page.settings.language
                labels: [qsTr("System"), ...SettingsModel.languageNames]
                objectName: "language"
                values: ["system", ...SettingsModel.languageCodes]

                onChosen: value => page.settings.language = value
            }
        }

        Section {
            title: qsTr("Theme")

            Segmented {
                current: page.settings.theme
                labels: [qsTr("System"), qsTr("Light"), qsTr("Dark")]
                objectName: "theme"
                values: ["system", "light", "dark"]

                onChosen: value => page.settings.theme = value
            }
        }

        Section {
            title: qsTr("Text size")

            Segmented {
                current: page.settings.textSize
                labels: [qsTr("System"), "100%", "150%", "200%"]
                objectName: "textSize"
                values: ["system", "100", "150", "200"]

                onChosen: value => page.settings.textSize = value
            }
        }

        Section {
            title: qsTr("Animation")

            Segmented {
                current: page.settings.animation
                labels: [qsTr("Off"), qsTr("Fast"), qsTr("Normal"), qsTr("Slow")]
                objectName: "animation"
                values: ["off", "fast", "normal", "slow"]

                onChosen: value => page.settings.animation = value
            }
        }

        Section {
            title: qsTr("Controls")

            CardColumn {
                padding: Theme.tinyGap
                spacing: 0

                SwitchRow {
                    isOn: page.settings.showsArrows
                    objectName: "showArrows"
                    summary: qsTr("Move by tapping instead of swiping.")
                    text: qsTr("Arrow buttons")

                    onClicked: page.settings.showsArrows = !isOn
                }

                SwitchRow {
                    isOn: page.settings.vibrates
                    objectName: "vibrate"
                    summary: qsTr("A light tick when tiles merge.")
                    text: qsTr("Vibration")
                    visible: Device.canVibrate

                    onClicked: page.settings.vibrates = !isOn
                }
            }
        }
    }
}
