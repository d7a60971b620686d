#include "core/import/columns/role_finder.h"
#include "core/import/columns/whole_rows.h"

namespace hazemap::input {
namespace {

class RowRoleFinder : public RoleFinder {
public:
    using RoleFinder::RoleFinder;

    void find() {
        Roles named = roles_;
        roles_ = {.text = named.text, .id = named.id, .values = named.values};
        takeHint(roles_.text, &ReadOptions::textColumn);
        takeHint(roles_.id, &ReadOptions::idColumn);
        for (const auto& [role, meaning] :
             {std::pair(&named.session, Meaning::Session), std::pair(&named.user, Meaning::User),
              std::pair(&named.item, Meaning::Item)}) {
            *role = *role != noIndex ? *role : bestNamed(sheet_, unassigned(&Profile::couldBeIds), meaning);
        }
        if (plan_.layout == Layout::Lines) {
            roles_.item = options_.itemColumn.isEmpty() ? findStepsColumn(plan_) : named.item;
            roles_.item = roles_.item != noIndex ? roles_.item : named.item;
            if (roles_.item == noIndex) {
                throw ask(Import::tr("which column holds the steps?"), "item-column", unassigned());
            }
            plan_.stepSeparator = stepSeparatorOf(sheet_, roles_.item);
        }
        if (plan_.kind == DataKind::Documents && roles_.text == noIndex) {
            roles_.text = findTextColumn(plan_, unassigned());
            if (roles_.text == noIndex) {
                throw ask(Import::tr("which column holds the texts?"), "text-column", unassigned());
            }
        }
        findRowId(named);
        if (plan_.kind == DataKind::Sequences && options_.userColumn != u"none" &&
            std::ranges::count(unassigned(), named.user) > 0) {
            roles_.user = named.user;
        }
        if (roles_.values.empty() && plan_.layout != Layout::Lines && plan_.kind != DataKind::Documents) {
            findValues();
        }
        roles_.label = bestNamed(sheet_, unassigned(&Profile::isText), Meaning::Label);
        if (roles_.label != noIndex && plan_.profiles[roles_.label].distinct * 2 <= plan_.profiles[roles_.label].rows) {
            roles_.label = noIndex;
        }
        // Texts that hardly repeat would make no attribute, and be lost.
        if (roles_.label == noIndex && roles_.id == noIndex && plan_.kind == DataKind::Table) {
            roles_.label = firstOf(filtered(unassigned(&Profile::isText), [this](Index column) {
                return plan_.profiles[column].hardlyRepeats() && !plan_.profiles[column].isProse();
            }));
        }
        roles_.attributes = attributeColumns();
    }

private:
    /// A position means nothing in a file that names its columns.
    void takeHint(Index& role, QString ReadOptions::* option) {
        const QString& hint = reading_.hints.*option;
        const Index column = findColumn(sheet_, hint);
        if ((options_.*option).isEmpty() && sheet_.isNamed() == (hint.toUInt() == 0) &&
            std::ranges::count(unassigned(), column) > 0) {
            role = column;
        }
    }

    void findRowId(const Roles& named) {
        if (!options_.idColumn.isEmpty() || roles_.id != noIndex) {
            return;
        }
        if (plan_.kind == DataKind::Ratings && !options_.userColumn.isEmpty()) {
            roles_.id = named.user;
            return;
        }
        const auto unique =
            filtered(unassigned(&Profile::couldBeIds), [this](Index at) { return plan_.profiles[at].isUnique(); });
        for (const Index column :
             {named.session, named.user, bestNamed(sheet_, unique, Meaning::Id), startsWithIds() ? 0 : noIndex}) {
            if (std::ranges::count(unique, column) > 0) {
                roles_.id = column;
                return;
            }
        }
    }

    /// Whether the first column, if no cell repeats in it, is unlike the values beside it.
    bool startsWithIds() const {
        const Profile& first = plan_.profiles[0];
        if (isRowNumbers(0) || first.padded > 0 || (first.countsRows && plan_.kind != DataKind::Sequences) ||
            plan_.layout == Layout::Lines) {
            return true;
        }
        if (first.isText()) {
            return plan_.kind != DataKind::Sequences || firstOf(findStateColumns(plan_, unassigned(), true)) != 0;
        }
        return plan_.layout == Layout::Wide && sheet_.width() > 1 &&
               (plan_.profiles[1].isText() || first.highest > 2 * std::max(plan_.profiles[1].highest, 5.0));
    }

    void findValues() {
        if (plan_.kind == DataKind::Sequences) {
            // Without a header, nothing says that some columns are not steps.
            const bool allNumbers = !sheet_.hasHeader && unassigned(&Profile::isText).empty();
            roles_.values = allNumbers ? unassigned() : findStateColumns(plan_, unassigned(), true);
            roles_.values = roles_.values.empty() ? unassigned() : roles_.values;
        } else {
            const bool table = plan_.kind == DataKind::Table;
            roles_.values = filtered(unassigned(), [&](Index column) {
                const Profile& profile = plan_.profiles[column];
                const bool holdsValues = table
                                             ? isMeasurement(plan_, column) || isWantedAgain(column)
                                             : profile.isNumeric() && profile.padded == 0 && !sheet_.isCategory(column);
                // A column may be empty all through the sample and filled further down.
                return !isRowNumbers(column) && (holdsValues || profile.filled == 0);
            });
            applyHintedValues();
        }
        const auto isFilled = [this](Index column) { return plan_.profiles[column].filled > 0; };
        if (std::ranges::none_of(roles_.values, isFilled)) {
            throw reading_.error(Import::tr("no column holds numbers. Check the delimiter and the decimal mark."));
        }
    }

    /// A second file is too small to judge by, or may be sorted, so it has the columns that the first had.
    bool isWantedAgain(Index column) const {
        const auto* earlier = std::get_if<Table>(reading_.earlier);
        return earlier != nullptr && plan_.profiles[column].isNumeric() &&
               earlier->columns.find(sheet_.title(column).toStdString()) != noIndex;
    }

    void applyHintedValues() {
        try {
            if (sheet_.hasHeader == reading_.hints.header && !reading_.hints.valueColumns.isEmpty() &&
                plan_.kind == DataKind::Ratings) {
                roles_.values = needColumns(sheet_, reading_.hints.valueColumns);
            }
        } catch (const UserError&) {
            return; // The hint does not fit this file.
        }
    }
};

} // namespace

void findRowRoles(const Reading& reading, Plan& plan) {
    RowRoleFinder(reading, plan).find();
}

} // namespace hazemap::input
