#include "app/base/file_stamp.h"

#include <QFile>

#include <algorithm>
#include <sys/stat.h>

namespace twenty48 {

// QFileInfo gives no inode, and its times are too coarse and too slow to ask for at every move.
std::optional<FileStamp> FileStamp::of(const QString& path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
#ifdef Q_OS_DARWIN
    const timespec modified = status.st_mtimespec;
#else
    const timespec modified = status.st_mtim;
#endif
    constexpr qint64 latestSecond = 9'000'000'000;
    const qint64 seconds = std::clamp<qint64>(modified.tv_sec, 0, latestSecond);
    return FileStamp{status.st_size, seconds * 1'000'000'000 + modified.tv_nsec, status.st_ino};
}

} // namespace twenty48
