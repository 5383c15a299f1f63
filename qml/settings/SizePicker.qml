pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// Every board size in one control: 4×4 and 5×5 with a picture, and the rest beside or under them.
Rectangle {
    id: picker

    readonly property list<string> pictured: ["4", "5"]
    required property Settings settings
    readonly property int otherWidth: Math.max(Theme.touchTarget, Math.round(0.145 * width), Math.ceil(2.3 * Theme.bodySize) + Theme.gap)
    // Large text leaves no room for five in a row.
    readonly property bool isStacked: width < 5 * otherWidth

    color: Theme.controlFill
    implicitHeight: others.y + others.height
    radius: Theme.radius

    Repeater {
        model: picker.pictured

        Size {
            id: card

            required property int index
            readonly property int side: Number(modelData)

            height: others.height
            verticalPadding: Theme.gap
            width: Math.floor((picker.isStacked ? picker.width : others.x) / 2)
            x: index * width

            contentItem: Item {
                Grid {
                    id: picture

                    readonly property int pitch: Math.floor(Math.min(parent.width - Theme.smallGap, caption.y - Theme.tinyGap) / card.side)

                    anchors.horizontalCenter: parent.horizontalCenter
                    columns: card.side
                    spacing: Theme.stroke
                    y: Math.round((caption.y - height) / 2)

                    Repeater {
                        model: card.side * card.side

                        Rectangle {
                            required property int index

                            // A row in the making, from the corner.
                            color: index < 3 ? Theme.tileColors[5 - index] : card.isOn ? Qt.alpha(Theme.paper, 0.35) : Qt.alpha(Theme.softInk, 0.3)
                            height: width
                            radius: Theme.stroke
                            width: picture.pitch - Theme.stroke
                        }
                    }
                }

                Label {
                    id: caption

                    Accessible.ignored: true
                    anchors.bottom: parent.bottom
                    anchors.horizontalCenter: parent.horizontalCenter
                    color: card.ink
                    font.bold: true
                    text: card.text
                }
            }
        }
    }

    Grid {
        id: others

        anchors.right: parent.right
        columns: 3
        y: picker.isStacked ? height : 0

        Repeater {
            model: BoardSizes.names.filter(name => !picker.pictured.includes(name))

            Size {
                height: Math.max(implicitHeight, Theme.touchTarget + Theme.tinyGap)
                width: picker.isStacked ? Math.max(Theme.touchTarget, Math.floor(picker.width / 3)) : picker.otherWidth
            }
        }
    }

    component Size: Segment {
        required property string modelData

        objectName: "size:" + modelData
        isOn: picker.settings.boardSize === modelData
        text: BoardSizes.titleOf(modelData)

        onClicked: picker.settings.boardSize = modelData
    }
}
