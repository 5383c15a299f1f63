#include "tests/support/faults/faulty_disk.h"

#include <QFileInfo>

#include <atomic>
#include <cerrno>
#include <dlfcn.h>
#include <fcntl.h>
#include <mutex>

namespace twenty48::test {
namespace {

std::atomic<bool> isArmed = false;
thread_local int pauses = 0;
std::mutex ruleMutex;
QString watchedFolder;
FaultyDisk::Rule activeRule;

/// Sets errno if the operation is to fail.
bool fails(FileOperation operation, const char* path, int handle = -1)
{
    if (!isArmed || pauses > 0)
        return false;
    int error = 0;
    {
        const FaultyDisk::Pause pause;
        const QString name =
            handle < 0 ? QString::fromUtf8(path)
                       : QFileInfo(QString("/proc/self/fd/%1").arg(handle)).symLinkTarget();
        const std::scoped_lock lock(ruleMutex);
        if (activeRule && name.startsWith(watchedFolder))
            error = activeRule(operation, name);
    }
    if (error != 0)
        errno = error;
    return error != 0;
}

template <typename Result, typename... Arguments>
Result callLibrary(const char* name, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

FaultyDisk::FaultyDisk(const QString& folder, Rule rule)
{
    const std::scoped_lock lock(ruleMutex);
    watchedFolder = folder;
    activeRule = std::move(rule);
    isArmed = true;
}

FaultyDisk::~FaultyDisk()
{
    const std::scoped_lock lock(ruleMutex);
    isArmed = false;
    activeRule = {};
}

FaultyDisk::Rule FaultyDisk::failing(FileOperation operation, int error, const QString& ending)
{
    return [=](FileOperation asked, const QString& path) {
        return asked == operation && path.endsWith(ending) ? error : 0;
    };
}

FaultyDisk::Rule FaultyDisk::fullUntilAGameIsRemoved()
{
    return [hasRoom = false](FileOperation operation, const QString& path) mutable {
        constexpr qint64 headerBytes = 300;
        hasRoom = hasRoom || (operation == FileOperation::Remove && path.endsWith(".t48") &&
                              QFileInfo(path).size() > headerBytes);
        return operation == FileOperation::Write && !hasRoom ? ENOSPC : 0;
    };
}

FaultyDisk::Pause::Pause()
{
    ++pauses;
}

FaultyDisk::Pause::~Pause()
{
    --pauses;
}

// Each takes the library function's symbol, under a name of its own so as not to clash with the
// library's declaration.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define INTERCEPT(Result, name, parameters, failure, ...)                                          \
    Result intercept_##name parameters __asm__(#name);                                             \
    Result intercept_##name parameters                                                             \
    {                                                                                              \
        return (failure) ? Result(-1) : callLibrary<Result>(#name, __VA_ARGS__);                   \
    }
// NOLINTEND(bugprone-macro-parentheses)

using enum FileOperation;
using Path = const char*;

INTERCEPT(int, open64, (Path path, int flags, mode_t mode),
          fails((flags & O_ACCMODE) == O_RDONLY ? Read : OpenToWrite, path), path, flags, mode)
INTERCEPT(int, open, (Path path, int flags, mode_t mode),
          fails((flags & O_ACCMODE) == O_RDONLY ? Read : OpenToWrite, path), path, flags, mode)
INTERCEPT(ssize_t, read, (int file, void* bytes, size_t count), fails(Read, nullptr, file), file,
          bytes, count)
INTERCEPT(int, fsync, (int file), fails(Sync, nullptr, file), file)
INTERCEPT(int, fdatasync, (int file), fails(Sync, nullptr, file), file)
INTERCEPT(int, ftruncate64, (int file, off64_t size), fails(Resize, nullptr, file), file, size)
INTERCEPT(int, stat, (Path path, void* status), fails(Look, path), path, status)
INTERCEPT(int, statx, (int at, Path path, int flags, unsigned mask, void* status),
          fails(Look, path), at, path, flags, mask, status)
INTERCEPT(int, rename, (Path from, Path to), fails(Rename, to), from, to)
INTERCEPT(int, renameat2, (int fromAt, Path from, int toAt, Path to, unsigned flags),
          fails(Rename, to), fromAt, from, toAt, to, flags)
INTERCEPT(int, linkat, (int fromAt, Path from, int toAt, Path to, int flags), fails(Rename, to),
          fromAt, from, toAt, to, flags)
INTERCEPT(int, unlink, (Path path), fails(Remove, path), path)
INTERCEPT(int, mkdir, (Path path, mode_t mode), fails(MakeFolder, path), path, mode)

ssize_t interceptWrite(int file, const void* bytes, size_t count) __asm__("write");
ssize_t interceptWrite(int file, const void* bytes, size_t count)
{
    if (!fails(Write, nullptr, file))
        return callLibrary<ssize_t>("write", file, bytes, count);
    const int error = errno;
    if (error == EIO)
        callLibrary<ssize_t>("write", file, bytes, count / 2);
    errno = error;
    return -1;
}

} // namespace twenty48::test
