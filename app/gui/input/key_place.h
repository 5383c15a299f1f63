#pragma once

class QKeyEvent;

namespace twenty48 {

/// The Qt::Key that a US keyboard has in the pressed key's place. For a key outside the three
/// letter rows, or an event that came from no keyboard, it is the event's own key.
int keyByPlace(const QKeyEvent& event);

} // namespace twenty48
