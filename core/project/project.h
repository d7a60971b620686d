#pragma once

#include "core/import/import.h"
#include "core/project/annotations.h"
#include "core/model/model.h"

namespace hazemap {

/// Everything that a project file holds. Cheap to copy, so a background job takes its own.
struct Project {
    std::shared_ptr<const Imported> input;
    Settings settings;                       ///< For the next run. How the data was read stands in `input->recipe`.
    std::shared_ptr<const Model> trained; ///< Of this very input; null before training.
    Annotations work;

    const Dataset& data() const { return input->data; }
    DataKind kind() const { return kindOf(input->data); }

    /// The trained maps, by method and then by side.
    std::vector<MapId> maps() const;
    /// The map of a side, by default of the first method. Throws UserError if there is no such map.
    MapId chooseMap(Side side = Side::Users, std::optional<SomMethod> method = {}) const;
    /// `map` is one of `maps()`.
    const Lattice& lattice(MapId map) const;
    /// `map` is one of `maps()`, and the data is ratings or a table.
    const SomMap& som(MapId map) const { return *trained->find(map.method)->of(map.side); }
    /// Throws UserError if there are none.
    const Factors& factors() const;
    /// Throws UserError if there is none.
    const Gtm& gtm() const;

    /// This project with a new result. Notes are kept only on the maps that came out as before.
    Project retrained(std::shared_ptr<const Model> result) const;

    static void fields(auto& self, auto&& visit) {
        visit("input", self.input);
        visit("settings", self.settings);
        visit("trained", self.trained);
        visit("work", self.work);
    }
};

/// The command that reads the same source in the same way and trains with the same settings, quoted for a shell.
QString trainCommand(const Project& project);

/// "som", "psom" or "weighted", and its translated name.
const Choice& methodChoice(SomMethod method);
/// "gtm", "mixture", …, and its translated name.
const Choice& modelChoice(GtmKind kind);

} // namespace hazemap
