#include "core/notation/verse_replay.h"

#include "core/notation/text.h"

#include <span>
#include <utility>

namespace twenty48 {
namespace {

using ReplayFault = ReplayError::Code;
using Reading = std::variant<Journal, ReplayError>;

constexpr std::size_t startingTiles = 2;

struct Header {
    int rows;
    int columns;
    std::string_view body;
};

/// One move, or a starting tile.
struct Record {
    std::uint32_t bits;

    Direction direction() const
    {
        return std::array{Direction::Up, Direction::Down, Direction::Left, Direction::Right}.at(
            bits & 3);
    }

    /// Nothing if it is off the board, or neither a 2 nor a 4.
    std::optional<Spawn> spawn(int size) const
    {
        const auto kind = static_cast<int>(bits >> 2 & 3);
        const auto column = static_cast<int>(bits >> 4 & 7);
        const auto row = static_cast<int>(bits >> 7 & 7);
        if (kind > 1 || column >= size || row >= size)
            return std::nullopt;
        return Spawn{static_cast<std::uint8_t>(row * size + column), Tile::fromExponent(1 + kind)};
    }

    std::uint32_t elapsedMs() const
    {
        constexpr std::array<std::uint32_t, 8> steps{1, 3, 12, 48, 192, 768, 3072, 12'288};
        constexpr std::array<std::uint32_t, 8> bases{0,      256,    1024,    4096,
                                                     16'384, 65'536, 266'734, 1'053'166};
        constexpr std::uint32_t unknown = 0x7ff;
        const std::uint32_t time = bits >> 10;
        return time == unknown ? 0 : bases.at(time & 7) + (time >> 3) * steps.at(time & 7);
    }
};

/// The records up to the first fault in the characters.
struct Decoded {
    std::vector<Record> whole;
    std::optional<ReplayFault> fault;
};

std::optional<Header> headerOf(std::string_view text)
{
    text = trimmed(text);
    const std::optional<int> rows = parseNumber<int>(takeUntil('x', text));
    const std::optional<int> columns = parseNumber<int>(takeUntil('-', text));
    const std::size_t endOfMode = text.find_first_of("_\r\n");
    if (!rows || !columns || endOfMode == std::string_view::npos || text[endOfMode] != '_')
        return std::nullopt;
    return Header{*rows, *columns, text.substr(endOfMode + 1)};
}

/// Removes one base-128 digit from the start of `text`.
std::optional<std::uint32_t> takeDigit(std::string_view& text)
{
    constexpr std::string_view oneByteDigits =
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr std::string_view twoByteDigits = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
                                               "àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ¤¾";
    if (const std::size_t place = oneByteDigits.find(text.front());
        place != std::string_view::npos) {
        text.remove_prefix(1);
        return static_cast<std::uint32_t>(place);
    }
    const std::size_t place = twoByteDigits.find(text.substr(0, 2));
    if (text.size() < 2 || place == std::string_view::npos || place % 2 != 0)
        return std::nullopt;
    text.remove_prefix(2);
    return static_cast<std::uint32_t>(oneByteDigits.size() + place / 2);
}

Decoded decode(std::string_view body)
{
    Decoded records;
    std::uint32_t bits = 0;
    int digits = 0;
    // Mail and chat programs break long lines.
    while (!(body = trimmed(body)).empty()) {
        const std::optional<std::uint32_t> digit = takeDigit(body);
        if (!digit) {
            records.fault = body.size() == 1 ? ReplayFault::CutShort : ReplayFault::BadCharacter;
            return records;
        }
        bits = bits << 7 | *digit;
        if (++digits % 3 == 0)
            records.whole.push_back({std::exchange(bits, 0)});
    }
    if (digits % 3 != 0 || records.whole.size() < startingTiles)
        records.fault = ReplayFault::CutShort;
    return records;
}

/// From the first moves alone, so that a longer replay of the same game is known as that game.
std::uint64_t idOf(std::span<const Record> records)
{
    std::uint64_t id = 0;
    for (const Record record : records.first(std::min<std::size_t>(records.size(), 16)))
        id = Random(id, record.bits).next();
    return id;
}

Reading play(const Decoded& records, int size, std::int64_t startedMs)
{
    const std::span all(records.whole);
    if (all.size() < startingTiles)
        return ReplayError{records.fault.value_or(ReplayFault::CutShort)};
    GameSetup setup{.rules = Rules(), .seed = idOf(all), .start = Board(size)};
    for (const Record record : all.first(startingTiles)) {
        const std::optional<Spawn> spawn = record.spawn(size);
        if (!spawn || !setup.start[spawn->cell].isEmpty())
            return ReplayError{ReplayFault::IllegalTile};
        setup.start[spawn->cell] = spawn->tile;
    }

    Journal journal({setup, setup.seed, startedMs, true});
    const Game& game = journal.game();
    for (const Record record : all.subspan(startingTiles)) {
        Move move{record.direction(), {}};
        if (const std::optional<Spawn> spawn = record.spawn(size))
            move.spawns.add(spawn->cell, spawn->tile);
        if (!journal.copy(move, record.elapsedMs())) {
            const bool slides = slide(game.board(), move.direction, setup.rules).moved;
            return ReplayError{slides ? ReplayFault::IllegalTile : ReplayFault::BlockedMove,
                               game.moveCount() + 1};
        }
    }
    if (records.fault)
        return ReplayError{*records.fault, game.moveCount() + 1};
    return journal;
}

} // namespace

bool isVerseReplay(std::string_view start)
{
    return headerOf(start).has_value();
}

Reading readVerseReplay(std::string_view text, std::int64_t startedMs)
{
    const std::optional<Header> header = headerOf(text);
    if (!header)
        return ReplayError();
    if (header->rows != header->columns || !Board::isValidSize(header->rows))
        return ReplayError{ReplayFault::BoardShape, 0, header->rows, header->columns};
    return play(decode(header->body), header->rows, startedMs);
}

} // namespace twenty48
