#pragma once

#include "app/session/session.h"

namespace twenty48 {

/// Adds files to the history one by one, and keeps count. A bad file stops no other.
struct ImportTally {
    Q_DECLARE_TR_FUNCTIONS(ImportTally)

public:
    int files = 0;
    int newGames = 0;
    /// Files that held nothing new.
    int repeats = 0;
    /// Each names its file and the cause.
    QStringList failures;

    void add(const QString& path, Session& session);
    QString summary() const;
};

} // namespace twenty48
