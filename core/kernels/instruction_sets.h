#pragma once

#include <functional>
#include <string_view>

namespace hazemap::kernels {

/// Calls `visit` once per instruction set that this machine supports, with every kernel switched to that set.
/// No kernel may run on another thread meanwhile, other than those that `visit` waits for.
void forEachInstructionSet(const std::function<void(std::string_view name)>& visit);

} // namespace hazemap::kernels
