#include "core/settings/settings_rows.h"

namespace hazemap {
namespace {

Binding som(auto... path) {
    return bound(&Options::maps, &MapOptions::som, path...);
}

/// "auto" leaves the preset's methods.
Binding methodList() {
    return {[](const Setting& setting, Options& options, const QString& text) {
                if (text != u"auto") {
                    options.maps.methods.clear();
                }
                for (const QString& name : text.split(u',')) {
                    if (setting.find(name) != nullptr) {
                        options.maps.methods.push_back(fromText<Method>(setting, name));
                    }
                }
            },
            [](const Setting&, const Options& options) {
                QStringList names;
                for (const Method method : options.maps.methods) {
                    names << choiceOf(method).value;
                }
                return names.empty() ? QStringLiteral("none") : names.join(u',');
            }};
}

Binding radii() {
    return {[](const Setting&, Options& options, const QString& text) {
                options.maps.som.radiusStart = parseNumber(text.section(u':', 0, 0));
                options.maps.som.radiusEnd = parseNumber(text.section(u':', 1, 1));
            },
            [](const Setting& setting, const Options& options) {
                const SomOptions& map = options.maps.som;
                return map.radiusStart || map.radiusEnd
                           ? toText(setting, map.radiusStart) + u':' + toText(setting, map.radiusEnd)
                           : QStringLiteral("auto");
            }};
}

} // namespace

std::vector<Setting> SettingsRows::training() {
    return {
        {.key = "preset",
         .type = Type::Choice,
         .label = tr("Preset"),
         .help = tr("A set of values for all the other settings: the most accurate ones, or those of the papers."),
         .choices = {Choice::of(Preset::Default, "default", tr("Default")),
                     Choice::of(Preset::Paper, "paper", tr("As in the paper"))},
         .member = bound(&Options::preset),
         .basic = true},
        {.key = "seed",
         .type = Type::Integer,
         .label = tr("Seed"),
         .help = tr("The same seed gives the same result; another one shows how much is chance."),
         .maximum = 4294967295,
         .member = bound(&Options::seed)},
        {.key = "threads",
         .type = Type::Integer,
         .label = tr("Threads"),
         .help = tr("How many processor cores to use. The result does not depend on it."),
         .choices = {automatic()},
         .minimum = 1,
         .maximum = 1024,
         .member = bound(&Options::threads)},
        {.key = "holdout",
         .type = Type::Number,
         .label = tr("Holdout share"),
         .help = tr("The share of the data that is kept out of training, to measure quality on."),
         .maximum = 0.9,
         .member = bound(&Options::holdout, &HoldoutOptions::fraction)},
        {.key = "holdout-by",
         .type = Type::Choice,
         .label = tr("Held-out data"),
         .help = tr("Whether the held-out data is drawn at random, is the latest of all, or is each user's latest."),
         .choices = {Choice::of(HoldoutBy::Random, "random", tr("At random")),
                     Choice::of(HoldoutBy::Time, "time", tr("The latest")),
                     Choice::of(HoldoutBy::Latest, "latest", tr("Each user's latest"))},
         .member = bound(&Options::holdout, &HoldoutOptions::by),
         .needs = Pairs | Events},
        {.key = "test",
         .type = Type::File,
         .label = tr("Test file"),
         .help = tr("A second file to measure quality on, in place of a holdout."),
         .member = bound(&Options::test)},
        {.key = "goal",
         .type = Type::Text,
         .label = tr("Goal"),
         .help = tr(
             "The page or type of event that counts as a conversion. A visit is then mapped by what came before it."),
         .member = bound(&Options::goal),
         .needs = Events},
        {.key = "first-steps",
         .type = Type::Integer,
         .label = tr("First steps"),
         .help = tr("Maps each visit by only so many of its first events, to see what they foretell. 0 takes all."),
         .maximum = 1e6,
         .member = bound(&Options::firstSteps),
         .needs = Events},
        {.key = "ranker",
         .type = Type::Switch,
         .label = tr("Ranker"),
         .help = tr("Trains and scores the model behind recommendations. Without it, that is trained whenever they are "
                    "asked for."),
         .member = bound(&Options::ranker),
         .needs = Ranks},
    };
}

std::vector<Setting> SettingsRows::factors() {
    return {
        {.key = "components",
         .type = Type::Integer,
         .label = tr("Components"),
         .help = tr("How many numbers describe a taste. Automatic tries several, and keeps what predicts best."),
         .choices = {automatic()},
         .minimum = 1,
         .maximum = 256,
         .member = bound(&Options::factors, &FactorOptions::components),
         .needs = Stars,
         .basic = true},
        {.key = "iterations",
         .type = Type::Integer,
         .label = tr("Iterations"),
         .help = tr("How many passes over the ratings the factors get."),
         .choices = {automatic()},
         .minimum = 1,
         .maximum = 1e6,
         .member = bound(&Options::factors, &FactorOptions::iterations),
         .needs = Stars},
    };
}

std::vector<Setting> SettingsRows::segments() {
    return {
        {.key = "segments",
         .type = Type::Integer,
         .label = tr("Segments"),
         .help = tr("How many segments a guided map gets. Automatic takes the number that repeats best."),
         .choices = {automatic()},
         .minimum = 1,
         .maximum = 100,
         .member = bound(&Options::segments),
         .basic = true},
        {.key = "basis",
         .type = Type::Choice,
         .label = tr("Segment by"),
         .help = tr("Whether segments follow what people rate, how they rate it, or both. Automatic weighs each by how "
                    "well it repeats."),
         .choices = {Choice::of(RatingBasis::Auto, "auto", tr("Automatic")),
                     Choice::of(RatingBasis::Choices, "choices", tr("Choices")),
                     Choice::of(RatingBasis::Opinions, "opinions", tr("Opinions")),
                     Choice::of(RatingBasis::Both, "both", tr("Both"))},
         .member = bound(&Options::basis),
         .needs = Stars},
        {.key = "scale",
         .type = Type::Choice,
         .label = tr("Scaling"),
         .help = tr("Standard gives every column the same weight, whatever its unit. Cosine compares the rows' "
                    "directions, as suits embeddings."),
         .choices = {Choice::of(Scaling::Standard, "standard", tr("Standard")),
                     Choice::of(Scaling::None, "none", tr("None")),
                     Choice::of(Scaling::Cosine, "cosine", tr("Cosine"))},
         .member = bound(&Options::scale),
         .needs = Columns,
         .basic = true},
    };
}

std::vector<Setting> SettingsRows::mapShape() {
    return {
        {.key = "methods",
         .type = Type::ChoiceList,
         .label = tr("Methods"),
         .help = tr("Guided lays the map out around segments that repeat. SOM treats all data as exact. PSOM lets "
                    "uncertain data pull less. Weighted PSOM also matches by "
                    "what is certain."),
         .choices = {Choice::of(Method::Guided, "guided", tr("Guided")), Choice::of(Method::Som, "som", tr("SOM")),
                     Choice::of(Method::Psom, "psom", tr("PSOM")),
                     Choice::of(Method::Weighted, "weighted", tr("Weighted PSOM"))},
         .member = methodList(),
         .needs = Neurons,
         .basic = true},
        {.key = "size",
         .type = Type::Size,
         .label = tr("Map size"),
         .help = tr("The rows and columns of neurons. A larger map shows more detail, with fewer members per neuron."),
         .choices = {automatic()},
         .minimum = 1,
         .maximum = 300,
         .member = bound(&Options::maps, &MapOptions::size),
         .needs = Neurons,
         .basic = true},
        {.key = "user-size",
         .type = Type::Size,
         .label = tr("User map size"),
         .help = tr("The size of the user map alone."),
         .choices = {automatic()},
         .minimum = 1,
         .maximum = 300,
         .member = bound(&Options::maps, &MapOptions::userSize),
         .needs = Pairs},
        {.key = "item-size",
         .type = Type::Size,
         .label = tr("Item map size"),
         .help = tr("The size of the item map alone."),
         .choices = {automatic()},
         .minimum = 1,
         .maximum = 300,
         .member = bound(&Options::maps, &MapOptions::itemSize),
         .needs = Pairs},
        {.key = "grid",
         .type = Type::Choice,
         .label = tr("Grid"),
         .help = tr("The shape of the neurons, which gives each four or six neighbours."),
         .choices = {Choice::of(Grid::Rect, "rect", tr("Squares")), Choice::of(Grid::Hex, "hex", tr("Hexagons"))},
         .member = som(&SomOptions::lattice, &Lattice::grid),
         .needs = Neurons},
        {.key = "topology",
         .type = Type::Choice,
         .label = tr("Topology"),
         .help = tr("Which edges of the map meet: none, left and right, or both pairs."),
         .choices = {Choice::of(Topology::Sheet, "sheet", tr("Sheet")),
                     Choice::of(Topology::Cylinder, "cylinder", tr("Cylinder")),
                     Choice::of(Topology::Torus, "torus", tr("Torus"))},
         .member = som(&SomOptions::lattice, &Lattice::topology),
         .needs = Neurons},
    };
}

std::vector<Setting> SettingsRows::mapSchedule() {
    return {
        {.key = "training",
         .type = Type::Choice,
         .label = tr("Training"),
         .help = tr("Online moves the neurons after every row, batch after every epoch. Weighted PSOM always trains in "
                    "batch."),
         .choices = {Choice::of(SomTraining::Online, "online", tr("Online")),
                     Choice::of(SomTraining::Batch, "batch", tr("Batch"))},
         .member = som(&SomOptions::training),
         .needs = Neurons},
        {.key = "epochs",
         .type = Type::Integer,
         .label = tr("Epochs"),
         .help = tr("How many passes over the rows the maps get."),
         .minimum = 1,
         .maximum = 1e6,
         .member = som(&SomOptions::epochs),
         .needs = Neurons},
        {.key = "neighbourhood",
         .type = Type::Choice,
         .label = tr("Neighbourhood"),
         .help = tr("How a row's pull fades with the distance from its neuron: smoothly, or all at once."),
         .choices = {Choice::of(Neighbourhood::Gaussian, "gaussian", tr("Gaussian")),
                     Choice::of(Neighbourhood::Bubble, "bubble", tr("Bubble"))},
         .member = som(&SomOptions::neighbourhood),
         .needs = Neurons},
        {.key = "radius",
         .type = Type::Interval,
         .label = tr("Radius"),
         .help = tr("How far a row's pull reaches in the first and the last epoch, in neurons. A larger end gives a "
                    "smoother map."),
         .choices = {automatic()},
         .minimum = 0.01,
         .maximum = 1000,
         .member = radii(),
         .needs = Neurons},
        {.key = "learning-rate",
         .type = Type::Number,
         .label = tr("Learning rate"),
         .help = tr("How far a neuron moves towards a row at the start of online training."),
         .minimum = 1e-6,
         .maximum = 1,
         .member = som(&SomOptions::learningRate),
         .needs = Neurons},
        {.key = "prior-floor",
         .type = Type::Number,
         .label = tr("Prior floor"),
         .help = tr("Keeps a neuron's spread above this share of its start, so that PSOM does not freeze early."),
         .maximum = 1,
         .member = som(&SomOptions::priorFloor),
         .needs = Neurons},
    };
}

std::vector<Setting> SettingsRows::gtm() {
    return {
        {.key = "model",
         .type = Type::Choice,
         .label = tr("Model"),
         .help = tr("Guided lays a GTM out around segments that repeat. The plain GTM gives a map too; the others are "
                    "baselines."),
         .choices = {Choice::of(Method::Guided, "guided", tr("Guided")), Choice::of(Method::Gtm, "gtm", tr("GTM")),
                     Choice::of(Method::Mixture, "mixture", tr("Mixture")),
                     Choice::of(Method::Constrained, "constrained", tr("Constrained mixture")),
                     Choice::of(Method::Simplicial, "simplicial", tr("Simplicial mixture")),
                     Choice::of(Method::Global, "global", tr("Global chain"))},
         .member = bound(&Options::model),
         .needs = Chains},
        {.key = "aspects",
         .type = Type::Count,
         .label = tr("Aspects"),
         .help = tr("How many basic behaviours or topics the map blends. A baseline takes a plain number."),
         .minimum = 1,
         .maximum = 64,
         .member = bound(&Options::gtm, &GtmOptions::aspects),
         .needs = Chains,
         .basic = true},
        {.key = "points",
         .type = Type::Size,
         .label = tr("Map size"),
         .help = tr("The rows and columns of places on the map."),
         .minimum = 1,
         .maximum = 128,
         .member = bound(&Options::gtm, &GtmOptions::points),
         .needs = Chains,
         .basic = true},
        {.key = "topology",
         .type = Type::Choice,
         .label = tr("Topology"),
         .help = tr("The shape of the map. A hub puts common behaviour in the centre."),
         .choices = {Choice::of(GtmTopology::Sheet, "sheet", tr("Sheet")),
                     Choice::of(GtmTopology::Torus, "torus", tr("Torus")),
                     Choice::of(GtmTopology::Ring, "ring", tr("Ring")), Choice::of(GtmTopology::Hub, "hub", tr("Hub"))},
         .member = bound(&Options::gtm, &GtmOptions::topology),
         .needs = Chains},
        {.key = "iterations",
         .type = Type::Integer,
         .label = tr("Iterations"),
         .help = tr("How many passes over the data the model gets."),
         .minimum = 1,
         .maximum = 1e6,
         .member = bound(&Options::gtm, &GtmOptions::iterations),
         .needs = Chains},
        {.key = "order",
         .type = Type::Choice,
         .label = tr("Order"),
         .help = tr("Whether each step depends on the one before it. Data without an order always gets 0."),
         .choices = {{"0", tr("Order is ignored")}, {"1", tr("Depends on the last step")}},
         .member = bound(&Options::gtm, &GtmOptions::order),
         .needs = Events},
        {.key = "end-state",
         .type = Type::Switch,
         .label = tr("End state"),
         .help = tr("Also models where sequences end, which gives exit rates."),
         .member = bound(&Options::gtm, &GtmOptions::endState),
         .needs = Events},
        {.key = "smoothing",
         .type = Type::Number,
         .label = tr("Smoothing"),
         .help = tr(
             "How strongly every aspect is pulled towards the average behaviour, as a multiple of the usual strength."),
         .maximum = 1e6,
         .member = bound(&Options::gtm, &GtmOptions::smoothing),
         .needs = Chains},
        {.key = "max-symbols",
         .type = Type::Integer,
         .label = tr("Most symbols"),
         .help = tr("Beyond this many pages or words, the rarest are pooled."),
         .choices = {automatic()},
         .minimum = 1,
         .maximum = 1e7,
         .member = bound(&Options::gtm, &GtmOptions::maxSymbols),
         .needs = Chains},
    };
}

} // namespace hazemap
