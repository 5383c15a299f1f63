#pragma once

#include "core/rules/direction.h"

#include <QStringDecoder>

#include <optional>
#include <string>

namespace twenty48 {

struct Key {
    enum class Kind : std::uint8_t {
        Move,
        Undo,
        Redo,
        NewGame,
        Hint,
        Autoplay,
        Faster,
        Slower,
        Escape,
        Yes,
        No,
        Enter,
        Space,
        Redraw,
        Quit,
        Unknown
    };

    Kind kind = Kind::Unknown;
    Direction direction = Direction::Left;
    /// How to name the key in a message.
    QString name{};
};

/// Turns the bytes that a terminal sends into keys.
class KeyDecoder {
public:
    void feed(std::string_view bytes);
    /// With `isInputPaused`, a lone escape is the Esc key. If the rest of an arrow still follows,
    /// as on a slow line, that arrow comes next.
    std::optional<Key> next(bool isInputPaused);
    bool isEmpty() const { return m_next == m_text.size(); }

private:
    bool m_followsEscape = false;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QString m_text;
    qsizetype m_next = 0;
};

/// A terminal sends U for Caps Lock and u, as it does for Shift and u. This tells the two apart by
/// the other letters, and by a U that comes when nothing has been undone.
class CapsLockGuess {
public:
    Key correct(Key key, bool canRedo);

private:
    bool m_isOn = false;
    bool m_followsUndoKey = false;
};

} // namespace twenty48
