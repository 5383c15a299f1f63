#include "app/options/command_line.h"

#include "app/base/application.h"
#include "app/base/command_error.h"
#include "app/base/strings.h"
#include "app/messages/wording.h"
#include "core/notation/text.h"

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

// Qt's own catalogues may not be installed, so ours carries what its parser says.
[[maybe_unused]] constexpr std::array parserMessages{
    QT_TRANSLATE_NOOP("QCommandLineParser", "Usage: %1"),
    QT_TRANSLATE_NOOP("QCommandLineParser", "[options]"),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Options:"),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Arguments:"),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Unknown option '%1'."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Unknown options: %1."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Missing value after '%1'."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Unexpected value after '%1'."),
};

/// Reads one option before the others are known.
QString peek(const QStringList& arguments, const QString& option)
{
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOption({option, {}, u"value"_s});
    parser.parse(QStringList{QString()} + arguments);
    return parser.value(option);
}

/// No option's name has a space, a comma or a bar in it, but a board that begins with a dash has.
QStringList withBoardsAsOperands(QStringList arguments)
{
    const auto isBoard = [](const QString& argument) {
        const QStringView start(
            argument.begin(), std::ranges::find_if(argument, [](QChar c) { return c.isLetter(); }));
        return start.startsWith(u'-') && std::ranges::any_of(start, [](QChar c) {
                   return c.isSpace() || c == u',' || c == u'|';
               });
    };
    for (qsizetype index = 0; index < arguments.size() && arguments[index] != u"--"; ++index) {
        if (isBoard(arguments[index]))
            arguments[index].prepend(u'\n');
    }
    return arguments;
}

/// Takes a locale's name too, such as zh_CN. Empty if the game does not speak it.
QString parseLanguage(const QString& name)
{
    const QString code = name.toLower().replace(u'-', u'_').section(u'_', 0, 0);
    return code == systemLanguage || findLanguage(code) ? code : QString();
}

} // namespace

CommandLine::CommandLine(QString name, QStringList arguments)
    : m_name(std::move(name)),
      m_arguments(withBoardsAsOperands(std::move(arguments))),
      m_profile(peek(m_arguments, u"data-dir"_s), parseLanguage(peek(m_arguments, u"lang"_s)))
{
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
}

void CommandLine::setDescription(const QString& description)
{
    m_parser.setApplicationDescription(description);
}

void CommandLine::addOption(const QString& name, const QString& description,
                            const QString& valueName)
{
    m_parser.addOption({name, description, valueName});
}

void CommandLine::addOperand(const QString& syntax, const QString& description)
{
    m_parser.addPositionalArgument(QString(syntax).remove(u'[').remove(u']').remove(u'.'),
                                   description, syntax);
    m_mostOperands = syntax.endsWith(u"...") ? m_arguments.size() : 1;
}

bool CommandLine::parse()
{
    const QStringList codes = listLanguages(&Language::code);
    addOption(u"data-dir"_s, tr("Keep all data in DIR, not the usual place."), u"DIR"_s);
    addOption(u"lang"_s, tr("Language for this run."), codes.join(u'|'));
    addOption(u"version"_s, tr("Show the version."));
    m_parser.addOption({{u"h"_s, u"help"_s}, tr("Show this help.")});

    if (!m_parser.parse(QStringList{m_name} + m_arguments))
        reject(m_parser.errorText());
    if (isSet(u"lang"_s) && parseLanguage(value(u"lang"_s)).isEmpty()) {
        reject(
            tr("--lang takes %1 or %2, not '%3'.")
                .arg(codes.first(codes.size() - 1).join(u", "_s), codes.last(), value(u"lang"_s)));
    }
    if (isSet(u"help"_s)) {
        printLine(helpText());
        return false;
    }
    if (isSet(u"version"_s)) {
        printLine(u"Twenty48 "_s + QCoreApplication::applicationVersion());
        return false;
    }

    if (isSet(u"data-dir"_s)) {
        const QFileInfo dataDir(value(u"data-dir"_s));
        if (dataDir.filePath().isEmpty() || (dataDir.exists() && !dataDir.isDir()))
            reject(tr("--data-dir takes a folder, and '%1' is not one.").arg(dataDir.filePath()));
    }
    const QStringList extra = m_parser.positionalArguments().mid(m_mostOperands);
    if (!extra.isEmpty())
        reject(tr("Unexpected argument '%1'.").arg(extra.first()));
    return true;
}

quint64 CommandLine::number(const QString& option, quint64 lowest, quint64 highest) const
{
    const auto number = parseNumber<quint64>(value(option).trimmed().toStdString());
    if (!number || *number < lowest || *number > highest) {
        reject(tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                   .arg(option, QString::number(lowest), QString::number(highest), value(option)));
    }
    return *number;
}

Rules CommandLine::preset(const QString& option) const
{
    const auto rules = presetRules(value(option).toLower().toStdString());
    if (!rules) {
        reject(tr("--%1 takes one of %2, not '%3'.")
                   .arg(option, Wording::presetNameList(), value(option)));
    }
    return *rules;
}

void CommandLine::reject(const QString& mistake) const
{
    throw CommandError(BadUsage, mistake + u'\n' + tr("For help, run: %1 --help").arg(m_name));
}

QString CommandLine::helpText() const
{
    // Qt names the program by its path, and knows nothing of the command after it.
    QString text = m_parser.helpText().trimmed();
    const QString program = QCoreApplication::arguments().value(0);
    return text.replace(text.indexOf(program), program.size(), m_name);
}

} // namespace twenty48
