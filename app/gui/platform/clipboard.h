#pragma once

#include <QImage>

#include <functional>

/// The system's clipboard. A browser answers later, and may refuse.
namespace twenty48::clipboard {

using Outcome = std::function<void(bool isDone)>;

void copy(const QString& text, const Outcome& outcome);
void copy(const QImage& picture, const Outcome& outcome);
/// Gives nothing if it was refused.
void paste(const std::function<void(const std::optional<QString>&)>& take);

} // namespace twenty48::clipboard
