#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace twenty48 {

/// What only the web app has to tell the player. PageEvents keeps it up to date.
class BrowserNotices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    // Each text is empty if there is nothing to say.
    Q_PROPERTY(QString download READ download NOTIFY changed FINAL)
    Q_PROPERTY(double downloadedShare READ downloadedShare NOTIFY changed FINAL)
    Q_PROPERTY(bool downloadFailed READ hasDownloadFailed NOTIFY changed FINAL)
    /// Says that the browser may delete the saves.
    Q_PROPERTY(QString eviction READ eviction NOTIFY changed FINAL)
    Q_PROPERTY(bool canInstall MEMBER m_canInstall NOTIFY changed FINAL)
    /// The most pressing text, without a figure that changes all the time.
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed FINAL)

    /// Whether the player has asked the browser to download no more than it must.
    Q_PROPERTY(bool savesData MEMBER m_savesData NOTIFY changed FINAL)

public:
    /// One that the coach is waiting for.
    struct Download {
        double share = 0;
        bool hasFailed = false;
    };

    BrowserNotices();

    void setSavesData(bool savesData)
    {
        m_savesData = savesData;
        emit changed();
    }

    QString download() const;
    double downloadedShare() const { return m_download ? m_download->share : 0; }
    bool hasDownloadFailed() const { return m_download && m_download->hasFailed; }
    QString eviction() const;
    QString spoken() const;

    void showDownload(std::optional<Download> download);
    void warnOfEviction(bool canInstall);
    Q_INVOKABLE void dismissEviction();

signals:
    void changed();
    void retryRequested();
    void installRequested();

private:
    std::optional<Download> m_download;
    bool m_warnsOfEviction = false;
    bool m_canInstall = false;
    bool m_savesData = false;
};

} // namespace twenty48
