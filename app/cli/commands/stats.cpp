#include "app/base/application.h"
#include "app/base/strings.h"
#include "app/cli/commands/commands.h"
#include "app/messages/wording.h"
#include "app/storage/scan.h"
#include "core/notation/names.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

QJsonObject toJson(const Totals& totals)
{
    return {{u"games"_s, totals.games},
            {u"wins"_s, totals.wins},
            {u"moves"_s, qint64{totals.moves}},
            {u"seconds"_s, qint64{totals.playedMs / 1000}}};
}

QJsonObject toJson(const VariantStatistics& entry)
{
    const Rules& rules = entry.variant.rules;
    QJsonObject json = toJson(entry.totals);
    json[u"size"] = entry.variant.shape.columns;
    json[u"rows"] = entry.variant.shape.rows;
    json[u"columns"] = entry.variant.shape.columns;
    json[u"rules"] = toQString(rulesName(rules));
    json[u"spawns"] = rules.spawnCount;
    json[u"four_chance"] = 1.0 * rules.fourChance.times() / rules.fourChance.outOf();
    json[u"merging"] = toQString(mergingNames.of(rules.merging));
    json[u"scoring"] = toQString(scoringNames.of(rules.scoring));
    json[u"best_score"] = qint64{entry.bests.unassisted.score};
    json[u"best_tile"] = entry.bests.unassisted.tile.value();
    json[u"assisted_best_score"] = qint64{entry.bests.assisted.score};
    json[u"assisted_best_tile"] = entry.bests.assisted.tile.value();
    QJsonObject bestTimes;
    for (const Split& best : entry.bestTimes.splits())
        bestTimes.insert(QString::number(best.tile.value()), qint64{best.ms});
    json[u"best_times"] = bestTimes;
    return json;
}

QString toText(const Totals& totals)
{
    return Commands::tr("Games %1   Wins %2   Moves %3   Time %4")
        .arg(totals.games)
        .arg(totals.wins)
        .arg(totals.moves)
        .arg(Wording::duration(totals.playedMs));
}

QString toText(const VariantStatistics& entry)
{
    QStringList lines{Wording::variantTitle(entry.variant),
                      Wording::customDetail(entry.variant.rules), toText(entry.totals)};
    const auto addBests = [&lines](const QString& pattern, Peak best) {
        if (!best.tile.isEmpty())
            lines << pattern.arg(best.score).arg(best.tile.value());
    };
    addBests(Commands::tr("Best score %1   Best tile %2"), entry.bests.unassisted);
    addBests(Commands::tr("Assisted: best score %1   best tile %2"), entry.bests.assisted);
    for (const Split& best : entry.bestTimes.splits())
        lines << Commands::tr("Best time to %1: %2")
                     .arg(best.tile.value())
                     .arg(Wording::clockTime(best.ms));
    lines.removeAll(QString());
    return lines.join(u"\n  "_s);
}

} // namespace

ExitCode Commands::stats(CommandLine& commandLine)
{
    addJsonOption(commandLine);
    if (!commandLine.parse())
        return Success;
    const Scan scan = scanFolder(commandLine.profile().dataFolder());
    if (!scan.badFiles.isEmpty())
        printError(Wording::badFiles(scan.badFiles));
    const Statistics& statistics = scan.statistics;

    if (commandLine.isSet(u"json"_s)) {
        QJsonArray records;
        for (const VariantStatistics& entry : statistics.variants)
            records << toJson(entry);
        QJsonObject json = toJson(statistics.totals);
        json[u"records"] = records;
        printJson(json);
    } else {
        printLine(toText(statistics.totals));
        for (const VariantStatistics& entry : statistics.variants)
            printLine(u'\n' + toText(entry));
    }
    return Success;
}

} // namespace twenty48
