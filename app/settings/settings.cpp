#include "app/settings/settings.h"

#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "app/base/strings.h"

#include <QSettings>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

// Saved by every release: add keys, but never rename one or change what its values mean.
constexpr auto sizeKey = "game/size"_L1;
constexpr auto presetKey = "game/rules"_L1;
constexpr auto afterWinKey = "game/after2048"_L1;
constexpr auto spawnCountKey = "custom/spawns"_L1;
constexpr auto fourPercentKey = "custom/fourPercent"_L1;
constexpr auto mergingKey = "custom/merging"_L1;
constexpr auto scoringKey = "custom/scoring"_L1;
constexpr auto languageKey = "interface/language"_L1;
constexpr auto themeKey = "interface/theme"_L1;
constexpr auto animationKey = "interface/animation"_L1;
constexpr auto textSizeKey = "interface/textSize"_L1;
constexpr auto arrowsKey = "interface/arrows"_L1;
constexpr auto vibrateKey = "interface/vibrate"_L1;
constexpr auto autoplaySpeedKey = "coach/speed"_L1;
constexpr auto widthKey = "window/width"_L1;
constexpr auto heightKey = "window/height"_L1;

bool isWithinLimit(const QString& path)
{
    return QFileInfo(path).size() <= limits::settings;
}

bool isRulesName(const QString& name)
{
    return name == toQString(customRulesName) || presetRules(name.toStdString());
}

} // namespace

Settings::Settings(const QString& filePath) : m_filePath(filePath)
{
    if (isWithinLimit(filePath)) {
        const QSettings file(filePath, QSettings::IniFormat);
        for (const QString& key : file.allKeys())
            m_stored.insert(key, file.value(key));
    }
    m_retryTimer.setSingleShot(true);
    m_retryTimer.setInterval(std::chrono::seconds(1));
    connect(&m_retryTimer, &QTimer::timeout, this, &Settings::save);
}

int Settings::boardSize() const
{
    return readNumber(sizeKey, Board::minSize, Board::maxSize, Board::defaultSize);
}

void Settings::setBoardSize(int size, Keep keep)
{
    if (Board::isValidSize(size))
        write({{sizeKey, size}}, keep);
}

QString Settings::preset() const
{
    const QString name = read(presetKey);
    return isRulesName(name) ? name : toQString(presets.front().name);
}

void Settings::setPreset(const QString& name, Keep keep)
{
    if (isRulesName(name))
        write({{presetKey, name}}, keep);
}

CustomRules Settings::customRules() const
{
    const CustomRules standard;
    return {.spawnCount = readNumber(spawnCountKey, 1, Rules::maxSpawnCount, standard.spawnCount),
            .fourPercent = readNumber(fourPercentKey, 0, 100, standard.fourPercent),
            .merging = mergingNames.find(read(mergingKey).toStdString()).value_or(standard.merging),
            .scoring =
                scoringNames.find(read(scoringKey).toStdString()).value_or(standard.scoring)};
}

void Settings::setCustomRules(const CustomRules& rules)
{
    write({{spawnCountKey, std::clamp(rules.spawnCount, 1, Rules::maxSpawnCount)},
           {fourPercentKey, std::clamp(rules.fourPercent, 0, 100)},
           {mergingKey, toQString(mergingNames.of(rules.merging))},
           {scoringKey, toQString(scoringNames.of(rules.scoring))}});
}

AfterWin Settings::afterWin() const
{
    return afterWinNames.find(read(afterWinKey).toStdString()).value_or(AfterWin::Ask);
}

void Settings::setAfterWin(AfterWin afterWin)
{
    write({{afterWinKey, toQString(afterWinNames.of(afterWin))}});
}

Language Settings::language() const
{
    return languageNames.find(read(languageKey).toStdString()).value_or(Language::System);
}

void Settings::setLanguage(Language language, Keep keep)
{
    write({{languageKey, toQString(languageNames.of(language))}}, keep);
}

Theme Settings::theme() const
{
    return themeNames.find(read(themeKey).toStdString()).value_or(Theme::System);
}

void Settings::setTheme(Theme theme)
{
    write({{themeKey, toQString(themeNames.of(theme))}});
}

Animation Settings::animation() const
{
    return animationNames.find(read(animationKey).toStdString()).value_or(Animation::Normal);
}

void Settings::setAnimation(Animation animation)
{
    write({{animationKey, toQString(animationNames.of(animation))}});
}

TextSize Settings::textSize() const
{
    return textSizeNames.find(read(textSizeKey).toStdString()).value_or(TextSize::System);
}

void Settings::setTextSize(TextSize size)
{
    write({{textSizeKey, toQString(textSizeNames.of(size))}});
}

bool Settings::showsArrows() const
{
    return read(arrowsKey) == "true"_L1;
}

void Settings::setShowsArrows(bool shows)
{
    write({{arrowsKey, shows}});
}

bool Settings::vibrates() const
{
    return read(vibrateKey) == "true"_L1;
}

void Settings::setVibrates(bool vibrates)
{
    write({{vibrateKey, vibrates}});
}

AutoplaySpeed Settings::autoplaySpeed() const
{
    return autoplaySpeedNames.find(read(autoplaySpeedKey).toStdString())
        .value_or(AutoplaySpeed::Slow);
}

void Settings::setAutoplaySpeed(AutoplaySpeed speed, Keep keep)
{
    write({{autoplaySpeedKey, toQString(autoplaySpeedNames.of(speed))}}, keep);
}

QSize Settings::windowSize() const
{
    constexpr int shortest = 320;
    constexpr int longest = 16'384;
    return {readNumber(widthKey, shortest, longest, 480),
            readNumber(heightKey, shortest, longest, 700)};
}

void Settings::setWindowSize(QSize size)
{
    if (size != windowSize())
        write({{widthKey, size.width()}, {heightKey, size.height()}});
}

Variant Settings::variant() const
{
    return {boardSize(), presetRules(preset().toStdString()).value_or(customRules().toRules())};
}

QString Settings::read(const QString& key) const
{
    return m_thisRun.value(key, m_stored.value(key)).toString();
}

int Settings::readNumber(const QString& key, int lowest, int highest, int fallback) const
{
    bool isNumber = false;
    const int number = read(key).toInt(&isNumber);
    return isNumber && number >= lowest && number <= highest ? number : fallback;
}

void Settings::write(const QVariantMap& values, Keep keep)
{
    const Variant before = variant();
    if (keep == Keep::ThisRun) {
        m_thisRun.insert(values);
    } else {
        for (const QString& key : values.keys())
            m_thisRun.remove(key);
        m_stored.insert(values);
        m_unsaved.insert(values);
        save();
    }
    emit changed();
    if (variant() != before)
        emit variantChanged();
}

void Settings::save()
{
    QString problem;
    try {
        if (!isWithinLimit(m_filePath))
            Disk::failToWrite(m_filePath, tr("it is too large to hold settings"));
        // A new one each time, because a QSettings never forgets an error.
        QSettings file(m_filePath, QSettings::IniFormat);
        for (const auto& [key, value] : m_unsaved.asKeyValueRange())
            file.setValue(key, value);
        file.sync();
        if (file.status() == QSettings::AccessError)
            Disk::failToWrite(m_filePath, tr("the system refused"));
        m_unsaved.clear();
    } catch (const CommandError& error) {
        problem = error.message();
        m_retryTimer.start();
    }
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

} // namespace twenty48
