#include "app/gui/platform/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

namespace twenty48::clipboard {

void copy(const QString& text, const Outcome& outcome)
{
    QGuiApplication::clipboard()->setText(text);
    outcome(true);
}

void copy(const QImage& picture, const Outcome& outcome)
{
    QGuiApplication::clipboard()->setImage(picture);
    outcome(true);
}

void paste(const std::function<void(const std::optional<QString>&)>& take)
{
    take(QGuiApplication::clipboard()->text());
}

} // namespace twenty48::clipboard
