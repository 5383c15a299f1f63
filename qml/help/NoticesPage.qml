pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    readonly property AboutModel about: AboutModel {}

    objectName: "noticesPage"
    title: qsTr("Licences")

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth
        spacing: Theme.gap

        Repeater {
            model: page.about.notices

            Label {
                required property string modelData

                Layout.fillWidth: true
                font.pixelSize: Theme.smallSize
                text: modelData
            }
        }
    }
}
