#pragma once

#include "core/explore/atlas.h"
#include "core/explore/claims.h"
#include "core/kinds/offers.h"
#include "core/training/stages.h"

#include <QJsonObject>

namespace hazemap {

/// What the rows of one side are called, translated.
struct Noun {
    QString title;    ///< "Users"
    QString one;      ///< "1 user"
    QString many;     ///< "%1 users"
    QString numbered; ///< "User %1"
};

/// The other words that differ between kinds, translated.
struct KindWords {
    QString activity;     ///< What a row has more or fewer of: "Ratings".
    QString meanActivity; ///< The title of a map in its colours.
    QString trainingSize; ///< The axis of an experiment.
    QString searchHint;
    QString whatIf; ///< The link that starts a made-up member.
};

/// Marks of the rows that can name a region.
struct NameSource {
    Marks marks;
    std::function<QString(Index mark)> name;
    std::function<bool(Index mark, double shareElsewhere)> mayName = [](Index, double) { return true; };
    QString landmarkForm; ///< "About %1", for where no claim holds.
};

/// A number per row that can name a region where it is high or low.
struct NameMeasure {
    std::vector<double> values;
    QString high; ///< "many ratings"
    QString low;
};

/// What a kind offers, whatever the data set.
struct KindOffers {
    DataKind id;
    Abilities abilities;
    KindWords words;
    std::vector<Arrangement> arrangements;
    std::vector<Offer<Colour>> colours; ///< Besides components and attributes. The first is the usual one.
    std::vector<MemberColumn> memberColumns;
    std::vector<ProfilePart> profile;
    std::vector<SelectionPart> selection;
    WhatIf whatIf = WhatIf::None;
};

/// Everything that is particular to one kind of data. Each function takes data of that kind.
class Kind : public KindOffers {
public:
    explicit Kind(KindOffers offers) : KindOffers(std::move(offers)) {}
    virtual ~Kind() = default;

    /// Its word on the command line.
    const QString& key() const { return choiceOf(id).value; }
    /// `abilities`, and those that only some of its data sets have.
    virtual Abilities abilitiesOf(const Dataset& /*data*/) const { return abilities; }
    virtual Dataset emptyData() const = 0;
    virtual Noun noun(const Dataset& data, Side side) const = 0;
    /// The counts of `inspect --json`.
    virtual QJsonObject counts(const Dataset& data) const = 0;
    /// Per row, how much data it brings.
    virtual std::vector<double> activity(const Dataset& data, Side side) const = 0;
    virtual std::vector<StagePlan> stages(const Dataset& data, const Options& options) const = 0;
    /// The data and the model outlive the result.
    virtual TraitFinder traitFinder(const Dataset& data, Side side, const Model& model) const = 0;
    /// What the rows consist of, where that can name regions. The data outlives the result.
    virtual std::optional<NameSource> nameSource(const Dataset& /*data*/) const { return {}; }
    virtual std::vector<NameMeasure> nameMeasures(const Dataset& /*data*/, Side /*side*/) const { return {}; }
    /// Sentences on what in `other` does not fit a project of `known`. Empty ones are ignored.
    virtual QStringList misfits(const Dataset& known, const Dataset& other) const = 0;

protected:
    /// `form` with a count and a total; empty where there is nothing to count.
    static QString counted(const QString& form, qlonglong count, std::size_t total);
    /// How many of `entries`, which are positions in `texts`, name a text that is not among `known`.
    static qlonglong countUnknown(const StringList& known, const StringList& texts, std::span<const Index> entries);
};

/// Translated at first use, so translators must be installed by then.
const std::vector<std::unique_ptr<const Kind>>& allKinds();
const Kind& kindFor(DataKind id);
inline const Kind& kindFor(const Dataset& data) {
    return kindFor(kindOf(data));
}

/// The sentences of `Kind::misfits` as one text; empty if all fits.
QString unknownParts(const Dataset& known, const Dataset& other);

// One file each. `allKinds` lists them.
std::unique_ptr<const Kind> ratingsKind();
std::unique_ptr<const Kind> choicesKind();
std::unique_ptr<const Kind> sequencesKind();
std::unique_ptr<const Kind> documentsKind();
std::unique_ptr<const Kind> tableKind();

} // namespace hazemap
