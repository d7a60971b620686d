#include "app/console.h"
#include "app/inputs.h"
#include "app/text.h"
#include "ui/figures/figure_file.h"
#include "ui/plots/experiment_plots.h"

namespace hazemap {
namespace {

QStringList listOf(const QString& text) {
    return text.split(u',', Qt::SkipEmptyParts);
}

ExperimentPlan planOf(const Project& project, const Arguments& arguments) {
    ExperimentPlan plan{.settings = project.settings};
    if (arguments.has("experiment")) {
        plan =
            arguments.text("experiment") == u"paper" ? ExperimentPlan::paper() : ExperimentPlan::slides(project.data());
        plan.settings = overridden(plan.settings, arguments);
    }
    if (arguments.has("models") && variantKey(project.abilities()) != u"model") {
        throw UsageError(AppText::tr("--models needs sequences or documents. For this data, use --methods."));
    }
    if (const QString option = arguments.has("models") ? "models" : variantKey(project.abilities());
        arguments.has(option)) {
        plan.variants = listOf(arguments.text(option));
    }
    if (const QString option = arguments.has("sizes") ? "sizes" : sizeKey(project.abilities()); arguments.has(option)) {
        plan.sizes = listOf(arguments.text(option));
    }
    if (arguments.has("train-sizes")) {
        plan.trainSizes = parseTrainSizes(arguments.text("train-sizes"));
    }
    plan.seeds = static_cast<int>(std::min<std::size_t>(arguments.count("seeds", 1), std::numeric_limits<int>::max()));
    return plan;
}

/// Each run's line is written as soon as it is known.
void runAll(Experiment& experiment, CsvWriter& csv) {
    const ExperimentResults& results = experiment.results();
    ProgressBar bar;
    writeResultHeader(csv, results);
    while (!experiment.finished()) {
        const std::size_t written = results.rows.size();
        experiment.step();
        if (results.rows.size() > written) {
            bar.wipe();
            writeResultRow(csv, results, results.rows.back());
            csv.finish();
        }
        bar.show(experiment.status(), experiment.fraction());
    }
}

QString chosenFigure(const ExperimentResults& results, const Arguments& arguments) {
    QStringList keys;
    std::ranges::transform(experimentPages(results.plan, results.abilities()), std::back_inserter(keys),
                           &Choice::value);
    if (arguments.has("figure") && !keys.contains(arguments.text("figure"))) {
        throw UsageError(AppText::tr("--%1 cannot be \"%2\": expected one of %3.")
                             .arg("figure", arguments.text("figure"), keys.join(", ")));
    }
    return arguments.has("figure") ? arguments.text("figure") : keys.front();
}

void compare(const Arguments& arguments) {
    const QString plot = arguments.outputPath("plot");
    const QSize imageSize = chosenImageSize(arguments);
    if (!plot.isEmpty()) {
        // Refuses an unknown format before the long work.
        figureBytes(Page(), plot, {smallestImageSide, smallestImageSide});
    }
    const QString output = arguments.outputPath();
    const Project project = loadData(arguments);
    Experiment experiment(project.input, planOf(project, arguments));
    const QString figure = chosenFigure(experiment.results(), arguments);
    if (output.isEmpty()) {
        printCsv({}, arguments, [&](CsvWriter& csv) { runAll(experiment, csv); });
    } else {
        CsvWriter nowhere([](std::string_view) {});
        runAll(experiment, nowhere);
        printCsv(output, arguments, [&](CsvWriter& csv) { writeResults(csv, experiment.results()); });
    }
    if (!plot.isEmpty()) {
        saveFigure(*experimentPage(experiment.results(), figure), plot, imageSize);
    }
}

} // namespace

Command compareCommand() {
    using enum SettingGroup;
    return {
        "compare",
        AppText::tr("Trains every combination of sizes, methods or models, training sizes and seeds."),
        "DATA [OPTION...]",
        "hazemap compare ratings.csv --sizes 10x10,20x20 --methods som,weighted --seeds 3 --plot rmse.pdf",
        {{{"experiment"}, "paper|slides", AppText::tr("Starts from a ready-made plan, which other options override.")},
         {{"sizes"}, "LIST", AppText::tr("Map sizes, as in 10x10,20x20. For sequences and documents, the aspects.")},
         {{"models"}, "LIST", AppText::tr("Values of --model to compare. For ratings and tables, use --methods.")},
         {{"train-sizes"}, "LIST", AppText::tr("How many ratings or rows to train on. The test data stays the same.")},
         {{"seeds"}, "N", AppText::tr("How many seeds to repeat everything with, from --seed up. [default: 1]")},
         {{"plot"}, "FILE", AppText::tr("Also draws the results, as PNG, SVG or PDF by the file's extension.")},
         {{"figure"},
          "NAME",
          AppText::tr("What to draw: the name of a score's column, or for the paper table1 or figure2 to figure5. "
                      "[default: a summary]")},
         imageSizeOption(),
         exampleOption(),
         acceptTermsOption(),
         rawOption(),
         csvOutputOption()},
        {Training, Factors, Segments, Maps, Gtm, Reading},
        compare};
}

} // namespace hazemap
