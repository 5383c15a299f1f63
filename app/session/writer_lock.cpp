#include "app/session/writer_lock.h"

#include "app/session/disk.h"

#include <QDir>

namespace twenty48 {

WriterLock::WriterLock(const QString& path) : m_file(path)
{
    m_file.setStaleLockTime(0);
}

void WriterLock::take()
{
    if (isHeld())
        return;
    QDir().mkpath(QFileInfo(m_file.fileName()).path());
    // Qt judges a lock by the process id in it, which may be missing or in use again. Removing the
    // file is the surer test: it fails for as long as its owner lives.
    if (m_file.tryLock() || (m_file.removeStaleLockFile() && m_file.tryLock()))
        return;
    if (m_file.error() == QLockFile::LockFailedError && QFileInfo(m_file.fileName()).isWritable() &&
        QFileInfo(QFileInfo(m_file.fileName()).path()).isWritable()) {
        throw OpenElsewhere(BadInput, tr("The game is already open in another window or terminal. "
                                         "Play it there, or close it first."));
    }
    Disk::failToWrite(m_file.fileName(), tr("the system refused"));
}

} // namespace twenty48
