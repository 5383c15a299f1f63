import QtQuick
import QtQuick.Templates as T
import Twenty48

// A menu of ActionItems.
T.Menu {
    id: menu

    readonly property real itemsHeight: {
        let sum = 0;
        for (let index = 0; index < count; ++index)
            sum += itemAt(index).implicitHeight;
        return sum;
    }

    // Below the anchor's right edge if there is room, else above it.
    function openAt(anchor: Item): void {
        const corner = anchor.mapToItem(parent, anchor.width, 0);
        const fitsBelow = corner.y + anchor.height + implicitHeight + bottomMargin <= parent.height;
        x = corner.x - width;
        y = fitsBelow ? corner.y + anchor.height : Math.max(topMargin, corner.y - implicitHeight);
        open();
    }

    focus: true
    implicitHeight: Math.min(itemsHeight + topPadding + bottomPadding, (parent?.height ?? 0) - topMargin - bottomMargin)
    bottomMargin: Theme.smallGap + Theme.insetBottom
    leftMargin: Theme.smallGap + Theme.insetLeft
    rightMargin: Theme.smallGap + Theme.insetRight
    topMargin: Theme.smallGap + Theme.insetTop
    modal: true
    padding: Theme.tinyGap
    parent: T.Overlay.overlay
    width: Math.min(Theme.menuWidth, (parent?.width ?? 0) - leftMargin - rightMargin)

    T.Overlay.modal: Rectangle {
        color: Theme.lightScrim
    }
    background: Card {}
    contentItem: ListView {
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        currentIndex: menu.currentIndex
        focus: true
        highlightMoveDuration: 0
        interactive: contentHeight > height
        keyNavigationEnabled: false
        model: menu.contentModel
        objectName: "menuList"

        T.ScrollBar.vertical: ThinScrollBar {}

        Keys.onBackPressed: menu.close()
    }
}
