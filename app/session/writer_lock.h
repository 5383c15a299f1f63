#pragma once

#include "app/session/command_error.h"

#include <QCoreApplication>
#include <QLockFile>

namespace twenty48 {

class OpenElsewhere : public CommandError {
public:
    using CommandError::CommandError;
};

/// Lets one program at a time write to a data folder. A lock left by a killed one never blocks.
class WriterLock {
    Q_DECLARE_TR_FUNCTIONS(WriterLock)

public:
    explicit WriterLock(const QString& path);

    bool isHeld() const { return m_file.isLocked(); }
    /// Throws OpenElsewhere, or a CommandError if the folder cannot be written to.
    void take();

private:
    QLockFile m_file;
};

} // namespace twenty48
