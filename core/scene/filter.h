#pragma once

#include "core/project/project.h"

namespace hazemap {

/// The rows of one side that every chip keeps, ascending.
struct KeptRows {
    std::vector<Index> rows;
    QString emptiedBy; ///< The label of the chip after which none were left, if any.
};
KeptRows keptRows(std::span<const Chip> filter, Side side, std::size_t rowCount);

QString emptiedText(const KeptRows& kept);

/// The labels, as one text.
QString filterText(std::span<const Chip> filter);

/// An untrained project of the rows that the project's filter keeps, with their ids. Throws UserError if there are
/// none.
Project filteredProject(const Project& project);

/// The same of the visitors, with a row each. Throws UserError if the data has none.
Project visitorProject(const Project& project);

} // namespace hazemap
