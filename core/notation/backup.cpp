#include "core/notation/backup.h"

#include "core/notation/checked_lines.h"
#include "core/notation/summary_lines.h"
#include "core/notation/text.h"

namespace twenty48 {
namespace {

constexpr std::string_view backupMark = "twenty48-backup ";
constexpr std::string_view gameMark = "twenty48-game ";
constexpr std::string_view deletedMark = "twenty48-deleted";
constexpr std::string_view learningMark = "twenty48-learning";

std::string countsOf(const Backup& backup)
{
    return "games=" + std::to_string(backup.journals.size()) +
           (backup.learning.empty() ? "" : " learning=" + std::to_string(backup.learning.size()));
}

} // namespace

bool isBackup(std::string_view start)
{
    return trimmed(start).starts_with(backupMark);
}

std::string formatBackup(const Backup& backup)
{
    std::string text = std::string(backupMark) + "1 " + countsOf(backup) + '\n';
    for (const std::string& journal : backup.journals)
        text += journal;
    if (!backup.learning.empty())
        text += std::string(learningMark) + '\n' + formatCheckedLines(backup.learning);
    text += deletedMark;
    text += '\n';
    text += formatSummaries(backup.deleted);
    return text;
}

std::optional<Backup> readBackup(std::string_view text)
{
    if (!isBackup(text))
        return std::nullopt;
    text = trimmed(text).substr(backupMark.size());
    if (takeUntil(' ', text) != "1")
        return std::nullopt;

    const auto takeBefore = [&text](std::size_t end) {
        const std::string_view taken = text.substr(0, end);
        text.remove_prefix(taken.size());
        return taken;
    };
    const std::string_view games =
        takeBefore(std::min(text.find(learningMark), text.find(deletedMark)));
    const std::string_view learning = takeBefore(text.find(deletedMark));
    takeBefore(deletedMark.size());
    // Summaries are split at line feeds alone.
    std::string summaryLines(text);
    std::ranges::replace(summaryLines, '\r', '\n');
    SummaryList deleted = parseSummaries(summaryLines);
    Backup backup{.deleted = std::move(deleted.games),
                  .learning = parseCheckedLines(learning),
                  .isWhole = deleted.isWhole};

    text = games;
    const std::string_view header = takeBefore(text.find(gameMark));
    while (!text.empty()) {
        const JournalReading reading = Journal::read(takeBefore(text.find(gameMark, 1)));
        if (reading.error && reading.error->code == JournalError::Code::NewerFormat)
            return std::nullopt;
        if (reading.journal)
            backup.journals.push_back(reading.journal->text());
        backup.isWhole = backup.isWhole && !reading.error;
    }
    backup.isWhole =
        backup.isWhole && (std::string(trimmed(header)) + ' ').starts_with(countsOf(backup) + ' ');
    return backup;
}

} // namespace twenty48
