#include "core/kinds/kind.h"
#include "core/output/text.h"

namespace hazemap {

namespace {

class ChoicesKind final : public Kind {
public:
    ChoicesKind() : Kind({.id = DataKind::Choices, .abilities = Ability::Pairs | Ability::Neurons | Ability::Ranks}) {}
    Dataset emptyData() const override { return Choices(); }
    Noun noun(const Dataset& data, Side side) const override { return kindFor(DataKind::Ratings).noun(data, side); }
    QJsonObject counts(const Dataset& data) const override {
        const auto& choices = std::get<Choices>(data);
        return {{"users", static_cast<qint64>(choices.users.size())},
                {"items", static_cast<qint64>(choices.items.size())},
                {"choices", static_cast<qint64>(choices.byUser.entryCount())}};
    }
    std::vector<double> activity(const Dataset& data, Side side) const override {
        return kindFor(DataKind::Ratings).activity(data, side);
    }
    std::vector<StagePlan> stages(const Dataset& /*data*/, const Options& /*options*/) const override { return {}; }
    TraitFinder traitFinder(const Dataset& /*data*/, Side /*side*/, const Model& /*model*/) const override {
        return {};
    }
    QStringList misfits(const Dataset& /*project*/, const Dataset& /*added*/) const override { return {}; }
};

} // namespace

std::unique_ptr<const Kind> choicesKind() {
    return std::make_unique<ChoicesKind>();
}

} // namespace hazemap
