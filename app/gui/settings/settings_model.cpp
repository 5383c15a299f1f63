#include "app/gui/settings/settings_model.h"

#include "app/base/strings.h"
#include "app/messages/wording.h"
#include "core/rules/slide.h"

namespace twenty48 {
namespace {

QStringList forEachRulesName(QString (*word)(std::string_view))
{
    QStringList words;
    for (const Preset& preset : presets)
        words << word(preset.name);
    return words << word(customRulesName);
}

/// 2 0 2 4 comes out differently under the two kinds of merging.
Board exampleBoard()
{
    Board board;
    board[0] = board[2] = tileTwo;
    board[3] = tileFour;
    return board;
}

QList<int> topRow(const Board& board)
{
    QList<int> values;
    for (Cell cell = 0; cell < board.columns(); ++cell)
        values << board[cell].value();
    return values;
}

} // namespace

void SettingsModel::componentComplete()
{
    onLanguageChange(this, &SettingsModel::changed);
    connect(m_settings, &Settings::changed, this, &SettingsModel::changed);
    emit changed();
}

QStringList SettingsModel::presetNames()
{
    return forEachRulesName(toQString);
}

QStringList SettingsModel::presetTitles()
{
    return forEachRulesName(Wording::rulesTitle);
}

QStringList SettingsModel::presetSummaries()
{
    return forEachRulesName(Wording::rulesSummary);
}

QString SettingsModel::variantTitle() const
{
    return Wording::variantTitle(variant());
}

QList<int> SettingsModel::exampleBefore()
{
    return topRow(exampleBoard());
}

QList<int> SettingsModel::exampleAfter() const
{
    return topRow(slide(exampleBoard(), Direction::Left, variant().rules).board);
}

} // namespace twenty48
