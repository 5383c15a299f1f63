import QtQuick
import Twenty48.Models

// Passes the game's narration and the notices on to a screen reader, and keeps the last of them
// where it can be read again.
Item {
    id: announcer

    // They take turns, because a screen reader does not speak the same item twice in a row.
    property Voice current: first
    required property BrowserNotices browser
    required property Narrator narrator
    required property Notices notices
    readonly property string browserNotice: browser.spoken
    readonly property string confirmation: notices.confirmation
    readonly property string finish: clock.finish
    required property ClockModel clock
    readonly property string saveWarning: notices.saveWarning
    readonly property string warning: notices.warning

    function say(text: string): void {
        if (text === "")
            return;
        const last = current;
        current = last === first ? second : first;
        current.Accessible.name = text;
        current.visible = true;
        current.speak();
        last.visible = false;
    }

    onBrowserNoticeChanged: say(browserNotice)
    onConfirmationChanged: say(confirmation)
    onFinishChanged: say(finish)
    onSaveWarningChanged: say(saveWarning)
    onWarningChanged: say(warning)

    Connections {
        function onSaid(text: string): void {
            announcer.say(text);
        }

        function onWithdrawn(): void {
            announcer.current.visible = false;
        }

        target: announcer.narrator
    }

    TextVoice {
        id: first
    }

    TextVoice {
        id: second
    }

    component TextVoice: Voice {
        Accessible.role: Accessible.StaticText
        height: 1
        objectName: "announcement"
        visible: false
        width: 1
    }
}
