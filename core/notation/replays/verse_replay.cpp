#include "core/notation/replays/verse_replay.h"

#include "core/notation/replays/verse_record.h"
#include "core/notation/shape_names.h"

#include <span>
#include <utility>

namespace twenty48 {
namespace {

using ReplayFault = ReplayError::Code;

constexpr std::size_t startingTiles = 2;
constexpr std::string_view oneByteDigits =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view twoByteDigits = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
                                           "àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ¤¾";

struct Header {
    Shape shape;
    std::string_view body;
    bool isOld = false;
};

/// The records up to the first fault in the characters.
struct Decoded {
    std::vector<VerseRecord> whole;
    std::optional<ReplayFault> fault;
    /// How many of the last are spaces, which an editor may have added.
    std::size_t doubtful = 0;
};

std::optional<Header> headerOf(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (constexpr std::string_view oldMark = "replay"; text.starts_with(oldMark)) {
        text.remove_prefix(oldMark.size());
        if (!text.starts_with(':') && !text.starts_with('_'))
            return Header{{}, text, true};
        const bool hasShape = text.size() > 3 && text[2] == 'x' && parseShape(text.substr(1, 3));
        return Header{hasShape ? parseShape(text.substr(1, 3)).value_or(Shape()) : Shape(),
                      text.substr(hasShape ? 4 : 1), true};
    }
    const std::string_view size = takeUntil('-', text);
    const std::optional<Shape> shape = parseShape(size);
    const std::size_t endOfMode = text.find_first_of("_\r\n");
    if (!shape || size.find('x') == std::string_view::npos || endOfMode == std::string_view::npos ||
        text[endOfMode] != '_')
        return std::nullopt;
    return Header{*shape, text.substr(endOfMode + 1)};
}

/// Removes one of `twoByteCharacters` from the start of `text`, and returns its place among them.
std::optional<std::size_t> takeTwoBytes(std::string_view& text, std::string_view twoByteCharacters)
{
    const std::size_t place = twoByteCharacters.find(text.substr(0, 2));
    if (text.size() < 2 || place == std::string_view::npos || place % 2 != 0)
        return std::nullopt;
    text.remove_prefix(2);
    return place / 2;
}

/// Removes one base-128 digit from the start of `text`.
std::optional<std::size_t> takeDigit(std::string_view& text)
{
    if (const std::size_t place = oneByteDigits.find(text.front());
        place != std::string_view::npos) {
        text.remove_prefix(1);
        return place;
    }
    const std::optional<std::size_t> place = takeTwoBytes(text, twoByteDigits);
    return place ? std::optional(oneByteDigits.size() + *place) : std::nullopt;
}

Decoded decode(std::string_view body)
{
    Decoded records;
    std::uint32_t bits = 0;
    int digits = 0;
    // Mail and chat programs break long lines.
    while (!(body = trimmed(body)).empty()) {
        const std::optional<std::size_t> digit = takeDigit(body);
        if (!digit) {
            records.fault = body.size() == 1 ? ReplayFault::CutShort : ReplayFault::BadCharacter;
            return records;
        }
        bits = bits << 7 | static_cast<std::uint32_t>(*digit);
        if (++digits % 3 == 0)
            records.whole.emplace_back(std::exchange(bits, 0));
    }
    if (digits % 3 != 0)
        records.fault = ReplayFault::CutShort;
    return records;
}

/// Removes one character of the old format from the start of `text`.
std::optional<std::size_t> takeOldCode(std::string_view& text)
{
    constexpr std::size_t printableCount = 95;
    if (const char first = text.front(); first >= ' ' && first <= '~') {
        text.remove_prefix(1);
        return static_cast<std::size_t>(first - ' ');
    }
    if (const auto place = takeTwoBytes(text, "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá"))
        return printableCount + *place;
    // A web page's space, and the ƒ of a file in Windows-1252 that was read as Latin-1.
    if (const auto place = takeTwoBytes(text, "\xC2\xA0\xC2\x83"))
        return *place == 0 ? 0 : 126;
    return std::nullopt;
}

Decoded decodeOld(std::string_view body)
{
    constexpr std::array directions{Direction::Up, Direction::Right, Direction::Down,
                                    Direction::Left};
    Decoded records;
    while (!body.empty()) {
        if (body.front() == '\r' || body.front() == '\n' || body.front() == '\t') {
            body.remove_prefix(1);
            continue;
        }
        const std::optional<std::size_t> taken = takeOldCode(body);
        if (!taken) {
            records.fault = body.size() == 1 ? ReplayFault::CutShort : ReplayFault::BadCharacter;
            return records;
        }
        const auto code = static_cast<int>(*taken);
        records.whole.emplace_back(directions.at(*taken >> 5), code & 3, code >> 2 & 3,
                                   (code & 16) != 0 ? tileFour : tileTwo, std::nullopt);
        records.doubtful = code == 0 ? records.doubtful + 1 : 0;
    }
    return records;
}

std::uint64_t idOf(std::span<const VerseRecord> records)
{
    std::uint64_t id = 0;
    for (const VerseRecord record : records.first(std::min<std::size_t>(records.size(), 16)))
        id = Random(id, record.bits()).next();
    return id;
}

Journal play(const Decoded& records, Shape shape, const ReplayOptions& options)
{
    const std::span all(records.whole);
    ReplayBuilder game(shape, idOf(all), options);
    if (all.size() < startingTiles)
        game.fail(records.fault.value_or(ReplayFault::CutShort));
    for (const VerseRecord record : all.first(startingTiles))
        game.addStartingTile(record.spawn(shape));
    for (std::size_t index = startingTiles; index < all.size(); ++index) {
        const VerseRecord record = all[index];
        if (all.size() - index <= records.doubtful &&
            !game.canMoveIn(record.direction(), {0, tileTwo}))
            break;
        game.move(record.direction(), record.spawn(shape), record.elapsedMs());
    }
    Journal journal = game.finish();
    if (records.fault)
        throw ReplayError{*records.fault, journal.game().moveCount() + 1};
    return journal;
}

void append(VerseRecord record, std::string& text)
{
    for (const int shift : {14, 7, 0}) {
        const std::size_t digit = record.bits() >> shift & 127;
        text += digit < oneByteDigits.size()
                    ? oneByteDigits.substr(digit, 1)
                    : twoByteDigits.substr(2 * (digit - oneByteDigits.size()), 2);
    }
}

} // namespace

bool isVerseReplay(std::string_view start)
{
    return headerOf(start).has_value();
}

ReplayReading readVerseReplay(std::string_view text, const ReplayOptions& options)
{
    const std::optional<Header> header = headerOf(text);
    if (!header)
        return ReplayError();
    return readingOf([&] {
        return play(header->isOld ? decodeOld(header->body) : decode(header->body), header->shape,
                    options);
    });
}

std::variant<std::string, VerseObstacle> writeVerseReplay(const Journal& journal)
{
    const Game& game = journal.game();
    const Board& start = game.setup().start;
    if (game.setup().rules != Rules())
        return VerseObstacle::Rules;
    if (!isUsualStart(start))
        return VerseObstacle::Start;

    std::string text = formatShape(start.shape()) + "-1_";
    const auto recordOf = [&start](Direction direction, Cell cell, Tile tile,
                                   std::optional<std::int64_t> elapsedMs) {
        return VerseRecord(direction, cell / start.columns(), cell % start.columns(), tile,
                           elapsedMs);
    };
    for (Cell cell = 0; cell < start.cellCount(); ++cell) {
        if (!start[cell].isEmpty())
            append(recordOf(Direction::Up, cell, start[cell], std::nullopt), text);
    }
    // What one move loses to rounding goes to the next, so that the clock does not drift.
    const Timeline& timeline = journal.timeline();
    std::int64_t writtenMs = 0;
    for (int number = 1; number <= game.moveCount(); ++number) {
        const Move& move = game.moves()[static_cast<std::size_t>(number - 1)];
        const Spawn spawn = *move.spawns.begin();
        const VerseRecord record = recordOf(
            move.direction, spawn.cell, spawn.tile,
            timeline.isKnown() ? std::optional(timeline.timeOf(number) - writtenMs) : std::nullopt);
        writtenMs += record.elapsedMs();
        append(record, text);
    }
    return text;
}

} // namespace twenty48
