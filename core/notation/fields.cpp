#include "core/notation/fields.h"

#include "core/notation/position.h"

#include <bit>
#include <utility>

namespace twenty48 {

void FieldWriter::field(std::string_view key, std::string_view text)
{
    if (!m_line.empty())
        m_line += ' ';
    m_line.append(key).append(1, '=');
    constexpr std::string_view digits = "0123456789abcdef";
    for (const char character : text) {
        const auto byte = static_cast<std::uint8_t>(character);
        if (byte > ' ' && byte != '%')
            m_line += character;
        else
            m_line += {'%', digits[byte / 16], digits[byte % 16]};
    }
}

void FieldWriter::field(std::string_view key, Chance chance)
{
    field(key, std::to_string(chance.times()) + '/' + std::to_string(chance.outOf()));
}

void FieldWriter::field(std::string_view key, const Board& board)
{
    field(key, formatPosition(board));
}

void FieldWriter::field(std::string_view key, Overlap overlap)
{
    field(key, std::to_string(overlap.moves) + ',' + std::to_string(overlap.playedMs));
}

void FieldWriter::field(std::string_view key, Peak peak)
{
    field(key, std::to_string(peak.score) + ',' + std::to_string(peak.tile.value()));
}

void FieldWriter::field(std::string_view key, const RecordTimes& times)
{
    std::string text;
    for (const std::uint32_t time : times.times)
        text.append(time > 0 ? std::to_string(time) : "").append(1, ',');
    field(key, text.substr(0, text.find_last_not_of(',') + 1));
}

void FieldReader::field(std::string_view key, std::string& text)
{
    std::string_view escaped = take(key);
    text = takeUntil('%', escaped);
    while (escaped.size() >= 2) {
        text +=
            static_cast<char>(parseNumber<std::uint8_t>(escaped.substr(0, 2), 16).value_or('?'));
        escaped.remove_prefix(2);
        text += takeUntil('%', escaped);
    }
}

void FieldReader::field(std::string_view key, Chance& chance)
{
    std::string_view text = take(key);
    const int times = parseNumber<int>(takeUntil('/', text)).value_or(-1);
    const int outOf = parseNumber<int>(text).value_or(0);
    if (times >= 0 && outOf > 0 && times <= outOf)
        chance = {times, outOf};
    else
        m_isValid = false;
}

void FieldReader::field(std::string_view key, Tile& tile)
{
    storeTile(take(key), tile);
}

void FieldReader::storeTile(std::string_view text, Tile& tile)
{
    unsigned value = 0;
    store(parseNumber<unsigned>(text), value);
    m_isValid = m_isValid && value <= 1U << Tile::maxExponent;
    tile = Tile::fromExponent(m_isValid && value > 0 ? std::countr_zero(value) : 0);
    m_isValid = m_isValid && std::cmp_equal(tile.value(), value);
}

void FieldReader::field(std::string_view key, Board& board)
{
    const auto parsed = parsePosition(take(key));
    if (const auto* read = std::get_if<Board>(&parsed))
        board = *read;
    else
        m_isValid = false;
}

void FieldReader::field(std::string_view key, Overlap& overlap)
{
    std::string_view text = take(key);
    store(parseNumber<int>(takeUntil(',', text)), overlap.moves);
    store(parseNumber<std::int64_t>(text), overlap.playedMs);
    m_isValid =
        m_isValid && overlap.moves >= 0 && overlap.playedMs >= 0 && overlap.playedMs <= latestMs;
}

void FieldReader::field(std::string_view key, Peak& peak)
{
    std::string_view text = take(key);
    store(parseNumber<Score>(takeUntil(',', text)), peak.score);
    storeTile(text, peak.tile);
    m_isValid = m_isValid && peak.score >= 0 && peak.score <= latestMs;
}

void FieldReader::field(std::string_view key, RecordTimes& times)
{
    std::string_view text = take(key);
    for (std::uint32_t& time : times.times) {
        if (const std::string_view digits = takeUntil(',', text); !digits.empty())
            store(parseNumber<std::uint32_t>(digits), time);
    }
}

bool FieldReader::succeeded() const
{
    for (std::string_view rest = m_rest; !rest.empty();) {
        if (takeUntil(' ', rest).find('=') == std::string_view::npos)
            return false;
    }
    return m_isValid;
}

std::string FieldReader::unknownFields() const
{
    std::string unknown;
    for (std::string_view rest = m_rest; !rest.empty();) {
        const std::string_view field = takeUntil(' ', rest);
        if (std::ranges::count(m_knownKeys, field.substr(0, field.find('='))) == 0)
            unknown.append(unknown.empty() ? "" : " ").append(field);
    }
    return unknown;
}

std::string_view FieldReader::seek(std::string_view key) const
{
    for (std::string_view rest = m_rest; !rest.empty();) {
        const std::string_view field = takeUntil(' ', rest);
        if (field.substr(0, field.find('=')) == key)
            return field;
    }
    return {};
}

std::string_view FieldReader::take(std::string_view key)
{
    std::string_view value = takeUntil(' ', m_rest);
    m_isValid = takeUntil('=', value) == key && m_isValid;
    return value;
}

} // namespace twenty48
