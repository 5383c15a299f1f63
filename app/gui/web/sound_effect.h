#pragma once

#include <QObject>
#include <QUrl>

namespace twenty48 {

/// Stands in for Qt Multimedia's type of this name, and plays through the browser.
class SoundEffect : public QObject {
    Q_OBJECT
    Q_PROPERTY(QUrl source MEMBER m_source WRITE setSource)

public:
    static void registerForQml();

    /// One of the program's resources.
    void setSource(const QUrl& source);
    Q_INVOKABLE void play() const;

private:
    QUrl m_source;
};

} // namespace twenty48
