#pragma once

#include "app/storage/scan.h"

#include <QCoreApplication>

namespace twenty48 {

struct BackupReport {
    Q_DECLARE_TR_FUNCTIONS(BackupReport)

public:
    /// Those that are in it whole.
    int games = 0;
    /// Each names a file that is damaged or left out, and the cause.
    QStringList problems;
    /// Where the backup that it replaced is kept, if that may hold more.
    QString earlierBackup;
    /// If so, nothing was written.
    bool isStopped = false;

    QString summary() const;
};

/// Writes all that the folder holds to `path`. It only reads the folder, and any thread may take
/// the steps. They throw CommandError, and the file at `path` is then as it was.
std::unique_ptr<Steps<BackupReport>> beginBackup(const DataFolder& folder, const QString& path,
                                                 ScanRequest request = {});

} // namespace twenty48
