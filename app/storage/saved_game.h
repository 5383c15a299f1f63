#pragma once

#include "app/base/command_error.h"
#include "app/base/file_stamp.h"
#include "app/base/job.h"
#include "core/notation/journal.h"

#include <QCoreApplication>
#include <QFile>

#include <memory>

namespace twenty48 {

class DataFolder;

/// A journal and its file in the data folder, which other programs may change at any time. It
/// appends only to the file that it last saw. After any change it reads the file again, and never
/// replaces or removes a move that it does not hold.
class SavedGame {
    Q_DECLARE_TR_FUNCTIONS(SavedGame)

public:
    /// Nothing is written until save().
    SavedGame(const DataFolder& folder, const QString& name, Journal journal);
    ~SavedGame() { m_sync.wait(); }
    Q_DISABLE_COPY_MOVE(SavedGame)

    /// Only reads. A damaged game opens as far as it is good. Throws CommandError if none of it is.
    static std::unique_ptr<SavedGame> load(const DataFolder& folder, const QString& name);
    /// Null instead of the error.
    static std::unique_ptr<SavedGame> tryToLoad(const DataFolder& folder, const QString& name);

    /// It changes if the file turns out to hold something else.
    const QString& name() const { return m_name; }
    Journal& journal() { return m_journal; }
    const Journal& journal() const { return m_journal; }
    GameSummary summary() const;
    /// What load() found wrong; empty if nothing, or once it has been repaired.
    const QString& damage() const { return m_damage; }

    bool isSaved() const { return m_written == text().size(); }
    /// Of the file, when it was last seen to hold exactly the journal.
    std::optional<FileStamp> stamp() const { return isSaved() ? m_stamp : std::nullopt; }
    bool isSynced() const { return m_synced == m_written && !isSyncing() && !m_hasFailedSync; }
    bool isSyncing() const { return m_sync.isRunning() || m_syncError; }
    bool hasChangedOnDisk() const { return !m_stamp || FileStamp::of(m_path) != m_stamp; }
    /// Makes the next save() compare the whole file, in case its stamp has missed a change.
    void distrustFile() { m_stamp.reset(); }

    // These four throw CommandError, and may be tried again.
    /// Writes the unsaved lines. If another program has added moves to the file, loads them.
    void save();
    /// Has another thread write the file through to the disk. `onEnd` is told when it has.
    void startSync(const std::function<void()>& onEnd);
    /// Takes that thread's result, if it is there or if asked to wait.
    void finishSync(bool waits);
    /// Removes the file, or sets it aside if it is damaged. Leaves one that holds other moves.
    void discard();

    /// True once after save() has taken moves from the file.
    bool takeHasCaughtUp() { return std::exchange(m_hasCaughtUp, false); }
    /// What the player should know about the file. Each notice is taken once.
    QStringList takeNotices() { return std::exchange(m_notices, {}); }

private:
    struct Found;

    const std::string& text() const { return m_journal.text(); }
    void setName(const QString& name);
    Found inspect() const;
    void reconcile();
    /// Returns false if the file must stay as it is: it is read-only, or no original could be kept.
    bool repair(const Found& found);
    /// Also waits for the sync, which has it open too. Windows cannot move or remove an open file.
    void closeFile();
    void rewrite();
    void create(const QString& name);
    void append();

    const DataFolder& m_folder;
    QString m_name;
    QString m_path;
    Journal m_journal;
    QString m_damage;
    QFile m_file;
    /// While the file has this stamp, it holds the first m_written bytes of the text.
    std::optional<FileStamp> m_stamp;
    std::size_t m_written = 0;
    std::size_t m_synced = 0;
    /// Until finishSync() has thrown it.
    std::optional<CommandError> m_syncError;
    bool m_hasFailedSync = false;
    bool m_hasCaughtUp = false;
    QStringList m_notices;
    Job m_sync;
};

} // namespace twenty48
