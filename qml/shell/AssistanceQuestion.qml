import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

ConfirmDialog {
    required property var action
    required property bool isDaily
    // An AssistanceGate.Kind.
    required property int kind
    required property Settings settings

    acceptText: [qsTr("Show hint"), qsTr("Start"), qsTr("Play it"), qsTr("Try again"), qsTr("Play on")][kind]
    // The swipe after the one that raised the question must not close it unread.
    closePolicy: T.Popup.CloseOnEscape
    otherText: isDaily ? "" : qsTr("Go ahead, and never ask again")
    rejectText: qsTr("Cancel")
    text: isDaily ? qsTr("This locks your result in the daily challenge. You can play on, but further points will not count.") : kind === AssistanceGate.Autoplay ? qsTr("From here on, this game will not count for Best.") : qsTr("This game will be marked Assisted. It still counts for Best, but not for your record without undo or hints.")
    title: [qsTr("Use a hint?"), qsTr("Let the coach play?"), qsTr("Play a different move?"), qsTr("Try again from here?"), qsTr("You have seen what comes next")][kind]

    onAccepted: action()
    onOtherChosen: {
        settings.assistsUnasked = true;
        action();
    }
}
