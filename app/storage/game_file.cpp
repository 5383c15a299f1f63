#include "app/storage/game_file.h"

#include "app/base/calendar.h"
#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "app/base/text.h"
#include "core/notation/text.h"

#include <QDir>
#include <QFile>

namespace twenty48 {

Journal GameFile::read(const QString& path)
{
    FileContents contents = readAny(path);
    if (Journal* journal = std::get_if<Journal>(&contents))
        return std::move(*journal);
    throw CommandError(BadInput, tr("'%1' holds many games. Open it in the game to restore them.")
                                     .arg(QFileInfo(path).fileName()));
}

FileContents GameFile::readAny(const QString& path)
{
    return parse(decodeText(readBytes(path, limits::gameFile)), path);
}

FileContents GameFile::parse(const std::string& text, const QString& path)
{
    if (text.empty())
        throw CommandError(BadInput, tr("'%1' is empty.").arg(QFileInfo(path).fileName()));
    if (isBackup(text)) {
        if (std::optional<Backup> backup = readBackup(text))
            return std::move(*backup);
        throw CommandError(BadInput,
                           describe(path, JournalError{JournalError::Code::NewerFormat, 1}));
    }
    if (isVerseReplay(text)) {
        auto replay = readVerseReplay(text, nowMs());
        if (const auto* error = std::get_if<ReplayError>(&replay))
            throw CommandError(BadInput, describe(path, *error));
        return std::get<Journal>(std::move(replay));
    }
    JournalReading reading = readJournal(text);
    if (reading.journal && !reading.error)
        return std::move(*reading.journal);
    throw CommandError(BadInput, describe(path, reading.error.value_or(JournalError())));
}

std::string GameFile::format(const FileContents& contents)
{
    if (const Journal* journal = std::get_if<Journal>(&contents))
        return journal->text();
    std::string text = formatBackup(std::get<Backup>(contents));
    if (std::cmp_greater(text.size(), limits::gameFile)) {
        throw CommandError(BadInput, tr("Together the games are too large for one file: the limit "
                                        "is %1 MB.")
                                         .arg(limits::gameFile / limits::megabyte));
    }
    return text;
}

void GameFile::write(const QString& path, std::string_view text)
{
    // A device, a pipe or an Android document must be written to, not replaced.
    const QFileInfo target(path);
    if (Disk::isDocument(path) || (target.exists() && !target.isFile()))
        Disk::overwrite(path, text);
    else
        Disk::replace(path, text);
}

std::string GameFile::readBytes(const QString& path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        Disk::failToRead(file);
    std::string bytes = file.read(4096).toStdString();
    if (file.error() != QFile::NoError)
        Disk::failToRead(file);
    const std::string start = decodeText(bytes);
    if (isVerseReplay(start))
        Disk::readRest(file, limits::replay, bytes);
    else if (Journal::recognises(start) || isBackup(start) || file.size() > limit)
        Disk::readRest(file, limit, bytes);
    return bytes;
}

JournalReading GameFile::readJournal(std::string_view text)
{
    JournalReading reading = Journal::read(text);
    // A crash leaves one partial line at most. More than that after the last line is damage.
    constexpr std::size_t longestTornLine = 100;
    const std::size_t tail = text.find_last_of("\r\n") + 1;
    if (reading.journal && !reading.error && text.size() - tail > longestTornLine &&
        !trimmed(reading.journal->text()).ends_with(trimmed(text.substr(tail)))) {
        reading.error = {JournalError::Code::Damaged, std::ranges::count(text, '\n') + 1};
    }
    return reading;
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
