#pragma once

#include "app/base/platform.h"

#include <QObject>

#include <functional>

namespace twenty48 {

/// Files and text that pass between the game and other apps, on a system whose files are out of
/// the game's reach. Android and the browser each have a documents_*.cpp. A desktop has folders
/// and dialogs instead, and defines only the constructor.
class Documents : public QObject {
    Q_OBJECT

public:
    static constexpr bool exist = isAndroid || isWeb;

    /// Writes the file at the given path, and returns whether it could.
    using Writer = std::function<bool(const QString& path)>;

    Documents();

    /// Has the system ask for a file, which then comes through fileOffered().
    void pick();
    /// Has the system find a place for a new file. `write` may be called later, or never.
    void save(const QString& name, const Writer& write);

    static bool canShare();
    /// Opens the system's share sheet.
    void share(const QString& text, const QByteArray& png);

signals:
    /// Picked, dropped, or sent by another app. The path may be good only during this signal.
    void fileOffered(const QString& path);
    /// Pasted or dropped in a browser.
    void textOffered(const QString& text);
    void failed(const QString& cause);
};

} // namespace twenty48
