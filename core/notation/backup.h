#pragma once

#include "core/notation/checked_lines.h"
#include "core/notation/journal.h"

#include <deque>
#include <functional>
#include <variant>

namespace twenty48 {

// All of a player's games as one file, written and read a part at a time. docs/file-formats.md has
// the format.

/// What the first line says that the rest holds.
struct BackupCounts {
    std::int64_t games = 0;
    std::int64_t learning = 0;
    std::int64_t ledger = 0;
    std::int64_t files = 0;
    /// Of the journals together. Older backups lack it.
    std::int64_t bytes = 0;
    /// How many things in the data folder were damaged or left out.
    std::int64_t faults = 0;

    bool operator==(const BackupCounts&) const = default;
};

/// A file that is no sound journal, byte for byte.
struct BackupFile {
    std::string name;
    /// Whether it was among the damaged originals, and not in the history.
    bool isSetAside = false;
    std::string bytes;
};

struct BackupGame {
    /// From 1.
    std::int64_t number = 0;
    std::string text;
};

struct BackupList {
    List list = List::Ledger;
    std::vector<std::string> lines;
};

struct BackupFault {
    enum class Code : std::uint8_t {
        NewerFormat,
        CutShort, ///< After `found` of `expected` games.
        Games,    ///< There are `found`, and should be `expected`.
        Moves,    ///< Some game lacks its last lines.
        Lines,    ///< Of `list`.
        Files,
        TooLarge
    };

    Code code = Code::CutShort;
    std::int64_t expected = 0;
    std::int64_t found = 0;
    List list = List::Ledger;
};

/// Whether the start of a file is that of a backup of any version.
bool isBackup(std::string_view start);
/// Nothing if it is no backup of this version.
std::optional<BackupCounts> parseBackupHeader(std::string_view start);

/// Always of one length, so that it can be filled in last.
std::string formatBackupHeader(const BackupCounts& counts);
std::string formatBackupList(List list, std::span<const std::string> lines);
std::string formatBackupFile(const BackupFile& file);

/// Reads one backup, or several that have been joined.
class BackupReader {
public:
    using Part = std::variant<BackupGame, BackupList, BackupFile, BackupFault>;

    /// `readMore` gives the text in pieces, and an empty one at its end. A part of more than
    /// `longestPart` bytes ends the reading.
    BackupReader(std::function<std::string()> readMore, std::size_t longestPart);

    std::optional<Part> next();

private:
    std::string_view rest() const { return std::string_view(m_text).substr(m_start); }
    bool fetch();
    /// Takes the text up to the place that `find` gives, or else all of it.
    std::string take(const std::function<std::size_t(std::string_view, std::size_t)>& find);
    void readPart();
    void readList(List list, std::string_view text);
    void readFile();
    void checkCounts();

    std::function<std::string()> m_readMore;
    std::size_t m_longestPart;
    std::string m_text;
    std::size_t m_start = 0;
    bool m_hasEnded = false;
    std::deque<Part> m_parts;
    std::int64_t m_gameNumber = 0;

    // Of the backup that is being read.
    std::optional<BackupCounts> m_expected;
    BackupCounts m_found;
    bool m_hasLastList = false;
    bool m_isNewer = false;
};

} // namespace twenty48
