import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48

// Stacks what is put inside in a centred column that scrolls, following the keyboard's focus.
Flickable {
    id: view

    property int bottomPadding: Theme.largeGap
    required property real columnWidth
    property real columnX: Math.round((width - columnWidth) / 2)
    default property alias content: column.data
    readonly property Item focusedItem: Window.activeFocusItem
    property alias spacing: column.spacing
    property int topPadding: Theme.margin

    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = item.mapToItem(contentItem, 0, 0).y;
        scrollTo(Math.min(top - 2 * Theme.largeGap, Math.max(contentY, top + item.height + Theme.largeGap - height)));
    }

    function scrollTo(y: real): void {
        contentY = Math.max(0, Math.min(y, contentHeight - height));
    }

    Accessible.role: Accessible.Pane
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: column.implicitHeight + topPadding + bottomPadding
    flickableDirection: Flickable.VerticalFlick
    focus: true
    implicitHeight: contentHeight
    interactive: contentHeight > height
    pixelAligned: true

    T.ScrollBar.vertical: ThinScrollBar {}

    // TalkBack scrolls through these two.
    Accessible.onDecreaseAction: scrollTo(contentY + Theme.touchTarget - height)
    Accessible.onIncreaseAction: scrollTo(contentY + height - Theme.touchTarget)
    Keys.onPressed: event => {
        const steps = {
            [Qt.Key_Up]: -Theme.touchTarget,
            [Qt.Key_Down]: Theme.touchTarget,
            [Qt.Key_PageUp]: Theme.touchTarget - height,
            [Qt.Key_PageDown]: height - Theme.touchTarget,
            [Qt.Key_Home]: -contentHeight,
            [Qt.Key_End]: contentHeight
        };
        event.accepted = interactive && event.key in steps;
        if (event.accepted)
            scrollTo(contentY + steps[event.key]);
    }
    onFocusedItemChanged: reveal(focusedItem)

    ColumnLayout {
        id: column

        spacing: Theme.largeGap
        width: view.columnWidth
        x: view.columnX
        y: view.topPadding
    }
}
