#include "app/gui/files/import_export.h"

#include "app/base/disk.h"
#include "app/base/strings.h"
#include "app/gui/shell/notices.h"
#include "app/options/game_options.h"
#include "app/session/session.h"
#include "app/storage/replay_file.h"
#include "core/notation/position.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace twenty48 {

ImportExport::ImportExport(Session& session, Notices& notices)
    : m_session(session), m_notices(notices), m_transfer(session)
{
    connect(&m_documents, &Documents::filesOffered, this, &ImportExport::openPaths);
    connect(&m_documents, &Documents::textOffered, this, &ImportExport::textOffered);
    connect(&m_documents, &Documents::failed, &notices, &Notices::warn);
}

void ImportExport::open(const FileContents& contents)
{
    if (const auto* backup = std::get_if<BackupSource>(&contents)) {
        m_transfer.import({{*backup}});
    } else if (const auto* position = std::get_if<Board>(&contents)) {
        playFrom(*position);
    } else {
        const Opened outcome = m_session.open(std::get<Journal>(contents));
        m_notices.confirm(outcome.isNew
                              ? tr("Game opened.")
                              : tr("You already have this game, so it opens where you left it."));
        emit opened();
        if (outcome.isUnclaimed)
            emit ownerUnknown();
    }
}

void ImportExport::claimOpened()
{
    m_session.library().claim(std::array{m_session.journal().header().id}, true);
}

void ImportExport::openFiles(const QList<QUrl>& urls)
{
    QStringList paths;
    for (const QUrl& url : urls)
        paths << takePath(url);
    openPaths(paths, {});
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
    if (name == m_allGames) {
        m_transfer.backUp(path);
        return false;
    }
    return exportTo(path, name,
                    !path.endsWith(GameFile::suffix) &&
                        (asReplay || ReplayFile::isNameOfOne(path)));
}

bool ImportExport::fitsReplay(const QString& name)
{
    return m_notices.attempt([&] { ReplayFile::format(m_session.library().journalOf(name)); });
}

void ImportExport::copyReplay(const QString& name)
{
    m_notices.attempt([&] {
        clipboard::copy(toQString(ReplayFile::format(m_session.library().journalOf(name))),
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
            suggestedFile(name, asReplay).fileName(),
            [this, name, asReplay](const QString& path, const std::function<void()>& onWritten) {
                if (name == m_allGames)
                    m_transfer.backUp(path, onWritten);
                else if (exportTo(path, name, asReplay))
                    onWritten();
            });
    }
}

QUrl ImportExport::suggestedFile(const QString& name, bool asReplay) const
{
    QDir folder = QDir::home();
    for (const QString& path :
         {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), m_lastFolder}) {
        if (QFileInfo(path).isDir())
            folder.setPath(path);
    }
    return QUrl::fromLocalFile(
        Disk::freshPath(folder, asReplay ? ReplayFile::suffix : GameFile::suffix,
                        name == m_allGames ? u"2048-all-games-"_s : u"2048-game-"_s));
}

QUrl ImportExport::placeToOpen() const
{
    const QDir downloads(QStandardPaths::writableLocation(QStandardPaths::DownloadLocation));
    const QUrl usual = suggestedFile({}, false);
    return m_lastFolder.isEmpty() && downloads.exists()
               ? QUrl::fromLocalFile(downloads.filePath(usual.fileName()))
               : usual;
}

QString ImportExport::gameAtRisk()
{
    return m_session.library().gameAtRisk();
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
    m_notices.attempt([&] { playFrom(GameOptions::readPosition(text)); });
}

void ImportExport::playFrom(const Board& position)
{
    m_session.startNewGame({.position = position});
    m_notices.confirm(tr("Playing from that position."));
    emit opened();
}

void ImportExport::warnOfClipboard()
{
    m_notices.warn(tr("The browser does not let this site use the clipboard."));
}

void ImportExport::openPaths(const QStringList& paths, const std::shared_ptr<QTemporaryDir>& folder)
{
    if (paths.size() == 1)
        m_notices.attempt([&] { open(GameFile::readAny(paths.first())); });
    else if (!paths.isEmpty())
        m_transfer.import({{paths.begin(), paths.end()}}, folder);
}

bool ImportExport::exportTo(const QString& path, const QString& name, bool asReplay)
{
    return m_notices.attempt([&] {
        m_session.library().exportGame(name, path, asReplay);
        m_notices.confirm(asReplay ? tr("Exported as a 2048Verse replay.") : tr("Game exported."));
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
