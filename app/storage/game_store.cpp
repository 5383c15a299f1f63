#include "app/storage/game_store.h"

#include "app/base/input_limits.h"
#include "app/base/text.h"
#include "app/storage/game_copies.h"
#include "app/storage/game_file.h"
#include "core/notation/copies.h"

namespace twenty48 {

/// One file of a game: open in the queue already, or else just loaded.
struct GameStore::Copy {
    SavedGame* game = nullptr;
    std::unique_ptr<SavedGame> loaded{};

    static Copy of(std::unique_ptr<SavedGame> game)
    {
        Copy copy{.loaded = std::move(game)};
        copy.game = copy.loaded.get();
        return copy;
    }
    const Journal& journal() const { return game->journal(); }
};

GameStore::GameStore(DataFolder folder) : m_folder(std::move(folder)), m_queue(m_folder)
{
    connect(&m_queue, &SaveQueue::noticed, this, &GameStore::noticed);
    connect(&m_queue, &SaveQueue::caughtUp, this, &GameStore::caughtUp);
}

ScanRequest GameStore::scanRequest() const
{
    ScanRequest request{.previous = m_scan,
                        .updatesCache = m_queue.problem().isEmpty(),
                        .unsavedDeletions = m_queue.unsavedSummaries(),
                        .recordHolders = records().holders()};
    if (current()) {
        request.current = current()->summary();
        request.currentStamp = current()->stamp();
    }
    for (const SavedGame* game : m_queue.openGames()) {
        if (!game->isSaved())
            request.unsavedGames.emplace(game->name(), game->journal());
    }
    return request;
}

void GameStore::absorb(std::shared_ptr<const Scan> scan)
{
    m_scan = std::move(scan);
    for (const GameSummary& game : m_scan->records.holders())
        m_queue.addToRecords(game);
    for (const GameSummary& game : m_scan->rescued)
        m_queue.keepSummary(game);
    if (!current())
        return;
    if (std::unique_ptr<SavedGame> longer = loadLongerCopy(m_folder, *m_scan, *current())) {
        m_queue.release(current());
        m_queue.makeCurrent(std::move(longer));
        emit caughtUp();
    } else {
        m_queue.save();
    }
    emit scanned();
}

const Scan& GameStore::rescan()
{
    m_queue.save();
    absorb(std::make_shared<const Scan>(scanFolder(m_folder, scanRequest())));
    return *m_scan;
}

bool GameStore::catchUp()
{
    if (!current()->hasChangedOnDisk())
        return false;
    const std::size_t size = current()->journal().text().size();
    m_queue.save();
    return current()->journal().text().size() != size;
}

void GameStore::add(Journal journal)
{
    const QString name = m_folder.freeName(journal.header().id);
    makeCurrent(std::make_unique<SavedGame>(m_folder, name, std::move(journal)));
}

void GameStore::resume(const QString& name)
{
    SavedGame* open = findOpen(name);
    makeCurrent(open ? m_queue.release(open) : SavedGame::load(m_folder, name));
}

bool GameStore::addImported(Journal journal, Destination destination)
{
    const std::uint64_t id = journal.header().id;
    for (const QString& name : possibleNames(m_folder, m_scan.get(), id)) {
        if (!findOpen(name) && setAsideIfBroken(name))
            emit noticed(tr("An earlier copy of this game could not be read. It is kept in %1")
                             .arg(shownDamagedPath()));
    }

    std::vector<Copy> copies = copiesOf(id);
    std::ranges::stable_sort(copies, std::greater(),
                             [](const Copy& copy) { return copy.journal().text().size(); });
    if (!journal.header().isImported) {
        if (restoreOwnGame(journal, copies, destination))
            return true;
        journal = Journal::read(journal.text(), true).journal.value_or(journal);
    }

    const Game& offered = journal.game();
    for (Copy& copy : copies) {
        // An older export of the player's own game opens as a copy, to show what the file holds.
        const Game& own = copy.journal().game();
        const bool isSame = continues(offered, own) && offered.moveCount() == own.moveCount();
        if (continues(own, offered) && (copy.journal().header().isImported || isSame)) {
            if (destination == Destination::Board)
                makeCurrent(take(copy));
            return false;
        }
    }

    std::vector<std::unique_ptr<SavedGame>> outdated;
    for (Copy& copy : copies) {
        if (copy.journal().header().isImported && continues(offered, copy.journal().game()))
            outdated.push_back(take(copy));
    }
    int number = 1;
    while (findOpen(DataFolder::copyName(id, number)) ||
           QFile::exists(m_folder.gamePath(DataFolder::copyName(id, number))))
        ++number;
    place(
        std::make_unique<SavedGame>(m_folder, DataFolder::copyName(id, number), std::move(journal)),
        destination);
    if (!outdated.empty()) {
        // The new file must be on the disk before the old ones go.
        m_queue.flush();
        for (auto& game : outdated)
            m_queue.discardLater(std::move(game));
        m_queue.save();
    }
    return true;
}

bool GameStore::restoreOwnGame(const Journal& exported, std::vector<Copy>& copies,
                               Destination destination)
{
    const auto hasAll = [&exported](const Copy& copy) { return extends(copy.journal(), exported); };
    const auto shorter = std::ranges::find_if(
        copies, [&exported](const Copy& copy) { return extends(exported, copy.journal()); });
    if (shorter == copies.end() || std::ranges::any_of(copies, hasAll))
        return false;
    const QString name = take(*shorter)->name();
    place(std::make_unique<SavedGame>(m_folder, name, exported), destination);
    return true;
}

void GameStore::place(std::unique_ptr<SavedGame> game, Destination destination)
{
    // There is no current game if this one has just taken its place.
    if (destination == Destination::Board || !current()) {
        makeCurrent(std::move(game));
        return;
    }
    m_queue.addToRecords(game->summary());
    m_queue.putAway(std::move(game));
    emit gamesChanged();
}

QStringList GameStore::restore(const Backup& backup)
{
    m_queue.lock();
    m_queue.flush();
    QStringList added = restoreBackup(m_folder, rescan(), backup);
    rescan();
    emit gamesChanged();
    return added;
}

Journal GameStore::journalOf(const QString& name)
{
    if (const SavedGame* open = findOpen(name))
        return open->journal();
    const std::unique_ptr<SavedGame> game = SavedGame::load(m_folder, name);
    if (!game->damage().isEmpty()) {
        emit noticed(tr("This game is damaged, so only its first %n move(s) could be used. Its "
                        "file is untouched.",
                        nullptr, game->journal().game().moveCount()) +
                     u'\n' + game->damage());
    }
    return std::move(game->journal());
}

void GameStore::remove(const QString& name, std::optional<std::int64_t> sizeSeen)
{
    m_queue.lock();
    // From here on, an open game's file holds no move that the player has not seen.
    m_queue.flush();
    const std::optional<FileStamp> stamp = FileStamp::of(m_folder.gamePath(name));
    SavedGame* open = findOpen(name);
    if (!open && !stamp)
        return;
    if (sizeSeen &&
        sizeSeen != (open ? open->summary().journalSize : stamp.value_or(FileStamp()).size)) {
        emit gamesChanged();
        throw CommandError(BadInput, tr("The game has just changed, so it was not deleted."));
    }
    Copy chosen = open ? Copy{open} : Copy::of(SavedGame::tryToLoad(m_folder, name));
    if (!chosen.game) {
        setAside(name);
        return;
    }

    GameSummary summary = chosen.game->summary();
    std::vector<Copy> copies = copiesOf(chosen.journal().header().id);
    std::vector<Copy*> redundant;
    std::vector<const Journal*> branches;
    for (Copy& copy : copies) {
        if (copy.game->name() == name || !copy.game->summary().isSameGame(summary) ||
            !copy.game->damage().isEmpty())
            continue;
        // A sound copy of a damaged game has a row of its own in the history.
        if (extends(chosen.journal(), copy.journal()) && copy.game != current() &&
            !summary.isDamaged)
            redundant.push_back(&copy);
        else
            branches.push_back(&copy.journal());
    }
    summary.overlap = overlapOf(chosen.journal(), branches);
    // On a full disk this fails for now, and succeeds once the game has made room.
    if (summary.counts())
        m_queue.keepSummary(summary);
    for (Copy* copy : redundant)
        discard(*copy);
    discard(chosen);
    m_queue.save();
    emit gamesChanged();
}

bool GameStore::setAsideIfBroken(const QString& name)
{
    try {
        const JournalReading reading = GameFile::readJournal(
            decodeText(GameFile::readBytes(m_folder.gamePath(name), limits::savedGame)));
        if (reading.journal || !reading.error ||
            reading.error->code == JournalError::Code::NewerFormat)
            return false;
        m_queue.lock();
        m_folder.setAside(name);
        return true;
    } catch (const CommandError&) {
        return false;
    }
}

SavedGame* GameStore::findOpen(const QString& name) const
{
    const std::vector<SavedGame*> open = m_queue.openGames();
    const auto found = std::ranges::find(open, name, &SavedGame::name);
    return found == open.end() ? nullptr : *found;
}

std::vector<GameStore::Copy> GameStore::copiesOf(std::uint64_t id)
{
    std::vector<Copy> copies;
    for (SavedGame* open : m_queue.openGames())
        copies.push_back({open});
    for (const QString& name : possibleNames(m_folder, m_scan.get(), id)) {
        if (!findOpen(name) && QFile::exists(m_folder.gamePath(name)))
            copies.push_back(Copy::of(SavedGame::tryToLoad(m_folder, name)));
    }
    std::erase_if(
        copies, [id](const Copy& copy) { return !copy.game || copy.journal().header().id != id; });
    return copies;
}

std::unique_ptr<SavedGame> GameStore::take(Copy& copy)
{
    return copy.loaded ? std::move(copy.loaded) : m_queue.release(copy.game);
}

void GameStore::makeCurrent(std::unique_ptr<SavedGame> game)
{
    const QString damage = game->damage();
    const int goodMoves = game->journal().game().moveCount();
    const QString name = game->name();
    m_queue.makeCurrent(std::move(game));
    if (!damage.isEmpty()) {
        // If the original could not be moved, the game has gone on in another file.
        const QString place = current()->name() == name
                                  ? shownDamagedPath()
                                  : QDir::toNativeSeparators(m_folder.gamesPath());
        emit noticed(tr("The saved game was damaged, and has been recovered up to move %1. The "
                        "original is kept in %2")
                         .arg(QString::number(goodMoves), place) +
                     u'\n' + damage);
    }
    emit gamesChanged();
}

void GameStore::discard(Copy& copy)
{
    copy.game->discard();
    for (const QString& notice : take(copy)->takeNotices())
        emit noticed(notice);
}

void GameStore::setAside(const QString& name)
{
    m_folder.setAside(name);
    emit noticed(tr("The file could not be read, so it is kept in %1").arg(shownDamagedPath()));
    emit gamesChanged();
}

QString GameStore::shownDamagedPath() const
{
    return QDir::toNativeSeparators(m_folder.damagedPath());
}

} // namespace twenty48
