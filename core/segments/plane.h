#pragma once

#include "core/segments/k_means.h"
#include "core/segments/segments.h"

namespace hazemap {

/// Lays out segments that have their shares. The start is the plane of the rows' two principal axes, each pointing
/// towards its longer tail; that depends on neither the seed nor the segments, so it fixes the orientation.
Matrix<float> canonicalPlane(const Segments& segments, const KMeans& rows);

/// Moves segments apart in the plane until each has room for its share.
void makeRoom(Matrix<float>& plane, std::span<const float> shares);

} // namespace hazemap
