#pragma once

#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace twenty48 {

class Library;

/// What the window has to tell the player, apart from the game itself.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    // Each is empty if there is none.
    /// The newest warning. It stays until it is dismissed.
    Q_PROPERTY(QString warning READ warning NOTIFY changed FINAL)
    /// Says that something has worked, and soon expires.
    Q_PROPERTY(QString confirmation READ confirmation NOTIFY changed FINAL)
    /// Stands for as long as saving fails.
    Q_PROPERTY(QString saveWarning READ saveWarning NOTIFY saveWarningChanged FINAL)

public:
    explicit Notices(Library& library);

    QString warning() const { return m_warnings.value(0); }
    const QString& confirmation() const { return m_confirmation; }
    QString saveWarning() const;

    void confirm(const QString& text);
    Q_INVOKABLE void warn(const QString& text);
    /// Runs `action`. If it throws CommandError, that becomes a warning and the result is false.
    bool attempt(const std::function<void()>& action);

    Q_INVOKABLE void dismiss();
    Q_INVOKABLE void expireConfirmation();

signals:
    void changed();
    void saveWarningChanged();

private:
    void collect();

    Library& m_library;
    /// Newest first.
    QStringList m_warnings;
    /// From the last failed attempt(). The next failure or confirmation removes it.
    QString m_lastFailure;
    QString m_confirmation;
    QTimer m_expiry;
};

} // namespace twenty48
