#include "core/service/wire.h"

#include <cstring>

namespace twenty48 {
namespace {

template <typename Value> void put(std::string& bytes, const Value& value)
{
    static_assert(std::is_trivially_copyable_v<Value>);
    bytes.resize(bytes.size() + sizeof value);
    std::memcpy(&bytes[bytes.size() - sizeof value], &value, sizeof value);
}

template <typename Item> void put(std::string& bytes, const std::vector<Item>& items)
{
    put(bytes, items.size());
    for (const Item& item : items)
        put(bytes, item);
}

void put(std::string& bytes, const GradeRequest& request)
{
    put(bytes, request.game.setup());
    put(bytes, request.game.moves());
    put(bytes, request.moveNumbers);
}

template <typename Value> Value take(std::string_view& bytes)
{
    Value value{};
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&value), sizeof value));
    return value;
}

template <typename Item> std::vector<Item> takeList(std::string_view& bytes)
{
    std::vector<Item> items(take<std::size_t>(bytes));
    for (Item& item : items)
        item = take<Item>(bytes);
    return items;
}

template <> GradedMoves take(std::string_view& bytes)
{
    return takeList<GradedMove>(bytes);
}

template <> GradeRequest take(std::string_view& bytes)
{
    Game game(take<GameSetup>(bytes));
    for (const Move& move : takeList<Move>(bytes)) {
        game.keepGoing();
        game.replay(move);
    }
    return {std::move(game), takeList<int>(bytes)};
}

template <typename Message> std::string encodeMessage(const Message& message)
{
    std::string bytes;
    put(bytes, message.index());
    std::visit([&bytes](const auto& content) { put(bytes, content); }, message);
    return bytes;
}

template <typename Message, std::size_t Kind = 0>
Message decodeMessage(std::size_t kind, std::string_view bytes)
{
    if constexpr (Kind + 1 < std::variant_size_v<Message>) {
        if (kind != Kind)
            return decodeMessage<Message, Kind + 1>(kind, bytes);
    }
    return take<std::variant_alternative_t<Kind, Message>>(bytes);
}

} // namespace

std::string encode(const CoachRequest& request)
{
    return encodeMessage(request);
}

std::string encode(const CoachAnswer& answer)
{
    return encodeMessage(answer);
}

CoachRequest decodeRequest(std::string_view bytes)
{
    const auto kind = take<std::size_t>(bytes);
    return decodeMessage<CoachRequest>(kind, bytes);
}

CoachAnswer decodeAnswer(std::string_view bytes)
{
    const auto kind = take<std::size_t>(bytes);
    return decodeMessage<CoachAnswer>(kind, bytes);
}

} // namespace twenty48
