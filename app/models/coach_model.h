#pragma once

#include "app/coaching/coaching.h"
#include "app/models/hint_model.h"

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
    explicit CoachModel(Coaching& coaching);

    HintModel* hint() { return &m_hint; }
    bool isAutoplaying() const { return m_coaching.isAutoplaying(); }
    QString speed() const;
    void setSpeed(const QString& name);
    static QStringList speedNames();
    static QStringList speedTitles();

    void retranslate();

    Q_INVOKABLE void requestHint() { m_coaching.requestHint(); }
    Q_INVOKABLE void toggleAutoplay() { m_coaching.toggleAutoplay(); }
    Q_INVOKABLE void stopAutoplay() { m_coaching.stopAutoplay(); }
    Q_INVOKABLE void stop() { m_coaching.stop(); }
    Q_INVOKABLE void changeSpeed(int steps) { m_coaching.changeSpeed(steps); }

signals:
    void autoplayingChanged();
    void speedChanged();

private:
    Coaching& m_coaching;
    HintModel m_hint;
};

} // namespace twenty48
