#include "app/storage/save_queue.h"

#include "core/notation/ledger_lines.h"
#include "core/notation/summary_lines.h"

#include <chrono>
#include <csignal>

using namespace std::chrono_literals;

namespace twenty48 {
namespace {

/// Returns whether `action` succeeded. If not, its message goes to `failure`, unless that has one.
template <typename Action> bool attempt(QString& failure, const Action& action)
{
    try {
        action();
        return true;
    } catch (const CommandError& error) {
        if (failure.isEmpty())
            failure = error.message();
        return false;
    }
}

} // namespace

SaveQueue::SaveQueue(const DataFolder& folder) : m_folder(folder), m_lock(folder.lockPath())
{
#ifdef SIGXFSZ
    // A limit on file size should fail the write, as a full disk does, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    lock();
    for (const GameSummary& game : folder.recordHolders())
        m_records.add(game);
    refreshLedger(true);

    m_syncTimer.setSingleShot(true);
    m_syncTimer.setInterval(1s);
    connect(&m_syncTimer, &QTimer::timeout, this, &SaveQueue::sync);
    m_finishTimer.setSingleShot(true);
    connect(&m_finishTimer, &QTimer::timeout, this, [this] {
        finishSyncs(false);
        report();
    });
}

SaveQueue::~SaveQueue()
{
    blockSignals(true);
    flush();
}

void SaveQueue::makeCurrent(std::unique_ptr<SavedGame> game)
{
    std::unique_ptr<SavedGame> left = std::exchange(m_current, std::move(game));
    if (left && left->journal().game().ownMoveCount() == 0) {
        m_dropped.push_back(std::move(left));
    } else if (left) {
        addToRecords(left->summary());
        left->distrustFile();
        m_left.push_back(std::move(left));
    }
    std::erase_if(m_dropped,
                  [this](const auto& dropped) { return dropped->name() == m_current->name(); });
    save();
    // Without an event loop, nothing else would close the files of games that have been left.
    constexpr std::size_t mostLeftOpen = 32;
    if (m_left.size() > mostLeftOpen && m_problem.isEmpty())
        flush();
}

std::vector<SavedGame*> SaveQueue::openGames() const
{
    std::vector<SavedGame*> games;
    if (m_current)
        games.push_back(m_current.get());
    for (const auto& game : m_left)
        games.push_back(game.get());
    return games;
}

std::unique_ptr<SavedGame> SaveQueue::release(const SavedGame* game)
{
    if (game == m_current.get())
        return std::move(m_current);
    const auto place = std::ranges::find(m_left, game, &std::unique_ptr<SavedGame>::get);
    std::unique_ptr<SavedGame> released = std::move(*place);
    m_left.erase(place);
    return released;
}

void SaveQueue::addToRecords(const GameSummary& game)
{
    const std::optional<Claim> claim = m_ledger.claimOn(game.id.value_or(0));
    if (claim && !claim->isOwn)
        return;
    m_hasUnsavedRecords = m_hasUnsavedRecords || m_records.isRaisedBy(game);
    m_records.add(game);
}

void SaveQueue::refreshLedger(bool isForced)
{
    const std::optional<FileStamp> stamp = FileStamp::of(m_ledgerPath);
    if (std::exchange(m_ledgerStamp, stamp) == stamp && !isForced)
        return;
    std::vector<std::string> lines = m_folder.lines(List::Ledger);
    std::ranges::copy(unsavedLines(List::Ledger), std::back_inserter(lines));
    m_ledger = parseLedger(lines);
    dropDisownedRecords();
}

void SaveQueue::dropDisownedRecords()
{
    const bool hadUnsavedRecords = m_hasUnsavedRecords;
    const Records before = std::exchange(m_records, {});
    for (const GameSummary& game : before.holders())
        addToRecords(game);
    m_hasUnsavedRecords =
        hadUnsavedRecords || m_records.holders().size() != before.holders().size();
}

void SaveQueue::keep(std::span<const LedgerEntry> entries)
{
    std::vector<std::string> lines;
    for (const LedgerEntry& entry : entries) {
        m_ledger.add(entry);
        lines.push_back(formatLedgerEntry(entry));
    }
    dropDisownedRecords();
    keepLines(List::Ledger, lines);
}

void SaveQueue::keepSummaries(std::span<const SharedSummary> games)
{
    std::vector<std::string> lines;
    for (const GameSummary& game : games) {
        addToRecords(game);
        lines.push_back(formatSummary(game));
    }
    keepLines(List::Deleted, lines);
}

void SaveQueue::keepLines(List list, const std::vector<std::string>& lines)
{
    std::ranges::copy(lines, std::back_inserter(m_unsavedLines.at(static_cast<std::size_t>(list))));
    if (!lines.empty() && !m_isLockedOut)
        writeIndexFiles();
}

void SaveQueue::lock()
{
    try {
        // If the lock had gone, the records may have gone with it.
        m_hasUnsavedRecords = m_lock.take() || m_hasUnsavedRecords;
    } catch (const OpenElsewhere&) {
        m_isLockedOut = true;
        throw;
    } catch (const CommandError& error) {
        m_otherFailure = error.message();
    }
    m_isLockedOut = false;
}

void SaveQueue::save()
{
    m_gameFailure.clear();
    m_otherFailure.clear();
    m_hasPlayed = m_hasPlayed || (m_current && !m_current->isSaved());
    // In this order, a crash at any point loses neither a game nor a record.
    if (attempt(m_gameFailure, [this] { lock(); })) {
        writeGames();
        writeIndexFiles();
        discardDropped();
    }
    if (!m_syncTimer.isActive())
        m_syncTimer.start();
    report();
}

void SaveQueue::sync()
{
    // A sync tool may have replaced current.txt, so it is checked again after play here.
    if (m_hasPlayed)
        m_savedCurrentName.clear();
    save();
    m_hasPlayed = false;
    m_syncFailure.clear();
    bool hasMoreToSync = false;
    for (SavedGame* game : openGames()) {
        hasMoreToSync = hasMoreToSync || game->isSyncing();
        if (!m_isLockedOut)
            attempt(m_syncFailure,
                    [this, game] { game->startSync([this] { m_finishTimer.start(); }); });
    }
    finishSyncs(false);
    report();
    if (m_problem.isEmpty() && !hasMoreToSync)
        m_syncTimer.stop();
}

void SaveQueue::flush()
{
    for (SavedGame* game : openGames())
        game->distrustFile();
    if (m_current)
        addToRecords(m_current->summary());
    finishSyncs(true);
    sync();
    finishSyncs(true);
    report();
}

void SaveQueue::setStorageFailure(const QString& cause)
{
    m_storageFailure = cause;
    report();
}

void SaveQueue::writeGames()
{
    if (m_current)
        attempt(m_gameFailure, [this] { m_current->save(); });
    for (const auto& game : m_left) {
        if (!game->stamp())
            attempt(m_gameFailure, [&game] { game->save(); });
        if (game->takeHasCaughtUp())
            addToRecords(game->summary());
        collectNotices(*game);
    }
}

void SaveQueue::writeIndexFiles()
{
    for (const List list : allLists) {
        std::vector<std::string>& lines = m_unsavedLines.at(static_cast<std::size_t>(list));
        if (!lines.empty() && attempt(m_otherFailure, [&] { m_folder.addLines(list, lines); }))
            lines.clear();
    }

    if (m_hasUnsavedRecords) {
        // Another machine may have set records since they were read.
        for (const GameSummary& game : m_folder.recordHolders())
            addToRecords(game);
        // The next scan finds the records again, so this failure costs the player nothing.
        QString ignored;
        m_hasUnsavedRecords = !m_records.holders().empty() && !attempt(ignored, [this] {
            m_folder.setRecordHolders(m_records.holders());
        });
    }

    if (m_current && m_current->isSaved() && m_savedCurrentName != m_current->name() &&
        attempt(m_otherFailure, [this] { m_folder.setCurrentName(m_current->name()); }))
        m_savedCurrentName = m_current->name();
}

void SaveQueue::discardDropped()
{
    if (!m_gameFailure.isEmpty())
        return;
    std::erase_if(m_dropped, [this](const auto& game) {
        const bool isDone = attempt(m_otherFailure, [&game] { game->discard(); });
        collectNotices(*game);
        return isDone;
    });
}

void SaveQueue::finishSyncs(bool waits)
{
    for (SavedGame* game : openGames()) {
        if (!attempt(m_syncFailure, [game, waits] { game->finishSync(waits); }))
            m_syncTimer.start();
        collectNotices(*game);
    }
    std::erase_if(m_left, [](const auto& game) { return game->isSaved() && game->isSynced(); });
}

void SaveQueue::collectNotices(SavedGame& game)
{
    m_notices << game.takeNotices();
}

void SaveQueue::report()
{
    if (m_current)
        collectNotices(*m_current);

    const QString& movesFailure = !m_gameFailure.isEmpty()   ? m_gameFailure
                                  : !m_syncFailure.isEmpty() ? m_syncFailure
                                                             : m_storageFailure;
    const bool areMovesAtRisk = !movesFailure.isEmpty();
    const QString& problem = areMovesAtRisk ? movesFailure : m_otherFailure;
    if (problem != m_problem || areMovesAtRisk != m_areMovesAtRisk) {
        m_problem = problem;
        m_areMovesAtRisk = areMovesAtRisk;
        emit problemChanged();
    }
    if (m_current && m_current->takeHasCaughtUp())
        emit caughtUp();
    for (const QString& notice : std::exchange(m_notices, {}))
        emit noticed(notice);
}

} // namespace twenty48
