#pragma once

#include "app/base/strings.h"
#include "app/settings/languages.h"
#include "app/settings/setting_macros.h"
#include "core/notation/names.h"
#include "core/rules/rules.h"

#include <QObject>
#include <QSize>
#include <QTimer>
#include <QVariantMap>

namespace twenty48 {

enum class AfterWin : std::uint8_t { Ask, Continue, End };
enum class Theme : std::uint8_t { System, Light, Dark };
enum class Palette : std::uint8_t { Jewel, Cream };
enum class Animation : std::uint8_t { Off, Fast, Normal, Slow };
enum class TextSize : std::uint8_t { System, Normal, Large, Largest };
enum class AutoplaySpeed : std::uint8_t { Slow, Medium, Fast, Max };

inline constexpr Names<AfterWin, 3> afterWinNames{{"ask", "continue", "end"}};
inline constexpr Names<Theme, 3> themeNames{{"system", "light", "dark"}};
inline constexpr Names<Palette, 2> paletteNames{{"jewel", "cream"}};
inline constexpr Names<Animation, 4> animationNames{{"off", "fast", "normal", "slow"}};
inline constexpr Names<TextSize, 4> textSizeNames{{"system", "100", "150", "200"}};
inline constexpr Names<AutoplaySpeed, 4> autoplaySpeedNames{{"slow", "medium", "fast", "max"}};

/// The player's preferences, stored as they change.
class Settings : public QObject {
    Q_OBJECT

public:
    /// A choice made on the command line holds for this run only, or until it is made again.
    enum class Keep : std::uint8_t { Always, ThisRun };

    explicit Settings(const QString& filePath);

    // Every release must read what earlier ones saved: never rename a key or change what it means.
    /// As formatSize() writes it.
    TWENTY48_WORD(boardSize, BoardSize, "game/size", isBoardSize, "4")
    /// A preset's name, or customRulesName.
    TWENTY48_WORD(preset, Preset, "game/rules", isRulesName, "classic")
    TWENTY48_CHOICE(afterWin, AfterWin, "game/after2048", afterWinNames, AfterWin::Ask)

    TWENTY48_NUMBER(spawnCount, SpawnCount, "custom/spawns", 1, Rules::maxSpawnCount, 1)
    TWENTY48_NUMBER(fourPercent, FourPercent, "custom/fourPercent", 0, 100, 10)
    TWENTY48_CHOICE(merging, Merging, "custom/merging", mergingNames, Merging::Once)
    TWENTY48_CHOICE(scoring, Scoring, "custom/scoring", scoringNames, Scoring::Merges)

    /// A language's code, or systemLanguage.
    TWENTY48_WORD(language, Language, "interface/language", isLanguageChoice, systemLanguage)
    TWENTY48_CHOICE(theme, Theme, "interface/theme", themeNames, Theme::System)
    TWENTY48_CHOICE(palette, Palette, "interface/palette", paletteNames, Palette::Jewel)
    TWENTY48_CHOICE(animation, Animation, "interface/animation", animationNames, Animation::Normal)
    TWENTY48_CHOICE(textSize, TextSize, "interface/textSize", textSizeNames, TextSize::System)
    TWENTY48_FLAG(showsArrows, ShowsArrows, "interface/arrows")
    TWENTY48_FLAG(showsClock, ShowsClock, "interface/clock")
    /// The tile at which the clock's race ends, or 0 for none.
    TWENTY48_NUMBER(raceTile, RaceTile, "interface/raceTo", 0, 65536, 0)
    TWENTY48_FLAG(vibrates, Vibrates, "interface/vibrate")
    TWENTY48_FLAG(playsSounds, PlaysSounds, "interface/sound")
    /// Whether an ordinary game becomes assisted without a question.
    TWENTY48_FLAG(assistsUnasked, AssistsUnasked, "coach/assistUnasked")

    /// Whether the coach stops the game at a mistake.
    TWENTY48_FLAG(coachesGames, CoachesGames, "coach/coachGames")
    TWENTY48_CHOICE(autoplaySpeed, AutoplaySpeed, "coach/speed", autoplaySpeedNames,
                    AutoplaySpeed::Slow)

    /// Whether the player has been told that the browser may delete the saves.
    TWENTY48_FLAG(knowsOfEviction, KnowsOfEviction, "browser/knowsOfEviction")

    TWENTY48_NUMBER(windowWidth, WindowWidth, "window/width", 320, 16384, 480)
    TWENTY48_NUMBER(windowHeight, WindowHeight, "window/height", 320, 16384, 700)

    Shape shape() const;
    void setShape(Shape shape, Keep keep = Keep::Always);
    CustomRules customRules() const { return {spawnCount(), fourPercent(), merging(), scoring()}; }
    QSize windowSize() const { return {windowWidth(), windowHeight()}; }
    void setWindowSize(QSize size);
    /// The size and rules of the next new game.
    Variant variant() const;

    /// Stores them, as if the player had made them in the settings.
    void keepChoicesOfThisRun();

    const QString& filePath() const { return m_filePath; }
    /// Why they cannot be saved, or empty. Saving is tried again every second.
    const QString& problem() const { return m_problem; }

signals:
    void problemChanged();
    void changed();
    void variantChanged();

private:
    static bool isBoardSize(const QString& size);
    static bool isRulesName(const QString& name);
    static bool isLanguageChoice(const QString& code);

    QString read(const QString& key) const;
    int readNumber(const QString& key, int lowest, int highest, int fallback) const;
    void write(const QVariantMap& values, Keep keep = Keep::Always);
    void save();

    QString m_filePath;
    QVariantMap m_stored;
    QVariantMap m_unsaved;
    QVariantMap m_thisRun;
    QString m_problem;
    QTimer m_retryTimer;
};

} // namespace twenty48
