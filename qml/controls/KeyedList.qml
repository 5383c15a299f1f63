import QtQuick
import QtQuick.Templates as T
import Twenty48

// A list of buttons that the arrow keys, Page Up, Page Down, Home and End walk through.
ListView {
    function scrollBy(distance: real): void {
        contentY = Math.max(originY - topMargin, Math.min(contentY + distance, originY + contentHeight + bottomMargin - height));
    }

    Accessible.role: Accessible.List
    bottomMargin: Theme.margin
    boundsBehavior: Flickable.StopAtBounds
    // Qt 6.4 loses track of a row that it is making ahead of time, if the rows change meanwhile.
    cacheBuffer: 0
    clip: true
    highlightMoveDuration: 0
    pixelAligned: true
    reuseItems: true
    topMargin: Theme.margin

    T.ScrollBar.vertical: ThinScrollBar {}

    // TalkBack scrolls through these two.
    Accessible.onDecreaseAction: scrollBy(Theme.touchTarget - height)
    Accessible.onIncreaseAction: scrollBy(height - Theme.touchTarget)
    // The list moves the focus without saying that a key did it, which would hide the ring.
    Keys.onPressed: event => {
        const steps = {
            [Qt.Key_Up]: -1,
            [Qt.Key_Down]: 1,
            [Qt.Key_PageUp]: -5,
            [Qt.Key_PageDown]: 5,
            [Qt.Key_Home]: -count,
            [Qt.Key_End]: count
        };
        event.accepted = count > 0 && event.key in steps;
        if (event.accepted) {
            currentIndex = Math.max(0, Math.min(count - 1, currentIndex + steps[event.key]));
            positionViewAtIndex(currentIndex, ListView.Contain);
            (currentItem as BaseButton).focusReason = Qt.TabFocusReason;
        }
    }
    onCountChanged: currentIndex = Math.min(Math.max(0, currentIndex), count - 1)
}
