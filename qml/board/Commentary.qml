import QtQuick
import QtQuick.Layouts
import Twenty48

// A heading and a few lines about a board. It keeps room for them, so that what is below stays put.
Item {
    id: commentary

    required property string heading
    property color headingColor: Theme.ink
    property bool headingIsSentence: false
    property int headingSize: Theme.bodySize
    property int lines: 2
    required property string text

    Accessible.name: heading === "" || text === "" ? heading + text : (headingIsSentence ? qsTr("%1 %2") : qsTr("%1. %2")).arg(heading).arg(text)
    Accessible.role: Accessible.StaticText
    Layout.fillWidth: true
    implicitHeight: Math.max(words.height, Math.round(1.45 * (headingSize + Theme.bodySize * lines)))
    objectName: "comment"

    Column {
        id: words

        width: commentary.width

        Label {
            Accessible.ignored: true
            color: commentary.headingColor
            font.pixelSize: commentary.headingSize
            font.weight: Font.DemiBold
            text: commentary.heading
            visible: text !== ""
            width: words.width
        }

        Label {
            Accessible.ignored: true
            text: commentary.text
            width: words.width
        }
    }
}
