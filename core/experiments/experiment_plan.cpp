#include "core/experiments/experiment_plan.h"

#include "core/output/text.h"
#include "core/project/training_run.h"
#include "core/settings/setting_values.h"

namespace hazemap {
namespace {

QStringList normalised(const QStringList& values, const QString& key) {
    QStringList result;
    for (const QString& value : values) {
        result << Settings({{key, value}}).given().value(key);
    }
    result.removeDuplicates();
    return result;
}

void checkKind(ExperimentKind kind, Abilities data) {
    if (kind == ExperimentKind::Paper && !data.testFlag(Ability::Stars)) {
        throw UsageError(CoreText::tr("The paper's experiment needs ratings, such as MovieLens 100k."));
    }
    if (kind == ExperimentKind::Slides && data.testFlag(Ability::Neurons)) {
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
    plan.variants.removeAll(choiceOf(Method::Guided).value);

    for (std::size_t size = 1000; size <= trainingRows; size *= 10) {
        plan.trainSizes.push_back(size);
        if (static_cast<double>(size) >= rows * (1 - holdout)) {
            break;
        }
    }
    return plan;
}

std::vector<RunSpec> ExperimentPlan::runs(const Dataset& data) const {
    const Abilities abilities = kindFor(data).abilitiesOf(data);
    const Options options = settings.resolve(abilities);
    checkKind(kind, abilities);
    if (seeds < 1 || seeds > mostSeeds) {
        throw UsageError(CoreText::tr("The number of seeds must be from 1 to %L1.").arg(mostSeeds));
    }
    const QStringList allVariants = variants.empty() ? findSetting(variantKey(abilities))->textIn(options).split(u',')
                                                     : normalised(variants, variantKey(abilities));
    const QStringList allSizes = sizes.empty() ? QStringList(findSetting(sizeKey(abilities))->textIn(options))
                                               : normalised(sizes, sizeKey(abilities));
    const std::vector<std::size_t> allTrainSizes = trainSizes.empty() ? std::vector<std::size_t>{0} : trainSizes;

    std::vector<RunSpec> specs;
    for (std::uint64_t seed = options.seed; seed < options.seed + seeds; ++seed) {
        for (const std::size_t trainSize : allTrainSizes) {
            for (const QString& size : allSizes) {
                for (const QString& variant : allVariants) {
                    specs.push_back({variant, size, trainSize, seed});
                    checkSettings(settingsOf(specs.back(), abilities), data);
                }
            }
        }
    }
    return specs;
}

Settings ExperimentPlan::settingsOf(const RunSpec& run, Abilities data) const {
    Settings result = settings.with(
        {{variantKey(data), run.variant}, {sizeKey(data), run.size}, {"seed", QString::number(run.seed)}});
    if (!sizes.empty()) {
        result.unset("user-size");
        result.unset("item-size");
    }
    return result;
}

QString variantKey(Abilities data) {
    return data.testFlag(Ability::Neurons) ? "methods" : "model";
}

QString sizeKey(Abilities data) {
    return data.testFlag(Ability::Neurons) ? "size" : "aspects";
}

QStringList variantsFor(const Dataset& data) {
    const QString key = variantKey(kindFor(data).abilities);
    QStringList variants;
    for (const Choice& choice : findSetting(key)->choices) {
        try {
            checkSettings({{key, choice.value}}, data);
            variants << choice.value;
        } catch (const UsageError&) {
            continue; // it does not suit this data
        }
    }
    return variants;
}

QString variantLabel(const QString& variant) {
    const std::optional<Method> method = methodNamed(variant);
    return method ? choiceOf(*method).label : CoreText::tr("Factors alone");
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
