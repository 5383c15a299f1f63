import QtQuick

// Loads a file when it is first needed, so that launch does not pay for it, and then keeps it.
Loader {
    // Relative to the module's folder.
    required property string file
    required property bool needed
    // The item's required properties.
    property var properties: ({})

    function load(): void {
        if (needed && !item)
            setSource(Qt.resolvedUrl("../" + file), properties);
    }

    visible: needed

    Component.onCompleted: load()
    onNeededChanged: load()
}
