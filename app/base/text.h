#pragma once

#include <QStringDecoder>

#include <memory>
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

/// For a file that is read in pieces, and holds other files byte for byte: only UTF-16 is decoded.
class PieceDecoder {
public:
    std::string operator()(const QByteArray& piece)
    {
        if (!m_decoder) {
            const auto marked = QStringConverter::encodingForData(piece);
            m_decoder = marked && marked != QStringConverter::Utf8
                            ? std::make_shared<QStringDecoder>(*marked)
                            : std::make_shared<QStringDecoder>();
        }
        return m_decoder->isValid() ? QString((*m_decoder)(piece)).toStdString()
                                    : piece.toStdString();
    }

private:
    std::shared_ptr<QStringDecoder> m_decoder;
};

} // namespace twenty48
