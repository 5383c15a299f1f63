#pragma once

#include "app/base/command_error.h"

#include <QCoreApplication>
#include <QLockFile>

namespace twenty48 {

class OpenElsewhere : public CommandError {
public:
    OpenElsewhere();
};

/// Lets one program at a time write to a data folder. A lock left by a killed program, or brought
/// from another machine, never blocks.
class WriterLock {
    Q_DECLARE_TR_FUNCTIONS(WriterLock)

public:
    explicit WriterLock(const QString& path);
    ~WriterLock();
    Q_DISABLE_COPY_MOVE(WriterLock)

    /// Takes the lock, again if its file has been removed or replaced. Returns false if it was
    /// held already. Throws OpenElsewhere, or a CommandError if the folder cannot be written to.
    bool take();

private:
    static void acquire(QLockFile& file);
    void release();

    QString m_path;
    QLockFile m_file;
    quint64 m_inode = 0;
};

} // namespace twenty48
