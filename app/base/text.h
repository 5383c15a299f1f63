#pragma once

#include <QStringDecoder>

#include <string>

namespace twenty48 {

/// The one place where a file's bytes become text. The result is UTF-8 with no byte-order mark.
/// Bytes that are neither UTF-16 nor UTF-8 are Latin-1, as some 2048Verse replays are.
inline std::string decodeText(std::string bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked && marked != QStringConverter::Utf8)
        return QString(QStringDecoder(*marked)(bytes)).toStdString();
    bytes.erase(0, marked ? 3 : 0);
    if (QByteArrayView(bytes).isValidUtf8())
        return bytes;
    return QString::fromLatin1(QByteArrayView(bytes)).toStdString();
}

} // namespace twenty48
