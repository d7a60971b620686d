#include "core/scene/data_index.h"

#include "core/explore/sequence_rows.h"
#include "core/kinds/kind.h"
#include "core/output/text.h"

namespace hazemap {
namespace {

std::string folded(std::string_view text) {
    QString letters = fromUtf8(text).normalized(QString::NormalizationForm_KD);
    letters.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    return letters.toCaseFolded().toStdString();
}

std::vector<Index> lookUp(const Lazy<SearchIndex>& index, const StringList& texts, const QString& wanted) {
    return index.get([&texts] { return SearchIndex(texts, folded); }).find(wanted.trimmed().toStdString());
}

std::size_t slot(Side side) {
    return static_cast<std::size_t>(side);
}

} // namespace

const std::vector<double>& DataIndex::activity(Side side) const {
    return activity_[slot(side)].get([&] { return kindFor(data()).activity(data(), side); });
}

const std::vector<double>& DataIndex::meanRating(Side side) const {
    return meanRating_[slot(side)].get([&] {
        std::vector<double> means = sumsOver(pairsOf(data())->byUser, side, std::identity());
        std::ranges::transform(means, activity(side), means.begin(), std::divides());
        return means;
    });
}

std::vector<Index> DataIndex::findRows(Side side, const QString& text) const {
    const Entities& rows = rowsOf(data(), side);
    std::vector<Index> byId = lookUp(ids_[slot(side)], rows.ids, text);
    if (rows.labels.empty()) {
        return byId;
    }
    // Where rows have titles, a part of an id is no match.
    std::vector<Index> found = lookUp(labels_[slot(side)], rows.labels, text);
    if (!byId.empty() && fromUtf8(rows.ids[byId.front()]) == text.trimmed()) {
        std::erase(found, byId.front());
        found.insert(found.begin(), byId.front());
    }
    return found;
}

SearchHits DataIndex::search(Side side, const QString& text) const {
    SearchHits hits{findRows(side, text), findVisitors(text)};
    if (pathsOf(data()) == nullptr && textsOf(data()) == nullptr) {
        return hits;
    }
    std::vector<bool> listed(rowsOf(data()).size());
    const auto add = [&](const std::vector<Index>& rows) {
        for (const Index row : rows) {
            if (!listed[row]) {
                listed[row] = true;
                hits.rows.push_back(row);
            }
        }
    };
    add(std::exchange(hits.rows, {}));
    add(rowsWithSymbols(text));
    add(rowsWithLevels(text));
    if (!hits.visitors.empty()) {
        add(visitsOf(data(), hits.visitors));
    }
    return hits;
}

std::vector<Index> DataIndex::findSymbols(const QString& text) const {
    const auto* documents = textsOf(data());
    const StringList& names = documents != nullptr ? documents->words : pathsOf(data())->symbols;
    std::vector<Index> found = lookUp(symbols_, names, text);
    const std::string whole = folded(text.trimmed().toStdString());
    const auto partial = std::ranges::find_if(found, [&](Index symbol) { return folded(names[symbol]) != whole; });
    if (partial != found.begin()) {
        found.erase(partial, found.end());
    }
    return found;
}

std::vector<Index> DataIndex::rowsWithSymbols(const QString& text) const {
    const std::vector<Index> symbols = findSymbols(text);
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    if (!symbols.empty() || words.size() < 2) {
        return rowsContaining(data(), symbols);
    }
    std::vector<Index> rows = rowsWithSymbols(words.front());
    for (const QString& word : words.mid(1)) {
        const std::vector<Index> others = rowsWithSymbols(word);
        std::erase_if(rows, [&others](Index row) { return !std::ranges::binary_search(others, row); });
    }
    return rows;
}

std::vector<Index> DataIndex::findVisitors(const QString& text) const {
    const auto* sequences = pathsOf(data());
    return sequences == nullptr ? std::vector<Index>() : lookUp(visitors_, sequences->visitors, text);
}

std::vector<Index> DataIndex::rowsWithLevels(const QString& text) const {
    constexpr qsizetype fewestLetters = 4; // shorter texts are in nearly every user agent
    std::vector<Index> rows;
    for (const Attribute& attribute : rowsOf(data()).attributes) {
        std::vector<bool> wanted(attribute.levels.size());
        for (Index level = 0; level < wanted.size() && text.size() >= fewestLetters; ++level) {
            wanted[level] = fromUtf8(attribute.levels[level]).contains(text, Qt::CaseInsensitive);
        }
        for (Index row = 0,
                   count = std::ranges::count(wanted, true) > 0 ? static_cast<Index>(attribute.levelsOfRow.size()) : 0;
             row < count; ++row) {
            if (std::ranges::any_of(attribute.levelsOfRow[row], [&wanted](Index level) { return wanted[level]; })) {
                rows.push_back(row);
            }
        }
    }
    return rows;
}

} // namespace hazemap
