#include "core/notation/backup.h"

#include "core/notation/crc32.h"
#include "core/notation/fields.h"

#include <utility>

namespace twenty48 {
namespace {

constexpr std::string_view markStart = "twenty48-";
constexpr std::string_view backupMark = "twenty48-backup ";
constexpr std::string_view gameMark = "twenty48-game ";
constexpr std::string_view fileMark = "twenty48-file ";
constexpr std::string_view countMark = "twenty48-summaries 1 count=";
/// Enough to hold any mark and what follows it.
constexpr std::size_t markLength = 64;
constexpr std::size_t headerLength = 127;

template <typename Fields, typename Counts> void describeCounts(Fields& fields, Counts& counts)
{
    fields.field("games", counts.games, 0, latestMs);
    fields.optionalField("learning", counts.learning, 0, latestMs);
    fields.optionalField("ledger", counts.ledger, 0, latestMs);
    fields.optionalField("files", counts.files, 0, latestMs);
    fields.optionalField("bytes", counts.bytes, 0, latestMs);
    fields.optionalField("faults", counts.faults, 0, latestMs);
}

template <typename Fields, typename File>
void describeFile(Fields& fields, File& file, std::uint32_t& checksum)
{
    fields.field("name", file.name);
    fields.field("set-aside", file.isSetAside, flagNames);
    fields.field("crc", checksum, 0U, std::numeric_limits<std::uint32_t>::max());
}

/// With its checksum in it, so that no file can hold its own end.
std::string endOfFile(std::uint32_t checksum)
{
    return "twenty48-end " + std::to_string(checksum);
}

std::string_view firstLineOf(std::string_view text)
{
    return trimmed(text.substr(0, text.find_first_of("\r\n")));
}

std::optional<List> listAt(std::string_view text)
{
    const std::string_view line = firstLineOf(text.substr(0, markLength));
    return line.starts_with(markStart) ? listNames.find(line.substr(markStart.size()))
                                       : std::nullopt;
}

bool hasVersionAfter(std::string_view mark, std::string_view text)
{
    return text.starts_with(mark) && text.size() > mark.size() && isDigit(text[mark.size()]);
}

/// Anywhere in a line, because the part before may be cut short.
std::size_t findPart(std::string_view text, std::size_t from)
{
    for (from = std::max<std::size_t>(from, 1);; ++from) {
        from = text.find(markStart, from);
        if (from == std::string_view::npos)
            return from;
        const std::string_view rest = text.substr(from);
        if (hasVersionAfter(gameMark, rest) || hasVersionAfter(backupMark, rest) ||
            hasVersionAfter(fileMark, rest) || listAt(rest))
            return from;
    }
}

/// As Journal would write it, whatever an editor has done to the ends of its lines.
std::int64_t journalBytes(std::string_view text)
{
    std::int64_t bytes = 0;
    while (!text.empty()) {
        for (std::string_view lines = takeUntil('\n', text); !lines.empty();) {
            if (const std::string_view line = trimmed(takeUntil('\r', lines)); !line.empty())
                bytes += std::ssize(line) + 1;
        }
    }
    return bytes;
}

} // namespace

bool isBackup(std::string_view start)
{
    return trimmed(start).starts_with(backupMark);
}

std::optional<BackupCounts> parseBackupHeader(std::string_view start)
{
    std::string_view line = firstLineOf(trimmed(start));
    if (!line.starts_with(backupMark))
        return std::nullopt;
    line.remove_prefix(backupMark.size());
    if (takeUntil(' ', line) != "1")
        return std::nullopt;
    BackupCounts counts;
    FieldReader fields(line);
    describeCounts(fields, counts);
    return counts;
}

std::string formatBackupHeader(const BackupCounts& counts)
{
    FieldWriter fields;
    describeCounts(fields, counts);
    std::string line = std::string(backupMark) + "1 " + fields.line();
    line.resize(headerLength, ' ');
    return line + '\n';
}

std::string formatBackupList(List list, std::span<const std::string> lines)
{
    if (lines.empty() && list != List::Deleted)
        return {};
    std::string text =
        std::string(markStart).append(listNames.of(list)) + '\n' + formatCheckedLines(lines);
    if (list == List::Deleted)
        LineChecksum().appendLine(std::string(countMark) + std::to_string(lines.size()), text);
    return text;
}

std::string formatBackupFile(const BackupFile& file)
{
    std::uint32_t checksum = crc32Of(file.bytes);
    FieldWriter fields;
    describeFile(fields, file, checksum);
    std::string text;
    LineChecksum().appendLine(std::string(fileMark) + "1 " + fields.line(), text);
    return text.append(file.bytes) + '\n' + endOfFile(checksum) + '\n';
}

BackupReader::BackupReader(std::function<std::string()> readMore, std::size_t longestPart)
    : m_readMore(std::move(readMore)), m_longestPart(longestPart)
{
}

std::optional<BackupReader::Part> BackupReader::next()
{
    while (m_parts.empty() && (!rest().empty() || fetch()))
        readPart();
    if (m_parts.empty())
        checkCounts();
    if (m_parts.empty())
        return std::nullopt;
    Part part = std::move(m_parts.front());
    m_parts.pop_front();
    return part;
}

bool BackupReader::fetch()
{
    if (!m_hasEnded && rest().size() > m_longestPart) {
        m_parts.emplace_back(BackupFault{BackupFault::Code::TooLarge});
        m_start = m_text.size();
        m_hasEnded = true;
    }
    const std::string piece = m_hasEnded ? std::string() : m_readMore();
    m_text.erase(0, std::exchange(m_start, 0)).append(piece);
    m_hasEnded = piece.empty();
    return !m_hasEnded;
}

std::string
BackupReader::take(const std::function<std::size_t(std::string_view, std::size_t)>& find)
{
    std::size_t end = find(rest(), 0);
    // A mark at the very end of what has been fetched may turn out to be none.
    while (end == std::string_view::npos || end + markLength > rest().size()) {
        const std::size_t searched = rest().size() - std::min(rest().size(), markLength);
        if (!fetch())
            break;
        end = find(rest(), searched);
    }
    std::string taken(rest().substr(0, end));
    m_start += taken.size();
    return taken;
}

void BackupReader::readPart()
{
    // The first piece may end inside the first mark.
    while (rest().size() < markLength) {
        if (!fetch())
            break;
    }
    if (rest().starts_with(fileMark) && !m_isNewer) {
        readFile();
        return;
    }
    std::string text = take(findPart);
    if (isBackup(text)) {
        checkCounts();
        m_expected = parseBackupHeader(text);
        m_isNewer = !m_expected;
        if (m_isNewer)
            m_parts.emplace_back(BackupFault{BackupFault::Code::NewerFormat});
    } else if (m_isNewer) {
        return;
    } else if (text.starts_with(gameMark)) {
        ++m_found.games;
        m_found.bytes += journalBytes(text);
        m_parts.emplace_back(BackupGame{++m_gameNumber, std::move(text)});
    } else if (const std::optional<List> list = listAt(text)) {
        readList(*list, text);
    }
}

void BackupReader::readList(List list, std::string_view text)
{
    // It begins the next backup, if an editor has saved that.
    if (text.ends_with(byteOrderMark))
        text.remove_suffix(byteOrderMark.size());
    std::vector<std::string> lines = parseCheckedLines(text);
    if (list != List::Deleted) {
        (list == List::Ledger ? m_found.ledger : m_found.learning) += std::ssize(lines);
    } else if (!lines.empty() && lines.back().starts_with(countMark)) {
        m_hasLastList = true;
        if (lines.back() != std::string(countMark) + std::to_string(lines.size() - 1))
            m_parts.emplace_back(BackupFault{.code = BackupFault::Code::Lines, .list = list});
        lines.pop_back();
    }
    m_parts.emplace_back(BackupList{list, std::move(lines)});
}

void BackupReader::readFile()
{
    const std::string header =
        take([](std::string_view text, std::size_t from) { return text.find('\n', from); });
    const std::string_view content = LineChecksum().verifyLine(trimmed(header)).value_or("");
    BackupFile file;
    std::uint32_t checksum = 0;
    FieldReader fields(content.substr(std::min(content.size(), fileMark.size() + 2)));
    describeFile(fields, file, checksum);
    if (!fields.succeeded())
        return;
    const std::string end = '\n' + endOfFile(checksum);
    file.bytes =
        take([&end](std::string_view text, std::size_t from) { return text.find(end, from); });
    file.bytes.erase(0, 1);
    m_found.files += crc32Of(file.bytes) == checksum;
    m_parts.emplace_back(std::move(file));
}

void BackupReader::checkCounts()
{
    using Code = BackupFault::Code;
    const std::optional<BackupCounts> expected = std::exchange(m_expected, std::nullopt);
    const BackupCounts found = std::exchange(m_found, {});
    const bool isCutShort = !std::exchange(m_hasLastList, false);
    if (!expected)
        return;
    const auto report = [this](bool isFault, BackupFault fault) {
        if (isFault)
            m_parts.emplace_back(fault);
    };
    report(isCutShort, {Code::CutShort, expected->games, found.games});
    if (isCutShort)
        return;
    report(found.games != expected->games, {Code::Games, expected->games, found.games});
    report(found.games == expected->games && found.bytes < expected->bytes, {Code::Moves});
    report(found.ledger != expected->ledger, {.code = Code::Lines, .list = List::Ledger});
    report(found.learning != expected->learning, {.code = Code::Lines, .list = List::Learning});
    report(found.files != expected->files, {Code::Files});
}

} // namespace twenty48
