#pragma once

#include "core/import/containers/cell_source.h"
#include "core/import/reading.h"

namespace hazemap::input {

struct Worksheet {
    QString name;
    CellSource::Opener open;
    bool isHidden = false;
};

// Each of these gives nothing for a zip of another format. Dates come in ISO 8601, and formulas as their last results.

std::vector<Worksheet> sheetsOfXlsx(const Reading& reading, const QString& path);
std::vector<Worksheet> sheetsOfOds(const Reading& reading, const QString& path);

/// A number as a spreadsheet shows it: to 15 digits, and a whole one without an exponent.
std::string spreadsheetNumber(double value);

} // namespace hazemap::input
