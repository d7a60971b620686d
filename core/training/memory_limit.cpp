#include "core/training/memory_limit.h"

#include "core/data/memory.h"
#include "core/import/errors.h"
#include "core/output/text.h"

#include <QLocale>

namespace hazemap {

void requireMemory(double bytes, const QString& advice) {
    const auto memory = static_cast<double>(machineMemory());
    if (bytes > memory) {
        const auto size = [](double count) { return QLocale().toString(count / 1e9, 'f', 1); };
        throw UserError(CoreText::tr("This needs about %1 GB of memory, and the machine has %2 GB. %3")
                            .arg(size(bytes), size(memory), advice));
    }
}

} // namespace hazemap
