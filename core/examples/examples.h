#pragma once

#include "core/import/import.h"

namespace hazemap {

struct Example {
    QString name;        ///< As after --example.
    QString title;       ///< Translated.
    QString description; ///< Translated.
    QString icon;
};

/// The built-in examples. They are synthetic, and the same on every run.
std::vector<Example> examples();

/// Throws UsageError for an unknown name.
Imported makeExample(const QString& name);

} // namespace hazemap
