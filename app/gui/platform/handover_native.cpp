#include "app/gui/platform/handover_native.h"

#include "app/base/disk.h"
#include "app/base/input_limits.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QLocalSocket>

#ifdef Q_OS_WIN
// Not through windows.h, whose macros would reach the other files of the batch.
extern "C" __declspec(dllimport) int __stdcall AllowSetForegroundWindow(unsigned long process);
#endif

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

QString socketName(const QString& dataDir)
{
    const QByteArray digest = QCryptographicHash::hash(Disk::resolve(dataDir).filePath().toUtf8(),
                                                       QCryptographicHash::Sha256);
    const QString name = u"twenty48-"_s + QString::fromLatin1(digest.first(8).toHex());
    const QString privateFolder = qEnvironmentVariable("XDG_RUNTIME_DIR");
    return privateFolder.isEmpty() ? name : privateFolder + u'/' + name;
}

} // namespace

bool hasOpenWindow(const QString& dataDir)
{
    QLocalSocket socket;
    socket.connectToServer(socketName(dataDir));
    return socket.waitForConnected(1000);
}

bool handOver(const QString& dataDir, const Handover& handover)
{
    constexpr int patienceMs = 20'000;
    QLocalSocket socket;
    socket.connectToServer(socketName(dataDir));
    if (!socket.waitForConnected(patienceMs))
        return false;
#ifdef Q_OS_WIN
    // Only the program that the player has just started may let another come forward.
    constexpr unsigned long anyProcess = ~0UL;
    AllowSetForegroundWindow(anyProcess);
#endif
    QDataStream stream(&socket);
    stream << handover.file << handover.name << handover.warning << handover.activationToken;
    return socket.waitForReadyRead(patienceMs);
}

HandoverListener::HandoverListener(const QString& dataDir)
{
    // Any socket that is there was left by a killed program.
    const QString name = socketName(dataDir);
    QLocalServer::removeServer(name);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    m_server.listen(name);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = m_server.nextPendingConnection()) {
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { read(*socket); });
        }
    });
}

void HandoverListener::read(QLocalSocket& socket)
{
    // The file's length comes first. Waiting for all of it saves parsing it again and again.
    const QByteArray length = socket.peek(sizeof(quint32));
    qint32 fileBytes = 0;
    QDataStream header(length);
    header >> fileBytes;
    if (fileBytes > limits::savedGame)
        socket.abort();
    if (socket.bytesAvailable() < fileBytes)
        return;

    Handover handover;
    QDataStream stream(&socket);
    stream.startTransaction();
    stream >> handover.file >> handover.name >> handover.warning >> handover.activationToken;
    if (!stream.commitTransaction())
        return;
    socket.write("\n");
    socket.flush();
    // Qt takes it from there when a window asks to be activated.
    qputenv("XDG_ACTIVATION_TOKEN", handover.activationToken);
    emit received(handover);
}

} // namespace twenty48
