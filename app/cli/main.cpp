#include "app/base/application.h"
#include "app/cli/commands/commands.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr auto programName = "twenty48-cli"_L1;

struct Command {
    QLatin1StringView name;
    const char* summary;
    ExitCode (*run)(CommandLine&);
};

constexpr std::array commands{
    Command{"play"_L1,
            QT_TRANSLATE_NOOP("Commands", "Play in the terminal, or from keys in a pipe."),
            &Commands::play},
    Command{"show"_L1, QT_TRANSLATE_NOOP("Commands", "Show the game in progress."),
            &Commands::show},
    Command{"export"_L1, QT_TRANSLATE_NOOP("Commands", "Write the game in progress to a file."),
            &Commands::exportGame},
    Command{"import"_L1, QT_TRANSLATE_NOOP("Commands", "Add games and replays to the history."),
            &Commands::importGames},
    Command{"stats"_L1, QT_TRANSLATE_NOOP("Commands", "Show records and statistics."),
            &Commands::stats},
    Command{"slide"_L1, QT_TRANSLATE_NOOP("Commands", "Slide positions read from standard input."),
            &Commands::slide},
    Command{"hint"_L1, QT_TRANSLATE_NOOP("Commands", "Ask the coach for the best move."),
            &Commands::hint},
    Command{"review"_L1, QT_TRANSLATE_NOOP("Commands", "Show where a game went wrong."),
            &Commands::review},
    Command{"selfplay"_L1,
            QT_TRANSLATE_NOOP("Commands", "Have the coach play games, and sum them up."),
            &Commands::selfPlay},
    Command{"train"_L1, QT_TRANSLATE_NOOP("Commands", "Train a network for the coach."),
            &Commands::train},
    Command{"bench"_L1, QT_TRANSLATE_NOOP("Commands", "Measure the coach's speed."),
            &Commands::bench},
};

/// The command is the first word that is neither an option nor the value of one.
qsizetype commandIndex(const QStringList& arguments)
{
    const QStringList takeValues{u"--lang"_s, u"-lang"_s, u"--data-dir"_s, u"-data-dir"_s};
    qsizetype index = 0;
    while (index < arguments.size() && arguments[index].startsWith(u'-'))
        index += takeValues.contains(arguments[index]) ? 2 : 1;
    return index;
}

} // namespace

ExitCode Commands::dispatch(QStringList arguments)
{
    const qsizetype index = commandIndex(arguments);
    const QString name = arguments.value(index);
    for (const Command& command : commands) {
        if (name == command.name) {
            arguments.removeAt(index);
            CommandLine commandLine(programName + u' ' + name, arguments);
            commandLine.setDescription(tr(command.summary));
            return command.run(commandLine);
        }
    }

    CommandLine commandLine(programName, arguments);
    if (!name.isEmpty())
        commandLine.reject(tr("There is no command '%1'.").arg(name));
    QString description = tr("2048 in the terminal.") + u"\n\n"_s + tr("Commands:");
    for (const Command& command : commands)
        description += u"\n  %1  %2"_s.arg(command.name, -8).arg(tr(command.summary));
    commandLine.setDescription(description);
    commandLine.addOperand(u"COMMAND"_s, tr("Each command has its own --help."));
    if (commandLine.parse())
        commandLine.reject(tr("A command is needed."));
    return Success;
}

} // namespace twenty48

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return twenty48::runApplication(
        [] { return twenty48::Commands::dispatch(QCoreApplication::arguments().mid(1)); });
}
