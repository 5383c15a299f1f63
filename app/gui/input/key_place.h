#pragma once

class QKeyEvent;

namespace twenty48 {

/// The Qt::Key that a US keyboard has in the pressed key's place. For a key outside the rows of
/// digits and letters, or an event that came from no keyboard, it is the event's own key.
int keyByPlace(const QKeyEvent& event);

/// The key that was typed. For a letter of another script, it is the Latin one in its place, which
/// such keyboards print beside it.
int latinKey(const QKeyEvent& event);

} // namespace twenty48
