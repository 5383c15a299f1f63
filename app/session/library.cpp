#include "app/session/library.h"

#include "app/base/calendar.h"
#include "app/messages/wording.h"
#include "app/session/profile.h"
#include "app/storage/replay_file.h"

namespace twenty48 {

Library::Library(Profile& profile) : m_profile(profile), m_store(profile.dataFolder())
{
    connect(&m_store, &GameStore::noticed, this, &Library::notify);
    connect(&m_store.queue(), &SaveQueue::problemChanged, this, &Library::saveWarningChanged);
    connect(&profile.settings(), &Settings::problemChanged, this, &Library::saveWarningChanged);
    // Words the cause of a failing save afresh.
    onLanguageChange(&m_store.queue(), &SaveQueue::save);
}

void Library::keepScanning()
{
    // Long enough that the first frame, or that of a new game, has the processor to itself.
    m_scanDelay.setInterval(std::chrono::milliseconds(400));
    m_scanDelay.setSingleShot(true);
    connect(&m_scanDelay, &QTimer::timeout, this, &Library::startScan);
    connect(&m_store, &GameStore::gamesChanged, this, [this] {
        m_isScanOutdated = true;
        m_scanDelay.start();
    });
    m_scanDelay.start();
}

void Library::startScan()
{
    m_scanDelay.stop();
    m_isScanOutdated = m_scanJob.isRunning();
    if (m_isScanOutdated)
        return;
    m_store.queue().save();
    m_scanJob.startSteps(
        [this, folder = m_store.folder(), request = m_store.scanRequest()](Job::Run& run) mutable {
            request.onPreview = [this, &run](Summaries games) {
                run.deliver([this, newest = std::move(games)] {
                    m_preview = newest;
                    emit previewChanged();
                });
            };
            return beginScan(folder, std::move(request));
        },
        [this](Scan result) {
            const auto scan = std::make_shared<const Scan>(std::move(result));
            m_store.absorb(scan);
            if (m_isScanOutdated)
                startScan();
            else
                emit scanned(*scan);
        });
}

bool Library::isOpenDaily(const GameSummary& game) const
{
    return game.day && !game.isImported && !game.isAssisted() && !game.isFinished() &&
           !m_store.queue().ledger().resultOf(*game.day);
}

Journal Library::journalOf(const QString& name)
{
    return m_store.journalOf(nameOrCurrent(name));
}

void Library::exportGame(const QString& name, const QString& path, bool asReplay)
{
    const Journal journal = journalOf(name);
    if (asReplay) {
        m_profile.exportTo(path, ReplayFile::format(journal));
        return;
    }
    const bool isOwn = !journal.header().isImported;
    m_profile.exportTo(path, journal.ownedBy(isOwn, isOwn && areMovesAtRisk()).text());
    m_exported[nameOrCurrent(name)] = journal.events().size();
}

std::unique_ptr<Steps<ImportReport>> Library::prepareImport(ImportRequest request)
{
    m_store.queue().lock();
    flush();
    for (const SavedGame* game : m_store.queue().openGames())
        request.openGames << game->name();
    // Otherwise the last file that is written would pass for the game in progress.
    if (!m_store.current())
        m_store.folder().setCurrentName(m_store.folder().currentName());
    return beginImport(m_store.folder(), std::move(request), m_store.scanRequest());
}

void Library::finishImport(const ImportReport& report)
{
    const DataFolder& folder = m_store.folder();
    if (!m_store.current() && !report.gameInProgress.isEmpty() && folder.currentName().isEmpty())
        folder.setCurrentName(report.gameInProgress);
    m_store.queue().refreshLedger(true);
    emit m_store.gamesChanged();
}

std::unique_ptr<Steps<BackupReport>> Library::prepareBackup(const QString& path)
{
    m_profile.checkMayWrite(path);
    m_store.queue().save();
    return beginBackup(m_store.folder(), path, m_store.scanRequest());
}

const LearningLog& Library::learningLog()
{
    if (const auto stamps = learningStamps(); std::exchange(m_learningStamps, stamps) != stamps) {
        m_learningLog = {};
        for (std::string& line : m_store.folder().lines(List::Learning))
            m_learningLog.add(std::move(line));
        for (const std::string& line : m_store.queue().unsavedLines(List::Learning))
            m_learningLog.add(line);
    }
    return m_learningLog;
}

bool Library::lacksReviewOf(const Journal& journal)
{
    const Game& game = journal.game();
    return LearningLog::isWorthKeeping(journal) &&
           !learningLog().hasReviewOf(journal.header().id, game.movesMade(), game.moveCount());
}

ReviewCache Library::reviewCache() const
{
    return ReviewCache(m_profile.dataFolder());
}

void Library::noteReview(const Journal& journal, const Review& review)
{
    if (lacksReviewOf(journal))
        addToLearningLog(LearningLog::linesOf(journal, review));
}

void Library::noteAttempt(std::string_view exercise, bool isSolved)
{
    addToLearningLog({LearningLog::lineOfAttempt(exercise, isSolved, nowMs())});
}

void Library::addToLearningLog(const std::vector<std::string>& lines)
{
    const bool wasRead = m_learningStamps == learningStamps();
    m_store.queue().keepLines(List::Learning, lines);
    m_store.queue().save();
    m_learningStamps = wasRead ? std::optional(learningStamps()) : std::nullopt;
    for (const std::string& line : lines)
        m_learningLog.add(line);
}

QString Library::saveWarning() const
{
    if (areMovesAtRisk())
        return Wording::movesNotSaved(problem());
    if (!problem().isEmpty())
        return Wording::dataNotSaved(problem());
    const QString& settingsProblem = m_profile.settings().problem();
    return settingsProblem.isEmpty() ? QString() : Wording::settingsNotSaved(settingsProblem);
}

QString Library::gameAtRisk()
{
    flush();
    for (const SavedGame* game : m_store.queue().openGames()) {
        const Journal& journal = game->journal();
        if (!(game->isSaved() && game->isSynced()) && journal.game().ownMoveCount() > 0 &&
            m_exported.value(game->name()) != journal.events().size())
            return game->name();
    }
    return {};
}

void Library::notify(const QString& text)
{
    if (!m_notices.contains(text))
        m_notices << text;
    emit noticed();
}

QString Library::nameOrCurrent(const QString& name) const
{
    return name.isEmpty() ? m_store.current()->name() : name;
}

std::vector<std::optional<FileStamp>> Library::learningStamps() const
{
    std::vector<std::optional<FileStamp>> stamps;
    std::ranges::transform(m_store.folder().filesOf(List::Learning), std::back_inserter(stamps),
                           FileStamp::of);
    return stamps;
}

} // namespace twenty48
