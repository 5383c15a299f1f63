#include "app/gui/models/import_export.h"

#include "app/base/disk.h"
#include "app/base/strings.h"
#include "app/gui/models/notices.h"
#include "app/options/game_options.h"
#include "app/session/profile.h"
#include "app/session/session.h"
#include "app/storage/replay_file.h"
#include "core/notation/position.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace twenty48 {

ImportExport::ImportExport(const Profile& profile, Session& session, Notices& notices)
    : m_profile(profile), m_session(session), m_notices(notices), m_batch(session)
{
    connect(&m_documents, &Documents::fileOffered, this, &ImportExport::openPath);
    connect(&m_documents, &Documents::filesOffered, &m_batch, &ImportBatch::add);
    connect(&m_documents, &Documents::textOffered, this, &ImportExport::textOffered);
    connect(&m_documents, &Documents::failed, &notices, &Notices::warn);
}

void ImportExport::open(FileContents contents)
{
    if (Journal* journal = std::get_if<Journal>(&contents)) {
        const bool isNew = m_session.open(std::move(*journal));
        m_notices.confirm(isNew ? tr("Game opened.")
                                : tr("You already have this game, so it opens where you left it."));
    } else {
        const int added = m_session.restore(std::get<Backup>(contents));
        m_notices.confirm(added > 0 ? tr("%n game(s) restored.", nullptr, added)
                                    : tr("You already have all of these games."));
    }
    emit opened();
}

void ImportExport::openFile(const QUrl& url)
{
    openPath(takePath(url));
}

void ImportExport::openFiles(const QList<QUrl>& urls)
{
    QStringList paths;
    for (const QUrl& url : urls)
        paths << takePath(url);
    if (paths.size() == 1)
        openPath(paths.first());
    else
        m_batch.add(paths);
}

bool ImportExport::openText(const QString& text)
{
    if (!GameFile::isGameText(text))
        return false;
    m_notices.attempt([&] { open(GameFile::parseText(text)); });
    return true;
}

bool ImportExport::exportGame(const QString& name, const QUrl& url, bool asReplay)
{
    const QString path = takePath(url);
    return exportTo(path, name,
                    !path.endsWith(GameFile::suffix) &&
                        (asReplay || path.endsWith(ReplayFile::suffix)));
}

bool ImportExport::fitsReplay(const QString& name)
{
    return m_notices.attempt(
        [&] { ReplayFile::format(m_session.store().journalOf(nameOrCurrent(name))); });
}

void ImportExport::copyReplay(const QString& name)
{
    m_notices.attempt([&] {
        clipboard::copy(
            toQString(ReplayFile::format(m_session.store().journalOf(nameOrCurrent(name)))),
            confirmCopy(tr("2048Verse replay copied.")));
    });
}

void ImportExport::pickFile()
{
    if constexpr (Documents::exist)
        m_documents.pick();
}

void ImportExport::saveGame([[maybe_unused]] const QString& name, [[maybe_unused]] bool asReplay)
{
    if constexpr (Documents::exist) {
        m_documents.save(
            suggestedFile(asReplay).fileName(),
            [this, name, asReplay](const QString& path) { return exportTo(path, name, asReplay); });
    }
}

QUrl ImportExport::suggestedFile(bool asReplay) const
{
    QDir folder = QDir::home();
    for (const QString& path :
         {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), m_lastFolder}) {
        if (QFileInfo(path).isDir())
            folder.setPath(path);
    }
    return QUrl::fromLocalFile(
        Disk::freshPath(folder, asReplay ? ReplayFile::suffix : GameFile::suffix));
}

QString ImportExport::gameAtRisk()
{
    SaveQueue& queue = m_session.store().queue();
    queue.flush();
    for (const SavedGame* game : queue.openGames()) {
        const Journal& journal = game->journal();
        if (!(game->isSaved() && game->isSynced()) && journal.game().ownMoveCount() > 0 &&
            m_exported.value(game->name()) != journal.text().size())
            return game->name();
    }
    return {};
}

void ImportExport::copyPosition(const BoardModel* model)
{
    clipboard::copy(toQString(formatPosition(model->shownBoard())),
                    confirmCopy(tr("Position copied.")));
}

clipboard::Outcome ImportExport::confirmCopy(const QString& confirmation)
{
    return [this, confirmation](bool isDone) {
        if (isDone)
            m_notices.confirm(confirmation);
        else
            warnOfClipboard();
    };
}

void ImportExport::paste()
{
    clipboard::paste([this](const std::optional<QString>& text) {
        if (text)
            emit textOffered(*text);
        else
            warnOfClipboard();
    });
}

void ImportExport::playPosition(const QString& text)
{
    m_notices.attempt([&] {
        m_session.startNewGame({.position = GameOptions::readPosition(text)});
        m_notices.confirm(tr("Playing from that position."));
        emit opened();
    });
}

void ImportExport::warnOfClipboard()
{
    m_notices.warn(tr("The browser does not let this site use the clipboard."));
}

void ImportExport::openPath(const QString& path)
{
    m_notices.attempt([&] { open(GameFile::readAny(path)); });
}

bool ImportExport::exportTo(const QString& path, const QString& name, bool asReplay)
{
    return m_notices.attempt([&] {
        GameStore& store = m_session.store();
        if (name == m_allGames) {
            m_profile.exportTo(
                path, GameFile::format(collectBackup(store.folder(), store.scanRequest())));
            m_notices.confirm(tr("All games exported."));
            return;
        }
        const QString chosen = nameOrCurrent(name);
        const Journal journal = store.journalOf(chosen);
        m_profile.exportTo(path, asReplay ? ReplayFile::format(journal) : journal.text());
        if (!asReplay)
            m_exported[chosen] = journal.text().size();
        m_notices.confirm(asReplay ? tr("Exported as a 2048Verse replay.") : tr("Game exported."));
    });
}

QString ImportExport::nameOrCurrent(const QString& name) const
{
    return name.isEmpty() ? m_session.store().current()->name() : name;
}

QString ImportExport::takePath(const QUrl& url)
{
    // QFile takes Android's content:// URLs as they are.
    if (!url.isLocalFile())
        return url.toString(QUrl::FullyEncoded);
    m_lastFolder = QFileInfo(url.toLocalFile()).path();
    return url.toLocalFile();
}

} // namespace twenty48
