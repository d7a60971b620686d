#include "core/kernels/instruction_sets.h"

#include <hwy/highway.h>

namespace hazemap::kernels {

void forEachInstructionSet(const std::function<void(std::string_view name)>& visit) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        visit(hwy::TargetName(target));
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace hazemap::kernels
