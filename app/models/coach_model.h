#pragma once

#include "app/models/direction.h"
#include "app/session/coaching.h"

#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// Hints and autoplay, for QML.
class CoachModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(bool hasHint READ hasHint NOTIFY hintChanged FINAL)
    Q_PROPERTY(
        twenty48::QmlDirection::Value bestDirection READ bestDirection NOTIFY hintChanged FINAL)
    Q_PROPERTY(QString suggestion READ suggestion NOTIFY hintChanged FINAL)
    // These three have an item for each direction, with or without a hint.
    /// -1 for a direction that is blocked.
    Q_PROPERTY(QList<int> percents READ percents NOTIFY hintChanged FINAL)
    Q_PROPERTY(QStringList verdicts READ verdicts NOTIFY hintChanged FINAL)
    Q_PROPERTY(QStringList comparisons READ comparisons NOTIFY hintChanged FINAL)

    Q_PROPERTY(bool autoplaying READ isAutoplaying NOTIFY autoplayingChanged FINAL)
    /// One of speedNames.
    Q_PROPERTY(QString speed READ speed WRITE setSpeed NOTIFY speedChanged FINAL)
    Q_PROPERTY(QStringList speedNames READ speedNames CONSTANT FINAL)
    Q_PROPERTY(QStringList speedTitles READ speedTitles NOTIFY speedChanged FINAL)

public:
    explicit CoachModel(Coaching& coaching);

    bool hasHint() const { return m_coaching.hint().has_value(); }
    QmlDirection::Value bestDirection() const;
    QString suggestion() const;
    QList<int> percents() const;
    QStringList verdicts() const;
    QStringList comparisons() const;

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
    void hintChanged();
    void autoplayingChanged();
    void speedChanged();

private:
    Advice advice() const { return m_coaching.hint().value_or(Advice()); }
    QStringList describeEach(QString (*describe)(const Advice&, Direction)) const;

    Coaching& m_coaching;
};

} // namespace twenty48
