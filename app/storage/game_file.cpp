#include "app/storage/game_file.h"

#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "app/base/text.h"
#include "app/storage/replay_file.h"
#include "core/notation/replays/rpl1.h"
#include "core/notation/text.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace twenty48 {
namespace {

/// Enough to know what a file is.
constexpr int startLength = 4096;

std::string decodeUnlessBinary(std::string bytes)
{
    return bytes.starts_with(rpl1Mark) ? std::move(bytes) : decodeText(std::move(bytes));
}

/// Chat programs need one around a replay, or they take parts of it for formatting.
QString withoutFence(QString text)
{
    static const QRegularExpression opening(QStringLiteral("\\A\\s*```(\\w{0,12}\\r?\\n)?"));
    const QRegularExpressionMatch fence = opening.match(text.left(startLength));
    if (!fence.hasMatch())
        return text;
    text.remove(0, fence.capturedLength());
    return text.trimmed().endsWith(u"```") ? text.left(text.lastIndexOf(u"```")) : text;
}

} // namespace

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
    return parse(readBytes(path, limits::gameFile), path);
}

bool GameFile::isGameText(const QString& text)
{
    const std::string start = withoutFence(text.left(startLength)).toStdString();
    return ReplayFile::recognises(start) || Journal::recognises(start) || isBackup(start);
}

FileContents GameFile::parseText(const QString& text)
{
    const QString name = tr("Pasted text");
    const QByteArray bytes = withoutFence(text).toUtf8();
    Disk::checkSize(name, bytes.size(), limits::replay);
    return parse(bytes.toStdString(), name);
}

FileContents GameFile::parse(std::string bytes, const QString& path)
{
    const std::string text = decodeUnlessBinary(std::move(bytes));
    if (text.empty())
        throw CommandError(BadInput, tr("'%1' is empty.").arg(QFileInfo(path).fileName()));
    if (isBackup(text)) {
        if (std::optional<Backup> backup = readBackup(text))
            return std::move(*backup);
        throw CommandError(BadInput,
                           describe(path, JournalError{JournalError::Code::NewerFormat, 1}));
    }
    if (ReplayFile::recognises(text))
        return ReplayFile::parse(text, QFileInfo(path).fileName());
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
    std::string bytes = file.read(startLength).toStdString();
    if (file.error() != QFile::NoError)
        Disk::failToRead(file);
    const std::string start = decodeUnlessBinary(bytes);
    if (ReplayFile::recognises(start))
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
    }();
    return tr("'%1', line %2: %3")
        .arg(QFileInfo(path).fileName(), QString::number(error.line), cause);
}

} // namespace twenty48
