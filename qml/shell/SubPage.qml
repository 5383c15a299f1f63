import QtQuick
import QtQuick.Layouts
import Twenty48

// A page above the game: a title with a way back, and a readable column for what is put inside.
BasePage {
    id: page

    // Buttons at the end of the title's row.
    property alias actions: actions.data
    property real columnWidth: readableWidth
    readonly property real columnX: Math.round((width - columnWidth) / 2)
    required property Commands commands
    // What stays in view at the foot of the page.
    property alias footing: footing.data
    property bool hasToast: true
    // Whether TwoColumns would fit side by side, in `wideWidth`.
    readonly property bool isWide: wideWidth >= 1.9 * Theme.dialogWidth
    readonly property PageStack pages: commands.pages
    readonly property real wideWidth: Math.min(1.7 * Theme.columnWidth, width - 2 * Theme.margin)
    readonly property real readableWidth: Math.min(Theme.columnWidth, width - 2 * Theme.margin)

    function close(): void {
        pages.pop();
    }

    Accessible.name: title

    footer: Column {
        id: footing

        Toast {
            notices: page.services.notices
            visible: page.hasToast && notices.confirmation !== ""
            width: page.width
        }
    }
    header: Item {
        implicitHeight: titleRow.implicitHeight + 2 * Theme.smallGap

        RowLayout {
            id: titleRow

            spacing: Theme.smallGap
            width: page.columnWidth + Theme.smallGap
            x: page.columnX - Theme.smallGap
            y: Theme.smallGap

            IconButton {
                objectName: "back"
                path: Icons.back
                text: qsTr("Back")

                onClicked: page.close()
            }

            Label {
                Accessible.role: Accessible.Heading
                Layout.fillWidth: true
                font.bold: true
                font.pixelSize: Theme.titleSize
                text: page.title
            }

            Row {
                id: actions
            }
        }

        Rectangle {
            anchors.bottom: parent.bottom
            color: Theme.line
            height: Theme.hairline
            width: parent.width
        }
    }
}
