#include "core/settings/options.h"

#include "core/settings/setting_values.h"
#include "core/output/text.h"

namespace hazemap {
namespace {

/// The values in force for one kind of data. A number that is "auto", or does not apply, reads as 0.
class Values {
public:
    Values(Settings settings, DataKind kind) : settings_(std::move(settings)), kind_(kind) {}

    QString text(const char* key) const { return settings_.value(key, kind_); }
    int integer(const char* key) const { return text(key).toInt(); }
    double number(const char* key) const { return text(key).toDouble(); }
    std::uint64_t seed() const { return text("seed").toULongLong(); }
    bool isPaper() const { return text("preset") == u"paper"; }

    template <typename Enum>
    Enum choice(const char* key) const {
        return findSetting(QString(key), kind_)->enumerator<Enum>(text(key));
    }

private:
    Settings settings_;
    DataKind kind_;
};

Lattice latticeOf(const Values& values, const Dataset& data, Side side) {
    const char* key = kindOf(data) == DataKind::Table ? "size" : side == Side::Users ? "user-size" : "item-size";
    const auto grid = values.choice<Grid>("grid");
    const auto topology = values.choice<Topology>("topology");
    const auto size = parseSize(values.text(key));
    return size ? Lattice{size->rows, size->cols, grid, topology}
                : defaultLattice(rowsOf(data, side).size(), grid, topology);
}

GtmSize gtmSize(const QString& text) {
    const auto size = parseSize(text);
    return size ? GtmSize{size->rows, size->cols} : GtmSize::ofCount(text.toUInt());
}

} // namespace

void checkSettings(const Settings& settings, const Dataset& data) {
    const DataKind kind = kindOf(data);
    settings.validate(kind);
    holdoutOptions(settings, data);
    methodsOption(settings, data);
    if (kind == DataKind::Sequences || kind == DataKind::Documents) {
        gtmOptions(settings, kind);
    }
}

HoldoutOptions holdoutOptions(const Settings& settings, const Dataset& data) {
    const Values values(settings, kindOf(data));
    const bool byTime = values.text("holdout-by") == u"time" && values.number("holdout") > 0;
    if (byTime && !hasTimes(data)) {
        throw UsageError(CoreText::tr("--holdout-by time needs times, and this data has none."));
    }
    return {values.number("holdout"), byTime ? HoldoutBy::Time : HoldoutBy::Random, values.seed()};
}

FactorOptions factorOptions(const Settings& settings) {
    const Values values(settings, DataKind::Ratings);
    return {.form = values.isPaper() ? FactorForm::Paper : FactorForm::Default,
            .components = values.integer("components"),
            .iterations = values.integer("iterations"),
            .seed = values.seed()};
}

Scaling scalingOption(const Settings& settings) {
    return Values(settings, DataKind::Table).choice<Scaling>("scale");
}

std::vector<SomMethod> methodsOption(const Settings& settings, const Dataset& data) {
    const Values values(settings, kindOf(data));
    const auto* table = std::get_if<Table>(&data);
    const bool hasVariances = table == nullptr || !table->variances.empty();
    QString names = values.text("methods");
    if (names == u"auto") {
        names = hasVariances ? settings.presetValue("methods", DataKind::Ratings) : "som";
    }
    if (!hasVariances && names != u"som") {
        throw UsageError(CoreText::tr("A table without --variances can only take the method som."));
    }
    std::vector<SomMethod> methods;
    for (const QString& name : names.split(u',', Qt::SkipEmptyParts)) {
        if (name != u"none") {
            methods.push_back(findSetting(u"methods")->enumerator<SomMethod>(name));
        }
    }
    return methods;
}

SomOptions somOptions(const Settings& settings, const Dataset& data, SomMethod method, Side side) {
    const Lattice lattice = latticeOf({settings, kindOf(data)}, data, side);
    // The paper has no weighted method, so its preset gives that one a lattice but no schedule.
    const Values values(method == SomMethod::Weighted ? settings.with({{"preset", "default"}}) : settings,
                        kindOf(data));
    SomOptions options = values.isPaper() ? SomOptions::paper(method, lattice) : SomOptions::defaults(method, lattice);
    options.training = values.choice<SomTraining>("training");
    options.epochs = values.integer("epochs");
    options.neighbourhood = values.choice<Neighbourhood>("neighbourhood");
    options.radiusStart = parseNumber(values.text("radius").section(u':', 0, 0));
    options.radiusEnd = parseNumber(values.text("radius").section(u':', 1, 1));
    options.learningRate = values.number("learning-rate");
    options.priorFloor = values.number("prior-floor");
    options.seed = values.seed();
    return options;
}

GtmOptions gtmOptions(const Settings& settings, DataKind kind) {
    const Values values(settings, kind);
    GtmOptions options = kind == DataKind::Documents ? GtmOptions::forDocuments() : GtmOptions::forSequences();
    options.kind = values.choice<GtmKind>("model");
    options.topology = values.choice<GtmTopology>("topology");
    options.aspects = gtmSize(values.text("aspects"));
    options.points = gtmSize(values.text("points"));
    options.order = values.text("order") == u"1" ? 1 : 0;
    options.endState = values.text("end-state") == u"on";
    options.maxSymbols = static_cast<Index>(values.integer("max-symbols"));
    options.iterations = values.integer("iterations");
    options.smoothing = values.number("smoothing");
    options.seed = values.seed();
    if (options.topology == GtmTopology::Hub && options.aspects.rows * options.aspects.cols < 2) {
        throw UsageError(CoreText::tr("A hub needs at least two aspects."));
    }
    return options;
}

} // namespace hazemap
