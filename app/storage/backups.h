#pragma once

#include "app/storage/scan.h"
#include "core/notation/backup.h"

namespace twenty48 {

/// Every game that has a move, and the results of deleted ones. Of a damaged game it takes the good
/// part. It only reads.
Backup collectBackup(const DataFolder& folder, ScanRequest request = {});

/// Adds what the scanned folder lacks, and replaces nothing. Returns the names of the games that
/// it added. For the holder of the lock. Throws CommandError, and may then be tried again.
QStringList restoreBackup(const DataFolder& folder, const Scan& scan, const Backup& backup);

} // namespace twenty48
