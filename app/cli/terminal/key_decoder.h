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
    /// With `isInputPaused`, the start of an escape sequence is not waited on: it was the Esc key.
    std::optional<Key> next(bool isInputPaused);
    bool isEmpty() const { return m_next == m_text.size(); }

private:
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QString m_text;
    qsizetype m_next = 0;
};

} // namespace twenty48
