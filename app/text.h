#pragma once

#include <QCoreApplication>

namespace hazemap {

/// The translation context of the command line.
struct AppText {
    Q_DECLARE_TR_FUNCTIONS(AppText)
};

} // namespace hazemap
