import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

T.ApplicationWindow {
    id: window

    // In a browser the window is never active, and the page says when the player is away.
    readonly property bool atBoard: (active || Device.inBrowser) && !Device.inBackground && pageStack.depth === 1
    // While the player is away from the window.
    property string dateLeft
    readonly property Notices notices: services.notices
    // For the browser's Back, and for GameWindow.
    readonly property int pageDepth: pageStack.depth
    required property Services services
    readonly property real warningHeight: noticeBar.needed ? noticeBar.height : 0

    color: Theme.paper
    minimumHeight: 320
    minimumWidth: 320
    title: qsTr("Twenty48")
    visible: true

    Component.onCompleted: {
        // Without a window manager, nothing else gives the board the keyboard.
        requestActivate();
        if (services.game.wasOverAtLaunch)
            allCommands.today.trigger();
    }
    onAtBoardChanged: {
        // A phone may keep the game open overnight.
        const isNewDay = dateLeft !== "" && dateLeft !== new Date().toDateString();
        dateLeft = atBoard || pageStack.depth > 1 ? "" : new Date().toDateString();
        if (atBoard && isNewDay && (services.game.state === GameModel.Stuck || services.game.state === GameModel.Ended))
            Qt.callLater(allCommands.today.trigger);
        if (!atBoard)
            services.coach.stopAutoplay();
        services.game.setActive(atBoard);
    }
    onClosing: event => event.accepted = fileChooser.mayClose()

    ThemeSource {
        host: window
        settings: window.services.settings
    }

    Announcer {
        browser: window.services.browserNotices
        clock: window.services.clock
        narrator: window.services.narrator
        notices: window.notices
    }

    DoubleTapGuard {}

    Binding {
        property: "keepsScreenOn"
        target: Device
        value: window.services.coach.autoplaying
    }

    ShortcutKeys {
        focus: true
        // The parent has no size until the window is complete, and the page would be laid out twice.
        height: parent?.height || window.height
        shortcuts: allCommands.shortcuts
        width: parent?.width || window.width

        onPressed: shortcut => allCommands.press(shortcut, false)

        LateLoader {
            id: noticeBar

            file: "shell/NoticeBar.qml"
            needed: window.notices.warning !== "" || window.notices.saveWarning !== "" || window.services.browserNotices.spoken !== ""
            properties: ({
                    browser: window.services.browserNotices,
                    exportAll: () => allCommands.exportAll.trigger(),
                    notices: window.notices
                })
            width: parent.width
            z: 1
        }

        PageStack {
            id: pageStack

            anchors.fill: parent
            // The game page makes room by itself.
            anchors.topMargin: depth > 1 ? window.warningHeight : 0
            commands: allCommands
            services: window.services

            initialItem: GamePage {
                commands: allCommands
                covered: fileChooser.asking || allQuestions.asking
                services: window.services
                warningHeight: window.warningHeight
            }

            // Its answer could act on a page that has closed.
            onCurrentItemChanged: allQuestions.withdraw()
        }
    }

    Connections {
        // The keys would otherwise stay with a Close button that has gone.
        function onChanged(): void {
            if (noticeBar.activeFocus && window.notices.warning === "")
                pageStack.forceActiveFocus();
        }

        target: window.notices
    }

    Connections {
        function onChanged(): void {
            if (noticeBar.activeFocus && !noticeBar.needed)
                pageStack.forceActiveFocus();
        }

        target: window.services.browserNotices
    }

    Connections {
        // A question about one game must not be answered for another.
        function onDealt(): void {
            allQuestions.withdraw();
        }

        target: window.services.game
    }

    Commands {
        id: allCommands

        files: fileChooser
        host: window
        pages: pageStack
        questions: allQuestions
        services: window.services
    }

    Questions {
        id: allQuestions
    }

    LateLoader {
        file: "sound/SoundPlayer.qml"
        needed: window.services.settings.playsSounds && Device.canPlaySounds
        properties: ({
                services: window.services
            })

        onStatusChanged: {
            if (status === Loader.Error)
                window.notices.warn(qsTr("There is no sound, because Qt Multimedia is not installed."));
        }
    }

    FileChooser {
        id: fileChooser

        pages: pageStack
        questions: allQuestions
        services: window.services

        onCloseRequested: window.close()
    }

    Loader {
        anchors.fill: parent

        // In a browser, the page takes what is dropped.
        Component.onCompleted: {
            if (!Device.inBrowser)
                setSource(Qt.resolvedUrl("shell/DropTarget.qml"), {
                    commands: allCommands,
                    importExport: window.services.importExport
                });
        }
    }
}
