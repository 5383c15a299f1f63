pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

SubPage {
    id: page

    objectName: "noticesPage"
    title: qsTr("Licences")

    ScrollColumn {
        anchors.fill: parent
        columnWidth: page.columnWidth
        spacing: Theme.gap

        Repeater {
            model: AboutModel.notices

            Label {
                required property string modelData

                Layout.fillWidth: true
                font.pixelSize: Theme.smallSize
                text: modelData
            }
        }
    }
}
