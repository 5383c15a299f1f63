#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QFileDevice>
#include <QFileInfo>
#include <QSaveFile>

#include <string>
#include <string_view>

namespace twenty48 {

/// File access that says, in the player's language, why it failed. Failures throw CommandError.
class Disk {
    Q_DECLARE_TR_FUNCTIONS(Disk)

public:
    /// Refuses a file of more than `limit` bytes.
    static std::string read(const QString& path, qint64 limit);
    /// Adds the rest of an open file to `bytes`, with the same limit on the whole.
    static void readRest(QFileDevice& file, qint64 limit, std::string& bytes);
    /// Empty if the file cannot be read. For files that can be rebuilt.
    static std::string readOrEmpty(const QString& path, qint64 limit);

    /// Replaces the file in one step, so that a crash leaves the old content or the new.
    static void replace(const QString& path, std::string_view content);
    /// The same, for a file that has been written in parts.
    static void commit(QSaveFile& file);
    /// Quicker, but a crash may leave it cut short. For files that can be rebuilt.
    static void overwrite(const QString& path, std::string_view content);
    /// Returns once the content is safely on the disk.
    static void append(const QString& path, std::string_view content);
    static void open(QFileDevice& file, QIODevice::OpenMode mode);
    static void write(QFileDevice& file, std::string_view content);
    /// Waits until all that was written to the file is on the disk. A missing file is no error.
    static void sync(const QString& path);
    /// The same for many files on one disk, and much quicker where the system has a call for that.
    static void syncAll(const QStringList& paths);
    /// A missing file is no error.
    static void remove(const QString& path);

    /// Whether it is one of Android's content:// URLs, which QFile opens but which are in no
    /// folder.
    static bool isDocument(const QString& path) { return path.startsWith(u"content://"); }
    /// Whether it is a document, a device or a pipe, which must be written to and not replaced.
    static bool isSpecial(const QString& path);
    /// Fills such a file from another.
    static void copyInto(const QString& path, QIODevice& source);
    /// A path in the folder that no file has yet, named by `prefix` and the present time.
    static QString freshPath(const QDir& folder, const QString& suffix,
                             const QString& prefix = QStringLiteral("2048-"));
    /// Where the path leads once all links are followed, whether or not a file is there yet.
    static QFileInfo resolve(const QString& path);

    static void checkSize(const QString& path, qint64 size, qint64 limit);
    [[noreturn]] static void failToRead(const QFileDevice& file);
    [[noreturn]] static void failToWrite(const QString& path, const QString& systemMessage);
};

} // namespace twenty48
