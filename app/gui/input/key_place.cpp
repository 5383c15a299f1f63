#include "app/gui/input/key_place.h"

#include <QKeyEvent>

#include <array>
#include <string_view>

namespace twenty48 {
namespace {

/// Keys with consecutive codes. A printable character's Qt::Key is its upper-case ASCII code.
struct KeyRun {
    quint32 firstCode;
    std::string_view keys;
};

#ifdef Q_OS_MACOS
// On macOS it is the virtual key code that names a place.
constexpr std::array keyRuns{KeyRun{0, "ASDFHGZXCV"}, KeyRun{11, "BQWERYT123465=97-8"},
                             KeyRun{30, "]OU[IP"}, KeyRun{37, "LJ'K;\\,/NM."}};

quint32 placeCode(const QKeyEvent& event)
{
    // Code 0 is both the A key and an event that came from no keyboard.
    const bool isSynthetic = event.nativeVirtualKey() == 0 && event.nativeModifiers() == 0;
    return isSynthetic ? ~0U : event.nativeVirtualKey();
}
#elif defined(Q_OS_WASM)
// PageInput gives the key that a US keyboard has in the place.
constexpr std::array keyRuns{KeyRun{'0', "0123456789"}, KeyRun{'A', "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}};

quint32 placeCode(const QKeyEvent& event)
{
    return event.nativeScanCode();
}
#else
// PC scan codes, which Windows reports as they are, and X11 and Wayland plus 8. Qt for Android
// reports none.
#ifdef Q_OS_WIN
constexpr quint32 offset = 0;
#else
constexpr quint32 offset = 8;
#endif
constexpr std::array keyRuns{KeyRun{2 + offset, "1234567890"}, KeyRun{16 + offset, "QWERTYUIOP[]"},
                             KeyRun{30 + offset, "ASDFGHJKL;'"}, KeyRun{44 + offset, "ZXCVBNM,./"}};

quint32 placeCode(const QKeyEvent& event)
{
    return event.nativeScanCode();
}
#endif

} // namespace

int keyByPlace(const QKeyEvent& event)
{
    // Some people map the arrows onto letter keys.
    if (event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down)
        return event.key();
    const quint32 code = placeCode(event);
    for (const KeyRun& run : keyRuns) {
        if (code >= run.firstCode && code - run.firstCode < run.keys.size())
            return run.keys[code - run.firstCode];
    }
    return event.key();
}

int latinKey(const QKeyEvent& event)
{
    constexpr int lastLatinLetter = 0x24f;
    const bool isOtherScript = event.key() > lastLatinLetter && event.key() < Qt::Key_Escape;
    return isOtherScript ? keyByPlace(event) : event.key();
}

} // namespace twenty48
