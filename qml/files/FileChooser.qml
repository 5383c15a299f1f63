import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// Asks for a file to open or to export to, and offers an export before closing loses moves.
Item {
    id: chooser

    readonly property bool asking: systemDialog.item !== null || ((unsavedQuestion.item as T.Popup)?.visible ?? false) || ((ownerQuestion.item as T.Popup)?.visible ?? false)
    property bool closesAnyway: false
    property BasePage filePage: null
    required property PageStack pages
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
            systemDialog.setSource(Qt.resolvedUrl("SystemFileDialog.qml"), {
                importExport: services.importExport,
                asReplay,
                exporting,
                gameName
            });
        } else {
            pages.pushPage(Qt.resolvedUrl("FilePage.qml"), {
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

    function exportReplay(gameName: string): void {
        if (services.importExport.fitsReplay(gameName))
            choose(true, gameName, true);
    }

    // If it may not, the player is asked.
    function mayClose(): bool {
        const gameName = closesAnyway ? "" : services.importExport.gameAtRisk();
        if (gameName === "")
            return true;
        if (asking)
            return false;
        services.coach.stopAutoplay();
        unsavedQuestion.setSource(Qt.resolvedUrl("UnsavedQuestion.qml"), {
            gameName
        });
        (unsavedQuestion.item as T.Popup).open();
        return false;
    }

    function open(): void {
        choose(false, "", false);
    }

    Connections {
        function onStarted(): void {
            chooser.pages.showBoard();
            chooser.pages.pushPage(Qt.resolvedUrl("TransferPage.qml"), {});
        }

        target: chooser.services.importExport.transfer
    }

    Connections {
        function onOwnerUnknown(): void {
            ownerQuestion.source = Qt.resolvedUrl("OwnerQuestion.qml");
            (ownerQuestion.item as T.Popup).open();
        }

        target: chooser.services.importExport
    }

    Loader {
        id: ownerQuestion
    }

    Connections {
        function onAccepted(): void {
            chooser.services.importExport.claimOpened();
        }

        target: ownerQuestion.item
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

    Loader {
        id: unsavedQuestion
    }

    Connections {
        function onExportRequested(gameName: string): void {
            chooser.exportGame(gameName);
        }

        function onOtherChosen(): void {
            chooser.closesAnyway = true;
            chooser.closeRequested();
        }

        target: unsavedQuestion.item
    }
}
