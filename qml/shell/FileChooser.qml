import QtQuick
import Twenty48
import Twenty48.Models

// Asks for a file to open or to export to, and offers an export before closing loses moves.
Item {
    id: chooser

    readonly property bool asking: systemDialog.item !== null
    property bool closesAnyway: false
    property BasePage filePage: null
    required property PageStack pages
    required property Questions questions
    required property Services services

    signal closeRequested

    function choose(exporting: bool, gameName: string, asReplay: bool): void {
        services.coach.stopAutoplay();
        if (filePage && pages.page === filePage)
            pages.pop();
        if (services.importExport.usesDocuments) {
            if (exporting)
                services.importExport.saveGame(gameName, asReplay);
            else
                services.importExport.pickFile();
        } else if (Device.hasFileDialog) {
            systemDialog.setSource(Qt.resolvedUrl("../files/SystemFileDialog.qml"), {
                importExport: services.importExport,
                asReplay,
                exporting,
                gameName
            });
        } else {
            pages.pushPage("files/FilePage.qml", {
                asReplay,
                exporting,
                gameName
            });
            filePage = pages.page;
        }
    }

    // An empty name means the game in progress.
    function exportGame(gameName: string): void {
        choose(true, gameName, false);
    }

    function exportInChosenFormat(gameName: string): void {
        questions.ask(() => ({
                    accept: () => exportGame(gameName),
                    acceptText: qsTr("Game file"),
                    chooseOther: () => {
                        if (services.importExport.fitsReplay(gameName))
                            choose(true, gameName, true);
                    },
                    otherText: qsTr("2048Verse replay"),
                    text: qsTr("A game file opens in Twenty48 on any device. A replay is for the 2048Verse site."),
                    title: qsTr("Export the game")
                }));
    }

    // If it may not, the player is asked.
    function mayClose(): bool {
        const gameName = closesAnyway ? "" : services.importExport.gameAtRisk();
        if (gameName === "")
            return true;
        if (asking)
            return false;
        services.coach.stopAutoplay();
        questions.ask(() => ({
                    accept: () => exportGame(gameName),
                    acceptText: qsTr("Export…"),
                    chooseOther: () => {
                        closesAnyway = true;
                        closeRequested();
                    },
                    otherText: qsTr("Close and lose them"),
                    text: qsTr("To keep them, export the game to another disk, or make room on this one."),
                    title: qsTr("Some moves are not saved")
                }));
        return false;
    }

    function open(): void {
        choose(false, "", false);
    }

    Connections {
        function onStarted(): void {
            chooser.pages.showBoard();
            chooser.pages.pushPage("files/TransferPage.qml", {});
        }

        target: chooser.services.importExport.transfer
    }

    Connections {
        function onOwnerUnknown(): void {
            chooser.questions.ask(() => ({
                        accept: () => chooser.services.importExport.claimOpened(),
                        acceptText: qsTr("Mine"),
                        rejectText: qsTr("Someone else's"),
                        text: qsTr("Only your own games count for your records. You can change this in Your games."),
                        title: qsTr("Whose game is this?")
                    }));
        }

        target: chooser.services.importExport
    }

    Loader {
        id: systemDialog
    }

    Connections {
        function onFinished(): void {
            systemDialog.source = "";
            chooser.pages.forceActiveFocus();
        }

        target: systemDialog.item
    }
}
