#pragma once

#include "app/session/data_folder.h"
#include "app/session/saved_game.h"
#include "app/session/writer_lock.h"

#include <QObject>
#include <QTimer>

namespace twenty48 {

/// The one writer of a data folder: it keeps the current game and the records saved. When the disk
/// refuses, it holds on to everything, says so in problem(), and keeps trying.
class GameStore : public QObject {
    Q_OBJECT

public:
    /// Throws OpenElsewhere.
    explicit GameStore(DataFolder folder);
    ~GameStore() override;

    const DataFolder& folder() const { return m_folder; }
    bool mayWrite() const { return m_lock.isHeld(); }

    /// Null until a game has been added or resumed.
    SavedGame* current() const { return m_current.get(); }
    /// Of the games that have been left; the current one may be ahead of them.
    const Records& records() const { return m_records; }
    /// Brings a scan up to date with what is only in memory, and the records with the scan.
    void reconcile(Archive& archive);

    // These make a game the current one. If they throw CommandError, nothing has changed.
    void add(Journal journal);
    void resume(const QString& name);
    /// Returns false if the player had the game already; that copy is then resumed.
    bool addImported(Journal journal);

    bool contains(const QString& name) const;
    /// A copy of any game. Throws CommandError.
    Journal journalOf(const QString& name) const;
    /// Not for the current game. Throws CommandError.
    void remove(const QString& name);
    /// Moves a file that holds no readable game out of the history, unless a newer release wrote
    /// it. Returns whether it did.
    bool setAsideIfBroken(const QString& name);

    void save();
    void sync();
    /// Why saving fails, or empty.
    const QString& problem() const { return m_problem; }

signals:
    void problemChanged();

private:
    void makeCurrent(std::unique_ptr<SavedGame> game);
    SavedGame* findOpen(const QString& name) const;
    void writeEverything();

    DataFolder m_folder;
    WriterLock m_lock;
    std::unique_ptr<SavedGame> m_current;
    /// Games that were left before the disk took all of them.
    std::vector<std::unique_ptr<SavedGame>> m_unsaved;
    /// Games with no moves, to be removed once their successor is saved.
    QStringList m_dropped;
    Records m_records;
    bool m_hasUnsavedRecords = false;
    QString m_savedCurrentName;
    QString m_problem;
    QTimer m_syncTimer;
};

} // namespace twenty48
