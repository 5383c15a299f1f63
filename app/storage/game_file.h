#pragma once

#include "core/notation/backup.h"
#include "core/notation/verse_replay.h"

#include <QCoreApplication>

namespace twenty48 {

using FileContents = std::variant<Journal, Backup>;

/// Game files as players pass them around. Reading and writing throw CommandError.
class GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    static constexpr QLatin1StringView suffix{".t48"};

    /// A journal or a 2048Verse replay, whatever its name. The whole game or nothing: any damage
    /// is an error that names its line or move.
    static Journal read(const QString& path);
    /// Takes a backup of all games too, and of that as much as can be read.
    static FileContents readAny(const QString& path);
    /// The same, of what has been read from `path`.
    static FileContents parse(const std::string& text, const QString& path);
    static std::string format(const FileContents& contents);
    static void write(const QString& path, std::string_view text);

    /// Reads at most `limit` bytes, and only the start of a file that is clearly no game.
    static std::string readBytes(const QString& path, qint64 limit);

    /// As much of a journal as can be read.
    static JournalReading readJournal(std::string_view text);
    static QString describe(const QString& path, const JournalError& error);

private:
    static QString describe(const QString& path, const ReplayError& error);
};

} // namespace twenty48
