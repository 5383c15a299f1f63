#pragma once

#include "app/models/board_model.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

class Notices;
class Session;

/// Takes games and positions in and out, through files and the clipboard.
class Exchange : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")

public:
    Exchange(Session& session, Notices& notices) : m_session(session), m_notices(notices) {}

    Q_INVOKABLE void openFile(const QUrl& url);
    /// An empty name means the game in progress.
    Q_INVOKABLE void exportGame(const QString& name, const QUrl& url);
    /// A file that does not exist yet, in the player's documents.
    Q_INVOKABLE static QUrl suggestedFile();

    Q_INVOKABLE void copyPosition(const twenty48::BoardModel* model);
    Q_INVOKABLE void pastePosition();
    Q_INVOKABLE void playPosition(const QString& text);

signals:
    /// A file or a position has become the game in progress.
    void opened();

private:
    Session& m_session;
    Notices& m_notices;
};

} // namespace twenty48
