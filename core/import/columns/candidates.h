#pragma once

#include "core/import/columns/evidence.h"

namespace hazemap::input {

DataKind kindOfShape(Shape shape);
std::optional<Layout> layoutOfShape(Shape shape);

/// The readings that the options allow, without their scores.
std::vector<Candidate> listCandidates(const Evidence& file);

} // namespace hazemap::input
