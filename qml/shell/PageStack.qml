import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// The game, and the pages that lie above it.
T.StackView {
    id: stack

    // Not typed as Commands, because that names this type.
    required property Item commands
    // Null at the board.
    readonly property BasePage page: currentItem as BasePage
    required property Services services

    // `file` is relative to the qml folder. Every page also gets `commands` and `services`.
    function pushPage(file: string, properties: var): void {
        push(Qt.resolvedUrl("../" + file), Object.assign({
            commands,
            services
        }, properties));
    }

    function showBoard(): void {
        // From the top down, because a page may read the model of the one under it.
        while (depth > 1)
            pop();
    }

    focus: true
    // Unless some transition has been set, Qt never destroys a page that has closed.
    popExit: null

    // Qt closes the window if nothing takes the key.
    Keys.onBackPressed: event => {
        // A long press repeats the key, and must not go on from the page to leave the app.
        event.accepted = depth > 1 || event.isAutoRepeat || Device.moveToBackground();
        if (!event.isAutoRepeat)
            pop();
    }
    Keys.onEscapePressed: {
        if (depth > 1)
            pop();
        else if (services.coachedGame.stopped)
            services.coachedGame.playOn();
        else if (services.clock.finish !== "")
            services.clock.playOn();
        else if (services.coach.autoplaying || services.hint.given)
            services.coach.stop();
        else
            services.notices.dismiss();
    }

    Connections {
        function onOpened(): void {
            stack.showBoard();
        }

        target: stack.services.importExport
    }
}
