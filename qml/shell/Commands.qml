pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// Every command of the window. Pages are named by their files, so that launch loads none of them.
Item {
    id: commands

    required property FileChooser files
    required property Window host
    required property PageStack pages
    required property Questions questions
    required property Services services

    readonly property list<Command> inMenu: [today, review, history, learn, autoplay, settings, help]
    // Every command that has a key.
    readonly property list<Command> inHelp: [move, undo, redo, hint, autoplay, speed, review, newGame, settings, history, today, learn, open, exportGame, copy, copyReplay, paste, nextControl, back, fullScreen, quit, help]
    readonly property list<string> boardKeys: Array.from(inHelp, command => command.boardKey).filter(key => key !== "")
    readonly property list<string> shortcuts: Array.from(inHelp, command => command.keys).filter(keys => keys !== "")
    readonly property GameModel game: services.game
    readonly property HintsAndAutoplay coach: services.coach
    // The swipe after a mistake or a finish must not take its words away unread.
    readonly property bool holdsMoves: services.coachedGame.stopped || services.clock.finish !== ""
    readonly property AssistanceGate gate: AssistanceGate {
        questions: commands.questions
        services: commands.services
    }

    readonly property Command undo: Command {
        boardKey: "U"
        enabled: commands.game.canUndo
        helpKeys: [boardKey, "Ctrl+Z"]
        objectName: "undo"
        path: Icons.undo
        repeats: true
        text: qsTr("Undo")

        onTriggered: commands.services.coachedGame.stopped ? commands.services.coachedGame.takeBack() : commands.game.undo()
    }

    readonly property Command redo: Command {
        boardKey: "Shift+U"
        enabled: commands.game.canRedo
        objectName: "redo"
        path: Icons.redo
        repeats: true
        text: qsTr("Redo")

        onTriggered: commands.game.redo()
    }

    readonly property Command hint: Command {
        boardKey: "T"
        enabled: commands.game.state === GameModel.Playing && !commands.holdsMoves
        objectName: "hint"
        path: Icons.hint
        text: qsTr("Hint")

        onTriggered: commands.gate.ask(Session.Hint, () => commands.coach.requestHint())
    }

    readonly property Command autoplay: Command {
        boardKey: "P"
        helpText: qsTr("Start or stop autoplay")
        objectName: "autoplay"
        enabled: (commands.game.state === GameModel.Playing || commands.game.state === GameModel.Won) && !commands.holdsMoves
        path: Icons.play
        text: qsTr("Autoplay")

        onTriggered: {
            if (commands.coach.autoplaying)
                commands.coach.stopAutoplay();
            else
                commands.gate.ask(Session.Autoplay, () => commands.coach.toggleAutoplay());
        }
    }

    readonly property Command stop: Command {
        helpText: qsTr("Stop autoplay")
        objectName: "stop"
        path: Icons.stop
        text: qsTr("Stop")

        onTriggered: commands.coach.stopAutoplay()
    }

    readonly property Command goBack: Command {
        objectName: "goBack"
        text: qsTr("Previous game")

        onTriggered: commands.game.goBack()
    }

    readonly property Command newGame: Command {
        // A browser keeps Ctrl+N for itself.
        keys: Device.inBrowser ? "Alt+N" : "Ctrl+N"
        objectName: "newGame"
        path: Icons.newGame
        text: qsTr("New game")

        onTriggered: {
            commands.game.newGame();
            commands.pages.showBoard();
        }
    }

    readonly property Command review: Command {
        keys: "Ctrl+R"
        objectName: "review"
        offered: commands.game.canUndo
        path: Icons.review
        text: qsTr("Review this game")

        onTriggered: {
            commands.pages.showBoard();
            commands.reviewGame("");
        }
    }

    readonly property Command learn: PageCommand {
        keys: "F2"
        objectName: "learn"
        page: "learn/LearnPage.qml"
        path: Icons.learn
        startsGroup: true
        text: qsTr("Learn")
    }

    readonly property Command today: PageCommand {
        keys: "Ctrl+D"
        objectName: "today"
        page: "today/TodayPage.qml"
        path: Icons.calendar
        text: qsTr("Today")
    }

    readonly property Command settings: PageCommand {
        keys: "Ctrl+,"
        objectName: "settings"
        page: "settings/SettingsPage.qml"
        path: Icons.settings
        startsGroup: true
        text: qsTr("Settings")
    }

    readonly property Command history: PageCommand {

        keys: "Ctrl+L"
        objectName: "history"
        page: "history/HistoryPage.qml"
        path: Icons.history
        text: qsTr("Your games")
    }

    readonly property Command help: PageCommand {
        keys: "F1"
        objectName: "help"
        page: "help/HelpPage.qml"
        path: Icons.help
        text: qsTr("Help")
    }

    readonly property Command open: Command {
        keys: "Ctrl+O"
        objectName: "open"
        text: qsTr("Open a file")

        onTriggered: commands.files.open()
    }

    readonly property Command exportGame: Command {
        keys: "Ctrl+E"
        objectName: "export"
        text: qsTr("Export the game")

        onTriggered: commands.files.exportGame(commands.pages.page?.gameName ?? "")
    }

    readonly property Command exportAll: Command {
        text: qsTr("Export all games")

        onTriggered: commands.files.exportGame(commands.services.importExport.allGames)
    }
    readonly property Command copy: Command {
        keys: "Ctrl+C"
        objectName: "copy"
        text: qsTr("Copy position")

        onTriggered: commands.services.importExport.copyPosition(commands.pages.page?.shownBoard ?? commands.game)
    }

    readonly property Command copyReplay: Command {
        // A browser keeps Ctrl+Shift+C for itself.
        keys: "Alt+C"
        objectName: "copyReplay"
        text: qsTr("Copy as a 2048Verse replay")

        onTriggered: commands.services.importExport.copyReplay(commands.pages.page?.gameName ?? "")
    }

    readonly property Command paste: Command {
        keys: "Ctrl+V"
        objectName: "paste"
        text: qsTr("Paste a position or a replay")

        onTriggered: commands.services.importExport.paste()
    }

    readonly property Command fullScreen: Command {
        keys: Device.inBrowser ? "" : "F11"
        objectName: "fullScreen"
        text: qsTr("Full screen")

        onTriggered: Device.toggleFullScreen(commands.host)
    }

    readonly property Command quit: Command {
        keys: Device.inBrowser ? "" : "Ctrl+Q"
        objectName: "quit"
        text: qsTr("Quit")

        onTriggered: commands.host.close()
    }

    // These four are only listed. BoardKeys, Qt and PageStack take their keys.
    readonly property Command move: Command {
        helpKeys: [qsTr("Arrows"), "WASD", "HJKL"]
        text: qsTr("Move")
    }

    readonly property Command speed: Command {
        helpKeys: ["−", "+"]
        text: qsTr("Autoplay speed")
    }

    readonly property Command nextControl: Command {
        helpKeys: ["Tab"]
        text: qsTr("Next control")
    }

    readonly property Command back: Command {
        helpKeys: ["Esc"]
        text: qsTr("Back")
    }

    // A move of the player's, by any means.
    function play(direction: int): void {
        services.notices.expireConfirmation();
        if (holdsMoves) {
            game.blocked(direction);
            services.coachedGame.remind();
        } else {
            gate.ask(game.assistanceOf(direction), () => game.move(direction));
        }
    }

    // For the keys that BoardKeys and ShortcutKeys report.
    function press(keys: string, isRepeat: bool): void {
        const command = Array.from(inHelp).find(each => each.boardKey === keys || each.keys === keys);
        if (command && (command.repeats || !isRepeat))
            command.trigger();
    }

    // Takes a place in the course.
    function openStep(step: int): void {
        const kind = Course.kindOf(step);
        if (kind === Course.Game) {
            Course.startGame(services.session, step);
            pages.showBoard();
        } else {
            pages.pushPage(kind === Course.Lesson ? "learn/PuzzlePage.qml" : kind === Course.Mission ? "learn/MissionPage.qml" : "learn/EndgamePage.qml", {
                step
            });
        }
    }
    // In these two, an empty name means the game in progress.
    function reviewGame(gameName: string): void {
        pages.pushPage("review/ReviewPage.qml", {
            gameName
        });
    }

    function shareGame(gameName: string): void {
        pages.pushPage("share/SharePage.qml", {
            sharedGame: gameName
        });
    }

    function takeText(text: string): void {
        if (services.importExport.openText(text))
            return;
        if (pages.page?.takesPositions)
            pages.page.positionOffered(text);
        else
            services.importExport.playPosition(text);
    }

    Connections {
        function onTextOffered(text: string): void {
            commands.takeText(text);
        }

        target: commands.services.importExport
    }

    component PageCommand: Command {
        required property string page

        onTriggered: {
            commands.pages.showBoard();
            commands.pages.pushPage(page, {});
        }
    }
}
