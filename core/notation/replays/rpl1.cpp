#include "core/notation/replays/rpl1.h"

#include "core/notation/crc32.h"
#include "core/notation/fields.h"

#include <utility>

namespace twenty48 {
namespace {

enum Rpl1Flag : std::uint8_t { HasStartTime = 1, HasWideStart = 8 };
enum Rpl1Tag : std::uint8_t {
    OneUndo = 0x80,
    ManyUndos,
    Checkpoint,
    Extension,
    EndOfGame,
    WideMove
};

constexpr std::uint64_t rulesExtension = 2;

/// Takes bytes and numbers from the front. Past the end they are all zero, and it is cut short.
class Rpl1Bytes {
public:
    explicit Rpl1Bytes(std::string_view bytes) : m_rest(bytes) {}

    bool isAtEnd() const { return m_rest.empty(); }
    bool isCutShort() const { return m_isCutShort; }

    std::string_view take(std::uint64_t count)
    {
        m_isCutShort = m_isCutShort || count > m_rest.size();
        const std::string_view taken =
            m_rest.substr(0, m_isCutShort ? 0 : static_cast<std::size_t>(count));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::uint32_t byte()
    {
        const std::string_view taken = take(1);
        return taken.empty() ? 0 : static_cast<std::uint8_t>(taken.front());
    }

    /// Unsigned LEB128.
    std::uint64_t number()
    {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 63; shift += 7) {
            const std::uint64_t next = byte();
            number |= (next & 0x7f) << shift;
            if (next < 0x80)
                break;
        }
        return number;
    }

    /// 0 if it is unknown.
    std::uint32_t elapsedMs()
    {
        constexpr std::uint32_t unknown = 0xffffffff;
        const std::uint64_t time = number();
        return time < unknown ? static_cast<std::uint32_t>(time) : 0;
    }

private:
    std::string_view m_rest;
    bool m_isCutShort = false;
};

std::optional<Spawn> spawnAt(std::uint64_t cell, bool isFour, Shape shape)
{
    if (std::cmp_greater_equal(cell, shape.cellCount()))
        return std::nullopt;
    return Spawn{static_cast<std::uint8_t>(cell), isFour ? tileFour : tileTwo};
}

class Rpl1Events {
public:
    Rpl1Events(Rpl1Bytes& bytes, Shape shape, ReplayBuilder& game)
        : m_bytes(bytes), m_shape(shape), m_game(game)
    {
    }

    void readAll()
    {
        while (!m_bytes.isAtEnd()) {
            const std::uint32_t tag = m_bytes.byte();
            if (tag == EndOfGame)
                return;
            read(tag);
        }
    }

private:
    void read(std::uint32_t tag)
    {
        if (tag < OneUndo) {
            move(tag & 3, tag >> 2 & 15, (tag & 64) != 0);
        } else if (tag == WideMove) {
            const std::uint32_t direction = m_bytes.byte();
            const std::uint64_t cell = m_bytes.number();
            move(direction, cell, m_bytes.byte() == 1);
        } else if (tag == OneUndo || tag == ManyUndos) {
            const std::uint64_t count = tag == OneUndo ? 1 : m_bytes.number();
            const std::uint32_t elapsedMs = whole(m_bytes.elapsedMs());
            for (std::uint64_t undone = 0; undone < count; ++undone)
                m_game.undo(undone == 0 ? elapsedMs : 0);
        } else if (tag == Checkpoint) {
            m_game.setBoard(board());
        } else if (tag == Extension) {
            const std::uint64_t type = m_bytes.number();
            const std::string_view content = whole(m_bytes.take(m_bytes.number()));
            if (type == rulesExtension && content != "pow2")
                throw ReplayError{.code = ReplayError::Code::OtherRules,
                                  .name = std::string(content.substr(0, 100))};
        } else {
            m_game.fail(ReplayError::Code::BadCharacter);
        }
    }

    /// Passes on the last field of an event.
    template <typename Field> Field whole(Field field) const
    {
        if (m_bytes.isCutShort())
            m_game.fail(ReplayError::Code::CutShort);
        return field;
    }

    void move(std::uint32_t direction, std::uint64_t cell, bool isFour)
    {
        constexpr std::array directions{Direction::Up, Direction::Right, Direction::Down,
                                        Direction::Left};
        const std::uint32_t elapsedMs = whole(m_bytes.elapsedMs());
        if (direction >= directions.size())
            m_game.fail(ReplayError::Code::DiagonalMove);
        m_game.move(directions.at(direction), spawnAt(cell, isFour, m_shape), elapsedMs);
    }

    Board board()
    {
        constexpr int cellBits = 5;
        Board board(m_shape);
        std::uint32_t bits = 0;
        for (int cell = 0, bitCount = 0; cell < board.cellCount(); ++cell, bitCount -= cellBits) {
            if (bitCount < cellBits) {
                bits |= whole(m_bytes.byte()) << bitCount;
                bitCount += 8;
            }
            const auto exponent = static_cast<int>(bits % (1 << cellBits));
            if (exponent > Tile::maxExponent)
                m_game.fail(ReplayError::Code::IllegalTile);
            board[cell] = Tile::fromExponent(exponent);
            bits >>= cellBits;
        }
        return board;
    }

    Rpl1Bytes& m_bytes;
    Shape m_shape;
    ReplayBuilder& m_game;
};

/// All before the checksum.
std::string_view checkedContent(std::string_view bytes)
{
    constexpr std::size_t checksumSize = 4;
    const std::string_view content = bytes.substr(0, bytes.size() - checksumSize);
    std::uint32_t checksum = 0;
    for (const char byte : bytes.substr(content.size()))
        checksum = checksum >> 8 | std::uint32_t{static_cast<std::uint8_t>(byte)} << 24;
    if (checksum != crc32Of(content) || content.size() < rpl1Mark.size())
        throw ReplayError{ReplayError::Code::Damaged};
    return content;
}

Journal playRpl1(std::string_view content, ReplayOptions options)
{
    Rpl1Bytes bytes(content.substr(rpl1Mark.size()));
    const auto sides = static_cast<int>(bytes.byte());
    const Shape shape{sides >> 4, sides & 15};
    const std::uint32_t flags = bytes.byte();
    const std::uint32_t startingTiles = bytes.byte();
    if (const std::uint64_t started = (flags & HasStartTime) != 0 ? bytes.number() : 0;
        started > 0 && started <= latestMs)
        options.startedMs = static_cast<std::int64_t>(started);

    std::uint64_t id = 0;
    // Past the flags, which change when a game that goes on has its first undo.
    for (const char byte : content.substr(std::min<std::size_t>(6, content.size()), 96))
        id = Random(id, static_cast<std::uint8_t>(byte)).next();
    ReplayBuilder game(shape, id, options);
    for (std::uint32_t tile = 0; tile < startingTiles; ++tile) {
        const bool isWide = (flags & HasWideStart) != 0;
        const std::uint64_t code = isWide ? bytes.number() : bytes.byte();
        if (bytes.isCutShort())
            game.fail(ReplayError::Code::CutShort);
        game.addStartingTile(isWide ? spawnAt(code / 2, code % 2 == 1, shape)
                                    : spawnAt(code & 15, (code & 16) != 0, shape));
    }
    Rpl1Events(bytes, shape, game).readAll();
    return game.finish();
}

} // namespace

ReplayReading readRpl1(std::string_view bytes, const ReplayOptions& options)
{
    if (!bytes.starts_with(rpl1Mark))
        return ReplayError();
    return readingOf([&] { return playRpl1(checkedContent(bytes), options); });
}

} // namespace twenty48
