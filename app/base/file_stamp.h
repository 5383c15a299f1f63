#pragma once

#include <QString>

#include <optional>

namespace twenty48 {

/// Shows, without reading a file, that it has been changed or replaced.
struct FileStamp {
    qint64 size = 0;
    /// Since 1970.
    qint64 modifiedNs = 0;
    /// 0 on Windows, where an open file cannot be replaced.
    quint64 inode = 0;

    /// Nothing if there is no such file.
    static std::optional<FileStamp> of(const QString& path);

    qint64 modifiedMs() const { return modifiedNs / 1'000'000; }
    bool operator==(const FileStamp&) const = default;
};

} // namespace twenty48
