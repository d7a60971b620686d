#include "core/training/memory_limit.h"

#include "core/data/memory.h"
#include "core/settings/options.h"
#include "core/output/text.h"

#include <QLocale>

namespace hazemap {
namespace {

/// The most that choosing by validation tries.
constexpr double automaticComponents = 40;

double floats(double count) {
    return count * sizeof(float);
}

double mapBytes(const Settings& settings, const Dataset& data, Side side, double components) {
    // Means and variances, as given and as the trainers lay them out.
    double bytes = floats(4 * static_cast<double>(rowsOf(data, side).size()) * components);
    for (const SomMethod method : methodsOption(settings, data)) {
        const SomOptions options = somOptions(settings, data, method, side);
        bytes += floats((8.0 * options.lattice.size() + 2.0 * options.epochs) * components);
    }
    return bytes;
}

double bytesFor(const Settings& settings, const Dataset& data, const Ratings& ratings) {
    const int asked = factorOptions(settings).components;
    const double components = asked > 0 ? asked : automaticComponents;
    return floats(4 * static_cast<double>(ratings.byUser.entryCount())) +
           mapBytes(settings, data, Side::Users, components) + mapBytes(settings, data, Side::Items, components);
}

double bytesFor(const Settings& settings, const Dataset& data, const Table& table) {
    return mapBytes(settings, data, Side::Users, static_cast<double>(table.columns.size()));
}

double bytesFor(const Settings& settings, const Dataset& data, const SymbolRows& rows) {
    const GtmOptions options = gtmOptions(settings, kindOf(data));
    // Left to itself, the GTM keeps as many symbols as fit.
    const auto symbols = static_cast<double>(std::min<std::size_t>(rows.symbols().size(), options.maxSymbols));
    const double aspects = options.aspectLattice().size();
    return floats(4 * (symbols + aspects) * (options.pointLattice().size() + aspects));
}

} // namespace

double trainingBytes(const Settings& settings, const Dataset& data) {
    return std::visit([&](const auto& kind) { return bytesFor(settings, data, kind); }, data);
}

void requireMemory(double bytes, const QString& advice) {
    const auto memory = static_cast<double>(machineMemory());
    if (bytes > memory) {
        const auto size = [](double count) { return QLocale().toString(count / 1e9, 'f', 1); };
        throw UserError(CoreText::tr("This needs about %1 GB of memory, and the machine has %2 GB. %3")
                            .arg(size(bytes), size(memory), advice));
    }
}

} // namespace hazemap
