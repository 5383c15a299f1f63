#include "app/session/game_file.h"

#include "app/session/calendar.h"
#include "app/session/command_error.h"
#include "app/session/disk.h"

#include <QDir>
#include <QFile>
#include <QStringDecoder>

namespace twenty48 {
namespace {

constexpr qint64 maxMegabytes = 256;
constexpr qint64 maxBytes = maxMegabytes * 1024 * 1024;

/// Windows editors can save text as UTF-16.
std::string asUtf8(std::string bytes)
{
    const QByteArrayView view(bytes);
    const auto encoding = QStringConverter::encodingForData(view);
    if (!encoding || *encoding == QStringConverter::Utf8)
        return bytes;
    return QString(QStringDecoder(*encoding).decode(view)).toStdString();
}

} // namespace

Journal GameFile::read(const QString& path, bool markImported)
{
    const std::string text = readText(path);
    if (text.empty())
        throw CommandError(BadInput, tr("'%1' is empty.").arg(QFileInfo(path).fileName()));
    if (isVerseReplay(text)) {
        auto replay = readVerseReplay(text, nowMs());
        if (const auto* error = std::get_if<ReplayError>(&replay))
            throw CommandError(BadInput, describe(path, *error));
        return std::get<Journal>(std::move(replay));
    }
    JournalReading reading = Journal::read(text, markImported);
    if (reading.journal && !reading.error)
        return std::move(*reading.journal);
    throw CommandError(BadInput, describe(path, reading.error.value_or(JournalError())));
}

void GameFile::write(const QString& path, const Journal& journal)
{
    // A device, a pipe or an Android document must be written to, not replaced.
    const QFileInfo target(path);
    if (path.startsWith(u"content://") || (target.exists() && !target.isFile()))
        Disk::overwrite(path, journal.text());
    else
        Disk::replace(path, journal.text());
}

std::string GameFile::readText(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        Disk::failToRead(file);
    const auto checkSize = [&path](qint64 size) {
        if (size > maxBytes) {
            throw CommandError(BadInput,
                               tr("'%1' is too large to be a game: the limit is %2 MB.")
                                   .arg(QFileInfo(path).fileName(), QString::number(maxMegabytes)));
        }
    };
    checkSize(file.size());

    std::string bytes = file.read(4096).toStdString();
    if (const std::string start = asUtf8(bytes);
        Journal::recognises(start) || isVerseReplay(start)) {
        bytes.reserve(static_cast<std::size_t>(file.size()));
        // In pieces, because a pipe has no size to check beforehand.
        for (QByteArray piece; !(piece = file.read(1 << 18)).isEmpty();) {
            bytes.append(piece.constData(), static_cast<std::size_t>(piece.size()));
            checkSize(static_cast<qint64>(bytes.size()));
        }
    }
    if (file.error() != QFile::NoError)
        Disk::failToRead(file);
    return asUtf8(std::move(bytes));
}

QString GameFile::describe(const QString& path, const JournalError& error)
{
    const QString cause = [&error] {
        switch (error.code) {
        case JournalError::Code::NotAGame:
            return tr("this is not a Twenty48 game or a 2048Verse replay.");
        case JournalError::Code::NewerFormat:
            return tr("the game is in a newer format. Update Twenty48 to open it.");
        case JournalError::Code::BrokenHeader:
            return tr("the start of the game is cut short or damaged.");
        case JournalError::Code::Damaged:
            return tr("the game is damaged or has been edited, so its checksum does not match.");
        case JournalError::Code::IllegalMove:
            break;
        }
        return tr("the rules do not allow this move.");
    }();
    return tr("'%1', line %2: %3")
        .arg(QFileInfo(path).fileName(), QString::number(error.line), cause);
}

QString GameFile::describe(const QString& path, const ReplayError& error)
{
    const QString name = QFileInfo(path).fileName();
    const auto atMove = [&](const QString& cause) {
        return error.move == 0
                   ? tr("'%1', starting tiles: %2").arg(name, cause)
                   : tr("'%1', move %2: %3").arg(name, QString::number(error.move), cause);
    };
    switch (error.code) {
    case ReplayError::Code::NotAReplay:
        return describe(path, JournalError{JournalError::Code::NotAGame, 1});
    case ReplayError::Code::BoardShape:
        return tr("'%1' is a %2×%3 replay. Twenty48 plays only square boards, from 3×3 to 8×8.")
            .arg(name, QString::number(error.rows), QString::number(error.columns));
    case ReplayError::Code::CutShort:
        return atMove(tr("the replay is cut short."));
    case ReplayError::Code::BadCharacter:
        return atMove(tr("the replay has an invalid character."));
    case ReplayError::Code::BlockedMove:
        return atMove(tr("the move is illegal, because no tile can slide that way."));
    case ReplayError::Code::IllegalTile:
        break;
    }
    return atMove(tr("the new tile is illegal. It must be a 2 or a 4, on an empty cell."));
}

} // namespace twenty48
