#pragma once

#include "core/import/import.h"

#include <chrono>

namespace hazemap {

struct Download {
    QString address;
    qint64 expectedBytes = 0; ///< For the progress, since not every server announces a size.
    qint64 mostBytes = 0;
    std::chrono::milliseconds longestSilence = std::chrono::seconds(30);
};

/// The program's only use of the network. Blocks, on any thread. Throws UserError, or Cancelled.
QByteArray fetch(const Download& download, const ReadControl& control = {});

} // namespace hazemap
