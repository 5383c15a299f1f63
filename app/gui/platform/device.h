#pragma once

#include "app/base/platform.h"

#include <QWindow>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// What the machine is like, and its state. The properties are writable so that a desktop can
/// stand in for a phone.
class Device : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// A phone or tablet: the system sizes the window, and takes swipes from its sides.
    Q_PROPERTY(bool handheld MEMBER m_isHandheld NOTIFY changed FINAL)
    /// How far from either side it takes them.
    Q_PROPERTY(int gestureEdge MEMBER m_gestureEdge NOTIFY changed FINAL)
    /// The browser owns the window, and some of the keys.
    Q_PROPERTY(bool inBrowser MEMBER m_isInBrowser CONSTANT FINAL)
    Q_PROPERTY(bool hasKeyboard MEMBER m_hasKeyboard NOTIFY changed FINAL)
    /// Whether the system is sure to have one. On a Linux desktop Qt may fall back on a dialog of
    /// its own, which can overwrite a file without asking.
    Q_PROPERTY(bool hasFileDialog MEMBER m_hasFileDialog NOTIFY changed FINAL)
    Q_PROPERTY(bool canVibrate MEMBER m_canVibrate NOTIFY changed FINAL)
    /// Whether the game was built with Qt Multimedia, or for a browser.
    Q_PROPERTY(bool canPlaySounds MEMBER m_canPlaySounds NOTIFY changed FINAL)
    Q_PROPERTY(bool prefersDark MEMBER m_prefersDark NOTIFY changed FINAL)
    Q_PROPERTY(double textScale MEMBER m_textScale NOTIFY changed FINAL)
    Q_PROPERTY(bool keepsScreenOn MEMBER m_keepsScreenOn WRITE keepScreenOn NOTIFY
                   keepsScreenOnChanged FINAL)
    /// From then on, Android may end the process without warning.
    Q_PROPERTY(bool inBackground MEMBER m_isInBackground NOTIFY changed FINAL)

public:
    explicit Device(QObject* parent = nullptr);

    /// The larger the tile that has been made, the stronger.
    Q_INVOKABLE void vibrate(int tile);
    void keepScreenOn(bool isKept);
    /// Returns whether it did. If not, Back is left to the system.
    Q_INVOKABLE static bool moveToBackground();
    /// A maximised window is maximised again afterwards.
    Q_INVOKABLE static void toggleFullScreen(QWindow* window);
    Q_INVOKABLE static void adaptSystemBars(bool isBackgroundDark);

signals:
    void changed();
    void keepsScreenOnChanged();
    void vibrated(int strength);

private:
    void readGestureEdge();

    bool m_isHandheld;
    int m_gestureEdge = 24;
    bool m_isInBrowser = isWeb;
    bool m_hasKeyboard;
    bool m_hasFileDialog;
    bool m_canVibrate;
    bool m_canPlaySounds = TWENTY48_HAS_SOUND;
    bool m_prefersDark;
    double m_textScale;
    bool m_keepsScreenOn = false;
    bool m_isInBackground = false;
};

} // namespace twenty48
