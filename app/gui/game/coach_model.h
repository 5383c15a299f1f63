#pragma once

#include "app/coaching/assistant.h"
#include "app/gui/board/hint_model.h"

#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// Hints and autoplay, for QML.
class CoachModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(twenty48::HintModel* hint READ hint CONSTANT FINAL)
    Q_PROPERTY(bool autoplaying READ isAutoplaying NOTIFY autoplayingChanged FINAL)
    /// One of speedNames.
    Q_PROPERTY(QString speed READ speed WRITE setSpeed NOTIFY speedChanged FINAL)
    Q_PROPERTY(QStringList speedNames READ speedNames CONSTANT FINAL)
    Q_PROPERTY(QStringList speedTitles READ speedTitles NOTIFY speedChanged FINAL)

public:
    explicit CoachModel(Assistant& assistant);

    HintModel* hint() { return &m_hint; }
    bool isAutoplaying() const { return m_assistant.isAutoplaying(); }
    QString speed() const;
    void setSpeed(const QString& name);
    static QStringList speedNames();
    static QStringList speedTitles();

    void retranslate();

    Q_INVOKABLE void requestHint() { m_assistant.requestHint(); }
    Q_INVOKABLE void toggleAutoplay() { m_assistant.toggleAutoplay(); }
    Q_INVOKABLE void stopAutoplay() { m_assistant.stopAutoplay(); }
    Q_INVOKABLE void stop() { m_assistant.stop(); }
    Q_INVOKABLE void changeSpeed(int steps) { m_assistant.changeSpeed(steps); }

signals:
    void autoplayingChanged();
    void speedChanged();

private:
    Assistant& m_assistant;
    HintModel m_hint;
};

} // namespace twenty48
