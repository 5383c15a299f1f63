pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property SettingsModel choices: SettingsModel {
        settings: page.services.settings
    }

    objectName: "helpPage"
    title: qsTr("Help")

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        Section {
            title: qsTr("How to play")

            CardColumn {
                spacing: Theme.gap

                Paragraph {
                    text: qsTr("Swipe to slide every tile to one side. Two equal tiles that meet join into one.")
                }

                Rectangle {
                    Layout.fillWidth: true
                    color: Theme.insetFill
                    implicitHeight: example.implicitHeight + 2 * Theme.gap
                    radius: Theme.radius

                    SlideExample {
                        id: example

                        after: [8, 4, 0, 0]
                        anchors.fill: parent
                        anchors.margins: Theme.gap
                        before: [4, 4, 2, 2]
                    }
                }

                Paragraph {
                    text: qsTr("A new tile appears after each move. Make 2048 to win. The game is over when nothing can move.")
                }

                Paragraph {
                    text: qsTr("It helps to keep your biggest tile in a corner, with the next biggest beside it.")
                }
            }
        }

        Section {
            title: qsTr("The coach")

            CardColumn {
                spacing: Theme.gap

                Paragraph {
                    text: qsTr("A hint points the best way to move, and says why. The percentages say how much of your prospects each of the others keeps. With a green rim, they are exact chances.")
                }

                Paragraph {
                    text: qsTr("Autoplay, in the menu, lets the coach play. Make a move to take over. The coach sees only the board, never the tiles to come.")
                }

                Paragraph {
                    text: qsTr("A review shows the moves that decided a game, and lets you find better ones. The outlined arrow is your move, and the solid one a better move. On the analysis board you can try any move. Its chart is your prospects: how likely the game was to last.")
                }

                Paragraph {
                    text: qsTr("Learn and practise, in the menu, has a short course and drills from your own mistakes. You can also set up any position there: tap a cell and choose its tile.")
                }
            }
        }

        Section {
            title: qsTr("Rules to choose from in the settings")

            CardColumn {
                spacing: Theme.gap

                Repeater {
                    model: page.choices.presetNames.length

                    OptionText {
                        required property int index

                        Accessible.name: qsTr("%1: %2").arg(title).arg(summary)
                        Accessible.role: Accessible.StaticText
                        summary: page.choices.presetSummaries[index]
                        title: page.choices.presetTitles[index]
                    }
                }
            }
        }

        Section {
            title: qsTr("Saving and undo")

            CardColumn {
                spacing: Theme.gap

                Paragraph {
                    text: qsTr("Every move is saved as you make it. Start a new game whenever you like: the old one waits in the history.")
                }

                Paragraph {
                    text: qsTr("Undo as often as you like. Best is your highest score with moves of your own, so undos and hints count for it, but autoplay and practice do not.")
                }

                Paragraph {
                    text: qsTr("A hint, or a different move after an undo, makes a game assisted. The statistics also show your best unassisted score.")
                }
            }
        }

        Section {
            title: qsTr("Keys")
            visible: Device.hasKeyboard

            CardColumn {
                spacing: Theme.gap

                Repeater {
                    model: page.commands.inHelp.length

                    KeyRow {
                        readonly property Command command: page.commands.inHelp[index]
                        required property int index

                        action: command.helpText
                        // Qt gives a Mac's Command key the part of Ctrl.
                        keys: command.helpKeys.map(keys => Qt.platform.os === "osx" ? keys.replace("Ctrl", "Cmd") : keys)
                        visible: command.helpKeys[0] !== ""
                    }
                }
            }
        }

        Section {
            title: qsTr("Keys on the analysis board")
            visible: Device.hasKeyboard

            CardColumn {
                spacing: Theme.gap

                KeyRow {
                    action: qsTr("Try any move")
                    keys: [qsTr("Arrows")]
                }

                KeyRow {
                    action: qsTr("Step through the moves")
                    keys: [",", "."]
                }

                KeyRow {
                    action: qsTr("Previous or next mistake")
                    keys: ["[", "]"]
                }

                KeyRow {
                    action: qsTr("Play or pause")
                    keys: [qsTr("Space")]
                }

                KeyRow {
                    action: qsTr("Set up a position")
                    keys: ["E"]
                }
            }
        }

        Section {
            title: qsTr("Keys when setting up a position")
            visible: Device.hasKeyboard

            CardColumn {
                spacing: Theme.gap

                KeyRow {
                    action: qsTr("Choose a cell")
                    keys: [qsTr("Arrows")]
                }

                KeyRow {
                    action: qsTr("Set its tile")
                    keys: ["0–9", "−", "+"]
                }

                KeyRow {
                    action: qsTr("Play from here")
                    keys: [qsTr("Enter")]
                }
            }
        }

        Section {
            title: qsTr("With a screen reader")

            CardColumn {
                spacing: Theme.gap

                Paragraph {
                    text: qsTr("Each move is spoken, and each cell says its row and column. If swipes go to the screen reader, turn on the arrow buttons in the settings.")
                }

                KeyRow {
                    action: qsTr("Read the board")
                    keys: ["R"]
                    visible: Device.hasKeyboard
                }

                KeyRow {
                    action: qsTr("Read one row")
                    keys: ["1–8"]
                    visible: Device.hasKeyboard
                }
            }
        }

        LinkRow {
            Layout.fillWidth: true
            objectName: "about"
            path: Icons.info
            text: qsTr("About")

            onClicked: page.pages.pushPage("about/AboutPage.qml", {})
        }
    }

    component Paragraph: Label {
        Layout.fillWidth: true
    }
}
