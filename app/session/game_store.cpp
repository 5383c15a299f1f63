#include "app/session/game_store.h"

#include "app/session/disk.h"
#include "app/session/game_file.h"

#include <chrono>
#include <csignal>

using namespace std::chrono_literals;

namespace twenty48 {
namespace {

/// Whether `game` has the same start as `earlier`, and all of its moves.
bool continues(const Game& game, const Game& earlier)
{
    return game.setup() == earlier.setup() &&
           std::ranges::mismatch(earlier.moves(), game.moves()).in1 == earlier.moves().end();
}

} // namespace

GameStore::GameStore(DataFolder folder) : m_folder(std::move(folder)), m_lock(m_folder.lockPath())
{
#ifdef SIGXFSZ
    // A limit on file size should fail the write, as a full disk does, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        m_lock.take();
    } catch (const OpenElsewhere&) {
        throw;
    } catch (const CommandError& error) {
        m_problem = error.message();
    }

    const std::optional<Records> cached = m_folder.cachedRecords();
    m_records = cached ? *cached : m_folder.scan().records();
    m_hasUnsavedRecords = !cached;

    m_syncTimer.setSingleShot(true);
    m_syncTimer.setInterval(1s);
    connect(&m_syncTimer, &QTimer::timeout, this, &GameStore::sync);
}

GameStore::~GameStore()
{
    blockSignals(true);
    sync();
}

void GameStore::reconcile(Archive& archive)
{
    for (const auto& game : m_unsaved)
        archive.update(game->summary());
    const std::string currentName = m_current->name().toStdString();
    const std::vector<GameSummary> holders = m_records.holders();
    for (const GameSummary& game : archive.everPlayed()) {
        if (game.name != currentName)
            m_records.add(game);
    }
    archive.update(m_current->summary());
    if (m_records.holders() != holders) {
        m_hasUnsavedRecords = true;
        save();
    }
}

void GameStore::add(Journal journal)
{
    const QString name = m_folder.freeName(journal.header().id);
    makeCurrent(std::make_unique<SavedGame>(m_folder, name, std::move(journal)));
}

void GameStore::resume(const QString& name)
{
    if (m_current && m_current->name() == name)
        return;
    const auto unsaved =
        std::ranges::find(m_unsaved, name, [](const auto& game) { return game->name(); });
    if (unsaved == m_unsaved.end()) {
        makeCurrent(SavedGame::load(m_folder, name));
    } else {
        std::unique_ptr<SavedGame> game = std::move(*unsaved);
        m_unsaved.erase(unsaved);
        makeCurrent(std::move(game));
    }
}

bool GameStore::addImported(Journal journal)
{
    const Game& offered = journal.game();
    QString outdated;
    QString freeName;
    // Deleting leaves gaps among the copies' numbers.
    constexpr int largestGap = 16;
    for (int copy = 1, gap = 0; gap < largestGap; ++copy) {
        const QString name = DataFolder::copyName(journal.header().id, copy);
        if (!contains(name)) {
            freeName = freeName.isEmpty() ? name : freeName;
            ++gap;
            continue;
        }
        gap = 0;
        std::optional<Journal> own;
        try {
            own = journalOf(name);
        } catch (const CommandError&) {
            continue;
        }
        // An older export of the player's own game opens as a copy, to show what the file holds.
        const bool isImported = own->header().isImported;
        const bool isSame =
            continues(offered, own->game()) && offered.moveCount() == own->game().moveCount();
        if (continues(own->game(), offered) && (isImported || isSame)) {
            resume(name);
            return false;
        }
        if (isImported && continues(offered, own->game()))
            outdated = name;
    }
    makeCurrent(std::make_unique<SavedGame>(m_folder, freeName, std::move(journal)));
    if (!outdated.isEmpty() && m_problem.isEmpty())
        QFile::remove(m_folder.gamePath(outdated));
    return true;
}

bool GameStore::contains(const QString& name) const
{
    return findOpen(name) || QFile::exists(m_folder.gamePath(name));
}

Journal GameStore::journalOf(const QString& name) const
{
    if (const SavedGame* open = findOpen(name))
        return open->journal();
    return std::move(SavedGame::load(m_folder, name)->journal());
}

void GameStore::remove(const QString& name)
{
    m_lock.take();
    const GameSummary summary = journalOf(name).summary(name.toStdString());
    if (summary.counts())
        m_folder.keepSummaryOfDeleted(summary);
    std::erase_if(m_unsaved, [&name](const auto& game) { return game->name() == name; });
    QFile file(m_folder.gamePath(name));
    if (!file.remove() && file.exists())
        Disk::failToWrite(file.fileName(), file.errorString());
}

bool GameStore::setAsideIfBroken(const QString& name)
{
    try {
        const JournalReading reading = Journal::read(GameFile::readText(m_folder.gamePath(name)));
        if (!mayWrite() || !reading.error || reading.error->code == JournalError::Code::NewerFormat)
            return false;
        m_folder.copyAside(name);
        return QFile::remove(m_folder.gamePath(name));
    } catch (const CommandError&) {
        return false;
    }
}

void GameStore::save()
{
    QString problem;
    try {
        writeEverything();
    } catch (const CommandError& error) {
        problem = error.message();
    }
    if (!m_syncTimer.isActive())
        m_syncTimer.start();
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

void GameStore::sync()
{
    if (!m_current)
        return;
    m_current->sync();
    const bool wasFailing = !m_problem.isEmpty();
    save();
    if (!wasFailing && m_problem.isEmpty())
        m_syncTimer.stop();
}

void GameStore::makeCurrent(std::unique_ptr<SavedGame> game)
{
    if (std::unique_ptr<SavedGame> left = std::exchange(m_current, std::move(game))) {
        if (left->journal().game().ownMoveCount() == 0 && !left->mustKeepOriginal()) {
            m_dropped << left->name();
        } else {
            m_records.add(left->summary());
            m_hasUnsavedRecords = true;
            m_unsaved.push_back(std::move(left));
        }
    }
    m_dropped.removeAll(m_current->name());
    save();
}

SavedGame* GameStore::findOpen(const QString& name) const
{
    for (const auto& game : m_unsaved) {
        if (game->name() == name)
            return game.get();
    }
    return m_current && m_current->name() == name ? m_current.get() : nullptr;
}

void GameStore::writeEverything()
{
    // In this order, a crash at any point loses neither a game nor a record.
    m_lock.take();
    m_current->save();
    for (; !m_unsaved.empty(); m_unsaved.pop_back()) {
        m_unsaved.back()->save();
        m_unsaved.back()->sync();
    }
    if (m_hasUnsavedRecords)
        m_folder.cacheRecords(m_records);
    m_hasUnsavedRecords = false;
    if (m_savedCurrentName != m_current->name())
        m_folder.setCurrentName(m_current->name());
    m_savedCurrentName = m_current->name();
    while (!m_dropped.isEmpty())
        QFile::remove(m_folder.gamePath(m_dropped.takeLast()));
}

} // namespace twenty48
