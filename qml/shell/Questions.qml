import QtQuick
import QtQuick.Templates as T

// Asks the player one question at a time, before something is lost.
Loader {
    id: questions

    readonly property bool asking: makeQuestion !== null
    // A function, so that its texts follow a change of language.
    property var makeQuestion: null
    readonly property var question: makeQuestion ? makeQuestion() : {}

    // `make` returns `title`, `text`, `acceptText` and the function `accept`. It may add `rejectText`,
    // `closePolicy`, and a third answer as `otherText` and `chooseOther`.
    function ask(make: var): void {
        withdraw();
        makeQuestion = make;
        setSource(Qt.resolvedUrl("ConfirmDialog.qml"), {
            questions
        });
        (item as T.Popup).open();
    }

    function withdraw(): void {
        (item as T.Popup)?.close();
    }
}
