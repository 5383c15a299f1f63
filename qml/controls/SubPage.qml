import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48

// A page above the game: a title with a way back, and a readable column for what is put inside.
BasePage {
    id: page

    property real columnWidth: readableWidth
    readonly property real columnX: Math.round((width - columnWidth) / 2)
    readonly property real readableWidth: Math.min(Theme.columnWidth, width - 2 * Theme.margin)

    function close(): void {
        page.T.StackView.view.pop();
    }

    // Closes the pages under it too.
    function showGame(): void {
        page.T.StackView.view.pop(null);
    }

    Accessible.name: title

    header: Item {
        implicitHeight: titleRow.implicitHeight + 2 * Theme.smallGap

        RowLayout {
            id: titleRow

            spacing: Theme.tinyGap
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
        }

        Rectangle {
            anchors.bottom: parent.bottom
            color: Theme.line
            height: Theme.hairline
            width: parent.width
        }
    }
}
