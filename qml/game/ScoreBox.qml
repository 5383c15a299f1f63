import QtQuick
import Twenty48

Rectangle {
    id: box

    required property string caption
    required property double value

    function showGain(points: double): void {
        if (Theme.gainTime === 0)
            return;
        gain.text = "+" + points.toFixed(0);
        rise.restart();
        showing.restart();
    }

    color: Theme.controlFill
    implicitHeight: figure.implicitHeight + Theme.gap
    radius: Theme.radius

    Figure {
        id: figure

        anchors.centerIn: parent
        caption: box.caption
        objectName: box.objectName + "Figure"
        number: box.value.toFixed(0)
        width: box.width - Theme.gap
    }

    // A pill, so that it stays readable while it passes over the caption.
    Rectangle {
        id: pill

        property real phase: 1

        anchors.horizontalCenter: parent.horizontalCenter
        color: Theme.accent
        height: Math.round(Theme.smallSize * 1.5)
        objectName: "gain"
        radius: height / 2
        visible: showing.running
        width: Math.round(gain.implicitWidth) + Theme.gap
        y: Math.round(Theme.tinyGap - phase * Theme.margin)

        Label {
            id: gain

            Accessible.ignored: true
            anchors.centerIn: parent
            color: Theme.accentInk
            font.bold: true
            font.pixelSize: Theme.smallSize
        }
    }

    NumberAnimation {
        id: rise

        duration: Theme.riseTime
        easing.type: Easing.OutQuad
        from: 0
        property: "phase"
        target: pill
        to: 1
    }

    // The pill stops with the tiles and then rests to be read, which costs no frames.
    Timer {
        id: showing

        interval: Theme.gainTime
    }
}
