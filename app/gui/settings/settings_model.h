#pragma once

#include "app/gui/shell/page_model.h"
#include "app/settings/settings.h"

namespace twenty48 {

/// The choices that the settings page lists, and its example of the chosen rules.
class SettingsModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Settings* settings MEMBER m_settings REQUIRED FINAL)
    Q_PROPERTY(QStringList languageCodes READ languageCodes CONSTANT FINAL)
    Q_PROPERTY(QStringList languageNames READ languageNames CONSTANT FINAL)
    Q_PROPERTY(QStringList presetNames READ presetNames CONSTANT FINAL)
    Q_PROPERTY(QStringList presetTitles READ presetTitles NOTIFY changed FINAL)
    Q_PROPERTY(QStringList presetSummaries READ presetSummaries NOTIFY changed FINAL)
    Q_PROPERTY(QString variantTitle READ variantTitle NOTIFY changed FINAL)

    // One row slid to the left under the chosen rules.
    Q_PROPERTY(QList<int> exampleBefore READ exampleBefore CONSTANT FINAL)
    Q_PROPERTY(QList<int> exampleAfter READ exampleAfter NOTIFY changed FINAL)
    Q_PROPERTY(bool exampleScoresTiles READ exampleScoresTiles NOTIFY changed FINAL)

public:
    void componentComplete() override;

    static QStringList languageCodes() { return listLanguages(&Language::code); }
    static QStringList languageNames() { return listLanguages(&Language::name); }
    static QStringList presetNames();
    static QStringList presetTitles();
    static QStringList presetSummaries();
    QString variantTitle() const;

    static QList<int> exampleBefore();
    QList<int> exampleAfter() const;
    bool exampleScoresTiles() const { return variant().rules.scoring == Scoring::Tiles; }

signals:
    void changed();

private:
    Variant variant() const { return m_settings ? m_settings->variant() : Variant(); }

    Settings* m_settings = nullptr;
};

} // namespace twenty48
