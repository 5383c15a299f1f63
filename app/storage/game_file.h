#pragma once

#include "core/notation/backup.h"

#include <QCoreApplication>

#include <variant>

namespace twenty48 {

using FileContents = std::variant<Journal, Backup>;

/// Game files as players pass them around. Reading and writing throw CommandError.
class GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    static constexpr QLatin1StringView suffix{".t48"};

    /// A journal or a replay, whatever its name. The whole game or nothing: any damage
    /// is an error that names its line or move.
    static Journal read(const QString& path);
    /// Takes a backup of all games too, and of that as much as can be read.
    static FileContents readAny(const QString& path);
    /// The same, of what has been read from `path`.
    static FileContents parse(std::string bytes, const QString& path);
    /// Whether pasted text is a whole game, for parseText(), and not a position.
    static bool isGameText(const QString& text);
    static FileContents parseText(const QString& text);
    static std::string format(const FileContents& contents);
    static void write(const QString& path, std::string_view text);

    /// Reads at most `limit` bytes, and only the start of a file that is clearly no game.
    static std::string readBytes(const QString& path, qint64 limit);

    /// As much of a journal as can be read.
    static JournalReading readJournal(std::string_view text);
    static QString describe(const QString& path, const JournalError& error);
};

} // namespace twenty48
