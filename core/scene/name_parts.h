#pragma once

#include "core/explore/atlas.h"
#include "core/project/project.h"

namespace hazemap {

/// What may be said of some rows in a name. Everything is translated, and the best comes first.
struct NameParts {
    struct Claim {
        QString text; ///< True of at least half of the rows.
        double score = 0;
        bool isAside = false;   ///< About a label that the map was not trained on.
        bool isQuoted = false;  ///< It starts with the user's own text, whose case must stay.
        bool isMeasure = false; ///< See `NameMeasure`. It adds nothing beside another claim and a title.
    };

    std::vector<Claim> claims;
    QStringList landmarks;        ///< Typical members, items, pages or words. They claim nothing.
    QString landmarkForm;         ///< "Like %1"
    bool landmarksAreIds = false; ///< Then they serve only where nothing else does.
};

/// Holds the counts over all rows of a map, which every region is compared with.
class NamePartFinder {
public:
    /// Both must outlive it.
    NamePartFinder(const Project& project, const Atlas& atlas);

    NameParts of(std::span<const Index> rows) const;

private:
    struct Source {
        NameSource words;
        ClaimFinder finder;
        QString attribute; ///< Empty for what the rows consist of.
    };

    void addMarks(NameParts& parts, const Source& source, std::span<const Index> rows) const;
    void addNumbers(NameParts& parts, std::span<const Trait> traits, std::span<const Index> rows) const;
    void addMembers(NameParts& parts, std::span<const Index> rows) const;

    const Project& project_;
    const Atlas& atlas_;
    std::vector<double> activity_;
    std::vector<NameMeasure> measures_;
    std::vector<Source> sources_;
};

} // namespace hazemap
