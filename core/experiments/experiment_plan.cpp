#include "core/experiments/experiment_plan.h"

#include "core/settings/options.h"
#include "core/settings/setting_values.h"
#include "core/output/text.h"

namespace hazemap {
namespace {

bool usesSom(DataKind kind) {
    return kind == DataKind::Ratings || kind == DataKind::Table;
}

QStringList normalised(const QStringList& values, const QString& key) {
    QStringList result;
    for (const QString& value : values) {
        result << Settings({{key, value}}).given().value(key);
    }
    result.removeDuplicates();
    return result;
}

QStringList defaultVariants(const Settings& settings, const Dataset& data) {
    QStringList names;
    for (const SomMethod method : methodsOption(settings, data)) {
        names << methodChoice(method).value;
    }
    return names.empty() ? QStringList(settings.value(variantKey(kindOf(data)), kindOf(data))) : names;
}

void checkKind(ExperimentKind kind, DataKind data) {
    if (kind == ExperimentKind::Paper && data != DataKind::Ratings) {
        throw UsageError(CoreText::tr("The paper's experiment needs ratings, such as MovieLens 100k."));
    }
    if (kind == ExperimentKind::Slides && usesSom(data)) {
        throw UsageError(CoreText::tr("The slides' experiment needs sequences, such as msnbc, or documents."));
    }
}

} // namespace

ExperimentPlan ExperimentPlan::paper() {
    return {.kind = ExperimentKind::Paper,
            .settings = {{"preset", "paper"}},
            .variants = {"som", "psom", "weighted"},
            .sizes = {"10x10", "15x15", "20x20", "25x25", "30x30"}};
}

ExperimentPlan ExperimentPlan::slides(const Dataset& data) {
    constexpr double testRows = 88'181;
    constexpr std::size_t trainingRows = 100'000;
    const auto rows = static_cast<double>(rowsOf(data).size());
    const double holdout = std::min(0.3, testRows / rows);
    ExperimentPlan plan{.kind = ExperimentKind::Slides,
                        .settings = {{"preset", "paper"}, {"holdout", shortestText(holdout)}},
                        .variants = variantsFor(data),
                        .sizes = {"5x5", "7x7", "10x10"}};

    for (std::size_t size = 1000; size <= trainingRows; size *= 10) {
        plan.trainSizes.push_back(size);
        if (static_cast<double>(size) >= rows * (1 - holdout)) {
            break;
        }
    }
    return plan;
}

std::vector<RunSpec> ExperimentPlan::runs(const Dataset& data) const {
    const DataKind dataKind = kindOf(data);
    checkKind(kind, dataKind);
    if (seeds < 1 || seeds > mostSeeds) {
        throw UsageError(CoreText::tr("The number of seeds must be from 1 to %L1.").arg(mostSeeds));
    }
    const QStringList allVariants =
        variants.empty() ? defaultVariants(settings, data) : normalised(variants, variantKey(dataKind));
    const QStringList allSizes =
        sizes.empty() ? QStringList(settings.value(sizeKey(dataKind), dataKind)) : normalised(sizes, sizeKey(dataKind));
    const std::vector<std::size_t> allTrainSizes = trainSizes.empty() ? std::vector<std::size_t>{0} : trainSizes;
    const std::uint64_t firstSeed = settings.value("seed", dataKind).toULongLong();

    std::vector<RunSpec> specs;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + seeds; ++seed) {
        for (const std::size_t trainSize : allTrainSizes) {
            for (const QString& size : allSizes) {
                for (const QString& variant : allVariants) {
                    specs.push_back({variant, size, trainSize, seed});
                    checkSettings(settingsOf(specs.back(), dataKind), data);
                }
            }
        }
    }
    return specs;
}

Settings ExperimentPlan::settingsOf(const RunSpec& run, DataKind data) const {
    Settings result = settings.with(
        {{variantKey(data), run.variant}, {sizeKey(data), run.size}, {"seed", QString::number(run.seed)}});
    if (!sizes.empty()) {
        result.unset("user-size");
        result.unset("item-size");
    }
    return result;
}

QString variantKey(DataKind kind) {
    return usesSom(kind) ? "methods" : "model";
}

QString sizeKey(DataKind kind) {
    return usesSom(kind) ? "size" : "aspects";
}

QStringList variantsFor(const Dataset& data) {
    if (const auto* table = std::get_if<Table>(&data); table != nullptr && table->variances.empty()) {
        return {"som"};
    }
    if (usesSom(kindOf(data))) {
        return {"som", "psom", "weighted"};
    }
    QStringList models{"gtm", "mixture", "constrained", "simplicial", "global"};
    if (kindOf(data) == DataKind::Documents) {
        models.removeOne("constrained");
    }
    return models;
}

QString variantLabel(const QString& variant, DataKind kind) {
    const std::vector<Choice>& choices = findSetting(variantKey(kind), kind)->choices;
    const auto choice = std::ranges::find(choices, variant, &Choice::value);
    return choice == choices.end() ? CoreText::tr("Factors alone") : choice->label;
}

std::vector<std::size_t> parseTrainSizes(const QString& list) {
    std::vector<std::size_t> sizes;
    for (const QString& word : list.split(u',', Qt::SkipEmptyParts)) {
        const auto size = parseInteger(word.trimmed());
        if (!size || *size < 1) {
            throw UsageError(CoreText::tr("A training size cannot be \"%1\": expected a count above 0.").arg(word));
        }
        sizes.push_back(static_cast<std::size_t>(*size));
    }
    std::ranges::sort(sizes);
    sizes.erase(std::ranges::unique(sizes).begin(), sizes.end());
    return sizes;
}

} // namespace hazemap
