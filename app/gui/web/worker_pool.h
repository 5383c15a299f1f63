#pragma once

namespace twenty48 {

/// Has the browser start the rest of the workers that threads run on. The main thread would hang
/// if it waited for a thread whose worker had not started, but starting all of them before the
/// first board delays it by half a second on a slow phone.
void fillWorkerPool();

} // namespace twenty48
