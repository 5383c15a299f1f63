#include "app/gui/models/import_export.h"

#include "app/base/disk.h"
#include "app/base/strings.h"
#include "app/gui/models/notices.h"
#include "app/options/game_options.h"
#include "app/session/profile.h"
#include "app/session/session.h"
#include "app/storage/game_file.h"
#include "core/notation/position.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace twenty48 {

ImportExport::ImportExport(const Profile& profile, Session& session, Notices& notices)
    : m_profile(profile), m_session(session), m_notices(notices)
{
}

void ImportExport::open(Journal journal)
{
    const bool isNew = m_session.open(std::move(journal));
    m_notices.confirm(isNew ? tr("Game opened.")
                            : tr("You already have this game, so it opens where you left it."));
    emit opened();
}

void ImportExport::openFile(const QUrl& url)
{
    m_notices.attempt([&] { open(GameFile::read(takePath(url))); });
}

bool ImportExport::exportGame(const QString& name, const QUrl& url)
{
    return m_notices.attempt([&] {
        GameStore& store = m_session.store();
        const QString chosen = name.isEmpty() ? store.current()->name() : name;
        const Journal journal = store.journalOf(chosen);
        m_profile.exportGame(journal, takePath(url));
        m_exported[chosen] = journal.text().size();
        m_notices.confirm(tr("Game exported."));
    });
}

QUrl ImportExport::suggestedFile() const
{
    QDir folder = QDir::home();
    for (const QString& path :
         {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), m_lastFolder}) {
        if (QFileInfo(path).isDir())
            folder.setPath(path);
    }
    return QUrl::fromLocalFile(Disk::freshPath(folder, GameFile::suffix));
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
    QGuiApplication::clipboard()->setText(toQString(formatPosition(model->shownBoard())));
    m_notices.confirm(tr("Position copied."));
}

QString ImportExport::clipboardText()
{
    return QGuiApplication::clipboard()->text();
}

void ImportExport::playPosition(const QString& text)
{
    m_notices.attempt([&] {
        m_session.startNewGame({.position = GameOptions::readPosition(text)});
        m_notices.confirm(tr("Playing from that position."));
        emit opened();
    });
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
