#pragma once

#include "app/storage/backups.h"
#include "app/storage/save_queue.h"

namespace twenty48 {

/// The player's games, as the one program that writes to a data folder sees them. It decides by a
/// game's id and content, never by its file's name. The SaveQueue does the writing.
class GameStore : public QObject {
    Q_OBJECT

public:
    enum class Destination : std::uint8_t { Board, History };

    /// Throws OpenElsewhere.
    explicit GameStore(DataFolder folder);

    const DataFolder& folder() const { return m_folder; }
    SaveQueue& queue() { return m_queue; }
    const SaveQueue& queue() const { return m_queue; }
    /// Null until a game has been added or resumed.
    SavedGame* current() const { return m_queue.current(); }
    /// They may not include the current game's latest moves.
    const Records& records() const { return m_queue.records(); }

    /// For a scan that includes what is only in memory.
    ScanRequest scanRequest() const;
    /// Learns the records from a scan, and moves on to a longer copy of the current game.
    void absorb(std::shared_ptr<const Scan> scan);
    /// Both of those, on this thread.
    const Scan& rescan();
    /// Null before the first.
    const std::shared_ptr<const Scan>& lastScan() const { return m_scan; }

    /// Takes any moves that have been added to the current game's file. Returns whether it did.
    bool catchUp();

    // These make a game the current one. If they throw CommandError, nothing has changed.
    void add(Journal journal);
    void resume(const QString& name);
    /// Marks the game as imported, unless it goes on from one of the player's own. Returns false if
    /// the player had all of it already; that copy is then resumed. A game for the history becomes
    /// the current one only if it goes on from that.
    bool addImported(Journal journal, Destination destination = Destination::Board);

    /// As restoreBackup().
    QStringList restore(const Backup& backup);

    /// A copy of any game; of a damaged one, the good part, with a notice. Throws CommandError.
    Journal journalOf(const QString& name);
    /// Removes a game with its redundant copies, and keeps its summary. If it was the current
    /// game, another must be added next. Throws CommandError, and the game is then untouched: so
    /// too if its file is no longer of the size that the player saw.
    void remove(const QString& name, std::optional<std::int64_t> sizeSeen = {});
    /// Moves a file that holds no readable game out of the history, unless a newer release wrote
    /// it. Returns whether it did.
    bool setAsideIfBroken(const QString& name);

signals:
    void noticed(const QString& text);
    /// The current game has taken moves that were made elsewhere.
    void caughtUp();
    /// A game has been left, added or removed.
    void gamesChanged();
    void scanned();

private:
    struct Copy;

    SavedGame* findOpen(const QString& name) const;
    std::vector<Copy> copiesOf(std::uint64_t id);
    std::unique_ptr<SavedGame> take(Copy& copy);
    /// An export may have moves that never reached the folder, or that damage has taken since.
    bool restoreOwnGame(const Journal& exported, std::vector<Copy>& copies,
                        Destination destination);
    void place(std::unique_ptr<SavedGame> game, Destination destination);
    void makeCurrent(std::unique_ptr<SavedGame> game);
    void discard(Copy& copy);
    void setAside(const QString& name);
    QString shownDamagedPath() const;

    DataFolder m_folder;
    SaveQueue m_queue;
    std::shared_ptr<const Scan> m_scan;
};

} // namespace twenty48
