#include "app/session/disk.h"

#include "app/session/command_error.h"

#include <QDir>
#include <QSaveFile>
#include <QStorageInfo>
#include <QThreadPool>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace twenty48 {
namespace {

// Qt has no public way to sync a file that stays open.
#ifdef Q_OS_WIN
constexpr auto duplicateHandle = _dup;
constexpr auto syncHandle = _commit;
constexpr auto closeHandle = _close;
#else
constexpr auto duplicateHandle = ::dup;
constexpr auto syncHandle = ::fsync;
constexpr auto closeHandle = ::close;
#endif

void openAndWrite(QFileDevice& file, QIODevice::OpenMode mode, std::string_view content)
{
    if (!file.open(mode))
        Disk::failToWrite(file.fileName(), file.errorString());
    Disk::write(file, content);
}

} // namespace

std::string Disk::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        failToRead(file);
    return file.readAll().toStdString();
}

std::string Disk::readOrEmpty(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

void Disk::replace(const QString& path, std::string_view content)
{
    QSaveFile file(path);
    openAndWrite(file, QIODevice::WriteOnly, content);
    if (!file.commit())
        failToWrite(path, file.errorString());
}

void Disk::overwrite(const QString& path, std::string_view content)
{
    QFile file(path);
    // Android's documents are truncated only on request.
    openAndWrite(file, QIODevice::WriteOnly | QIODevice::Truncate, content);
}

void Disk::append(const QString& path, std::string_view content)
{
    QFile file(path);
    openAndWrite(file, QIODevice::Append, content);
    syncHandle(file.handle());
}

void Disk::write(QFileDevice& file, std::string_view content)
{
    const qint64 written = file.write(content.data(), static_cast<qint64>(content.size()));
    if (std::cmp_not_equal(written, content.size()) || !file.flush())
        failToWrite(file.fileName(), file.errorString());
}

void Disk::syncInBackground(const QFileDevice& file)
{
    // A handle of its own, because the file may be closed before the thread gets to it.
    const int handle = duplicateHandle(file.handle());
    if (handle < 0)
        return;
    QThreadPool::globalInstance()->start([handle] {
        syncHandle(handle);
        closeHandle(handle);
    });
}

void Disk::failToRead(const QFileDevice& file)
{
    const QFileInfo info(file.fileName());
    const QString cause = !info.exists()       ? tr("there is no such file")
                          : info.isDir()       ? tr("it is a folder")
                          : !info.isReadable() ? tr("permission is denied")
                                               : file.errorString();
    throw CommandError(
        BadInput,
        tr("Cannot read '%1': %2.").arg(QDir::toNativeSeparators(file.fileName()), cause));
}

void Disk::failToWrite(const QString& path, const QString& systemMessage)
{
    const QFileInfo target(path);
    QFileInfo nearest(target.absoluteFilePath());
    while (!nearest.exists() && nearest.path() != nearest.filePath())
        nearest.setFile(nearest.path());
    const QStorageInfo storage(nearest.filePath());
    constexpr qint64 nearlyNothing = 65'536;

    QString cause = systemMessage;
    if (target.isDir())
        cause = tr("it is a folder");
    else if (storage.isValid() && storage.isReadOnly())
        cause = tr("the disk is read-only");
    else if (storage.bytesTotal() > 0 && storage.bytesAvailable() < nearlyNothing)
        cause = tr("the disk is full");
    else if (!nearest.isWritable())
        cause = tr("permission is denied");
    else if (!QFileInfo(target.path()).isDir())
        cause = tr("there is no such folder");
    throw CommandError(BadInput,
                       tr("Cannot write '%1': %2.").arg(QDir::toNativeSeparators(path), cause));
}

} // namespace twenty48
