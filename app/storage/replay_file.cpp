#include "app/storage/replay_file.h"

#include "app/base/calendar.h"
#include "app/base/command_error.h"
#include "app/base/input_limits.h"
#include "app/base/strings.h"
#include "core/notation/replays/rpl1.h"
#include "core/notation/replays/verse_replay.h"
#include "core/notation/text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr std::string_view versionedMark = "REPLAY_v";
constexpr std::string_view base64Mark = "REPLAY_v1RPL_B64_";
constexpr std::string_view fibonacciMark = "replay_fib_";

/// Some systems save é as an e and an accent. The result ends at two accents in a row, which no
/// replay has, and of which a long run would take hours to put in order.
QString composed(QString text)
{
    if (const qsizetype run = text.indexOf(QRegularExpression(u"\\p{M}{2}"_s)); run >= 0)
        text.truncate(run + 2);
    return text.normalized(QString::NormalizationForm_C);
}

ReplayReading readReplay(std::string_view content)
{
    const ReplayOptions options{nowMs(), limits::journal};
    if (content.starts_with(rpl1Mark))
        return readRpl1(content, options);
    const std::string_view text = trimmed(content);
    if (text.starts_with(fibonacciMark))
        return ReplayError{.code = ReplayError::Code::OtherRules, .name = "Fibonacci"};
    if (text.starts_with(base64Mark)) {
        // This skips line breaks. The checksum finds any other fault.
        const QByteArray bytes =
            QByteArray::fromBase64(QByteArrayView(text.substr(base64Mark.size())).toByteArray());
        return bytes.startsWith(rpl1Mark) ? readRpl1({bytes.begin(), bytes.end()}, options)
                                          : ReplayError{ReplayError::Code::Damaged};
    }
    constexpr char firstByteOfAccents = '\xCC';
    if (content.find(firstByteOfAccents) == std::string_view::npos)
        return readVerseReplay(content, options);
    return readVerseReplay(composed(toQString(content)).toStdString(), options);
}

} // namespace

bool ReplayFile::recognises(std::string_view start)
{
    return start.starts_with(rpl1Mark) || trimmed(start).starts_with(versionedMark) ||
           isVerseReplay(start);
}

bool ReplayFile::isTablebaseRecord(std::string_view bytes)
{
    // Each record is a board of 8 bytes, a move, and four chances. The last has 88 for its move.
    constexpr std::size_t recordBytes = 25;
    constexpr char lastMove = 88;
    return !bytes.empty() && bytes.size() % recordBytes == 0 &&
           bytes[bytes.size() - recordBytes + 8] == lastMove &&
           bytes.substr(bytes.size() - recordBytes).find('\0') < 8;
}

Journal ReplayFile::parse(std::string_view content, const QString& name)
{
    if (const std::string_view text = trimmed(content);
        text.starts_with(versionedMark) && !text.starts_with(base64Mark)) {
        const std::string_view format =
            text.substr(0, std::min<std::size_t>(text.find('_', versionedMark.size()), 20));
        throw CommandError(BadInput, tr("'%1' is in the format %2, which Twenty48 does not read. "
                                        "It reads RPL1 and 2048Verse replays.")
                                         .arg(name, printable(toQString(format))));
    }
    ReplayReading reading = readReplay(content);
    if (const auto* error = std::get_if<ReplayError>(&reading))
        throw CommandError(BadInput, describe(name, *error));
    return std::get<Journal>(std::move(reading));
}

std::string ReplayFile::format(const Journal& journal)
{
    auto written = writeVerseReplay(journal);
    if (auto* text = std::get_if<std::string>(&written))
        return std::move(*text);
    throw CommandError(
        BadInput,
        std::get<VerseObstacle>(written) == VerseObstacle::Rules
            ? tr("A 2048Verse replay holds only classic games, and this one has other rules.")
            : tr("A 2048Verse replay starts from two small tiles, and this game started from a "
                 "chosen position."));
}

QString ReplayFile::describe(const QString& name, const ReplayError& error)
{
    switch (error.code) {
    case ReplayError::Code::NotAReplay:
        return tr("'%1' is not a replay.").arg(name);
    case ReplayError::Code::BoardShape:
        return tr("'%1' is a %2×%3 replay. Twenty48 plays 2×4, 3×4, and square boards from 3×3 to "
                  "8×8.")
            .arg(name, QString::number(error.shape.rows), QString::number(error.shape.columns));
    case ReplayError::Code::OtherRules:
        return tr("'%1' is a game of the variant '%2', which Twenty48 does not play.")
            .arg(name, printable(toQString(error.name)));
    case ReplayError::Code::Damaged:
        return tr("'%1' is cut short or damaged, so its checksum does not match.").arg(name);
    case ReplayError::Code::TooLong:
        return tr("'%1' is too long: as a saved game it would pass the limit of %2 MB.")
            .arg(name, QString::number(limits::journal / limits::megabyte));
    default:
        return error.move == 0
                   ? tr("'%1', starting tiles: %2").arg(name, causeAtMove(error.code))
                   : tr("'%1', move %2: %3")
                         .arg(name, QString::number(error.move), causeAtMove(error.code));
    }
}

QString ReplayFile::causeAtMove(ReplayError::Code code)
{
    switch (code) {
    case ReplayError::Code::CutShort:
        return tr("the replay is cut short.");
    case ReplayError::Code::BadCharacter:
        return tr("the replay has an invalid character.");
    case ReplayError::Code::BlockedMove:
        return tr("the move is illegal, because no tile can slide that way.");
    case ReplayError::Code::DiagonalMove:
        return tr("the move is diagonal, a variant that Twenty48 does not play.");
    case ReplayError::Code::IllegalUndo:
        return tr("the replay undoes more moves than were made.");
    case ReplayError::Code::EditedBoard:
        return tr("the board was edited here, so the moves are not one game.");
    default:
        return tr("the new tile is illegal. It must be a 2 or a 4, on an empty cell.");
    }
}

} // namespace twenty48
