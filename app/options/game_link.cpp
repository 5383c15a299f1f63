#include "app/options/game_link.h"

#include "app/base/calendar.h"
#include "app/base/command_error.h"
#include "app/base/strings.h"
#include "app/options/game_options.h"
#include "core/notation/position.h"
#include "core/notation/shape_names.h"

#include <QScopeGuard>
#include <QUrlQuery>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

QUrlQuery parametersOf(const QString& query)
{
    // Forms write a space as a plus.
    return QUrlQuery(query.mid(query.startsWith(u'?') ? 1 : 0).replace(u'+', u' '));
}

QStringList optionsOf(const QUrlQuery& parameters)
{
    QStringList options;
    for (const QString& name : {u"seed"_s, u"size"_s, u"rules"_s, u"position"_s, u"lang"_s}) {
        if (parameters.hasQueryItem(name))
            options << u"--%1=%2"_s.arg(name, parameters.queryItemValue(name, QUrl::FullyDecoded));
    }
    if (parameters.hasQueryItem(u"daily"_s))
        options << u"--daily"_s;
    return options;
}

bool hasTilesOfItsSeed(const Game& game)
{
    Game dealt(game.setup());
    return std::ranges::all_of(game.moves(), [&dealt](const Move& move) {
        dealt.keepGoing();
        const std::optional<Turn> turn = dealt.play(move.direction);
        return turn && turn->move == move;
    });
}

} // namespace

QString GameLink::queryFor(const Game& game)
{
    const GameSetup& setup = game.setup();
    const std::string_view rules = rulesName(setup.rules);
    if (!presetRules(rules) || !hasTilesOfItsSeed(game))
        return {};
    if (const std::optional<Day> day = dayOf(setup))
        return u"?daily="_s + dateOf(*day).toString(Qt::ISODate);
    const bool isDealt = GameSetup::dealt(setup.variant(), setup.seed).start == setup.start;
    return u"?seed=%1&rules=%2&"_s.arg(QString::number(setup.seed), toQString(rules)) +
           (isDealt ? u"size="_s + toQString(formatSize(setup.start.shape()))
                    : u"position="_s + toQString(formatPosition(setup.start)));
}

GameLink::GameLink(const QString& dataDir, const QString& query)
    : m_query(query),
      m_commandLine(u"twenty48"_s,
                    QStringList{u"--data-dir"_s, dataDir} + optionsOf(parametersOf(query)))
{
}

Launch GameLink::open()
{
    const auto keep = qScopeGuard([this] { profile().settings().keepChoicesOfThisRun(); });
    const std::optional<Day> day = readDay();
    try {
        GameOptions::addTo(m_commandLine);
        std::ignore = m_commandLine.parse();
        Launch launch = GameOptions::read(m_commandLine);
        if (day)
            launch.daily = day;
        return launch;
    } catch (const CommandError& error) {
        // A link has no dashes before its names, and no --help to point to.
        throw CommandError(BadUsage, error.message().section(u'\n', 0, 0).remove(u"--"_s));
    }
}

std::optional<Day> GameLink::readDay() const
{
    const QString text = parametersOf(m_query).queryItemValue(u"daily"_s, QUrl::FullyDecoded);
    // Such as daily=1, which some apps make of a parameter without a value.
    if (text.size() <= 5)
        return std::nullopt;
    const QDate date = QDate::fromString(text.trimmed(), Qt::ISODate);
    if (!date.isValid() || date < dateOf(0))
        throw CommandError(BadUsage,
                           tr("daily takes a date such as 2027-01-31, not '%1'.").arg(text));
    const qint64 day = dateOf(0).daysTo(date);
    // It is tomorrow already for a friend further east.
    if (day > today() + 1)
        throw CommandError(BadUsage, tr("The challenge of %1 has not begun yet.").arg(text));
    return static_cast<Day>(day);
}

} // namespace twenty48
