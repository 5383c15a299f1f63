#pragma once

#include "app/gui/models/board_model.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

class Notices;
class Profile;
class Session;
class Journal;

/// Takes games and positions in and out, through files and the clipboard.
class ImportExport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")

public:
    ImportExport(const Profile& profile, Session& session, Notices& notices);

    void open(Journal journal);
    Q_INVOKABLE void openFile(const QUrl& url);
    /// An empty name means the game in progress. Returns whether it was written.
    Q_INVOKABLE bool exportGame(const QString& name, const QUrl& url);
    /// A file that does not exist yet, in the folder last used or else the player's documents.
    Q_INVOKABLE QUrl suggestedFile() const;
    /// Tries once more to save. Returns the name of a game whose moves closing would lose, because
    /// they are neither saved nor exported; empty if there is none.
    Q_INVOKABLE QString gameAtRisk();

    Q_INVOKABLE void copyPosition(const twenty48::BoardModel* model);
    Q_INVOKABLE static QString clipboardText();
    Q_INVOKABLE void playPosition(const QString& text);

signals:
    /// A file or a position has become the game in progress.
    void opened();

private:
    QString takePath(const QUrl& url);

    const Profile& m_profile;
    Session& m_session;
    Notices& m_notices;
    QString m_lastFolder;
    /// The size of each game's journal when it was last exported, by its name.
    QHash<QString, std::size_t> m_exported;
};

} // namespace twenty48
