#pragma once

#include "core/notation/names.h"
#include "core/notation/text.h"

#include <string>
#include <type_traits>

namespace twenty48 {

// A line of `key=value` fields in a fixed order. One function template describes a line's fields
// to either class, so that writing and reading cannot disagree.

class FieldWriter {
public:
    const std::string& line() const { return m_line; }

    /// Any bytes; spaces and control characters are written as %XX.
    void field(std::string_view key, std::string_view text);
    void field(std::string_view key, Chance chance);
    void field(std::string_view key, Tile tile) { field(key, tile.value(), 0, 0); }
    void field(std::string_view key, const Board& board);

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

    /// A last field that may be left out.
    void optionalField(std::string_view key, std::optional<int> number, int lowest, int highest)
    {
        if (number)
            field(key, *number, lowest, highest);
    }

private:
    std::string m_line;
};

class FieldReader {
public:
    explicit FieldReader(std::string_view line) : m_rest(line) {}

    /// Whether every field was there and valid, with nothing left over.
    bool succeeded() const { return m_isValid && m_rest.empty(); }

    void field(std::string_view key, std::string& text);
    void field(std::string_view key, Chance& chance);
    void field(std::string_view key, Tile& tile);
    void field(std::string_view key, Board& board);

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

    void optionalField(std::string_view key, std::optional<int>& number, int lowest, int highest)
    {
        if (!m_rest.empty())
            field(key, number.emplace(), lowest, highest);
    }

private:
    std::string_view take(std::string_view key);

    template <typename Value> void store(const std::optional<Value>& read, Value& target)
    {
        if (read)
            target = *read;
        else
            m_isValid = false;
    }

    std::string_view m_rest;
    bool m_isValid = true;
};

/// The end of the year 9999. It also bounds scores and durations, so that sums cannot overflow.
inline constexpr std::int64_t latestMs = 253'402'300'799'999;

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
