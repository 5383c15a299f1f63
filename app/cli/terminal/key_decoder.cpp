#include "app/cli/terminal/key_decoder.h"

#include <algorithm>
#include <array>
#include <utility>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

using Kind = Key::Kind;

constexpr QChar escape(u'\x1b');

struct Binding {
    std::string_view characters;
    Kind kind;
    Direction direction = Direction::Left;
};

// Among the control characters: Ctrl+Z, Ctrl+Y and Ctrl+R, Ctrl+N, Ctrl+L, Ctrl+C and Ctrl+D.
constexpr std::array bindings{
    Binding{"aAhH", Kind::Move, Direction::Left},
    Binding{"dDlL", Kind::Move, Direction::Right},
    Binding{"wWkK", Kind::Move, Direction::Up},
    Binding{"sSjJ", Kind::Move, Direction::Down},
    Binding{"u\x1a", Kind::Undo},
    Binding{"U\x19\x12", Kind::Redo},
    Binding{"\x0e", Kind::NewGame},
    Binding{"tT", Kind::Hint},
    Binding{"pP", Kind::Autoplay},
    Binding{"+=", Kind::Faster},
    Binding{"-_", Kind::Slower},
    Binding{"yY", Kind::Yes},
    Binding{"nN", Kind::No},
    Binding{"\r\n", Kind::Enter},
    Binding{" \t", Kind::Space},
    Binding{"\x0c", Kind::Redraw},
    Binding{"qQ\x03\x04", Kind::Quit},
};

/// The length of the key that `text` starts with; more than there is if it is incomplete.
qsizetype keyLength(QStringView text)
{
    if (text.front() != escape)
        return text.front().isHighSurrogate() ? 2 : 1;
    if (text.size() == 1)
        return 2;
    if (text[1] != u'[' && text[1] != u'O')
        return 1;
    constexpr qsizetype longestSequence = 32;
    qsizetype length = 2;
    while (length < std::min(text.size(), longestSequence) && text[length] >= u' ' &&
           text[length] < u'@')
        ++length;
    return length + 1;
}

Key decode(QStringView text)
{
    const QChar first = text.front();
    if (first == escape) {
        const qsizetype arrow = text.size() > 2 ? QStringView(u"DCAB").indexOf(text.back()) : -1;
        if (arrow >= 0)
            return {Kind::Move, allDirections.at(static_cast<std::size_t>(arrow))};
        return text.size() == 1 ? Key{.kind = Kind::Escape, .name = u"Esc"_s} : Key();
    }
    const bool isControl = first < u' ' || first == u'\x7f';
    const QString name = isControl ? u"Ctrl+"_s + QChar(first.unicode() ^ '@') : text.toString();
    for (const Binding& binding : bindings) {
        if (binding.characters.find(first.toLatin1()) != std::string_view::npos)
            return {binding.kind, binding.direction, name};
    }
    return {.name = name};
}

} // namespace

void KeyDecoder::feed(std::string_view bytes)
{
    m_text.remove(0, std::exchange(m_next, 0));
    m_text +=
        QString(m_decoder(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size()))));
    if (!m_text.isEmpty() && std::exchange(m_followsEscape, false) &&
        (m_text.front() == u'[' || m_text.front() == u'O'))
        m_text.prepend(escape);
}

std::optional<Key> KeyDecoder::next(bool isInputPaused)
{
    if (isEmpty())
        return std::nullopt;
    const QStringView rest = QStringView(m_text).sliced(m_next);
    const qsizetype length = keyLength(rest);
    if (length > rest.size()) {
        if (!isInputPaused || rest != QStringView(&escape, 1))
            return std::nullopt;
        m_followsEscape = true;
    }
    const QStringView key = rest.left(length);
    m_next += key.size();
    return decode(key);
}

Key CapsLockGuess::correct(Key key, bool canRedo)
{
    const QChar typed = key.name.size() == 1 ? key.name.front() : QChar();
    const bool isUndoKey = typed.toLower() == u'u';
    // One Shift+U too many, at the end of a run of them, must not start undoing.
    if (isUndoKey ? !canRedo && !m_followsUndoKey : typed.isLetter())
        m_isOn = typed.isUpper();
    if (isUndoKey)
        key.kind = typed.isUpper() == m_isOn ? Kind::Undo : Kind::Redo;
    m_followsUndoKey = isUndoKey;
    return key;
}

} // namespace twenty48
