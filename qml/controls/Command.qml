import QtQuick

// One thing that the player can ask for. The menu, the toolbar, the keys and the help page all read it.
QtObject {
    // A letter that works at the board, such as "T" or "Shift+U".
    property string boardKey
    property bool enabled: true
    property list<string> helpKeys: [boardKey || keys]
    property string helpText: text
    // A shortcut that works on every page, such as "Ctrl+N".
    property string keys
    // Whether the menu offers it now.
    property bool offered: enabled
    // Its icon, from Icons.
    property string path
    // Whether holding its board key, or tapping it quickly, repeats it.
    property bool repeats: false
    // Whether the menu draws a line above it.
    property bool startsGroup: false
    property string text

    signal triggered

    function trigger(): void {
        if (enabled)
            triggered();
    }
}
