#pragma once

#include "app/gui/models/board_model.h"
#include "app/gui/models/import_batch.h"
#include "app/gui/platform/clipboard.h"
#include "app/gui/platform/documents.h"
#include "app/storage/game_file.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

class Notices;
class Profile;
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
    Q_PROPERTY(twenty48::ImportBatch* batch READ batch CONSTANT FINAL)

public:
    ImportExport(const Profile& profile, Session& session, Notices& notices);

    static bool usesDocuments() { return Documents::exist; }
    ImportBatch* batch() { return &m_batch; }
    Documents& documents() { return m_documents; }

    void open(FileContents contents);
    Q_INVOKABLE void openFile(const QUrl& url);
    /// One becomes the game in progress, and several go to the history.
    Q_INVOKABLE void openFiles(const QList<QUrl>& urls);
    /// Returns false, and does nothing, unless the text is meant as a whole game.
    Q_INVOKABLE bool openText(const QString& text);

    // An empty name means the game in progress.
    /// Returns whether it was written. A suffix of .t48 or .vrs overrides `asReplay`.
    Q_INVOKABLE bool exportGame(const QString& name, const QUrl& url, bool asReplay = false);
    /// If not, it says why.
    Q_INVOKABLE bool fitsReplay(const QString& name);
    Q_INVOKABLE void copyReplay(const QString& name);
    Q_INVOKABLE void pickFile();
    Q_INVOKABLE void saveGame(const QString& name, bool asReplay = false);
    /// A file that does not exist yet, in the folder last used or else the player's documents.
    Q_INVOKABLE QUrl suggestedFile(bool asReplay = false) const;
    /// Tries once more to save. Returns the name of a game whose moves closing would lose, because
    /// they are neither saved nor exported; empty if there is none.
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
    void textOffered(const QString& text);

private:
    void warnOfClipboard();
    void openPath(const QString& path);
    bool exportTo(const QString& path, const QString& name, bool asReplay);
    QString nameOrCurrent(const QString& name) const;
    QString takePath(const QUrl& url);

    const Profile& m_profile;
    Session& m_session;
    Notices& m_notices;
    Documents m_documents;
    ImportBatch m_batch;
    /// No file can have this name.
    QString m_allGames = QStringLiteral("/");
    QString m_lastFolder;
    /// The size of each game's journal when it was last exported, by its name.
    QHash<QString, std::size_t> m_exported;
};

} // namespace twenty48
