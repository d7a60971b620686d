#include "core/training/memory_limit.h"

#include "core/data/memory.h"
#include "core/import/errors.h"
#include "core/import/size_text.h"
#include "core/output/text.h"
#include "core/training/stages.h"

namespace hazemap {

double peakBytes(const Dataset& data, const Options& options, std::span<const StagePlan> stages) {
    constexpr double smallThings = 8e6;
    double kept = smallThings + holdoutBytes(data, options);
    double peak = 0;
    for (const StagePlan& plan : stages) {
        peak = std::max(peak, kept + plan.memory.peak);
        kept += plan.memory.kept;
    }
    return peak;
}

void requireMemory(double bytes, const QString& advice) {
    const auto memory = static_cast<double>(availableMemory());
    if (bytes > memory) {
        throw UserError(CoreText::tr("This needs about %1 of memory, and %2 is available. %3")
                            .arg(sizeText(bytes), sizeText(memory), advice));
    }
    if (2 * bytes > memory) { // no estimate counts the freed blocks that the heap would keep
        returnFreedMemory();
    }
}

} // namespace hazemap
