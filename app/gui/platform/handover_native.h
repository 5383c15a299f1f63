#pragma once

#include <QLocalServer>

namespace twenty48 {

/// What a second launch passes to the window that has the data folder open. All may be empty.
struct Handover {
    /// The file's text and not its path, which may be a pipe or out of the other's reach.
    QByteArray file;
    /// For messages about it.
    QString name;
    QString warning;
    /// On Wayland, only with this may the window come forward.
    QByteArray activationToken = qgetenv("XDG_ACTIVATION_TOKEN");
};

/// Whether a window has the folder open. On a full disk it may have no lock to show for it.
bool hasOpenWindow(const QString& dataDir);
/// Returns whether a window has taken it.
bool handOver(const QString& dataDir, const Handover& handover);

/// Listens on a local socket that only this user can reach. For the holder of the folder's lock.
class HandoverListener : public QObject {
    Q_OBJECT

public:
    explicit HandoverListener(const QString& dataDir);

signals:
    void received(const twenty48::Handover& handover);

private:
    void read(QLocalSocket& socket);

    QLocalServer m_server;
};

} // namespace twenty48
