pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// Each palette as a few of its own tiles.
Rectangle {
    id: picker

    required property Settings settings

    Layout.fillWidth: true
    color: Theme.controlFill
    implicitHeight: row.implicitHeight
    radius: Theme.radius

    EqualRow {
        id: row

        width: picker.width

        Choice {
            colors: Theme.jewelTiles
            name: "jewel"
            text: qsTr("Jewel")
        }

        Choice {
            colors: Theme.creamTiles
            name: "cream"
            text: qsTr("Cream")
        }
    }

    component Choice: Segment {
        id: option

        required property list<string> colors
        required property string name

        objectName: "palette:" + name
        isOn: picker.settings.palette === name
        verticalPadding: Theme.gap

        contentItem: Item {
            implicitHeight: caption.y + caption.height
            implicitWidth: Math.max(swatches.width, caption.width)

            Row {
                id: swatches

                anchors.horizontalCenter: parent.horizontalCenter
                spacing: Theme.stroke

                Repeater {
                    model: [1, 2, 4, 6, 8, 10]

                    Rectangle {
                        required property int modelData

                        color: option.colors[modelData]
                        height: width
                        radius: Theme.tinyGap
                        width: Theme.margin + Theme.stroke
                    }
                }
            }

            Label {
                id: caption

                Accessible.ignored: true
                anchors.horizontalCenter: parent.horizontalCenter

                font.weight: Font.DemiBold
                text: option.text
                y: swatches.height + Theme.tinyGap
            }
        }

        onClicked: picker.settings.palette = name
    }
}
