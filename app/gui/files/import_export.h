#pragma once

#include "app/gui/board/board_model.h"
#include "app/gui/files/transfer.h"
#include "app/gui/platform/clipboard.h"
#include "app/gui/platform/documents.h"
#include "app/storage/game_file.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

class Notices;
class Session;

/// Takes games and positions in and out, through files and the clipboard.
class ImportExport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    /// Stands for a game's name where all games are meant.
    Q_PROPERTY(QString allGames MEMBER m_allGames CONSTANT FINAL)
    /// Whether files come and go through pickFile() and saveGame(), and not by their URLs.
    Q_PROPERTY(bool usesDocuments READ usesDocuments CONSTANT FINAL)
    Q_PROPERTY(twenty48::Transfer* transfer READ transfer CONSTANT FINAL)

public:
    ImportExport(Session& session, Notices& notices);

    static bool usesDocuments() { return Documents::exist; }
    Transfer* transfer() { return &m_transfer; }
    Documents& documents() { return m_documents; }

    void open(const FileContents& contents);
    /// One becomes the game in progress, and several go to the history.
    Q_INVOKABLE void openFiles(const QList<QUrl>& urls);
    /// Returns false, and does nothing, unless the text is meant as a whole game.
    Q_INVOKABLE bool openText(const QString& text);

    // An empty name means the game in progress.
    /// Returns whether it was written, which a backup is only later. A suffix of .t48 or .vrs
    /// overrides `asReplay`.
    Q_INVOKABLE bool exportGame(const QString& name, const QUrl& url, bool asReplay = false);
    /// If not, it says why.
    Q_INVOKABLE bool fitsReplay(const QString& name);
    Q_INVOKABLE void copyReplay(const QString& name);
    Q_INVOKABLE void pickFile();
    Q_INVOKABLE void saveGame(const QString& name, bool asReplay = false);
    /// A file that does not exist yet, in the folder last used or else the player's documents.
    Q_INVOKABLE QUrl suggestedFile(const QString& name, bool asReplay) const;
    /// The same, for opening: what others have sent is in the downloads.
    Q_INVOKABLE QUrl placeToOpen() const;
    /// Makes the game in progress the player's own.
    Q_INVOKABLE void claimOpened();
    /// As Library::gameAtRisk().
    Q_INVOKABLE QString gameAtRisk();

    Q_INVOKABLE void copyPosition(const twenty48::BoardModel* model);
    /// What to do once something has been copied, or refused.
    clipboard::Outcome confirmCopy(const QString& confirmation);
    /// The clipboard's text comes through textOffered().
    Q_INVOKABLE void paste();
    Q_INVOKABLE void playPosition(const QString& text);

signals:
    /// A file or a position has become the game in progress.
    void opened();
    /// That game is from Twenty48, and only the player knows whose it is.
    void ownerUnknown();
    void textOffered(const QString& text);

private:
    void warnOfClipboard();
    void openPaths(const QStringList& paths, const std::shared_ptr<QTemporaryDir>& folder);
    bool exportTo(const QString& path, const QString& name, bool asReplay);
    void playFrom(const Board& position);
    QString takePath(const QUrl& url);

    Session& m_session;
    Notices& m_notices;
    Documents m_documents;
    Transfer m_transfer;
    /// No file can have this name.
    QString m_allGames = QStringLiteral("/");
    QString m_lastFolder;
};

} // namespace twenty48
