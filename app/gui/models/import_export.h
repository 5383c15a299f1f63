#pragma once

#include "app/gui/models/board_model.h"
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

public:
    ImportExport(const Profile& profile, Session& session, Notices& notices);

    static bool usesDocuments() { return Documents::exist; }
    Documents& documents() { return m_documents; }

    void open(FileContents contents);
    Q_INVOKABLE void openFile(const QUrl& url);
    /// An empty name means the game in progress. Returns whether it was written.
    Q_INVOKABLE bool exportGame(const QString& name, const QUrl& url);
    Q_INVOKABLE void pickFile();
    Q_INVOKABLE void saveGame(const QString& name);
    /// A file that does not exist yet, in the folder last used or else the player's documents.
    Q_INVOKABLE QUrl suggestedFile() const;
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
    bool exportTo(const QString& path, const QString& name);
    QString takePath(const QUrl& url);

    const Profile& m_profile;
    Session& m_session;
    Notices& m_notices;
    Documents m_documents;
    /// No file can have this name.
    QString m_allGames = QStringLiteral("/");
    QString m_lastFolder;
    /// The size of each game's journal when it was last exported, by its name.
    QHash<QString, std::size_t> m_exported;
};

} // namespace twenty48
