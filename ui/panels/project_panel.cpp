#include "ui/panels/project_panel.h"

#include "core/scene/summary.h"
#include "ui/figures/text.h"
#include "ui/panels/settings_panel.h"
#include "ui/panels/style.h"

namespace hazemap {
namespace {

void showLines(QGridLayout* grid, const std::vector<Quality::Line>& lines) {
    while (const std::unique_ptr<QLayoutItem> item{grid->takeAt(0)}) {
        delete item->widget();
    }
    for (int row = 0; row < std::ssize(lines); ++row) {
        QLabel* name = makeLabel(lines[row].name, "muted");
        QLabel* value = makeLabel(lines[row].value);
        value->setAlignment(Qt::AlignRight | Qt::AlignTop);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        value->setWordWrap(false);
        grid->addWidget(name, row, 0);
        grid->addWidget(value, row, 1);
        for (QLabel* label : {name, value}) {
            label->setToolTip(lines[row].meaning.isEmpty() ? QString() : asRichText(lines[row].meaning));
        }
    }
}

} // namespace

ProjectPanel::ProjectPanel(Document& document, QAction* train, QWidget* parent)
    : QScrollArea(parent), document_(document), name_(makeLabel({}, "heading")), warnings_(makeLabel({}, "note")),
      showWarnings_(makeDisclosure({}, warnings_)), verdict_(makeLabel()) {
    verdict_->setObjectName("verdict");
    for (QLabel* label : {name_, warnings_}) {
        letShrink(label);
    }
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 2, 12, 10);
    layout->setSpacing(6);
    for (QGridLayout* grid : {facts_, scores_}) {
        grid->setVerticalSpacing(3);
        grid->setColumnStretch(0, 1);
    }
    layout->addWidget(name_);
    layout->addLayout(facts_);
    layout->addWidget(showWarnings_);
    layout->addWidget(warnings_);
    layout->addSpacing(10);
    layout->addWidget(makeLabel(tr("MODEL"), "section"));
    layout->addWidget(new SettingsPanel(document, train));
    layout->addSpacing(8);
    layout->addWidget(makeLabel(tr("QUALITY"), "section"));
    layout->addWidget(verdict_);
    layout->addLayout(scores_);
    layout->addStretch();

    setWidget(content);
    setWidgetResizable(true);
    setMinimumWidth(236);
    setFocusPolicy(Qt::NoFocus);

    connect(&document_, &Document::replaced, this, &ProjectPanel::showData);
    connect(&document_, &Document::stateChanged, this, &ProjectPanel::judge);
    connect(&document_, &Document::viewChanged, this, &ProjectPanel::judge);
}

void ProjectPanel::showData() {
    counting_.cancel();
    judging_.cancel();
    showLines(facts_, {});
    showQuality({});
    if (!document_.isOpen()) {
        return;
    }
    const std::shared_ptr<const Imported> input = document_.project().input;
    name_->setText(input->name);
    name_->setToolTip(asRichText(input->path + u'\n' + input->summary.format));
    counting_.request([input](const std::stop_token&) { return countFacts(*input); },
                      [this](const std::vector<Fact>& facts) {
                          std::vector<Quality::Line> lines(facts.size());
                          std::ranges::transform(facts, lines.begin(),
                                                 [](const Fact& fact) { return Quality::Line{fact.name, fact.value}; });
                          showLines(facts_, lines);
                      });

    QStringList warnings = readingWarnings(input->summary);
    if (input->synthetic) {
        warnings.prepend(tr("Synthetic data, made up for this example."));
    }
    // Many notes would push the quality out of sight, so they fold away under their gist.
    const bool many = warnings.size() > 2;
    const Offset skipped = input->summary.rowsSkipped();
    warnings_->setText(warnings.join(many ? "\n\n" : "\n"));
    showWarnings_->setText(skipped > 0 ? tr("Rows skipped: %1").arg(countText(skipped)) : tr("Notes on reading"));
    showWarnings_->setChecked(false);
    showWarnings_->setVisible(many);
    warnings_->setVisible(!many && !warnings.empty());
}

void ProjectPanel::judge() {
    if (document_.isOpen()) {
        Project project = document_.project();
        project.trained = document_.training() != nullptr ? nullptr : project.trained;
        judging_.request(
            [project, method = document_.view().method](const std::stop_token&) { return qualityOf(project, method); },
            [this](const Quality& quality) { showQuality(quality); });
    }
}

void ProjectPanel::showQuality(const Quality& quality) {
    const bool judged = !quality.verdict.isEmpty();
    verdict_->setText(judged ? (QStringList{quality.verdict} + quality.warnings).join(u'\n')
                             : tr("Measured when training ends."));
    setRole(verdict_, quality.doubtful ? "warning" : (judged ? "" : "muted"));
    showLines(scores_, quality.lines);
}

} // namespace hazemap
