pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

T.ApplicationWindow {
    id: window

    readonly property bool attended: active && !Device.inBackground && pages.depth === 1
    property bool closesAnyway: false
    required property CoachModel coach
    required property DailyModel daily
    required property Exchange exchange
    required property GameModel game
    required property HistoryModel history
    required property Narrator narrator
    required property Notices notices
    required property PracticeModel practice
    readonly property bool practising: pages.currentItem?.objectName === "practicePage"
    required property ReviewModel review
    property string reviewedGame
    readonly property bool reviewing: pages.currentItem?.objectName === "reviewPage"
    required property SettingsModel settings
    required property StatisticsModel statistics

    function openPage(name: string): void {
        showBoard();
        if (name === "ReviewPage")
            openReview("");
        else
            pushPage(name);
    }

    // An empty name means the game in progress.
    function openReview(gameName: string): void {
        reviewedGame = gameName;
        if (review.open(gameName))
            pushPage("ReviewPage");
    }

    // Pages, the menu and the file dialog are loaded by URL, so that launch does not pay for them.
    function pushPage(name: string): void {
        const properties = {
            "DailyPage": {
                daily
            },
            "HelpPage": {
                settings
            },
            "HistoryPage": {
                history
            },
            "PracticePage": {
                exchange,
                game,
                narrator,
                practice
            },
            "ReviewPage": {
                narrator,
                review
            },
            "SettingsPage": {
                game,
                settings
            },
            "StatisticsPage": {
                statistics
            }
        };
        pages.push(Qt.resolvedUrl(`pages/${name}.qml`), properties[name]);
    }

    function openMenu(anchor: Item): void {
        if (!menu.item)
            menu.setSource(Qt.resolvedUrl("pages/GameMenu.qml"), {
                coach,
                exchange,
                game
            });
        (menu.item as ActionMenu).openAt(anchor);
    }

    function chooseFile(exporting: bool, gameName: string): void {
        coach.stopAutoplay();
        const properties = {
            exchange,
            exporting,
            gameName
        };
        if (pages.currentItem?.objectName === "filePage")
            pages.pop();
        if (Device.hasFileDialog)
            fileDialog.setSource(Qt.resolvedUrl("files/SystemFileDialog.qml"), properties);
        else
            pages.push(Qt.resolvedUrl("files/FilePage.qml"), properties);
    }

    function showBoard(): void {
        pages.pop(null);
    }

    function runShortcut(keys: string): void {
        switch (keys) {
        case "Ctrl+N":
            game.newGame();
            showBoard();
            break;
        case "Ctrl+,":
            openPage("SettingsPage");
            break;
        case "F1":
            openPage("HelpPage");
            break;
        case "Ctrl+R":
            openPage("ReviewPage");
            break;
        case "Ctrl+L":
            openPage("HistoryPage");
            break;
        case "Ctrl+I":
            openPage("StatisticsPage");
            break;
        case "Ctrl+D":
            openPage("DailyPage");
            break;
        case "Ctrl+O":
            chooseFile(false, "");
            break;
        case "Ctrl+E":
            chooseFile(true, reviewing ? reviewedGame : "");
            break;
        case "Ctrl+C":
            exchange.copyPosition(practising ? practice : reviewing ? review.replay : game);
            break;
        case "Ctrl+V":
            practising ? practice.paste() : exchange.pastePosition();
            break;
        }
    }

    color: Theme.paper
    minimumHeight: 320
    minimumWidth: 320
    title: qsTr("Twenty48")
    visible: true

    // Without a window manager, nothing else gives the board the keyboard.
    Component.onCompleted: requestActivate()
    onAttendedChanged: {
        if (!attended)
            coach.stopAutoplay();
        game.setAttended(attended);
    }
    onClosing: event => {
        const gameName = closesAnyway ? "" : exchange.gameAtRisk();
        event.accepted = gameName === "";
        if (!event.accepted) {
            coach.stopAutoplay();
            unsavedQuestion.setSource(Qt.resolvedUrl("files/UnsavedQuestion.qml"), {
                gameName
            });
        }
    }

    ThemeSource {
        settings: window.settings
        host: window
    }

    Announcer {
        narrator: window.narrator
        notices: window.notices
    }

    LateLoader {
        id: noticeBar

        file: "controls/NoticeBar.qml"
        needed: window.notices.warning !== "" || window.notices.confirmation !== "" || window.notices.saveWarning !== ""
        properties: ({
                notices: window.notices
            })
        width: parent.width
        z: 1
    }

    T.StackView {
        id: pages

        anchors.fill: parent
        anchors.topMargin: noticeBar.height
        focus: true
        // Unless some transition has been set, Qt never destroys a page that has closed.
        popExit: null

        initialItem: GamePage {
            acceptsInput: !(menu.item as T.Menu)?.visible && !(unsavedQuestion.item as T.Popup)?.visible && !fileDialog.item
            coach: window.coach
            game: window.game
            narrator: window.narrator
            settings: window.settings

            onMenuRequested: anchor => window.openMenu(anchor)
            onPageRequested: name => window.openPage(name)
        }

        // Android leaves the app if nothing takes the key.
        Keys.onBackPressed: event => {
            // A long press repeats the key, and must not go on from the page to leave the app.
            event.accepted = depth > 1 || event.isAutoRepeat;
            if (!event.isAutoRepeat)
                pop();
        }
        Keys.onEscapePressed: {
            if (depth > 1)
                pop();
            else if (window.coach.autoplaying || window.coach.hint.given)
                window.coach.stop();
            else
                window.notices.dismiss();
        }
    }

    Loader {
        id: menu
    }

    Loader {
        id: fileDialog
    }

    Loader {
        id: unsavedQuestion
    }

    Connections {
        function onExportRequested(gameName: string): void {
            window.chooseFile(true, gameName);
        }

        function onOtherChosen(): void {
            window.closesAnyway = true;
            window.close();
        }

        target: unsavedQuestion.item
    }

    Connections {
        function onExportRequested(gameName: string): void {
            window.chooseFile(true, gameName);
        }

        function onReviewRequested(gameName: string): void {
            window.openReview(gameName);
        }

        function onShortcutMissed(keys: string): void {
            window.runShortcut(keys);
        }

        ignoreUnknownSignals: true
        target: pages.currentItem
    }

    Connections {
        function onFileRequested(exporting: bool): void {
            window.chooseFile(exporting, "");
        }

        function onPageRequested(name: string): void {
            window.openPage(name);
        }

        target: menu.item
    }

    Connections {
        function onFinished(): void {
            fileDialog.source = "";
            pages.forceActiveFocus();
        }

        target: fileDialog.item
    }

    Connections {
        // The keys would otherwise stay with a Close button that has gone.
        function onChanged(): void {
            if (noticeBar.activeFocus && window.notices.warning === "")
                pages.forceActiveFocus();
        }

        target: window.notices
    }

    Connections {
        function onOpened(): void {
            window.showBoard();
        }

        target: window.exchange
    }

    DropArea {
        anchors.fill: parent

        onDropped: drop => {
            if (drop.hasUrls && !drop.urls[0].toString().startsWith("http"))
                window.exchange.openFile(drop.urls[0]);
            else if (window.practising)
                window.practice.take(drop.text);
            else
                window.exchange.playPosition(drop.text);
            drop.accept(Qt.CopyAction);
        }
    }

    Command {
        sequence: "Ctrl+N"
    }

    Command {
        sequence: "Ctrl+,"
    }

    Command {
        sequence: "F1"
    }

    Command {
        sequence: "Ctrl+R"
    }

    Command {
        sequence: "Ctrl+L"
    }

    Command {
        sequence: "Ctrl+I"
    }

    Command {
        sequence: "Ctrl+D"
    }

    Command {
        sequence: "Ctrl+O"
    }

    Command {
        sequence: "Ctrl+E"
    }

    Command {
        sequence: "Ctrl+C"
    }

    Command {
        sequence: "Ctrl+V"
    }

    component Command: Shortcut {
        autoRepeat: false

        onActivated: window.runShortcut(sequence)
    }
}
