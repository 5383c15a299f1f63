import QtQuick
import QtQuick.Layouts
import Twenty48

// A card that stacks what is put inside.
Card {
    id: card

    default property alias content: column.data
    property int padding: Theme.margin
    property alias spacing: column.spacing

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * padding

    ColumnLayout {
        id: column

        spacing: Theme.smallGap
        width: card.width - 2 * card.padding
        x: card.padding
        y: card.padding
    }
}
