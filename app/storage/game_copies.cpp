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

std::unique_ptr<SavedGame> loadLongerCopy(const DataFolder& folder, const Scan& scan,
                                          const SavedGame& game)
{
    std::unique_ptr<SavedGame> longest;
    for (const QString& name : scan.namesOf(game.journal().header().id)) {
        auto copy = name == game.name() ? nullptr : SavedGame::tryToLoad(folder, name);
        const Journal& best = longest ? longest->journal() : game.journal();
        if (copy && copy->damage().isEmpty() && extends(copy->journal(), game.journal()) &&
            copy->journal().text().size() > best.text().size())
            longest = std::move(copy);
    }
    return longest;
}

} // namespace twenty48
