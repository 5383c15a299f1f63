#include "app/models/settings_model.h"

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
    for (Cell cell = 0; cell < board.size(); ++cell)
        values << board[cell].value();
    return values;
}

} // namespace

SettingsModel::SettingsModel(Settings& settings) : m_settings(settings)
{
    // The Translator connected first, so a change of language has taken effect by then.
    connect(&settings, &Settings::changed, this, &SettingsModel::changed);
}

QString SettingsModel::merging() const
{
    return toQString(mergingNames.of(m_settings.customRules().merging));
}

void SettingsModel::setMerging(const QString& name)
{
    if (const auto merging = mergingNames.find(name.toStdString()))
        setCustom(&CustomRules::merging, *merging);
}

QString SettingsModel::scoring() const
{
    return toQString(scoringNames.of(m_settings.customRules().scoring));
}

void SettingsModel::setScoring(const QString& name)
{
    if (const auto scoring = scoringNames.find(name.toStdString()))
        setCustom(&CustomRules::scoring, *scoring);
}

QString SettingsModel::afterWin() const
{
    return toQString(afterWinNames.of(m_settings.afterWin()));
}

void SettingsModel::setAfterWin(const QString& name)
{
    if (const auto afterWin = afterWinNames.find(name.toStdString()))
        m_settings.setAfterWin(*afterWin);
}

QString SettingsModel::language() const
{
    return toQString(languageNames.of(m_settings.language()));
}

void SettingsModel::setLanguage(const QString& name)
{
    if (const auto language = languageNames.find(name.toStdString()))
        m_settings.setLanguage(*language);
}

QString SettingsModel::theme() const
{
    return toQString(themeNames.of(m_settings.theme()));
}

void SettingsModel::setTheme(const QString& name)
{
    if (const auto theme = themeNames.find(name.toStdString()))
        m_settings.setTheme(*theme);
}

QString SettingsModel::animation() const
{
    return toQString(animationNames.of(m_settings.animation()));
}

void SettingsModel::setAnimation(const QString& name)
{
    if (const auto animation = animationNames.find(name.toStdString()))
        m_settings.setAnimation(*animation);
}

QString SettingsModel::textSize() const
{
    return toQString(textSizeNames.of(m_settings.textSize()));
}

void SettingsModel::setTextSize(const QString& name)
{
    if (const auto size = textSizeNames.find(name.toStdString()))
        m_settings.setTextSize(*size);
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
    return Wording::variantTitle(m_settings.variant());
}

QList<int> SettingsModel::exampleBefore()
{
    return topRow(exampleBoard());
}

QList<int> SettingsModel::exampleAfter() const
{
    return topRow(slide(exampleBoard(), Direction::Left, m_settings.variant().rules).board);
}

} // namespace twenty48
