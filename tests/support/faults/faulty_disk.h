#pragma once

#include <QString>

#include <functional>

namespace twenty48::test {

enum class FileOperation : std::uint8_t {
    Look,
    Read,
    OpenToWrite,
    Write,
    Resize,
    Sync,
    Rename,
    Remove,
    MakeFolder
};

/// While one exists, it decides the fate of every file operation in and below a folder, by this
/// process. It stands in front of the C library, so Qt's own calls fail as on a real disk.
class FaultyDisk {
public:
    /// Returns the errno to fail with, or 0. A write that fails with EIO has written half.
    using Rule = std::function<int(FileOperation, const QString& path)>;

    FaultyDisk(const QString& folder, Rule rule);
    ~FaultyDisk();
    Q_DISABLE_COPY_MOVE(FaultyDisk)

    /// Fails one kind of operation, on the files whose path ends so.
    static Rule failing(FileOperation operation, int error, const QString& ending = {});
    /// Takes no bytes until a game with moves has been removed.
    static Rule fullUntilAGameIsRemoved();

    /// Lets this thread look at the files for as long as it exists.
    struct Pause {
        Pause();
        ~Pause();
        Q_DISABLE_COPY_MOVE(Pause)
    };
};

} // namespace twenty48::test
