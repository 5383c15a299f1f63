import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    // As in ShareModel.
    property int day: -1
    // Empty for the game in progress.
    property string sharedGame
    readonly property ShareModel result: ShareModel {
        gameName: page.sharedGame
        importExport: page.services.importExport
        day: page.day
        notices: page.services.notices
        session: page.services.session
        webAddress: page.services.webAddress

        onFailed: Qt.callLater(page.close)
    }

    // Calls `use` with the card as an image, at one size whatever the screen.
    function withPicture(use: var): void {
        card.grabToImage(grab => use(page.result.pictureOf(grab.image)), page.result.grabSize(Screen.devicePixelRatio));
    }

    columnWidth: isWide ? Math.min(wideWidth, 2 * card.width + 3 * Theme.largeGap) : readableWidth
    objectName: "sharePage"
    title: qsTr("Share")

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth

        TwoColumns {
            sideBySide: page.isWide

            first: Rectangle {
                Layout.alignment: Qt.AlignHCenter
                color: Theme.line
                implicitHeight: card.height + 2 * Theme.hairline
                implicitWidth: card.width + 2 * Theme.hairline

                ResultCard {
                    id: card

                    anchors.centerIn: parent
                    result: page.result
                    width: Math.floor(Math.min(page.readableWidth - 2 * Theme.hairline, page.isWide ? page.wideWidth / 2 - Theme.largeGap : Infinity, Math.max(4 * Theme.touchTarget, (page.height - (page.isWide ? 2.3 : 4.8) * Theme.touchTarget) / 1.25)))
                }
            }
            second: Item {
                Layout.fillWidth: true
                implicitHeight: copies.y + copies.height

                PushButton {
                    id: main

                    objectName: page.result.canShare ? "shareNow" : "savePicture"
                    primary: true
                    text: page.result.canShare ? qsTr("Share…") : qsTr("Save picture")
                    width: parent.width

                    onClicked: page.withPicture(picture => page.result.canShare ? page.result.share(picture) : page.result.savePicture(picture))
                }

                EqualRow {
                    id: copies

                    spacing: Theme.smallGap
                    width: parent.width
                    y: main.height + Theme.smallGap

                    PushButton {
                        // A phone has little use for a copied picture.
                        objectName: page.result.canShare ? "savePicture" : "copyPicture"
                        text: page.result.canShare ? qsTr("Save picture") : qsTr("Copy picture")

                        onClicked: page.withPicture(picture => page.result.canShare ? page.result.savePicture(picture) : page.result.copyPicture(picture))
                    }

                    PushButton {
                        objectName: "copyText"
                        text: qsTr("Copy as text")

                        onClicked: page.result.copyText()
                    }
                }
            }
        }
    }
}
