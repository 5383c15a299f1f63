#include "app/base/file_stamp.h"

#include <QDateTime>
#include <QFileInfo>

namespace twenty48 {

std::optional<FileStamp> FileStamp::of(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return std::nullopt;
    return FileStamp{info.size(), info.lastModified().toMSecsSinceEpoch() * 1'000'000, 0};
}

} // namespace twenty48
