#include "app/gui/platform/documents.h"

namespace twenty48 {

Documents::Documents() = default;

} // namespace twenty48
