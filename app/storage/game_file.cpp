#include "app/storage/game_file.h"

#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "app/base/strings.h"
#include "app/base/text.h"
#include "app/storage/position_text.h"
#include "app/storage/replay_file.h"
#include "core/notation/backup.h"
#include "core/notation/position.h"
#include "core/notation/replays/rpl1.h"
#include "core/notation/text.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

/// Enough to know what a file is.
constexpr qsizetype startLength = 4096;

std::string decodeUnlessBinary(std::string bytes)
{
    return bytes.starts_with(rpl1Mark) ? std::move(bytes) : decodeText(std::move(bytes));
}

bool startsGame(std::string_view start)
{
    return ReplayFile::recognises(start) || Journal::recognises(start) || isBackup(start);
}

/// From where a game begins in a message, up to any closing code fence. Chat programs need a fence
/// around a replay, or they take parts of it for formatting.
QString gameIn(const QString& message)
{
    static const QRegularExpression game(
        uR"((?<![\w/=-])(\dx\d-\d+_|REPLAY_v\d|replay_|twenty48-(game|backup) \d)|```(\w{0,12}\r?\n)?\s*\Kreplay)"_s);
    const QString start = message.left(startLength);
    const qsizetype first = startsGame(start.toStdString()) ? 0 : start.indexOf(game);
    if (first < 0)
        return {};
    const bool isFenced = start.first(first).contains(u"```");
    return message.mid(first, isFenced ? message.lastIndexOf(u"```") - first : -1);
}

std::string startOf(QFileDevice& file)
{
    if (!file.isOpen() && !file.open(QIODevice::ReadOnly))
        Disk::failToRead(file);
    std::string start = file.peek(startLength).toStdString();
    if (file.error() != QFile::NoError)
        Disk::failToRead(file);
    return decodeUnlessBinary(std::move(start));
}

} // namespace

Journal GameFile::read(const QString& path)
{
    FileContents contents = readAny(path);
    if (Journal* journal = std::get_if<Journal>(&contents))
        return std::move(*journal);
    if (const Board* position = std::get_if<Board>(&contents))
        return Journal({.setup = {.rules = {}, .start = *position, .origin = Origin::SetUp}});
    throw CommandError(BadInput, tr("'%1' holds many games. Open it in the game to restore them.")
                                     .arg(QFileInfo(path).fileName()));
}

FileContents GameFile::readAny(const QString& path)
{
    const auto file = std::make_shared<QFile>(path);
    if (const std::string start = startOf(*file); isBackup(start) && parseBackupHeader(start))
        return BackupSource{QFileInfo(path).fileName(), file};
    return parse(readRest(*file, limits::gameFile), path);
}

bool GameFile::isGameText(const QString& text)
{
    return startsGame(gameIn(text.left(2 * startLength)).toStdString());
}

FileContents GameFile::parseText(const QString& text)
{
    const QString name = tr("Pasted text");
    const QByteArray bytes = gameIn(text).toUtf8();
    Disk::checkSize(name, bytes.size(), limits::replay);
    return parse(bytes.toStdString(), name);
}

FileContents GameFile::parse(std::string bytes, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    if (const std::string start = decodeText(bytes.substr(0, startLength)); isBackup(start)) {
        if (!parseBackupHeader(start))
            throw CommandError(BadInput, describe(path, {JournalError::Code::NewerFormat, 1}));
        const auto buffer = std::make_shared<QBuffer>();
        buffer->setData(QByteArray::fromStdString(bytes));
        buffer->open(QIODevice::ReadOnly);
        return BackupSource{name, buffer};
    }
    const bool isDrillRecord = ReplayFile::isTablebaseRecord(bytes);
    const std::string text = decodeUnlessBinary(std::move(bytes));
    if (text.empty())
        throw CommandError(BadInput, tr("'%1' is empty.").arg(name));
    if (ReplayFile::recognises(text))
        return ReplayFile::parse(text, name);
    if (!Journal::recognises(text)) {
        if (!isDrillRecord)
            return parsePosition(text, path);
        throw CommandError(BadInput, tr("'%1' is a drill of 2048EndgameTablebase, which Twenty48 "
                                        "does not read.")
                                         .arg(name));
    }
    JournalReading reading = readJournal(text);
    if (reading.journal && !reading.error)
        return std::move(*reading.journal);
    throw CommandError(BadInput, describe(path, reading.error.value_or(JournalError())));
}

Board GameFile::parsePosition(const std::string& text, const QString& path)
{
    try {
        return PositionText::read(toQString(text));
    } catch (const CommandError& error) {
        // A complaint about rows and cells helps only if the file was meant as a board.
        const auto digits = std::ranges::count_if(text, isDigit);
        const bool isMeantAsBoard = digits > 0 && digits >= std::ranges::count_if(text, isLetter) &&
                                    std::ssize(text) < startLength &&
                                    text.find('\0') == std::string::npos;
        throw CommandError(BadInput,
                           isMeantAsBoard || PositionText::isForeign(toQString(text))
                               ? tr("'%1': %2").arg(QFileInfo(path).fileName(), error.message())
                               : describe(path, {JournalError::Code::NotAGame, 1}));
    }
}

QByteArray GameFile::format(const FileContents& contents)
{
    if (const auto* backup = std::get_if<BackupSource>(&contents))
        return backup->device->readAll();
    const auto* journal = std::get_if<Journal>(&contents);
    return QByteArray::fromStdString(journal ? journal->text()
                                             : formatPosition(std::get<Board>(contents)));
}

void GameFile::write(const QString& path, std::string_view text)
{
    if (Disk::isSpecial(path))
        Disk::overwrite(path, text);
    else
        Disk::replace(path, text);
}

std::string GameFile::readBytes(const QString& path, qint64 limit)
{
    QFile file(path);
    return readRest(file, limit);
}

std::string GameFile::readRest(QFileDevice& file, qint64 limit)
{
    const std::string start = startOf(file);
    std::string bytes;
    if (ReplayFile::recognises(start))
        Disk::readRest(file, limits::replay, bytes);
    else if (Journal::recognises(start) || file.size() > limit)
        Disk::readRest(file, limit, bytes);
    else
        bytes = file.read(4 * limits::position + 1).toStdString();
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
    return tr("'%1', line %2: %3")
        .arg(QFileInfo(path).fileName(), QString::number(error.line), causeOf(error.code));
}

QString GameFile::causeOf(JournalError::Code code)
{
    switch (code) {
    case JournalError::Code::NotAGame:
        return tr("this is not a Twenty48 game or a replay.");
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
}

} // namespace twenty48
