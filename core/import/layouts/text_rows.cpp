#include "core/import/attributes.h"
#include "core/import/layouts/layouts.h"
#include "core/import/scan.h"
#include "core/import/words.h"

namespace hazemap::input {
namespace {

struct Texts {
    RowCells rows;
    StringList texts;
};

class TextParser : public BlockParser {
public:
    TextParser(const Plan& plan, Texts& all) : column_(plan.roles.text), all_(all), own_{RowCells(plan)} {}

    void add(const Record& record, Tally& tally) override {
        if (record[column_].empty()) {
            tally.skip(Skip::NoWords, record.line);
            own_.rows.skip();
        } else {
            own_.rows.add(record);
            own_.texts.add(record[column_]);
        }
    }

    std::size_t commit() override {
        all_.rows.append(own_.rows);
        append(all_.texts, own_.texts);
        return 5 * own_.texts.bytes.size() + own_.rows.bytes();
    }

private:
    Index column_;
    Texts& all_;
    Texts own_;
};

} // namespace

Documents readTextRows(Reading& reading, const Plan& plan) {
    Texts all{RowCells(plan)};
    scanRowsWith<TextParser>(reading, plan.sheet, plan, all);
    Documents documents{.rows = std::move(all.rows).toEntities(), .texts = std::move(all.texts)};
    countWords(reading, documents);
    return documents;
}

} // namespace hazemap::input
