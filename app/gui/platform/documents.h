#pragma once

#include "app/base/platform.h"

#include <QObject>
#include <QTemporaryDir>

#include <functional>
#include <memory>

namespace twenty48 {

/// Files and text that pass between the game and other apps, on a system whose files are out of
/// the game's reach. Android and the browser each have a documents_*.cpp. A desktop has folders
/// and dialogs instead, and defines only the constructor.
class Documents : public QObject {
    Q_OBJECT

public:
    static constexpr bool exist = isAndroid || isWeb;

    /// Writes the file at the given path, now or later, and then calls `onWritten` if it could.
    using Writer = std::function<void(const QString& path, const std::function<void()>& onWritten)>;

    Documents();

    /// Has the system ask for files, which then come through filesOffered().
    void pick();
    /// Has the system find a place for a new file. `write` may be called later, or never.
    void save(const QString& name, const Writer& write);

    static bool canShare();
    /// Opens the system's share sheet.
    void share(const QString& text, const QByteArray& png);

signals:
    /// Picked, dropped, or sent by another app. If they are copies, they last as long as `folder`.
    void filesOffered(const QStringList& paths, const std::shared_ptr<QTemporaryDir>& folder);
    /// Pasted or dropped in a browser.
    void textOffered(const QString& text);
    void failed(const QString& cause);
};

} // namespace twenty48
