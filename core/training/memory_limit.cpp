#include "core/training/memory_limit.h"

#include "core/data/memory.h"
#include "core/import/errors.h"
#include "core/output/text.h"

#include <QLocale>

namespace hazemap {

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
}

} // namespace hazemap
