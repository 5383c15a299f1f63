#include "app/storage/game_store.h"

#include "app/base/calendar.h"
#include "app/base/input_limits.h"
#include "app/base/text.h"
#include "app/storage/game_copies.h"
#include "app/storage/game_file.h"
#include "app/storage/review_cache.h"
#include "core/game/move_line.h"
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
                        .recordHolders = m_queue.records().holders()};
    for (const List list : allLists)
        request.unsavedLines[list] = m_queue.unsavedLines(list);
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
    std::erase_if(m_sinceScan.games, [this](const GameSummary& game) {
        return m_scan->archive.movesSeenOf(game.seed.value_or(0), game.variant()) >=
               game.furthestMove;
    });
    m_queue.refreshLedger(true);
    for (const GameSummary& game : m_scan->records.holders())
        m_queue.addToRecords(game);
    m_queue.keepSummaries(m_scan->rescued);
    std::vector<LedgerEntry> results;
    for (DailyResult result : m_scan->dailies.unrecorded()) {
        result.atMs = nowMs();
        if (!m_queue.ledger().resultOf(result.day))
            results.emplace_back(result);
    }
    m_queue.keep(results);

    if (auto further = current() ? followCopies(m_folder, *m_scan, *current()) : nullptr) {
        m_queue.release(current());
        m_queue.makeCurrent(std::move(further));
        informCurrent();
        emit caughtUp();
    } else {
        informCurrent();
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
    const std::size_t size = current()->journal().events().size();
    m_queue.save();
    return current()->journal().events().size() != size;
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

Opened GameStore::open(const Journal& offered)
{
    const std::uint64_t id = offered.header().id;
    for (const QString& name : possibleNames(m_folder, m_scan.get(), id)) {
        if (!findOpen(name) && setAsideIfBroken(name))
            emit noticed(tr("An earlier copy of this game could not be read. It is kept in %1")
                             .arg(shownDamagedPath()));
    }
    std::vector<Copy> copies = copiesOf(id);
    std::vector<const Journal*> journals;
    bool isOwnHere = offered.header().isUnsaved;
    for (const Copy& copy : copies) {
        journals.push_back(&copy.journal());
        isOwnHere = isOwnHere || !copy.journal().header().isImported;
    }
    Journal journal = offered.ownedBy(isOwn(offered, isOwnHere));
    const bool isUnclaimed =
        journal.header().isImported && !journal.summary().isReplay() && copies.empty();

    const CopyMatch match = matchAmong(journals, journal);
    if (match.kind == CopyMatch::Kind::Known) {
        std::unique_ptr<SavedGame> known = take(copies[match.copy]);
        known->journal().keepTime(journal.timeline().playedMs());
        makeCurrent(std::move(known));
        return {};
    }
    int number = 1;
    while (findOpen(DataFolder::copyName(id, number)) ||
           QFile::exists(m_folder.gamePath(DataFolder::copyName(id, number))))
        ++number;
    QString name = DataFolder::copyName(id, number);
    if (match.kind == CopyMatch::Kind::Further) {
        journal.keepTime(journals[match.copy]->timeline().playedMs());
        name = take(copies[match.copy])->name();
    }
    makeCurrent(std::make_unique<SavedGame>(m_folder, name, std::move(journal)));
    return {true, isUnclaimed};
}

Journal GameStore::journalOf(const QString& name)
{
    SavedGame* open = findOpen(name);
    Copy copy = open ? Copy{open} : Copy::of(SavedGame::load(m_folder, name));
    SavedGame* game = copy.game;
    game->journal().setImported(!isOwn(game->journal(), !game->journal().header().isImported));
    if (!open && !game->damage().isEmpty()) {
        emit noticed(tr("This game is damaged, so only its first %n move(s) could be used. Its "
                        "file is untouched.",
                        nullptr, game->journal().game().moveCount()) +
                     u'\n' + game->damage());
    }
    return game->journal();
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
    summary.isImported = !isOwn(chosen.journal(), !summary.isImported);
    std::vector<Copy> copies = copiesOf(chosen.journal().header().id);
    std::vector<Copy*> redundant;
    for (Copy& copy : copies) {
        // A sound copy of a damaged game has a row of its own in the history.
        if (copy.game->name() != name && copy.game != current() && !summary.isDamaged &&
            copy.game->damage().isEmpty() && extends(chosen.journal(), copy.journal()))
            redundant.push_back(&copy);
    }
    std::vector<const Journal*> journals;
    std::ranges::transform(copies, std::back_inserter(journals),
                           [](const Copy& copy) { return &copy.journal(); });
    summary.copies =
        CopyNotes{packLine(chosen.journal().game()), copies.size() > 1 ? playedMsOf(journals) : 0};
    // On a full disk this fails for now, and succeeds once the game has made room.
    if (summary.moves > 0) {
        m_queue.keepSummaries(Summaries{summary});
        m_sinceScan.games.emplace_back(summary);
        settleDaily(summary);
    }
    ReviewCache(m_folder).remove(chosen.journal().header().id);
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

void GameStore::claim(std::span<const std::uint64_t> ids, bool areOwn)
{
    m_queue.refreshLedger(true);
    std::vector<LedgerEntry> claims;
    for (const std::uint64_t id : ids) {
        // Later than the last, even if another machine's clock is ahead.
        const std::int64_t lastMs = m_queue.ledger().claimOn(id).value_or(Claim()).atMs;
        claims.emplace_back(Claim{id, areOwn, std::max(nowMs(), lastMs + 1)});
    }
    m_queue.keep(claims);
    informCurrent();
    m_queue.save();
    emit claimed();
    emit gamesChanged();
}

int GameStore::movesSeenOf(const GameSetup& setup) const
{
    const Variant variant = setup.variant();
    return std::max({m_queue.ledger().movesSeenOf(setup.seed, variant),
                     m_sinceScan.movesSeenOf(setup.seed, variant),
                     m_scan ? m_scan->archive.movesSeenOf(setup.seed, variant) : 0,
                     current() ? current()->summary().movesSeenOf(setup.seed, variant) : 0});
}

std::vector<LedgerEntry> GameStore::entriesForAdvice(const Board& board)
{
    if (!m_scan)
        rescan();
    std::vector<LedgerEntry> entries;
    for (const Archive* archive : {&m_scan->archive, &std::as_const(m_sinceScan)})
        std::ranges::move(m_queue.ledger().entriesForAdvice(archive->games, board),
                          std::back_inserter(entries));
    return entries;
}

void GameStore::settleDaily(const GameSummary& attempt)
{
    if (!attempt.day || !attempt.counts() || attempt.unassistedPeak.tile.isEmpty() ||
        m_queue.ledger().resultOf(*attempt.day))
        return;
    DailyResult result = DailyResult::of(attempt);
    // An attempt from another machine may have come further.
    if (const auto leading = m_scan ? m_scan->dailies.resultOf(*attempt.day) : std::nullopt;
        leading && leading->peak.score > result.peak.score)
        result = *leading;
    result.atMs = nowMs();
    m_queue.keep(std::array{LedgerEntry(result)});
}

bool GameStore::isOwn(const Journal& journal, bool otherwise) const
{
    if (const std::optional<Claim> claim = m_queue.ledger().claimOn(journal.header().id))
        return claim->isOwn;
    const GameSummary game = journal.summary();
    return otherwise || m_sinceScan.hasOwnCopyOf(game) ||
           (m_scan && m_scan->archive.hasOwnCopyOf(game));
}

void GameStore::informCurrent()
{
    if (!current())
        return;
    Journal& journal = current()->journal();
    journal.setImported(!isOwn(journal, !journal.header().isImported));
    // In the ledger, so that the next launch knows it before it has scanned the other games.
    const GameSetup& setup = journal.header().setup;
    const int seen = journal.game().isAssisted() ? 0 : movesSeenOf(setup);
    if (seen > std::max(journal.game().furthestMove(),
                        m_queue.ledger().movesSeenOf(setup.seed, setup.variant())))
        m_queue.keep(
            std::array{LedgerEntry(Sighting{setup.seed, setup.start.shape(), setup.rules, seen})});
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
    if (current() && current()->journal().game().ownMoveCount() > 0)
        m_sinceScan.games.emplace_back(current()->summary());
    if (m_scan && game->damage().isEmpty()) {
        if (auto further = followCopies(m_folder, *m_scan, *game);
            further && !findOpen(further->name()))
            game = std::move(further);
    }
    const QString damage = game->damage();
    const int goodMoves = game->journal().game().moveCount();
    const QString name = game->name();
    m_queue.makeCurrent(std::move(game));
    informCurrent();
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
