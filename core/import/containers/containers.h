#pragma once

#include "core/import/plan.h"

namespace hazemap::input {

// The sources that are not lines of text. Each returns false for input that is not its own; see `openSource`.

bool openDatabase(Reading& reading, Plan& plan);
bool openSpreadsheet(Reading& reading, Plan& plan);
bool openXes(Reading& reading, Plan& plan);
bool openNpy(Reading& reading, Plan& plan);

/// Whether a path is the address of a database server.
bool isServerAddress(const QString& path);

/// The first bytes of the only file of a reading, unpacked; empty where there are several files.
std::string startOfOnlyFile(Reading& reading, std::size_t count);

/// Which of `plan.sheets` to read: the one that the options or the first file name, or else the only likely one.
/// Otherwise it asks.
qsizetype chooseSheet(const Reading& reading, Plan& plan, const std::function<bool(qsizetype)>& isLikely);

} // namespace hazemap::input
