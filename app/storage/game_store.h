#pragma once

#include "app/storage/save_queue.h"
#include "app/storage/scan.h"

namespace twenty48 {

/// What came of opening a game from a file.
struct Opened {
    /// If not, the player had all its moves already.
    bool isNew = false;
    /// Whether it is a Twenty48 game that counts as someone else's, until the player says
    /// otherwise.
    bool isUnclaimed = false;
};

/// The player's games, as the one program that writes to a data folder sees them. It decides by a
/// game's id and events, never by its file's name. The SaveQueue does the writing.
class GameStore : public QObject {
    Q_OBJECT

public:
    /// Throws OpenElsewhere.
    explicit GameStore(DataFolder folder);

    const DataFolder& folder() const { return m_folder; }
    SaveQueue& queue() { return m_queue; }
    const SaveQueue& queue() const { return m_queue; }
    /// Null until a game has been added or resumed.
    SavedGame* current() const { return m_queue.current(); }

    /// For a scan that includes what is only in memory.
    ScanRequest scanRequest() const;
    /// Learns the records and results from a scan, and moves on to a further copy of the current
    /// game.
    void absorb(std::shared_ptr<const Scan> scan);
    /// Both of those, on this thread.
    const Scan& rescan();
    /// Null before the first.
    const std::shared_ptr<const Scan>& lastScan() const { return m_scan; }

    /// Takes any events that have been added to the current game's file. Returns whether it did.
    bool catchUp();

    // These make a game the current one. If they throw CommandError, nothing has changed.
    void add(Journal journal);
    void resume(const QString& name);
    /// A game from a file. If a copy has all its events, that copy is resumed.
    Opened open(const Journal& offered);

    /// A copy of any game; of a damaged one, the good part, with a notice. Throws CommandError.
    Journal journalOf(const QString& name);
    /// Removes a game with its redundant copies, and keeps its summary. If it was the current
    /// game, another must be added next. Throws CommandError, and the game is then untouched: so
    /// too if its file is no longer of the size that the player saw.
    void remove(const QString& name, std::optional<std::int64_t> sizeSeen = {});
    /// Moves a file that holds no readable game out of the history, unless a newer release wrote
    /// it. Returns whether it did.
    bool setAsideIfBroken(const QString& name);

    void claim(std::span<const std::uint64_t> ids, bool areOwn);
    /// How many moves of that game's seed have been seen, as of the last scan.
    int movesSeenOf(const GameSetup& setup) const;
    void noteAdvice(const Board& board) { m_queue.keep(entriesForAdvice(board)); }
    /// What that would add to the ledger.
    std::vector<LedgerEntry> entriesForAdvice(const Board& board);
    /// Makes the day's result final, if `attempt` is at a challenge whose result is not.
    void settleDaily(const GameSummary& attempt);

signals:
    void noticed(const QString& text);
    /// The current game has taken events that happened elsewhere.
    void caughtUp();
    /// A game has been left, added, removed or claimed.
    void gamesChanged();
    void claimed();
    void scanned();

private:
    struct Copy;

    SavedGame* findOpen(const QString& name) const;
    std::vector<Copy> copiesOf(std::uint64_t id);
    std::unique_ptr<SavedGame> take(Copy& copy);
    /// `otherwise` is the answer for a game that the folder has never known as the player's.
    bool isOwn(const Journal& journal, bool otherwise) const;
    void makeCurrent(std::unique_ptr<SavedGame> game);
    /// Applies to the current game what is known of its owner and its seed.
    void informCurrent();
    void discard(Copy& copy);
    void setAside(const QString& name);
    QString shownDamagedPath() const;

    DataFolder m_folder;
    SaveQueue m_queue;
    std::shared_ptr<const Scan> m_scan;
    /// Games that have been left or removed, and that no scan has shown yet.
    Archive m_sinceScan;
};

} // namespace twenty48
