import QtQuick
import QtQuick.Templates as T

// One thing that the player can ask for. The menu, the toolbar, the keys and the help page all read it.
T.Action {
    id: command

    // A letter that works at the board, by its place on the keyboard, such as "T" or "Shift+U".
    property string boardKey
    property list<string> helpKeys: [boardKey || keys]
    property string helpText: text
    // A shortcut that works on every page, such as "Ctrl+N".
    property string keys
    // Whether the menu offers it now.
    property bool offered: enabled
    // Its icon, from Icons.
    property string path
    // Whether holding its board key repeats it.
    property bool repeats: false
    // Whether the menu draws a line above it.
    property bool startsGroup: false
    // An Action's own shortcut would repeat while it is held.
    readonly property Shortcut windowShortcut: Shortcut {
        autoRepeat: false
        sequence: command.keys

        onActivated: command.trigger()
    }
}
