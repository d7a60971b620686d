#include "ui/plots/experiment_plots.h"

#include "ui/plots/board.h"
#include "ui/plots/experiment_charts.h"
#include "ui/plots/plot_text.h"

namespace hazemap {
namespace {

using Panels = std::vector<FigurePointer>;

/// A page of many panels, laid out as if it were larger.
struct Poster : Page {
    explicit Poster(Page page) : Page(std::move(page)) {}

    void paint(QPainter& painter, const QRectF& box, const Theme& theme) const override {
        constexpr double shrink = 0.6;
        painter.save();
        painter.scale(shrink, shrink);
        Page::paint(painter, {box.topLeft() / shrink, box.size() / shrink}, theme);
        painter.restore();
    }
};

/// Panels one above the other, in the room of one.
struct Stack : Page {
    explicit Stack(Panels parts) { panels = std::move(parts); }

    void paint(QPainter& painter, const QRectF& box, const Theme& theme) const override {
        QRectF part(box.topLeft(), QSizeF(box.width(), box.height() / static_cast<double>(panels.size())));
        for (const FigurePointer& panel : panels) {
            panel->paint(painter, part.adjusted(0, 0, 0, -16), theme);
            part.translate(0, part.height());
        }
    }
};

Panels charts(const ExperimentResults& results, std::initializer_list<Score> scores) {
    Panels panels;
    for (const SweepAxis axis : axesOf(results.plan)) {
        for (const Score score : scores) {
            panels.push_back(std::make_shared<ChartFigure>(spreadChart(results, score, axis)));
        }
    }
    return panels;
}

Panels chartsWithTables(const ExperimentResults& results, Score score) {
    Panels panels;
    for (const SweepAxis axis : axesOf(results.plan)) {
        panels.push_back(std::make_shared<TableFigure>(spreadTable(results, score, axis)));
        panels.push_back(std::make_shared<ChartFigure>(spreadChart(results, score, axis)));
    }
    return panels;
}

Panels summary(const ExperimentResults& results) {
    const Abilities kind = results.abilities();
    if (kind.testFlag(Ability::Columns)) {
        return charts(results, {Score::UserQuantization, Score::UserTopographic});
    }
    if (kind.testFlag(Ability::Chains)) {
        return charts(results, {Score::LogLikelihood, Score::Perplexity});
    }
    const bool mapped = std::ranges::any_of(results.queue, [](const RunSpec& run) { return run.variant != u"none"; });
    return mapped ? charts(results, {Score::MapRmse, Score::UserQuantization}) : charts(results, {Score::FactorRmse});
}

/// The RMSE, and under it the loss, from which most of the holdout's chance cancels.
FigurePointer tableOne(const ExperimentResults& results) {
    const SweepAxis axis = axesOf(results.plan).front();
    const auto rmse = std::make_shared<TableFigure>(spreadTable(results, Score::MapRmse, axis));
    const auto stack = std::make_shared<Stack>(
        Panels{rmse, std::make_shared<TableFigure>(spreadTable(results, Score::RmseLoss, axis))});
    stack->howToRead = rmse->howToRead;
    return stack;
}

/// Empty for a key that is not one of the paper's.
Panels paperPanels(const ExperimentResults& results, const QString& key) {
    if (key == u"table1") {
        return {tableOne(results), charts(results, {Score::RmseLoss}).front()};
    }
    if (key == u"figure2") {
        return charts(results, {Score::UserQuantization, Score::ItemQuantization});
    }
    if (key == u"figure3") {
        return paperUMatrices(results);
    }
    if (key == u"figure4") {
        return charts(results, {Score::UserEmpty, Score::ItemEmpty});
    }
    return key == u"figure5" ? Panels{std::make_shared<ChartFigure>(paperVarianceChart(results))} : Panels();
}

Panels wholePaper(const ExperimentResults& results) {
    Panels panels;
    const auto add = [&panels](const Panels& more) { panels.insert(panels.end(), more.begin(), more.end()); };
    add({tableOne(results)});
    add(charts(results, {Score::MapRmse, Score::RmseLoss}));
    for (const char* key : {"figure5", "figure2", "figure4", "figure3"}) {
        add(paperPanels(results, key));
    }
    return panels;
}

Panels panelsOf(const ExperimentResults& results, const QString& key) {
    const Abilities kind = results.abilities();
    for (const Score score : scoresFor(kind)) {
        if (scoreKey(score, kind) == key) {
            return chartsWithTables(results, score);
        }
    }
    if (key.startsWith(u"by-")) {
        const Panels both = summary(results);
        const auto middle = both.begin() + std::ssize(both) / 2;
        return key == u"by-size" ? Panels(both.begin(), middle) : Panels(middle, both.end());
    }
    return key == u"summary" ? summary(results) : paperPanels(results, key);
}

} // namespace

std::vector<Choice> experimentPages(const ExperimentPlan& plan, Abilities data) {
    std::vector<Choice> pages{{"summary", PlotText::tr("Summary")}};
    if (plan.kind == ExperimentKind::Paper) {
        pages = {{"all", PlotText::tr("Table I and figures 2 to 5")},
                 {"table1", PlotText::tr("Table I: RMSE")},
                 {"figure2", PlotText::tr("Figure 2: quantization error")},
                 {"figure3", PlotText::tr("Figure 3: U-matrices")},
                 {"figure4", PlotText::tr("Figure 4: empty neurons")},
                 {"figure5", PlotText::tr("Figure 5: prior variance")}};
    }
    if (axesOf(plan).size() > 1) {
        pages.push_back({"by-train-size", PlotText::tr("By training size")});
        pages.push_back({"by-size", PlotText::tr("By size")});
    }
    for (const Score score : scoresFor(data)) {
        pages.push_back({scoreKey(score, data), scoreLabel(score, data)});
    }
    return pages;
}

FigurePointer experimentPage(const ExperimentResults& results, const QString& key) {
    const Project project{results.input};
    if (key == u"all") {
        return std::make_shared<Poster>(pageOf(project, wholePaper(results), 4));
    }
    Panels panels = panelsOf(results, key);
    const int columns = panels.size() > 1 ? 2 : 1;
    return std::make_shared<Page>(pageOf(project, std::move(panels), columns));
}

} // namespace hazemap
