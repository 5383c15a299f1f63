#pragma once

#include "app/storage/data_folder.h"
#include "app/storage/saved_game.h"
#include "app/storage/writer_lock.h"
#include "core/game/ledger.h"

#include <QObject>
#include <QTimer>

namespace twenty48 {

/// All that has to reach the data folder: the current game, games that have been left, the records
/// and the lines for its lists. It holds each until the disk has it, and
/// tries again every second. One file that fails does not hold up the others.
class SaveQueue : public QObject {
    Q_OBJECT

public:
    /// Throws OpenElsewhere.
    explicit SaveQueue(const DataFolder& folder);
    ~SaveQueue() override;

    /// Null until a game has been made current.
    SavedGame* current() const { return m_current.get(); }
    /// The game that it replaces is saved, or dropped if it has no move of its own.
    void makeCurrent(std::unique_ptr<SavedGame> game);
    /// The current game and those that have been left, but are not yet safely on the disk.
    std::vector<SavedGame*> openGames() const;
    /// Takes one of those out of the queue.
    std::unique_ptr<SavedGame> release(const SavedGame* game);

    /// They may not include the current game's latest moves.
    const Records& records() const { return m_records; }
    void addToRecords(const GameSummary& game);

    const Ledger& ledger() const { return m_ledger; }
    /// Reads the ledger again if another program has added to it, or in any case.
    void refreshLedger(bool isForced = false);

    // These try at once to save what they are given.
    void keep(std::span<const LedgerEntry> entries);
    /// For games that are, or will be, gone.
    void keepSummaries(std::span<const SharedSummary> games);
    void keepLines(List list, const std::vector<std::string>& lines);
    const std::vector<std::string>& unsavedLines(List list) const
    {
        return m_unsavedLines.at(static_cast<std::size_t>(list));
    }

    /// Throws OpenElsewhere. Any other failure is no reason to stop: the disk may just be full.
    void lock();

    /// Writes all that is pending, without waiting for it to reach the disk.
    void save();
    /// Also starts writing it through to the disk.
    void sync();
    /// Also checks the whole file of each open game, and waits for the disk.
    void flush();

    /// Where another layer stores the files, as in a browser: why it cannot, or empty once it can.
    void setStorageFailure(const QString& cause);

    /// Why saving fails, or empty.
    const QString& problem() const { return m_problem; }
    /// Whether that problem concerns a game's own file.
    bool areMovesAtRisk() const { return m_areMovesAtRisk; }

signals:
    void problemChanged();
    void noticed(const QString& text);
    /// The current game has taken moves from its file.
    void caughtUp();

private:
    void dropDisownedRecords();
    void writeGames();
    void writeIndexFiles();
    void discardDropped();
    void finishSyncs(bool waits);
    void collectNotices(SavedGame& game);
    void report();

    const DataFolder& m_folder;
    WriterLock m_lock;
    bool m_isLockedOut = false;
    /// Before the games, because the end of a sync starts it.
    QTimer m_finishTimer;
    std::unique_ptr<SavedGame> m_current;
    std::vector<std::unique_ptr<SavedGame>> m_left;
    std::vector<std::unique_ptr<SavedGame>> m_dropped;
    Records m_records;
    bool m_hasUnsavedRecords = false;
    Ledger m_ledger;
    std::optional<FileStamp> m_ledgerStamp;
    QString m_ledgerPath = m_folder.ledgerPath();
    std::array<std::vector<std::string>, allLists.size()> m_unsavedLines;
    QString m_savedCurrentName;
    /// Since the last sync.
    bool m_hasPlayed = false;

    // The first failure of each kind in the latest attempt.
    QString m_gameFailure;
    QString m_syncFailure;
    QString m_otherFailure;
    QString m_storageFailure;
    QString m_problem;
    bool m_areMovesAtRisk = false;
    QStringList m_notices;
    QTimer m_syncTimer;
};

} // namespace twenty48
