#pragma once

#include "app/command.h"
#include "core/download/public_examples.h"

namespace hazemap {

/// Prints the terms of --example if it has to be downloaded, and takes the answer from --accept-terms or the terminal.
Terms presentTerms(const Arguments& arguments);

} // namespace hazemap
