#pragma once

#include "app/settings/settings.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// The settings as QML properties. Choices are the words that the settings file uses.
class SettingsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(int boardSize READ boardSize WRITE setBoardSize NOTIFY changed FINAL)
    Q_PROPERTY(QString preset READ preset WRITE setPreset NOTIFY changed FINAL)
    Q_PROPERTY(int spawnCount READ spawnCount WRITE setSpawnCount NOTIFY changed FINAL)
    Q_PROPERTY(int fourPercent READ fourPercent WRITE setFourPercent NOTIFY changed FINAL)
    Q_PROPERTY(QString merging READ merging WRITE setMerging NOTIFY changed FINAL)
    Q_PROPERTY(QString scoring READ scoring WRITE setScoring NOTIFY changed FINAL)
    Q_PROPERTY(QString afterWin READ afterWin WRITE setAfterWin NOTIFY changed FINAL)
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed FINAL)
    Q_PROPERTY(QString theme READ theme WRITE setTheme NOTIFY changed FINAL)
    Q_PROPERTY(QString animation READ animation WRITE setAnimation NOTIFY changed FINAL)
    Q_PROPERTY(QString textSize READ textSize WRITE setTextSize NOTIFY changed FINAL)
    Q_PROPERTY(bool showsArrows READ showsArrows WRITE setShowsArrows NOTIFY changed FINAL)
    Q_PROPERTY(bool vibrates READ vibrates WRITE setVibrates NOTIFY changed FINAL)

    Q_PROPERTY(QStringList presetNames READ presetNames CONSTANT FINAL)
    Q_PROPERTY(QStringList presetTitles READ presetTitles NOTIFY changed FINAL)
    Q_PROPERTY(QStringList presetSummaries READ presetSummaries NOTIFY changed FINAL)
    Q_PROPERTY(QString variantTitle READ variantTitle NOTIFY changed FINAL)

    // One row slid to the left under the chosen rules, and the tiles that may then appear.
    Q_PROPERTY(QList<int> exampleBefore READ exampleBefore CONSTANT FINAL)
    Q_PROPERTY(QList<int> exampleAfter READ exampleAfter NOTIFY changed FINAL)
    Q_PROPERTY(int exampleSpawnCount READ exampleSpawnCount NOTIFY changed FINAL)
    Q_PROPERTY(int exampleFourPercent READ exampleFourPercent NOTIFY changed FINAL)
    Q_PROPERTY(bool exampleScoresTiles READ exampleScoresTiles NOTIFY changed FINAL)

public:
    explicit SettingsModel(Settings& settings);

    int boardSize() const { return m_settings.boardSize(); }
    void setBoardSize(int size) { m_settings.setBoardSize(size); }
    QString preset() const { return m_settings.preset(); }
    void setPreset(const QString& name) { m_settings.setPreset(name); }
    int spawnCount() const { return m_settings.customRules().spawnCount; }
    void setSpawnCount(int count) { setCustom(&CustomRules::spawnCount, count); }
    int fourPercent() const { return m_settings.customRules().fourPercent; }
    void setFourPercent(int percent) { setCustom(&CustomRules::fourPercent, percent); }
    QString merging() const;
    void setMerging(const QString& name);
    QString scoring() const;
    void setScoring(const QString& name);
    QString afterWin() const;
    void setAfterWin(const QString& name);
    QString language() const;
    void setLanguage(const QString& name);
    QString theme() const;
    void setTheme(const QString& name);
    QString animation() const;
    void setAnimation(const QString& name);
    QString textSize() const;
    void setTextSize(const QString& name);
    bool showsArrows() const { return m_settings.showsArrows(); }
    void setShowsArrows(bool shows) { m_settings.setShowsArrows(shows); }
    bool vibrates() const { return m_settings.vibrates(); }
    void setVibrates(bool vibrates) { m_settings.setVibrates(vibrates); }

    static QStringList presetNames();
    static QStringList presetTitles();
    static QStringList presetSummaries();
    QString variantTitle() const;

    static QList<int> exampleBefore();
    QList<int> exampleAfter() const;
    int exampleSpawnCount() const { return m_settings.variant().rules.spawnCount; }
    int exampleFourPercent() const { return m_settings.variant().rules.fourChance.percent(); }
    bool exampleScoresTiles() const { return m_settings.variant().rules.scoring == Scoring::Tiles; }

signals:
    void changed();

private:
    template <typename Value> void setCustom(Value CustomRules::* member, Value value)
    {
        CustomRules rules = m_settings.customRules();
        rules.*member = value;
        m_settings.setCustomRules(rules);
    }

    Settings& m_settings;
};

} // namespace twenty48
