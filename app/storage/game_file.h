#pragma once

#include "core/notation/journal.h"

#include <QCoreApplication>
#include <QFileDevice>

#include <memory>
#include <variant>

namespace twenty48 {

/// A backup that is open and yet to be read. It may be too large to hold in memory.
struct BackupSource {
    /// For messages.
    QString name;
    std::shared_ptr<QIODevice> device;
};

using FileContents = std::variant<Journal, Board, BackupSource>;

/// Game files as players pass them around. Reading and writing throw CommandError.
class GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    static constexpr QLatin1StringView suffix{".t48"};

    /// A journal or a replay, whatever its name, or a position as a classic game with no moves. The
    /// whole game or nothing: any damage is an error that names its line or move.
    static Journal read(const QString& path);
    static FileContents readAny(const QString& path);
    /// The same, of what has been read from `path`.
    static FileContents parse(std::string bytes, const QString& path);
    /// Whether pasted text holds a whole game, for parseText(), and not a position.
    static bool isGameText(const QString& text);
    static FileContents parseText(const QString& text);
    /// Bytes for parse(). It uses a backup up.
    static QByteArray format(const FileContents& contents);
    static void write(const QString& path, std::string_view text);

    /// Reads at most `limit` bytes, and only the start of a file that is clearly no game.
    static std::string readBytes(const QString& path, qint64 limit);

    /// As much of a journal as can be read.
    static JournalReading readJournal(std::string_view text);
    static QString describe(const QString& path, const JournalError& error);
    static QString causeOf(JournalError::Code code);

private:
    static std::string readRest(QFileDevice& file, qint64 limit);
    static Board parsePosition(const std::string& text, const QString& path);
};

} // namespace twenty48
