#include "app/storage/writer_lock.h"

#include "app/base/disk.h"
#include "app/base/file_stamp.h"

#include <QDir>

namespace twenty48 {

OpenElsewhere::OpenElsewhere()
    : CommandError(BadInput,
                   WriterLock::tr("The game is already open in another window or terminal. "
                                  "Play it there, or close it first."))
{
}

WriterLock::WriterLock(const QString& path) : m_path(path), m_file(path) {}

WriterLock::~WriterLock()
{
    release();
}

bool WriterLock::take()
{
    if (m_file.isLocked()) {
        const std::optional<FileStamp> stamp = FileStamp::of(m_path);
        if (stamp && (stamp->inode == m_inode || m_inode == 0))
            return false;
        // Unlocking removes the file by its name, so first make sure that it is nobody else's.
        if (stamp) {
            QLockFile probe(m_path);
            acquire(probe);
        }
        QDir().mkpath(QFileInfo(m_path).path());
        release();
    }
    acquire(m_file);
    m_inode = FileStamp::of(m_path).value_or(FileStamp()).inode;
    return true;
}

void WriterLock::release()
{
    // Qt prints a warning if it finds no file to remove.
    if (m_file.isLocked() && !QFile::exists(m_path))
        std::ignore = QFile(m_path).open(QIODevice::NewOnly);
    m_file.unlock();
}

void WriterLock::acquire(QLockFile& file)
{
    const QFileInfo folder(QFileInfo(file.fileName()).path());
    QDir().mkpath(folder.filePath());
    file.setStaleLockTime(0);
    // A backup may have brought it back read-only, and Qt could then not test it.
    if (const QFileInfo lock(file.fileName()); lock.isFile() && !lock.isWritable())
        QFile::setPermissions(lock.filePath(), lock.permissions() | QFile::WriteOwner);
    // Qt judges a lock by the process id in it, which may be missing or in use again. Removing the
    // file is the surer test: it fails for as long as its owner lives.
    if (file.tryLock() || (file.removeStaleLockFile() && file.tryLock()))
        return;
    const QFileInfo lock(file.fileName());
    if (file.error() == QLockFile::LockFailedError && lock.isFile() && lock.isWritable() &&
        folder.isWritable()) {
        throw OpenElsewhere();
    }
    Disk::failToWrite(file.fileName(), tr("the system refused"));
}

} // namespace twenty48
