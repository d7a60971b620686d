#include "ui/report/report.h"

#include "core/explore/sequence_rows.h"
#include "core/scene/quality.h"
#include "core/scene/summary.h"
#include "ui/cards/card_text.h"
#include "ui/cards/cards.h"
#include "ui/figures/figure_file.h"
#include "ui/plots/board.h"
#include "ui/plots/curve_plots.h"
#include "ui/plots/palette.h"

#include <QFile>
#include <QXmlStreamWriter>

namespace hazemap {
namespace {

QByteArray svgOf(Page page, QSize size) {
    page.title.clear();
    return renderSvg(page, size);
}

/// Every text goes through the XML writer, which escapes it.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
public:
    Report(const Scene& scene, std::optional<Method> method)
        : scene_(scene), project_(scene.project()), method_(method) {}

    QByteArray write(const QByteArray& curves) {
        xml_.writeDTD("<!DOCTYPE html>");
        element("html", {}, [&] {
            xml_.writeAttribute("lang", tr("en", "The code of this translation's language"));
            head();
            element("body", {}, [&] {
                summary();
                maps();
                for (const MapId map : mapsInView(project_, {.method = method_})) {
                    regions(map);
                }
                journeys();
                quality(curves);
                method();
            });
        });
        return html_;
    }

private:
    void element(const QString& name, const QString& style, const std::function<void()>& content) {
        xml_.writeStartElement(name);
        if (!style.isEmpty()) {
            xml_.writeAttribute("class", style);
        }
        content();
        xml_.writeCharacters(QString()); // HTML has no self-closing form of these
        xml_.writeEndElement();
    }

    void text(const QString& name, const QString& words, const QString& style = {}) {
        element(name, style, [&] { xml_.writeCharacters(words); });
    }

    void image(const QByteArray& bytes, const QString& description) {
        xml_.writeEmptyElement("img");
        xml_.writeAttribute(
            "src", QLatin1String((bytes.startsWith("<") ? "data:image/svg+xml;base64," : "data:image/png;base64,") +
                                 bytes.toBase64()));
        xml_.writeAttribute("alt", description);
    }

    void row(const QStringList& cells) {
        element("tr", {}, [&] {
            for (const QString& cell : cells) {
                text("td", cell);
            }
        });
    }

    void head() {
        QFile style(QStringLiteral(":/report.css"));
        element("head", {}, [&] {
            xml_.writeEmptyElement("meta");
            xml_.writeAttribute("charset", "utf-8");
            xml_.writeEmptyElement("meta");
            xml_.writeAttribute("name", "viewport");
            xml_.writeAttribute("content", "width=device-width, initial-scale=1");
            text("title", project_.input->name);
            text("style", style.open(QIODevice::ReadOnly) ? QString::fromUtf8(style.readAll()) : QString());
        });
    }

    void summary() {
        text("h1", project_.input->name);
        text("p", pageOf(project_, std::vector<FigurePointer>()).subtitle, "muted");
        if (project_.settings.isSet("goal")) {
            text("p", tr("The goal is %1.").arg(project_.options().goal), "muted");
        }
        text("p", quality_.verdict, quality_.doubtful ? "verdict doubtful" : "verdict");
    }

    void maps() {
        text("h2", tr("The map"));
        const bool gtm = project_.can(Ability::Chains);
        const auto draw = [&](Arrangement arrangement, ColourChoice colour) {
            const Board board = makeBoard(scene_, {arrangement, colour, method_});
            Page page = pageOf(project_, board);
            page.title.clear();
            const QSize size(1100, board.slots.size() > 1 ? 600 : 700);
            // As vectors, each cell takes most of a kilobyte.
            constexpr Index mostVectorCells = 1200;
            const bool isLarge = std::ranges::any_of(board.slots, [](const Board::Slot& slot) {
                return slot.figure->shape->lattice().size() > mostVectorCells;
            });
            image(isLarge ? figureBytes(page, QStringLiteral("map.png"), size * 1.5) : renderSvg(page, size),
                  board.howToRead);
        };
        draw(gtm ? Arrangement::Projection : Arrangement::Overview, {Colour::Regions});
        if (gtm) {
            draw(Arrangement::Aspects, {});
        }
    }

    void journeys() {
        for (const Arrangement arrangement :
             {Arrangement::Flow, Arrangement::Funnel, Arrangement::Trend, Arrangement::Returns}) {
            const FigurePointer figure =
                sideChart(scene_, project_.chooseMap(Side::Users, method_), arrangement, {}).figure;
            if (figure && !figure->numbers().rows.empty()) {
                image(svgOf(pageOf(project_, {figure}), {1100, 520}), figure->howToRead);
            }
        }
    }

    void regions(MapId map) {
        const NamedRegions& named = *scene_.regions(map);
        const Atlas& atlas = scene_.atlas(map);
        text("h2", tr("Regions: %1").arg(rowsTitle(scene_.data(), map.side)));
        text("p", tr("Each line gives a share or a mean in the region, and then outside it."), "muted");
        element("div", "regions", [&] {
            for (Index index = 0; index < named.regions.size(); ++index) {
                element("section", {}, [&] {
                    xml_.writeAttribute("style", QStringLiteral("border-left-color: ") + regionColour(index).name());
                    text("h3", named.names[index]);
                    region(atlas, {map, named.regions.cellsOf(index), index});
                });
            }
        });
    }

    void region(const Atlas& atlas, const Selection& selection) {
        std::vector<Index> rows = atlas.cells().rowsIn(selection.cells);
        constexpr std::size_t shown = 4;
        text("p", sizeText(scene_, selection), "muted");
        element("table", "findings", [&] {
            for (const Finding& finding : findingsOf(atlas, {rows}, shown)) {
                row({finding.name, finding.detail});
            }
        });
        if (const Sequences* visits = pathsOf(scene_.data())) {
            constexpr std::size_t paths = 3;
            constexpr std::size_t steps = 8;
            text("p", tr("The commonest paths"), "muted");
            element("table", "findings", [&] {
                for (const CommonPath& path : commonestPaths(*visits, rows, paths)) {
                    row({pathText(*visits, path.row, QStringLiteral(" › "), steps),
                         percentText(path.count / static_cast<double>(rows.size()))});
                }
            });
        }
        if (!atlas.rows().labels.empty()) {
            std::ranges::stable_sort(
                rows, std::greater(),
                [&fame = scene_.index().activity(atlas.side())](Index member) { return fame[member]; });
            rows.resize(std::min(rows.size(), shown));
            QStringList names;
            for (const Index member : rows) {
                names << shortLabel(scene_.data(), atlas.side(), member);
            }
            text("p", tr("For example: %1").arg(joinedByDots(names)), "muted");
        }
    }

    void quality(const QByteArray& curves) {
        text("h2", tr("How far to trust it"));
        element("table", "facts", [&] {
            for (const Quality::Line& line : quality_.lines) {
                row({line.name, line.value, line.meaning});
            }
        });
        for (const QString& warning : quality_.warnings + readingWarnings(project_.input->summary)) {
            text("p", warning, "muted");
        }
        image(curves, tr("Learning curves"));
    }

    void method() {
        text("h2", tr("Data and settings"));
        element("div", "columns", [&] {
            element("table", "facts", [&] {
                for (const Fact& fact : inputFacts(*project_.input)) {
                    row({fact.name, fact.value});
                }
            });
            element("table", "facts", [&] {
                const Options options = project_.trained->settings.resolve(project_.abilities());
                for (const Setting& setting : settingsTable()) {
                    const QString value = setting.textIn(options);
                    if (setting.group != SettingGroup::Reading && setting.appliesTo(project_.abilities()) &&
                        !value.isEmpty()) {
                        // A report is passed on, so it names files without their folders.
                        row({setting.label, setting.type == SettingType::File ? value.section(u'/', -1) : value});
                    }
                }
            });
        });
        text("footer", tr("Made with hazemap %1").arg(QCoreApplication::applicationVersion()), "muted");
    }

    const Scene& scene_;
    const Project& project_;
    std::optional<Method> method_;
    Quality quality_ = qualityOf(project_, method_);
    QByteArray html_;
    QXmlStreamWriter xml_{&html_};
};

} // namespace

QByteArray reportCurves(const Project& project) {
    std::vector<FigurePointer> charts;
    for (const ChartFigure& chart : liveCharts(project, noIndex)) {
        charts.push_back(std::make_shared<ChartFigure>(chart));
    }
    const int rows = charts.size() > 2 ? 2 : 1;
    return svgOf(pageOf(project, std::move(charts), 2), {1100, 60 + 300 * rows});
}

QByteArray reportHtml(const Scene& scene, const QByteArray& curves, std::optional<Method> method) {

    return Report(scene, method).write(curves);
}

} // namespace hazemap
