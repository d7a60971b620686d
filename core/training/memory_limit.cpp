#include "core/training/memory_limit.h"

#include "core/data/memory.h"
#include "core/import/errors.h"
#include "core/output/text.h"
#include "core/training/stages.h"

#include <QLocale>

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
        const auto size = [](double count) {
            return QLocale().formattedDataSize(static_cast<qint64>(std::min(count, 1e18)), 1,
                                               QLocale::DataSizeSIFormat);
        };
        throw UserError(CoreText::tr("This needs about %1 of memory, and %2 is available. %3")
                            .arg(size(bytes), size(memory), advice));
    }
    if (2 * bytes > memory) { // no estimate counts the freed blocks that the heap would keep
        returnFreedMemory();
    }
}

} // namespace hazemap
