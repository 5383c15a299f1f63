import QtQuick
import Twenty48

// A button for an option that is on or off. A click only asks for the change.
BaseButton {
    id: button

    required property bool isOn

    Accessible.checkable: true
    Accessible.checked: isOn
    Accessible.role: Accessible.RadioButton

    // When a screen reader is there, Qt overwrites both with the button's own, which are unused.
    Accessible.onCheckableChanged: {
        Accessible.checkable = true;
        Accessible.checked = Qt.binding(() => button.isOn);
    }
}
