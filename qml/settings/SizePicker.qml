pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// 4×4 and 5×5 with a picture, and the other sizes in a menu.
Rectangle {
    id: picker

    readonly property list<string> others: BoardSizes.names.filter(name => !pictured.includes(name))
    readonly property list<string> pictured: ["4", "5"]
    required property Settings settings

    color: Theme.controlFill
    implicitHeight: row.implicitHeight
    radius: Theme.radius

    EqualRow {
        id: row

        width: picker.width

        Repeater {
            model: picker.pictured

            Segment {
                id: card

                required property string modelData
                readonly property int side: Number(modelData)

                isOn: picker.settings.boardSize === modelData
                objectName: "size:" + modelData
                text: BoardSizes.titleOf(modelData)
                verticalPadding: Theme.gap

                contentItem: Item {
                    implicitHeight: caption.y + caption.height
                    implicitWidth: Math.max(picture.width, caption.width)

                    Grid {
                        id: picture

                        anchors.horizontalCenter: parent.horizontalCenter
                        columns: card.side
                        spacing: Theme.stroke

                        Repeater {
                            model: card.side * card.side

                            Rectangle {
                                required property int index

                                // A row in the making, from the corner.
                                color: index < 3 ? Theme.tileColors[5 - index] : Qt.alpha(Theme.softInk, 0.3)
                                height: width
                                radius: Theme.stroke
                                width: Math.floor(Theme.touchTarget / card.side) - Theme.stroke
                            }
                        }
                    }
                    Label {
                        id: caption

                        Accessible.ignored: true
                        anchors.horizontalCenter: parent.horizontalCenter
                        font.bold: true
                        text: card.text
                        y: Theme.touchTarget
                    }
                }

                onClicked: picker.settings.boardSize = modelData
            }
        }
        DropDown {
            current: Array.from(picker.others).indexOf(picker.settings.boardSize)
            labels: Array.from(picker.others, name => BoardSizes.titleOf(name))
            objectName: "moreSizes"
            outline: current >= 0 ? Theme.accent : "transparent"
            text: labels[current] ?? qsTr("More")
            title: qsTr("Other sizes")

            onChosen: index => picker.settings.boardSize = picker.others[index]
        }
    }
}
