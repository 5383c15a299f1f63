import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property AboutModel about: AboutModel {}

    objectName: "aboutPage"
    title: qsTr("About")

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        Section {
            title: qsTr("Twenty48 %1").arg(Application.version)

            CardColumn {
                spacing: Theme.gap

                Paragraph {
                    text: qsTr("After the original 2048 by Gabriele Cirulli.")
                }

                Paragraph {
                    text: qsTr("There are no adverts, accounts or trackers. Your games stay on this device, and the coach thinks here too.")
                }
            }
        }

        Section {
            title: qsTr("Licences")

            CardColumn {
                spacing: Theme.gap

                Paragraph {
                    text: qsTr("The game's source is free under the MIT licence. It comes with no warranty.")
                }

                Paragraph {
                    objectName: "qtNotice"
                    text: (Device.inBrowser ? qsTr("This web app contains Qt %1, part of which is under the GNU General Public License, version 3. So the app as a whole is too. Its font is under the SIL Open Font License.") : qsTr("It is built on Qt %1, under the GNU Lesser General Public License, version 3.")).arg(page.about.qtVersion)
                }
            }

            LinkRow {
                Layout.fillWidth: true
                objectName: "licences"
                path: Icons.file
                text: qsTr("Licence texts and source code")

                onClicked: page.pages.pushPage("about/NoticesPage.qml", {})
            }
        }
    }

    component Paragraph: Label {
        Layout.fillWidth: true
    }
}
