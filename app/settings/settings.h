#pragma once

#include "core/notation/names.h"
#include "core/rules/rules.h"

#include <QObject>
#include <QSize>
#include <QTimer>
#include <QVariantMap>

namespace twenty48 {

enum class AfterWin : std::uint8_t { Ask, Continue, End };
enum class Language : std::uint8_t { System, English, Chinese };
enum class Theme : std::uint8_t { System, Light, Dark };
enum class Animation : std::uint8_t { Off, Fast, Normal, Slow };
enum class TextSize : std::uint8_t { System, Normal, Large, Largest };
enum class AutoplaySpeed : std::uint8_t { Slow, Medium, Fast, Max };

inline constexpr Names<AfterWin, 3> afterWinNames{{"ask", "continue", "end"}};
inline constexpr Names<Language, 3> languageNames{{"system", "en", "zh"}};
inline constexpr Names<Theme, 3> themeNames{{"system", "light", "dark"}};
inline constexpr Names<Animation, 4> animationNames{{"off", "fast", "normal", "slow"}};
inline constexpr Names<TextSize, 4> textSizeNames{{"system", "100", "150", "200"}};
inline constexpr Names<AutoplaySpeed, 4> autoplaySpeedNames{{"slow", "medium", "fast", "max"}};

/// The player's preferences, stored as they change. A missing or garbled value reads as its
/// default, and a value out of range is never stored.
class Settings : public QObject {
    Q_OBJECT

public:
    /// A choice made on the command line holds for this run only, or until it is made again.
    enum class Keep : std::uint8_t { Always, ThisRun };

    explicit Settings(const QString& filePath);

    int boardSize() const;
    void setBoardSize(int size, Keep keep = Keep::Always);

    /// A preset's name, or customRulesName.
    QString preset() const;
    void setPreset(const QString& name, Keep keep = Keep::Always);

    CustomRules customRules() const;
    void setCustomRules(const CustomRules& rules);

    AfterWin afterWin() const;
    void setAfterWin(AfterWin afterWin);

    Language language() const;
    void setLanguage(Language language, Keep keep = Keep::Always);

    Theme theme() const;
    void setTheme(Theme theme);

    Animation animation() const;
    void setAnimation(Animation animation);

    TextSize textSize() const;
    void setTextSize(TextSize size);

    bool showsArrows() const;
    void setShowsArrows(bool shows);

    bool vibrates() const;
    void setVibrates(bool vibrates);

    AutoplaySpeed autoplaySpeed() const;
    void setAutoplaySpeed(AutoplaySpeed speed, Keep keep = Keep::Always);

    QSize windowSize() const;
    void setWindowSize(QSize size);

    /// The size and rules of the next new game.
    Variant variant() const;

    const QString& filePath() const { return m_filePath; }
    /// Why they cannot be saved, or empty. Saving is tried again every second.
    const QString& problem() const { return m_problem; }

signals:
    void problemChanged();
    void changed();
    void variantChanged();

private:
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
