#include "core/kinds/kind.h"

namespace hazemap {

QString Kind::counted(const QString& form, qlonglong count, std::size_t total) {
    return count == 0 ? QString() : form.arg(count).arg(total);
}

qlonglong Kind::countUnknown(const StringList& known, const StringList& texts, std::span<const Index> entries) {
    const std::vector<Index> positions = known.findAll(texts);
    return std::ranges::count_if(entries, [&positions](Index entry) { return positions[entry] == noIndex; });
}

const std::vector<std::unique_ptr<const Kind>>& allKinds() {
    static const auto kinds = [] {
        std::array made{ratingsKind(), choicesKind(), sequencesKind(), documentsKind(), tableKind()};
        static_assert(made.size() == std::variant_size_v<Dataset>, "Every alternative of Dataset needs its Kind");
        return std::vector(std::make_move_iterator(made.begin()), std::make_move_iterator(made.end()));
    }();
    return kinds;
}

const Kind& kindFor(DataKind id) {
    return **std::ranges::find(allKinds(), id, [](const auto& kind) { return kind->id; });
}

QString unknownParts(const Dataset& known, const Dataset& other) {
    QStringList doubts = kindFor(known).misfits(known, other);
    doubts.removeAll(QString());
    return doubts.join(u' ');
}

} // namespace hazemap
