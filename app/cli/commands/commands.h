#pragma once

#include "app/base/command_error.h"
#include "app/options/command_line.h"
#include "core/coach/level.h"
#include "core/coach/network/network.h"
#include "core/rules/random.h"

#include <memory>

namespace twenty48 {

class Library;
struct ImportReport;
struct ImportRequest;

inline constexpr Names<Level, 4> levelNames{{"instant", "fast", "strong", "deep"}};

/// The commands of twenty48-cli, one to a source file. Each adds its options to the command line,
/// parses it and does its work.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static ExitCode dispatch(QStringList arguments);

    static ExitCode play(CommandLine& commandLine);
    static ExitCode show(CommandLine& commandLine);
    static ExitCode exportGame(CommandLine& commandLine);
    static ExitCode importGames(CommandLine& commandLine);
    static ExitCode stats(CommandLine& commandLine);
    static ExitCode slide(CommandLine& commandLine);
    static ExitCode hint(CommandLine& commandLine);
    static ExitCode review(CommandLine& commandLine);
    static ExitCode selfPlay(CommandLine& commandLine);
    static ExitCode train(CommandLine& commandLine);
    static ExitCode bench(CommandLine& commandLine);

private:
    /// Shows its progress, and names each problem.
    static ImportReport importInto(Library& library, const ImportRequest& request);
    static ExitCode backUp(const Profile& profile, const QString& path);

    // Options that several commands take, and their values.
    static void addRulesOption(CommandLine& commandLine);
    static Rules rules(const CommandLine& commandLine);
    static void addSeedAndThreadsOptions(CommandLine& commandLine);
    static Seed seed(const CommandLine& commandLine);
    static int threads(const CommandLine& commandLine);
    static void addCoachOptions(CommandLine& commandLine);
    static std::optional<Level> level(const CommandLine& commandLine);
    static std::shared_ptr<const Network> network(const CommandLine& commandLine,
                                                  const Variant& variant);
    static void addJsonOption(CommandLine& commandLine);
    static void printJson(const QJsonObject& json);
};

} // namespace twenty48
