#pragma once

#include "core/notation/journal.h"

#include <QMap>
#include <QString>

namespace twenty48::test {

// A data folder as another program sees it, and what such a program does to it.

/// The content of each file in and below `folder`, by its path from there.
using Snapshot = QMap<QString, QByteArray>;
Snapshot snapshotOf(const QString& folder);
void copyFolder(const QString& from, const QString& to);

/// The readable part of each file in games/, and with `includesDamaged` of those in damaged/.
std::vector<Journal> journalsIn(const Snapshot& files, bool includesDamaged = false);
/// Whether one of them has every event of `journal`.
bool holds(const std::vector<Journal>& journals, const Journal& journal);

/// The journal after that many more moves, which begin their round of directions at `first`.
QByteArray playedOn(const QByteArray& journal, int moves, int first = 0);
/// Lines count from 1.
QByteArray withLineDamaged(const QByteArray& journal, int line);

/// Writes a new file and renames it into place, as sync tools do.
void replaceFile(const QString& path, const QByteArray& content);
/// The name that Syncthing gives the losing side of a conflict.
QString conflictPath(const QString& path, int number = 1);

/// Fills a data folder with past games, as files alone.
void writePastGames(const QString& dataDir, int count, int moves);

} // namespace twenty48::test
