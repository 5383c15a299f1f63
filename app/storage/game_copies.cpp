#include "app/storage/game_copies.h"

#include "core/notation/copies.h"

namespace twenty48 {

QStringList possibleNames(const DataFolder& folder, const Scan* scan, std::uint64_t id)
{
    QStringList names = scan ? scan->namesOf(id) : QStringList();
    // Deleting leaves gaps among the copies' numbers.
    constexpr int largestGap = 16;
    for (int copy = 1, gap = 0; gap < largestGap; ++copy) {
        names << DataFolder::copyName(id, copy);
        gap = QFile::exists(folder.gamePath(names.last())) ? 0 : gap + 1;
    }
    names.removeDuplicates();
    return names;
}

std::unique_ptr<SavedGame> followCopies(const DataFolder& folder, const Scan& scan, SavedGame& game)
{
    std::vector<std::unique_ptr<SavedGame>> copies;
    for (const QString& name : scan.namesOf(game.journal().header().id)) {
        auto copy = name == game.name() ? nullptr : SavedGame::tryToLoad(folder, name);
        if (copy && copy->damage().isEmpty())
            copies.push_back(std::move(copy));
    }
    std::ranges::stable_sort(copies, std::greater(),
                             [](const auto& copy) { return copy->journal().events().size(); });
    const auto further = std::ranges::find_if(
        copies, [&game](const auto& copy) { return goesFurther(copy->journal(), game.journal()); });

    Journal& furthest = (further == copies.end() ? game : **further).journal();
    std::int64_t playedMs = game.journal().timeline().playedMs();
    for (const auto& copy : copies) {
        if (extends(furthest, copy->journal()))
            playedMs = std::max(playedMs, copy->journal().timeline().playedMs());
    }
    furthest.keepTime(playedMs);
    return further == copies.end() ? nullptr : std::move(*further);
}

} // namespace twenty48
