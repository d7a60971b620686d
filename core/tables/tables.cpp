#include "core/tables/tables.h"

#include "core/data/indices.h"
#include "core/explore/som_atlas.h"
#include "core/gtm/prototypes.h"
#include "core/output/text.h"

#include <numeric>

namespace hazemap {
namespace {

/// With more contexts, the table of aspects lists only the transitions that occur, or it would run to gigabytes.
constexpr Index mostCompleteContexts = 100;

void numberedHeads(CsvWriter& csv, const std::string& stem, std::size_t count) {
    for (std::size_t number = 1; number <= count; ++number) {
        csv.cell(std::string_view(stem + std::to_string(number)));
    }
}

template <typename T>
void numberCells(CsvWriter& csv, std::span<const T> values) {
    for (const T value : values) {
        csv.cell(value);
    }
}

template <typename T>
void writeCells(CsvWriter& csv, const Atlas& atlas, const Matrix<T>& weights) {
    const Lattice& lattice = atlas.lattice();
    const Groups& members = atlas.cells().members;
    const std::vector<float> uValues = atlas.neighbourDistances();
    csv.cells("row", "col", "hits", "u_value");
    numberedHeads(csv, "w", weights.cols());
    csv.endRow();
    for (Index cell = 0; cell < lattice.size(); ++cell) {
        csv.cells(lattice.rowOf(cell), lattice.colOf(cell), members[cell].size(), uValues[cell]);
        numberCells(csv, weights.row(cell));
        csv.endRow();
    }
}

std::string columnName(const Curve& curve, bool hasTwoSides) {
    static constexpr std::array names{"train_rmse",
                                      "test_rmse",
                                      "bias_rmse",
                                      "components",
                                      "test_rmse",
                                      "quantization_error",
                                      "empty_neurons",
                                      "prior_variance",
                                      "train_log_likelihood",
                                      "test_log_likelihood",
                                      "global_train_log_likelihood",
                                      "global_test_log_likelihood"};
    std::string name;
    if (stageOf(curve.measure) == Stage::Maps) {
        name = choiceOf(curve.map.method).value.toStdString() + '_';
        if (curve.measure != Measure::MapRmse) {
            name += !hasTwoSides ? "rows_" : curve.map.side == Side::Users ? "users_" : "items_";
        }
    }
    return name + names.at(static_cast<std::size_t>(curve.measure));
}

void writeStage(CsvWriter& csv, const History& history, Stage stage) {
    std::size_t steps = 0;
    for (const Curve& curve : history.curves) {
        steps = std::max(steps, stageOf(curve.measure) == stage ? curve.steps() : 0);
    }
    for (std::size_t step = 0; step < steps; ++step) {
        csv.cells(stageKey(stage), step + 1);
        for (const Curve& curve : history.curves) {
            const bool present = stageOf(curve.measure) == stage && step < curve.steps();
            for (Index part = 0; part < curve.width; ++part) {
                csv.cell(present ? curve.at(step)[part] : static_cast<float>(unmeasured));
            }
        }
        csv.endRow();
    }
}

} // namespace

void writeNeurons(CsvWriter& csv, const Scene& scene, MapId map) {
    const Atlas& atlas = scene.atlas(map);
    if (const auto scaling = scene.project().part<ColumnScaling>()) {
        writeCells(csv, atlas, scaling->restore(atlas.neurons()->map().codebook));
    } else {
        writeCells(csv, atlas, atlas.neurons() != nullptr ? atlas.neurons()->map().codebook : Matrix<float>());
    }
}

void writeFactors(CsvWriter& csv, const Scene& scene, Side side) {
    const Project& project = scene.project();
    const Factors& factors = project.factors();
    const FactorSide& beliefs = side == Side::Users ? factors.users : factors.items;
    const Entities& rows = rowsOf(project.data(), side);
    csv.cells("id", "bias");
    numberedHeads(csv, "mean", factors.components());
    numberedHeads(csv, "var", factors.components());
    csv.endRow();
    for (const Index row : scene.shown(side).rows) {
        csv.cells(rows.ids[row], beliefs.biases[row]);
        numberCells(csv, beliefs.means.row(row));
        numberCells(csv, beliefs.variances.row(row));
        csv.endRow();
    }
}

void writeHistory(CsvWriter& csv, const Project& project) {
    if (!project.trained) {
        throw UserError(CoreText::tr("This project has not been trained."));
    }
    const History& history = *project.trained->history;
    csv.cells("stage", "step");
    for (const Curve& curve : history.curves) {
        const std::string name = columnName(curve, project.can(Ability::Pairs));
        if (curve.measure == Measure::PriorVariance || curve.width > 1) {
            numberedHeads(csv, name, curve.width);
        } else {
            csv.cell(std::string_view(name));
        }
    }
    csv.endRow();
    for (const Stage stage : {Stage::Factors, Stage::Maps, Stage::Gtm}) {
        writeStage(csv, history, stage);
    }
}

void writeAspects(CsvWriter& csv, const Project& project) {
    const Gtm& model = project.gtm();
    const Chain& chain = *model.chain;
    const bool complete = chain.contextCount() <= mostCompleteContexts;
    const std::vector<Index> everyOutcome = firstIndices(chain.outcomeCount());
    csv.row("aspect", "context", "symbol", "probability");
    for (Index aspect = 0; aspect < model.aspectLattice.size(); ++aspect) {
        for (Index context = 0; context < chain.contextCount(); ++context) {
            const std::string_view from = chain.order == 0 ? std::string_view() : chain.contextLabel(context);
            const std::vector<float> chances = outcomeProbabilities(model, GtmLevel::Aspects, aspect, context);
            const std::span<const Index> listed = complete ? everyOutcome : chain.modelled[context];
            for (const Index outcome : listed) {
                csv.row(aspect, from, chain.vocabulary.label(outcome), chances[outcome]);
            }
            if (listed.size() < chances.size()) {
                csv.row(aspect, from, "(rest)", model.aspects(chain.remainder(context), aspect));
            }
        }
    }
}

void writeRegions(CsvWriter& csv, const Scene& scene, MapId map) {
    const NamedRegions& named = *scene.regions(map);
    const std::vector<double>& sizes = named.regions.weights;
    const double total = std::accumulate(sizes.begin(), sizes.end(), 0.0);
    csv.cells("region", "name", "size", "share", "stability");
    scene.conversion().empty() ? csv.endRow() : csv.row("conversion", "judged");
    for (Index region = 0; region < sizes.size(); ++region) {
        csv.cells(region + 1, named.names[region], std::llround(sizes[region]), sizes[region] / total,
                  named.stabilities[region]);
        if (!scene.conversion().empty()) {
            const Share converted = sumOver(scene.conversionPerCell(), named.regions.cellsOf(region));
            csv.cells(rateOf(converted), std::llround(converted.total));
        }
        csv.endRow();
    }
}

} // namespace hazemap
