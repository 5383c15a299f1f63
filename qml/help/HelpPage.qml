pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property AboutModel about: AboutModel {}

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

                BoardFigure {
                    Accessible.name: corner.text
                    Accessible.role: Accessible.Graphic
                    Layout.alignment: Qt.AlignHCenter
                    Layout.preferredHeight: Layout.preferredWidth
                    Layout.preferredWidth: 2.4 * Theme.miniBoard
                    picture: ({
                            columns: 4,
                            exponents: [0, 0, 0, 0, 0, 0, 1, 0, 1, 2, 3, 4, 8, 7, 6, 5]
                        })
                }
                Paragraph {
                    id: corner

                    text: qsTr("It helps to keep your biggest tile in a corner, with the next biggest beside it.")
                }
            }
        }
        CardColumn {
            spacing: Theme.margin

            HelpTopic {
                path: Icons.undo
                text: qsTr("Every move is saved, and can be undone. A new game leaves the old one in Your games.")
            }
            HelpTopic {
                path: Icons.hint
                text: qsTr("A hint shows a good move, and says why. The coach never sees the tiles to come.")
            }
            HelpTopic {
                path: Icons.review
                text: qsTr("A review finds the moves that decided a game. Its chart shows your prospects: how likely the game was to last.")
            }
            HelpTopic {
                path: Icons.star
                text: qsTr("A clean game has no hint, and no different move after an undo. Other games count for Best too, but autoplay and practice do not.")
            }
            HelpTopic {
                path: Icons.person
                text: qsTr("A screen reader speaks each move and each cell. If it takes your swipes, turn on the arrow buttons in the settings.")
            }
        }
        FileLinks {
            commands: page.commands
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
                KeyRow {
                    action: qsTr("Read the board")
                    keys: ["R"]
                }
                KeyRow {
                    action: qsTr("Read one row")
                    keys: ["1–8"]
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
                KeyRow {
                    action: qsTr("Set a cell's tile")
                    keys: ["0–9", "−", "+"]
                }

                KeyRow {
                    action: qsTr("Play from here")
                    keys: [qsTr("Enter")]
                }
            }
        }

        Section {
            title: qsTr("About Twenty48 %1").arg(Application.version)

            CardColumn {
                spacing: Theme.gap

                Wordmark {
                    Layout.alignment: Qt.AlignHCenter
                    size: Theme.logoSize
                }
                Paragraph {
                    text: qsTr("After the original 2048 by Gabriele Cirulli.")
                }
                Paragraph {
                    text: qsTr("There are no adverts, accounts or trackers. Your games stay on this device, and the coach thinks here too.")
                }
                Caption {
                    text: qsTr("The game's source is free under the MIT licence. It comes with no warranty.")
                }
                Caption {
                    objectName: "qtNotice"
                    text: (Device.inBrowser ? qsTr("This web app contains Qt %1, part of which is under the GNU General Public License, version 3. So the app as a whole is too. Its font is under the SIL Open Font License.") : qsTr("It is built on Qt %1, under the GNU Lesser General Public License, version 3.")).arg(page.about.qtVersion)
                }
            }
            LinkRow {
                Layout.fillWidth: true
                objectName: "licences"
                path: Icons.file
                text: qsTr("Licence texts and source code")

                onClicked: page.pages.pushPage("help/NoticesPage.qml", {})
            }
        }
    }

    component Paragraph: Label {
        Layout.fillWidth: true
    }
}
