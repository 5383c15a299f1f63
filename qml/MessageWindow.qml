import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// Says why the game cannot open.
T.ApplicationWindow {
    id: window

    required property Settings settings
    required property string text

    color: Theme.paper
    height: column.implicitHeight + 2 * Theme.largeGap
    title: qsTr("Twenty48")
    visible: true
    width: Theme.dialogWidth

    ThemeSource {
        host: window
        settings: window.settings
    }

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        spacing: Theme.largeGap
        width: parent.width - 2 * Theme.largeGap

        Label {
            Layout.fillWidth: true
            text: window.text
        }

        PushButton {
            Layout.fillWidth: true
            focus: true
            primary: true
            text: qsTr("Close")

            Keys.onEscapePressed: window.close()
            onClicked: window.close()
        }
    }
}
