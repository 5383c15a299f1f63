#pragma once

#include "app/session/command_error.h"
#include "app/session/command_line.h"

namespace twenty48 {

/// The commands of twenty48-cli, one to a source file. Each adds its options to the command line,
/// parses it and does its work.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static ExitCode dispatch(QStringList arguments);

    static ExitCode play(CommandLine& commandLine);
    static ExitCode show(CommandLine& commandLine);
    static ExitCode exportGame(CommandLine& commandLine);
    static ExitCode stats(CommandLine& commandLine);
    static ExitCode slide(CommandLine& commandLine);

private:
    static void addJsonOption(CommandLine& commandLine);
    static void printJson(const QJsonObject& json);
};

} // namespace twenty48
