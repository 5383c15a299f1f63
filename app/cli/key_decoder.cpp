#include "app/cli/key_decoder.h"

#include "app/base/strings.h"
#include "core/notation/text.h"

#include <algorithm>
#include <bit>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

using Kind = Key::Kind;

constexpr char escape = '\x1b';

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

/// The length of the key that `bytes` starts with; more than there are if it is incomplete.
std::size_t keyLength(std::string_view bytes)
{
    if (bytes.front() != escape) {
        const auto utf8Length =
            static_cast<std::size_t>(std::countl_one(static_cast<std::uint8_t>(bytes.front())));
        std::size_t length = 1;
        while (length < utf8Length && (length >= bytes.size() || (bytes[length] & 0xc0) == 0x80))
            ++length;
        return length;
    }
    if (bytes.size() == 1)
        return 2;
    if (bytes[1] != '[' && bytes[1] != 'O')
        return 1;
    std::size_t length = 2;
    constexpr std::size_t longestSequence = 32;
    while (length < std::min(bytes.size(), longestSequence) && bytes[length] >= ' ' &&
           bytes[length] < '@')
        ++length;
    return length + 1;
}

Key decode(std::string_view bytes)
{
    if (bytes.front() == escape) {
        constexpr std::string_view arrows = "DCAB";
        const std::size_t arrow =
            bytes.size() > 2 ? arrows.find(bytes.back()) : std::string_view::npos;
        if (arrow != std::string_view::npos)
            return {Kind::Move, allDirections.at(arrow)};
        return bytes.size() == 1 ? Key{.kind = Kind::Escape, .name = u"Esc"_s} : Key();
    }
    if (bytes == byteOrderMark)
        return {Kind::Space};
    const char first = bytes.front();
    const bool isControl = static_cast<std::uint8_t>(first) < ' ' || first == '\x7f';
    const QString name = isControl ? u"Ctrl+"_s + QChar(first ^ '@') : toQString(bytes);
    for (const Binding& binding : bindings) {
        if (binding.characters.find(first) != std::string_view::npos)
            return {binding.kind, binding.direction, name};
    }
    return {.name = name};
}

} // namespace

void KeyDecoder::feed(std::string_view bytes)
{
    m_bytes.erase(0, std::exchange(m_next, 0)).append(bytes);
}

std::optional<Key> KeyDecoder::next(bool isInputPaused)
{
    if (isEmpty())
        return std::nullopt;
    const std::string_view rest = std::string_view(m_bytes).substr(m_next);
    const std::size_t length = keyLength(rest);
    if (length > rest.size() && !isInputPaused)
        return std::nullopt;
    const std::string_view bytes = rest.substr(0, length);
    m_next += bytes.size();
    return decode(bytes);
}

} // namespace twenty48
