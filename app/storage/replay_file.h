#pragma once

#include "core/notation/replays/replay.h"

#include <QCoreApplication>

namespace twenty48 {

/// Other programs' replays, in the player's words. Reading and writing throw CommandError.
class ReplayFile {
    Q_DECLARE_TR_FUNCTIONS(ReplayFile)

public:
    static constexpr QLatin1StringView suffix{".vrs"};

    static bool isNameOfOne(const QString& path)
    {
        return path.endsWith(suffix, Qt::CaseInsensitive);
    }
    /// Whether a file that starts like this is a replay, even in a format that cannot be read.
    /// Here and below, RPL1's raw bytes come as they are, and text comes decoded.
    static bool recognises(std::string_view start);
    /// Whether a whole file is 2048EndgameTablebase's record of a drill.
    static bool isTablebaseRecord(std::string_view bytes);
    /// `name` is for messages.
    static Journal parse(std::string_view content, const QString& name);
    /// As a 2048Verse replay.
    static std::string format(const Journal& journal);

private:
    static QString describe(const QString& name, const ReplayError& error);
    static QString causeAtMove(ReplayError::Code code);
};

} // namespace twenty48
