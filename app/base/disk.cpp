#include "app/base/disk.h"

#include "app/base/command_error.h"
#include "app/base/input_limits.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QStorageInfo>

#include <cerrno>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace twenty48 {
namespace {

constexpr qint64 pieceBytes = 64 * limits::kilobyte;

// Qt has no public way to sync a file, and QSaveFile ignores a sync that fails.
void syncToDisk(const QFileDevice& file)
{
#ifdef Q_OS_WIN
    const int result = _commit(file.handle());
#else
    const int result = ::fsync(file.handle());
#endif
    // The last two come from a file system that has no way to sync.
    if (const int error = errno; result != 0 && error != EINVAL && error != ENOTSUP)
        Disk::failToWrite(file.fileName(), qt_error_string(error));
}

void openAndWrite(QFileDevice& file, QIODevice::OpenMode mode, std::string_view content)
{
    Disk::open(file, mode);
    Disk::write(file, content);
}

} // namespace

std::string Disk::read(const QString& path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        failToRead(file);
    std::string bytes;
    readRest(file, limit, bytes);
    return bytes;
}

void Disk::readRest(QFileDevice& file, qint64 limit, std::string& bytes)
{
    const qint64 size = file.size();
    checkSize(file.fileName(), size, limit);
    bytes.reserve(static_cast<std::size_t>(size));
    // In pieces, because a pipe or a device has no size to check beforehand.
    for (QByteArray piece; !(piece = file.read(pieceBytes)).isEmpty();) {
        checkSize(file.fileName(), static_cast<qint64>(bytes.size()) + piece.size(), limit);
        bytes.append(piece.constData(), static_cast<std::size_t>(piece.size()));
    }
    if (file.error() != QFile::NoError)
        failToRead(file);
}

std::string Disk::readOrEmpty(const QString& path, qint64 limit)
{
    try {
        return read(path, limit);
    } catch (const CommandError&) {
        return {};
    }
}

void Disk::replace(const QString& path, std::string_view content)
{
    QSaveFile file(path);
    openAndWrite(file, QIODevice::WriteOnly, content);
    commit(file);
}

void Disk::commit(QSaveFile& file)
{
    syncToDisk(file);
    if (!file.commit())
        failToWrite(file.fileName(), file.errorString());
}

void Disk::overwrite(const QString& path, std::string_view content)
{
    QBuffer source;
    source.setData(QByteArrayView(content).toByteArray());
    source.open(QIODevice::ReadOnly);
    copyInto(path, source);
}

void Disk::copyInto(const QString& path, QIODevice& source)
{
    QFile file(path);
    open(file, QIODevice::WriteOnly | QIODevice::Truncate);
    for (QByteArray piece; !(piece = source.read(pieceBytes)).isEmpty();)
        write(file, {piece.begin(), piece.end()});
    // Qt does not ask Android to truncate a document, so the end of a longer one would stay.
    if (isDocument(path) && file.size() > source.size() && !file.resize(source.size()))
        failToWrite(path, file.errorString());
}

bool Disk::isSpecial(const QString& path)
{
    const QFileInfo target(path);
    return isDocument(path) || (target.exists() && !target.isFile());
}

void Disk::open(QFileDevice& file, QIODevice::OpenMode mode)
{
    if (!file.open(mode))
        failToWrite(file.fileName(), file.errorString());
}

void Disk::append(const QString& path, std::string_view content)
{
    QFile file(path);
    openAndWrite(file, QIODevice::Append, content);
    syncToDisk(file);
}

void Disk::write(QFileDevice& file, std::string_view content)
{
    const qint64 written = file.write(content.data(), static_cast<qint64>(content.size()));
    if (std::cmp_not_equal(written, content.size()) || !file.flush())
        failToWrite(file.fileName(), file.errorString());
}

void Disk::sync(const QString& path)
{
    // Windows syncs only a file that is open for writing.
    QFile file(path);
    if (file.open(QIODevice::Append | QIODevice::ExistingOnly))
        syncToDisk(file);
    else if (QFileInfo(path).isWritable())
        failToWrite(path, file.errorString());
}

void Disk::syncAll(const QStringList& paths)
{
#ifdef Q_OS_LINUX
    constexpr qsizetype fewFiles = 20;
    if (QFile file(paths.value(0));
        paths.size() > fewFiles && file.open(QIODevice::ReadOnly) && ::syncfs(file.handle()) == 0)
        return;
#endif
    for (const QString& path : paths)
        sync(path);
}

void Disk::remove(const QString& path)
{
    QFile file(path);
    if (!file.remove() && file.exists()) {
        throw CommandError(BadInput, tr("Cannot remove '%1': %2.")
                                         .arg(QDir::toNativeSeparators(path),
                                              QFileInfo(QFileInfo(path).path()).isWritable()
                                                  ? file.errorString()
                                                  : tr("permission is denied")));
    }
}

QString Disk::freshPath(const QDir& folder, const QString& suffix, const QString& prefix)
{
    const QString stem =
        prefix + QDateTime::currentDateTime().toString(QStringLiteral("yyyyMMdd-HHmmss"));
    QString name = stem + suffix;
    for (int copy = 2; folder.exists(name); ++copy)
        name = stem + u'-' + QString::number(copy) + suffix;
    return folder.filePath(name);
}

QFileInfo Disk::resolve(const QString& path)
{
    std::error_code ignored;
    QFileInfo target(path);
    // The library follows no link whose target is missing, but writing to one does.
    constexpr int mostLinks = 40;
    for (int links = 0; target.isSymLink() && !target.exists() && links < mostLinks; ++links)
        target.setFile(target.symLinkTarget());
    const std::filesystem::path named(target.filePath().toStdU16String());
    const auto resolved =
        std::filesystem::weakly_canonical(std::filesystem::absolute(named, ignored), ignored);
    return QFileInfo(QString::fromStdU16String(resolved.generic_u16string()));
}

void Disk::checkSize(const QString& path, qint64 size, qint64 limit)
{
    if (size > limit) {
        throw CommandError(BadInput, tr("'%1' is too large: the limit is %2 MB.")
                                         .arg(QFileInfo(path).fileName(),
                                              QString::number(limit / limits::megabyte)));
    }
}

void Disk::failToRead(const QFileDevice& file)
{
    const QFileInfo info(file.fileName());
    if (isDocument(file.fileName())) {
        throw CommandError(BadInput,
                           tr("Cannot read '%1': %2.").arg(info.fileName(), file.errorString()));
    }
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
    if (isDocument(path)) {
        throw CommandError(BadInput,
                           tr("Cannot write '%1': %2.").arg(target.fileName(), systemMessage));
    }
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
