import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property SettingsModel choices: SettingsModel {
        settings: page.services.settings
    }
    readonly property GameModel game: services.game
    readonly property Settings settings: services.settings

    columnWidth: isWide ? wideWidth : readableWidth
    objectName: "settingsPage"
    title: qsTr("Settings")

    footing: NextGameBar {
        columnWidth: page.columnWidth
        variantTitle: page.choices.variantTitle
        visible: !page.game.matchesSettings
        width: page.width

        onStartRequested: {
            page.game.newGame();
            page.close();
        }
    }

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        TwoColumns {
            sideBySide: page.isWide

            first: [
                Section {
                    title: qsTr("Board size")

                    SizePicker {
                        Layout.fillWidth: true
                        settings: page.settings
                    }
                },
                Section {
                    title: qsTr("Spawn rules")

                    Segmented {
                        current: page.settings.preset
                        labels: page.choices.presetTitles
                        objectName: "preset"
                        values: page.choices.presetNames

                        onChosen: value => page.settings.preset = value
                    }

                    CustomRulesEditor {
                        settings: page.settings
                        visible: page.settings.preset === "custom"
                    }

                    RuleExample {
                        choices: page.choices
                        summary: page.choices.presetSummaries[page.choices.presetNames.indexOf(page.settings.preset)]
                    }
                }
            ]
            second: [
                Section {
                    title: qsTr("After 2048")

                    Segmented {
                        current: page.settings.afterWin
                        labels: [qsTr("Ask me"), qsTr("Keep going"), qsTr("End game")]
                        objectName: "afterWin"
                        values: ["ask", "continue", "end"]

                        onChosen: value => page.settings.afterWin = value
                    }
                },
                Section {
                    title: qsTr("Language")

                    Segmented {
                        current: page.settings.language
                        labels: [qsTr("System"), ...page.choices.languageNames]
                        objectName: "language"
                        values: ["system", ...page.choices.languageCodes]

                        onChosen: value => page.settings.language = value
                    }
                },
                Section {
                    title: qsTr("Theme")

                    Segmented {
                        current: page.settings.theme
                        labels: [qsTr("System"), qsTr("Light"), qsTr("Dark")]
                        objectName: "theme"
                        values: ["system", "light", "dark"]

                        onChosen: value => page.settings.theme = value
                    }
                },
                Section {
                    title: qsTr("Tile colours")

                    PalettePicker {
                        settings: page.settings
                    }
                }
            ]
        }

        TwoColumns {
            sideBySide: page.isWide

            first: Section {
                title: qsTr("While playing")

                PlayOptions {
                    settings: page.settings
                }
            }
            second: [
                Section {
                    title: qsTr("Text size")

                    Segmented {
                        current: page.settings.textSize
                        labels: [qsTr("System"), "100%", "150%", "200%"]
                        objectName: "textSize"
                        values: ["system", "100", "150", "200"]

                        onChosen: value => page.settings.textSize = value
                    }
                },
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
            ]
        }

        TwoColumns {
            sideBySide: page.isWide

            first: FileLinks {
                commands: page.commands
            }
        }
    }
}
