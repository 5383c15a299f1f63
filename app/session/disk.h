#pragma once

#include <QCoreApplication>
#include <QFileDevice>

#include <string>
#include <string_view>

namespace twenty48 {

/// File access that says, in the player's language, why it failed. All throw CommandError.
class Disk {
    Q_DECLARE_TR_FUNCTIONS(Disk)

public:
    static std::string read(const QString& path);
    /// Empty if the file cannot be read. For files that can be rebuilt.
    static std::string readOrEmpty(const QString& path);

    /// Replaces the file in one step, so that a crash leaves the old content or the new.
    static void replace(const QString& path, std::string_view content);
    /// Quicker, but a crash may leave it cut short. For files that can be rebuilt.
    static void overwrite(const QString& path, std::string_view content);
    /// Returns once the content is safely on the disk.
    static void append(const QString& path, std::string_view content);
    static void write(QFileDevice& file, std::string_view content);

    /// Has another thread wait until all that was written to the open file is on the disk.
    static void syncInBackground(const QFileDevice& file);

    [[noreturn]] static void failToRead(const QFileDevice& file);
    [[noreturn]] static void failToWrite(const QString& path, const QString& systemMessage);
};

} // namespace twenty48
