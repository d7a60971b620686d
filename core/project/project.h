#pragma once

#include "core/import/import.h"
#include "core/kinds/kind.h"
#include "core/project/annotations.h"

namespace hazemap {

struct Project;

/// A map of some of a project's rows, or of its visitors.
struct SubMap {
    QString name;            ///< That of its filter; empty for the map of all visitors.
    Shared<Project> project; ///< Never null.

    bool operator==(const SubMap&) const = default;
};

/// Everything that a project file holds. Cheap to copy, so a background job takes its own.
struct Project {
    Shared<Imported> input;
    Settings settings;     ///< For the next run. How the data was read stands in `input->recipe`.
    Shared<Model> trained; ///< Of this very input; null before training.
    Annotations work;
    std::vector<SubMap> subMaps;

    const Dataset& data() const { return input->data; }
    const Kind& kind() const { return kindFor(data()); }
    Abilities abilities() const { return kind().abilitiesOf(data()); }
    bool can(Ability ability) const { return abilities().testFlag(ability); }
    /// The users, and the items where the data has them.
    std::vector<Side> sides() const { return sidesOf(data()); }

    /// The trained maps, by method and then by side.
    std::vector<MapId> maps() const;
    /// The methods of the trained maps.
    std::vector<Method> methods() const;
    /// The map of a side, by default of the first method. Throws UserError if there is no such map.
    MapId chooseMap(Side side = Side::Users, std::optional<Method> method = {}) const;
    /// `id` is one of `maps()`.
    const TrainedMap& map(MapId id) const { return *trained->find(id); }
    /// Null if the project is not trained, or no stage has made one.
    template <typename Part>
    Shared<Part> part() const {
        return trained ? trained->part<Part>() : nullptr;
    }
    /// Throws UserError if there are none.
    const Factors& factors() const;
    /// Throws UserError if there is none.
    const GtmFit& gtmFit() const;
    const Gtm& gtm() const { return *gtmFit().model; }
    /// Throws UserError if the data has no events.
    const Sequences& visits() const;
    /// See `affinity`: by predicted ratings where there are stars, else by who chose what. Throws UserError.
    std::vector<float> taste(Side side, std::span<const Index> rows, std::span<const Index> others = {}) const;
    /// The settings for the next run, typed.
    Options options() const { return settings.resolve(abilities()); }
};

/// The command that reads the same source in the same way and trains with the same settings, quoted for a shell.
QString trainCommand(const Project& project);

} // namespace hazemap
