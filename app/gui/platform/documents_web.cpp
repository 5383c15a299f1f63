#include "app/base/browser_web.h"
#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "app/gui/platform/documents.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace twenty48 {

using browser::val;

// Files pass through a folder in memory, so that they are read and written as anywhere else.

Documents::Documents()
{
    browser::listen("text",
                    [this](const val& text) { emit textOffered(QString::fromEcmaString(text)); });
    browser::listen("files", [this](const val& files) {
        const auto folder = std::make_shared<QTemporaryDir>();
        QStringList paths;
        double bytes = 0;
        for (int index = 0; index < files["length"].as<int>(); ++index) {
            // Each in a folder of its own, since two may have one name.
            paths << folder->filePath(u"%1/%2"_s.arg(
                QString::number(index), QString::fromEcmaString(files[index]["name"])));
            bytes += files[index]["size"].as<double>();
        }
        const QString name =
            QFileInfo(paths.first()).fileName() + (paths.size() > 1 ? u", …"_s : QString());
        try {
            Disk::checkSize(name, static_cast<qint64>(bytes), limits::gameFile);
        } catch (const CommandError& error) {
            emit failed(error.message());
            return;
        }
        browser::await(
            browser::call<val>("copyIn", files, folder->path().toStdString()),
            [this, folder, paths](const val& /*nothing*/) { emit filesOffered(paths, folder); },
            [this, name](const QString& /*error*/) {
                emit failed(tr("The browser could not read '%1'.").arg(name));
            });
    });
}

void Documents::pick()
{
    browser::call("pickFile");
}

void Documents::save(const QString& name, const Writer& write)
{
    const auto folder = std::make_shared<QTemporaryDir>();
    write(folder->filePath(name), [folder, name] {
        browser::call("saveFile", folder->filePath(name).toStdString(), name.toStdString());
    });
}

bool Documents::canShare()
{
    return browser::call<bool>("canShare");
}

void Documents::share(const QString& text, const QByteArray& png)
{
    browser::await(
        browser::call<val>("share", text.toStdString(), QByteArray(png).toEcmaUint8Array()),
        [](const val& /*nothing*/) {},
        [this](const QString& error) {
            // That one means that the player closed the sheet.
            if (error != "AbortError"_L1)
                emit failed(tr("The browser refused to share it."));
        });
}

} // namespace twenty48
