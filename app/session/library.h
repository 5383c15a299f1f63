#pragma once

#include "app/base/job.h"
#include "app/storage/backup_writer.h"
#include "app/storage/game_store.h"
#include "app/storage/importer.h"
#include "app/storage/review_cache.h"
#include "core/learning/learning_log.h"

#include <QTimer>

namespace twenty48 {

class Profile;

/// All that the player has saved: past games, records and the learning log. It holds the lock on
/// the data folder, and needs no game in progress.
class Library : public QObject {
    Q_OBJECT

public:
    /// Throws OpenElsewhere.
    explicit Library(Profile& profile);

    Profile& profile() const { return m_profile; }

    /// Null before the first.
    const std::shared_ptr<const Scan>& lastScan() const { return m_store.lastScan(); }
    /// Until then, a guess at the newest games.
    const Summaries& preview() const { return m_preview; }
    /// At once.
    const Scan& rescan() { return m_store.rescan(); }
    /// In the background. scanned() follows, for a scan that began no earlier than this call.
    void startScan();
    /// Starts a scan soon, and from now on soon after each change to the games.
    void keepScanning();

    /// They may not include the latest moves of the game in progress.
    const Records& records() const { return m_store.queue().records(); }
    /// Whether the game is an attempt at a daily challenge whose result is not final.
    bool isOpenDaily(const GameSummary& game) const;

    // An empty name means the game in progress. These throw CommandError.
    /// Of a damaged game it gives the good part, with a notice.
    Journal journalOf(const QString& name);
    void exportGame(const QString& name, const QString& path, bool asReplay);

    /// Says whose these games are.
    void claim(std::span<const std::uint64_t> ids, bool areOwn) { m_store.claim(ids, areOwn); }

    /// Throws CommandError. finishImport() must follow the steps.
    std::unique_ptr<Steps<ImportReport>> prepareImport(ImportRequest request);
    void finishImport(const ImportReport& report);
    /// Throws CommandError, and so may the steps.
    std::unique_ptr<Steps<BackupReport>> prepareBackup(const QString& path);

    ReviewCache reviewCache() const;
    /// It is read again if its files have changed.
    const LearningLog& learningLog();
    /// Whether the log would keep a review of the game, and has none.
    bool lacksReviewOf(const Journal& journal);
    /// The review must be complete.
    void noteReview(const Journal& journal, const Review& review);
    void noteAttempt(std::string_view exercise, bool isSolved);

    /// Waits until all is on the disk, or has failed.
    void flush() { m_store.queue().flush(); }
    /// Why saving fails, or empty.
    const QString& problem() const { return m_store.queue().problem(); }
    bool areMovesAtRisk() const { return m_store.queue().areMovesAtRisk(); }
    /// Says what is not being saved, and why. Empty if all is well.
    QString saveWarning() const;
    /// Tries once more to save. Returns the name of a game whose moves closing would lose, because
    /// they are neither saved nor exported; empty if there is none.
    QString gameAtRisk();
    /// Where another layer stores the files, as in a browser: why it cannot, or empty once it can.
    void setStorageFailure(const QString& cause) { m_store.queue().setStorageFailure(cause); }

    /// Something that went wrong, for the player to read. Each notice is taken once.
    void notify(const QString& text);
    QStringList takeNotices() { return std::exchange(m_notices, {}); }

signals:
    void previewChanged();
    void scanned(const twenty48::Scan& scan);
    void noticed();
    void saveWarningChanged();

private:
    // It plays in the store's current game.
    friend class Session;

    void addToLearningLog(const std::vector<std::string>& lines);
    QString nameOrCurrent(const QString& name) const;
    std::vector<std::optional<FileStamp>> learningStamps() const;

    Profile& m_profile;
    GameStore m_store;
    QStringList m_notices;
    /// The size of each game's events when it was last exported, by its name.
    QHash<QString, std::size_t> m_exported;

    LearningLog m_learningLog;
    /// Of the files that it was read from.
    std::optional<std::vector<std::optional<FileStamp>>> m_learningStamps;

    Summaries m_preview;
    /// Whether the games have changed since the running scan began.
    bool m_isScanOutdated = false;
    QTimer m_scanDelay;
    Job m_scanJob;
};

} // namespace twenty48
