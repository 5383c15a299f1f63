#pragma once

#include "core/game/ledger.h"

#include <span>
#include <string>

namespace twenty48 {

// The content of the ledger's lines, without their checksums. docs/file-formats.md has the format.

std::string formatLedgerEntry(LedgerEntry entry);
/// Skips a line that it does not understand: a later release may have written it.
Ledger parseLedger(std::span<const std::string> lines);

} // namespace twenty48
