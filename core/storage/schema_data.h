#pragma once

#include "core/import/import.h"
#include "core/storage/schema.h"

#include <array>

namespace hazemap {

constexpr auto wordsOf(Side /*type*/) {
    using enum Side;
    return std::to_array<Word<Side>>({{Users, "users"}, {Items, "items"}});
}

void fields(Is<StringList> auto& self, auto&& visit) {
    visit("bytes", self.bytes);
    visit("offsets", self.offsets);
}

void fields(Is<Groups> auto& self, auto&& visit) {
    visit("offsets", self.offsets);
    visit("entries", self.entries);
}

void fields(Is<SparseRows> auto& self, auto&& visit) {
    visit("column_count", self.columnCount);
    visit("offsets", self.offsets);
    visit("columns", self.columns);
    visit("values", self.values);
}

void fields(Is<Attribute> auto& self, auto&& visit) {
    visit("name", self.name);
    visit("numbers", self.numbers);
    visit("levels", self.levels);
    visit("levels_of_row", self.levelsOfRow);
}

void fields(Is<Entities> auto& self, auto&& visit) {
    visit("ids", self.ids);
    visit("labels", self.labels);
    visit("attributes", self.attributes);
}

void fields(std::derived_from<Ratings> auto& self, auto&& visit) {
    visit("users", self.users);
    visit("items", self.items);
    visit("items_are_movies", self.itemsAreMovies);
    visit("by_user", self.byUser);
    visit("times", self.times);
}

void fields(Is<Sequences> auto& self, auto&& visit) {
    visit("rows", self.rows);
    visit("symbols", self.symbols);
    visit("events", self.events);
    visit("ordered", self.ordered);
    visit("visitors", self.visitors);
    visit("visitor_of", self.visitorOf);
    visit("start_times", self.startTimes);
    visit("named_items", self.namedItems);
    visit("event_seconds", self.eventSeconds);
    visit("types", self.types);
    visit("of_visitors", self.ofVisitors);
    visit("type_of_event", self.typeOfEvent);
}

void fields(Is<Documents> auto& self, auto&& visit) {
    visit("rows", self.rows);
    visit("texts", self.texts);
    visit("stems", self.stems);
    visit("words", self.words);
    visit("counts", self.counts);
}

void fields(Is<Table> auto& self, auto&& visit) {
    visit("rows", self.rows);
    visit("columns", self.columns);
    visit("values", self.values);
    visit("variances", self.variances);
}

void fields(Is<SkippedRows> auto& self, auto&& visit) {
    visit("reason", self.reason);
    visit("count", self.count);
    visit("first_lines", self.firstLines);
}

void fields(Is<ReadSummary> auto& self, auto&& visit) {
    visit("format", self.format);
    visit("rows_read", self.rowsRead);
    visit("duplicates", self.duplicates);
    visit("skipped", self.skipped);
    visit("notes", self.notes);
}

void fields(Is<Imported> auto& self, auto&& visit) {
    visit("name", self.name);
    visit("path", self.path);
    visit("synthetic", self.synthetic);
    visit("data", self.data);
    visit("recipe", self.recipe);
    visit("summary", self.summary);
    visit("files", self.files);
}

} // namespace hazemap
