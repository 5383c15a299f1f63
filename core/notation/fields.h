#pragma once

#include "core/game/summary.h"
#include "core/notation/names.h"
#include "core/notation/text.h"

#include <limits>
#include <string>
#include <type_traits>
#include <vector>

namespace twenty48 {

// A line of `key=value` fields: the required ones in a fixed order, then optional ones in any
// order. One function template describes a line's fields to either class, so that writing and
// reading cannot disagree.

class FieldWriter {
public:
    const std::string& line() const { return m_line; }

    /// Any bytes; spaces and control characters are written as %XX.
    void field(std::string_view key, std::string_view text);
    void field(std::string_view key, Chance chance);
    void field(std::string_view key, Tile tile) { field(key, tile.value(), 0, 0); }
    void field(std::string_view key, const Board& board);
    void field(std::string_view key, Overlap overlap);
    void field(std::string_view key, Peak peak);
    void field(std::string_view key, const RecordTimes& times);

    template <typename Number>
    void field(std::string_view key, Number number, std::type_identity_t<Number> /*lowest*/,
               std::type_identity_t<Number> /*highest*/)
    {
        field(key, std::to_string(number));
    }

    template <typename Enum, std::size_t Count>
    void field(std::string_view key, Enum value, const Names<Enum, Count>& names)
    {
        field(key, names.of(value));
    }

    /// Left out if it has no value.
    template <typename Value, typename... Range>
    void optionalField(std::string_view key, const std::optional<Value>& value, Range... range)
    {
        if (value)
            field(key, *value, range...);
    }

    /// Left out if it is zero or false.
    template <typename Value, typename... Range>
    void optionalField(std::string_view key, const Value& value, Range... range)
    {
        optionalField(key, value == Value() ? std::nullopt : std::optional(value), range...);
    }

private:
    std::string m_line;
};

class FieldReader {
public:
    explicit FieldReader(std::string_view line) : m_rest(line) {}

    /// Whether every required field was there, and all that were read were valid. An optional
    /// field with an unknown key is no fault: a later release may have written it.
    bool succeeded() const;
    /// The optional fields that have not been asked for.
    std::string unknownFields() const;

    void field(std::string_view key, std::string& text);
    void field(std::string_view key, Chance& chance);
    void field(std::string_view key, Tile& tile);
    void field(std::string_view key, Board& board);
    void field(std::string_view key, Overlap& overlap);
    void field(std::string_view key, Peak& peak);
    void field(std::string_view key, RecordTimes& times);

    template <typename Number>
    void field(std::string_view key, Number& number, std::type_identity_t<Number> lowest,
               std::type_identity_t<Number> highest)
    {
        store(parseNumber<Number>(take(key)), number);
        m_isValid = m_isValid && number >= lowest && number <= highest;
    }

    template <typename Enum, std::size_t Count>
    void field(std::string_view key, Enum& value, const Names<Enum, Count>& names)
    {
        store(names.find(take(key)), value);
    }

    template <typename Value, typename... Range>
    void optionalField(std::string_view key, std::optional<Value>& value, Range... range)
    {
        m_knownKeys.push_back(key);
        if (FieldReader rest(seek(key)); !rest.m_rest.empty()) {
            rest.field(key, value.emplace(), range...);
            m_isValid = m_isValid && rest.m_isValid;
        }
    }

    template <typename Value, typename... Range>
    void optionalField(std::string_view key, Value& value, Range... range)
    {
        std::optional<Value> read;
        optionalField(key, read, range...);
        value = read.value_or(Value());
    }

private:
    std::string_view take(std::string_view key);
    /// The optional field with that key, or nothing.
    std::string_view seek(std::string_view key) const;

    void storeTile(std::string_view text, Tile& tile);

    template <typename Value> void store(const std::optional<Value>& read, Value& target)
    {
        if (read)
            target = *read;
        else
            m_isValid = false;
    }

    std::string_view m_rest;
    std::vector<std::string_view> m_knownKeys;
    bool m_isValid = true;
};

/// The end of the year 9999. It also bounds scores and durations, so that sums cannot overflow.
inline constexpr std::int64_t latestMs = 253'402'300'799'999;
/// The largest id or seed.
inline constexpr std::uint64_t anyId = std::numeric_limits<std::uint64_t>::max();

template <typename Fields, typename RulesType> void describeRules(Fields& fields, RulesType& rules)
{
    fields.field("start-tiles", rules.startCount, 1, Rules::maxSpawnCount);
    fields.field("start-fours", rules.startFourChance);
    fields.field("spawns", rules.spawnCount, 1, Rules::maxSpawnCount);
    fields.field("fours", rules.fourChance);
    fields.field("merging", rules.merging, mergingNames);
    fields.field("scoring", rules.scoring, scoringNames);
}

} // namespace twenty48
