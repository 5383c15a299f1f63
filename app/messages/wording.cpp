#include "app/messages/wording.h"

#include "app/base/calendar.h"
#include "app/base/strings.h"

#include <QLocale>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

struct RulesText {
    std::string_view name;
    const char* title;
    const char* summary;
};

constexpr std::array<RulesText, presets.size() + 1> rulesTexts{{
    {"classic", QT_TRANSLATE_NOOP("Wording", "Classic"),
     QT_TRANSLATE_NOOP("Wording", "One new tile a move. One in ten is a 4.")},
    {"dice", QT_TRANSLATE_NOOP("Wording", "More 4s"),
     QT_TRANSLATE_NOOP("Wording", "One new tile a move. One in six is a 4.")},
    {"double", QT_TRANSLATE_NOOP("Wording", "Double"),
     QT_TRANSLATE_NOOP("Wording", "Two new tiles a move, both 2s.")},
    {"chain", QT_TRANSLATE_NOOP("Wording", "Chain"),
     QT_TRANSLATE_NOOP("Wording", "Merged tiles merge again in the same move.")},
    {customRulesName, QT_TRANSLATE_NOOP("Wording", "Custom"),
     QT_TRANSLATE_NOOP("Wording", "Your own mix of new tiles, merging and scoring.")},
}};

const RulesText& rulesText(std::string_view name)
{
    const auto found = std::ranges::find(rulesTexts, name, &RulesText::name);
    return found == rulesTexts.end() ? rulesTexts.back() : *found;
}

} // namespace

QString Wording::rulesTitle(std::string_view name)
{
    return tr(rulesText(name).title);
}

QString Wording::rulesSummary(std::string_view name)
{
    return tr(rulesText(name).summary);
}

QString Wording::shapeTitle(Shape shape)
{
    return u"%1×%2"_s.arg(shape.rows).arg(shape.columns);
}

QString Wording::variantTitle(const Variant& variant)
{
    //: A board's size, then its rules.
    return tr("%1 %2").arg(shapeTitle(variant.shape), rulesTitle(rulesName(variant.rules)));
}

QString Wording::customDetail(const Rules& rules)
{
    if (rulesName(rules) != customRulesName)
        return {};
    const QStringList parts{
        tr("%n new tile(s)", nullptr, rules.spawnCount),
        tr("%1% fours").arg(rules.fourChance.percent()),
        rules.merging == Merging::Chain ? tr("chain merging") : tr("single merging"),
        rules.scoring == Scoring::Tiles ? tr("scored by tiles") : tr("scored by merges")};
    return parts.join(u" · "_s);
}

QString Wording::gameTitle(const GameSummary& game)
{
    const QString title =
        game.day ? tr("Daily, %1").arg(QLocale().toString(dateOf(*game.day), tr("d MMM")))
                 : variantTitle(game.variant());
    if (game.isImported)
        return title + u" · "_s + tr("Imported");
    return game.isPractice() ? title + u" · "_s + tr("Practice") : title;
}

QString Wording::statusTitle(Status status)
{
    switch (status) {
    case Status::Playing:
        return {};
    case Status::Won:
        return tr("You made 2048!");
    case Status::Ended:
        return tr("You win!");
    case Status::Stuck:
        break;
    }
    return tr("Game over");
}

QString Wording::score(Score points)
{
    return QLocale().toString(qint64{points});
}

QString Wording::describe(const BrokenRecords& records, Tile largest)
{
    if (!records.tile)
        return records.score ? tr("New best score!") : QString();
    return (records.score ? tr("New best score, and your first %1!") : tr("Your first %1!"))
        .arg(largest.value());
}

QString Wording::describe(const DailyGoal& goal)
{
    return goal.target.tile.isEmpty() ? tr("Score %1 points").arg(score(goal.target.score))
                                      : tr("Make the %1 tile").arg(goal.target.tile.value());
}

QString Wording::medalTitle(Medal medal)
{
    const std::array titles{QString(), tr("Bronze medal"), tr("Silver medal"), tr("Gold medal")};
    return titles.at(static_cast<std::size_t>(medal));
}

QString Wording::standing(const DailyGoal& goal, Peak result)
{
    const Medal medal = goal.medalOf(result);
    if (medal == Medal::Gold)
        return medalTitle(medal);
    const QString share =
        goal.target.tile.isEmpty()
            ? tr("%1 of %2 points").arg(score(result.score), score(goal.target.score))
            : tr("Made %1, and the goal is %2")
                  .arg(result.tile.value())
                  .arg(goal.target.tile.value());
    return medal == Medal::None ? share : medalTitle(medal) + u" · "_s + share;
}

QString Wording::duration(std::int64_t milliseconds)
{
    const qint64 seconds = milliseconds / 1000;
    const auto twoDigits = [](qint64 number) {
        return QString::number(number).rightJustified(2, u'0');
    };
    const QString minutes =
        seconds < 3600 ? QString::number(seconds / 60)
                       : QString::number(seconds / 3600) + u':' + twoDigits(seconds / 60 % 60);
    return minutes + u':' + twoDigits(seconds % 60);
}

QString Wording::clockTime(std::int64_t milliseconds)
{
    return duration(milliseconds) + u'.' + QString::number(milliseconds / 100 % 10);
}

QString Wording::movesNotSaved(const QString& cause)
{
    return tr("Your moves are not being saved. You can play on: saving resumes when it can.") +
           u'\n' + cause;
}

QString Wording::dataNotSaved(const QString& cause)
{
    return tr("Your moves are saved, but another file is not. Saving resumes when it can.") +
           u'\n' + cause;
}

QString Wording::settingsNotSaved(const QString& cause)
{
    return tr("Your settings are not being saved. They hold until you close the game.") + u'\n' +
           cause;
}

QString Wording::badFiles(const QStringList& fileNames)
{
    if (fileNames.isEmpty())
        return {};
    constexpr int mostNamed = 3;
    const QString names = printable(fileNames.mid(0, mostNamed).join(tr(", "))) +
                          (fileNames.size() > mostNamed ? u"…"_s : QString());
    return tr("%n saved game(s) could not be read in full: damaged, or from a newer Twenty48. Your "
              "records stand.",
              nullptr, static_cast<int>(fileNames.size())) +
           u'\n' + names;
}

QString Wording::presetNameList()
{
    QStringList names;
    for (const Preset& preset : presets)
        names << toQString(preset.name);
    //: Separates the items of a list.
    return names.join(tr(", "));
}

QString Wording::describe(const PositionError& error)
{
    const auto atCell = [&error](const QString& cause) {
        return tr("Row %1, column %2: %3").arg(error.row).arg(error.column).arg(cause);
    };
    const QString text = excerpt(error.text);
    using Code = PositionError::Code;
    switch (error.code) {
    case Code::Blank:
        return tr("The position is blank. Write it like 2,0,2/0,4,0/0,0,8.");
    case Code::UnmatchedBracket:
        return tr("A bracket in the position has no partner.");
    case Code::CodeLength:
        return tr("A position code has one character a cell, such as 16 for 4×4, but this has %1.")
            .arg(error.count);
    case Code::RowCount:
        return tr("The position has %n row(s), but a board has 3 to 8, or 2 rows of 4.", nullptr,
                  error.count);
    case Code::RowLength:
        return tr("Row %1 has %n cell(s), but this board needs %2.", nullptr, error.count)
            .arg(error.row)
            .arg(error.expected);
    case Code::MissingCell:
        return atCell(tr("the cell is missing. Write 0 for an empty cell."));
    case Code::NotANumber:
        return atCell(tr("'%1' is not a whole number.").arg(text));
    case Code::NotPowerOfTwo:
        return atCell(
            tr("%1 is not a tile. A tile is a power of two: 2, 4, 8 and so on.").arg(text));
    case Code::Ambiguous:
        return tr("This could be a %1 board or a %2 one. Write 0 in every empty cell, and remove "
                  "any row that is not part of the board.")
            .arg(shapeTitle(error.readings.front().shape()),
                 shapeTitle(error.readings.back().shape()));
    case Code::Walls:
        return tr("In an endgame table's code, f is a wall that never merges, and the game has no "
                  "walls. "
                  "Use distinct large tiles in their place: %1")
            .arg(toQString(formatPosition(error.readings.front())));
    case Code::TooLarge:
        break;
    }
    return atCell(tr("'%1' is too large. The largest tile is %2.")
                      .arg(text, QString::number(Tile::fromExponent(Tile::maxExponent).value())));
}

QString Wording::excerpt(std::string_view text)
{
    constexpr qsizetype longest = 24;
    QString result = toQString(text.substr(0, 4 * (longest + 1)));
    if (result.size() > longest)
        result = result.first(longest) + u'…';
    return printable(result).replace(u'\n', QChar::ReplacementCharacter);
}

} // namespace twenty48
