#pragma once

#include <QString>

#include <string_view>

namespace twenty48 {

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Replaces the characters that a terminal would obey, or that reorder the text around them. New
/// lines stay.
inline QString printable(QString text)
{
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        const bool reorders =
            (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (reorders || (character.category() == QChar::Other_Control && code != u'\n'))
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace twenty48
