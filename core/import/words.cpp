#include "core/import/words.h"

#include "core/import/attributes.h"
#include "core/import/dictionary.h"
#include "core/import/text/ascii.h"

#include <libstemmer.h>
#include <tbb/parallel_for.h>
#include <unicode/ubrk.h>

#include <QTextBoundaryFinder>

// Finding word boundaries and stemming are slow, so each is done once per distinct piece of text: documents are cut
// at blanks into runs, runs into words, and words into stems.

namespace hazemap::input {
namespace {

using Visit = std::function<void(std::string_view)>;
/// Makes the function that reports the parts of a text; once for each batch, so that it can keep state.
using Splitter = std::function<std::function<void(std::string_view text, const Visit&)>()>;

struct Parts {
    StringList distinct;
    Groups ofText;
};

Parts splitAll(const Reading& reading, const StringList& texts, const Splitter& makeSplitter) {
    constexpr Offset batchBytes = Offset{128} * 1024;
    constexpr std::size_t batchesAtOnce = 32;
    struct Batch {
        std::size_t first;
        std::size_t end;
        BlockIds ids;
        StringList parts;
        std::vector<Offset> ends;
    };
    Dictionary distinct;
    Groups ofText;
    for (std::size_t next = 0; next < texts.size(); reading.checkStop()) {
        std::vector<Batch> batches;
        while (batches.size() < batchesAtOnce && next < texts.size()) {
            const std::size_t first = next++;
            while (next < texts.size() && texts.offsets[next] - texts.offsets[first] < batchBytes) {
                ++next;
            }
            batches.push_back({first, next, BlockIds(distinct)});
        }
        tbb::parallel_for(std::size_t{0}, batches.size(), [&](std::size_t index) {
            Batch& batch = batches[index];
            const auto split = makeSplitter();
            const Visit keep = [&batch](std::string_view part) { batch.parts.add(part); };
            for (std::size_t text = batch.first; text < batch.end; ++text) {
                split(texts[text], keep);
                batch.ends.push_back(batch.parts.size());
            }
            for (std::size_t part = 0; part < batch.parts.size(); ++part) {
                batch.ids.add(batch.parts[part]);
            }
        });
        for (Batch& batch : batches) {
            for (const Offset end : batch.ends) {
                ofText.offsets.push_back(ofText.entries.size() + end);
            }
            const std::vector<Index> ids = batch.ids.commit();
            ofText.entries.insert(ofText.entries.end(), ids.begin(), ids.end());
        }
    }
    return {std::move(distinct).release(), std::move(ofText)};
}

void splitAtBlanks(std::string_view text, const Visit& visit) {
    for (auto start = text.begin(); (start = std::find_if_not(start, text.end(), isBlank)) != text.end();) {
        const auto end = std::find_if(start, text.end(), isBlank);
        visit({start, end});
        start = end;
    }
}

/// Numbers and single Latin letters say nothing about a topic. Many scripts write their vowels as marks.
bool isWord(QStringView word) {
    constexpr qsizetype longest = 60;
    const QList<uint> characters = word.toUcs4();
    const auto letters =
        std::ranges::count_if(characters, [](char32_t code) { return QChar::isLetter(code) || QChar::isMark(code); });
    return characters.size() <= longest && letters * 2 > characters.size() && !QChar::isMark(characters[0]) &&
           (characters.size() > 1 || QChar::script(characters[0]) != QChar::Script_Latin);
}

/// The words of these scripts are found with a dictionary, which only ICU has.
bool isUnspaced(QChar character) {
    const auto scripts = {QChar::Script_Han, QChar::Script_Hiragana, QChar::Script_Katakana, QChar::Script_Thai,
                          QChar::Script_Lao, QChar::Script_Khmer,    QChar::Script_Myanmar};
    return character.unicode() > 0xFF && std::ranges::count(scripts, character.script()) > 0;
}

void splitIntoWords(std::string_view run, const Visit& visit) {
    const QString text = fromUtf8(run).normalized(QString::NormalizationForm_C).toLower().replace(u'’', u'\'');
    const auto splitAt = [&](auto nextBoundary) {
        for (qsizetype start = 0, end = 0; (end = nextBoundary()) > 0; start = end) {
            if (const QStringView word = QStringView(text).sliced(start, end - start); isWord(word)) {
                visit(word.toString().toStdString());
            }
        }
    };
    if (std::ranges::none_of(text, isUnspaced)) {
        QTextBoundaryFinder finder(QTextBoundaryFinder::Word, text);
        splitAt([&finder] { return finder.toNextBoundary(); });
        return;
    }
    UErrorCode status = U_ZERO_ERROR;
    thread_local const icu::LocalUBreakIteratorPointer breaks(ubrk_open(UBRK_WORD, "", nullptr, 0, &status));
    if (breaks.isNull() != 0) {
        throw std::bad_alloc();
    }
    ubrk_setText(breaks.getAlias(), QStringView(text).utf16(), static_cast<std::int32_t>(text.size()), &status);
    splitAt([] { return ubrk_next(breaks.getAlias()); });
}

Splitter stemmerFor(const QString& language) {
    const auto open = [name = language.toLower().toStdString()] {
        return std::shared_ptr<sb_stemmer>(sb_stemmer_new(name.c_str(), "UTF_8"), sb_stemmer_delete);
    };
    if (language != u"none" && !open()) {
        QStringList known;
        for (const char** name = sb_stemmer_list(); *name != nullptr; ++name) {
            known += QString::fromLatin1(*name);
        }
        throw UserError(Import::tr("There is no stemmer for “%1”. The languages are: none, %2.")
                            .arg(language, known.join(QStringLiteral(", "))));
    }
    return [open] {
        return [stemmer = open()](std::string_view word, const Visit& visit) {
            if (!stemmer) {
                visit(word);
                return;
            }
            const sb_symbol* stem = sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol*>(word.data()),
                                                    static_cast<int>(word.size()));
            if (stem == nullptr) {
                throw std::bad_alloc();
            }
            visit({reinterpret_cast<const char*>(stem), static_cast<std::size_t>(sb_stemmer_length(stemmer.get()))});
        };
    };
}

StringList commonestForms(const Parts& runs, const Parts& words, const Parts& stems) {
    std::vector<Offset> runUses(runs.distinct.size());
    for (const Index run : runs.ofText.entries) {
        ++runUses[run];
    }
    std::vector<Offset> wordUses(words.distinct.size());
    for (std::size_t run = 0; run < runUses.size(); ++run) {
        for (const Index word : words.ofText[run]) {
            wordUses[word] += runUses[run];
        }
    }
    std::vector<Index> commonest(stems.distinct.size(), noIndex);
    for (Index word = 0; word < wordUses.size(); ++word) {
        Index& best = commonest[stems.ofText.entries[word]];
        best = best == noIndex || wordUses[word] > wordUses[best] ? word : best;
    }
    return picked(words.distinct, commonest);
}

/// Each document's stems, ascending and with repeats.
std::vector<std::vector<Index>> stemsOfDocuments(const Parts& runs, const Parts& words, const Parts& stems) {
    // Most runs are one word, and finding its stem in one step spares two cache misses.
    std::vector<Index> onlyStemOf(words.ofText.size());
    for (std::size_t run = 0; run < onlyStemOf.size(); ++run) {
        onlyStemOf[run] = words.ofText[run].size() == 1 ? stems.ofText.entries[words.ofText[run][0]] : noIndex;
    }
    std::vector<std::vector<Index>> result(runs.ofText.size());
    tbb::parallel_for(std::size_t{0}, result.size(), [&](std::size_t document) {
        result[document].reserve(runs.ofText[document].size());
        for (const Index run : runs.ofText[document]) {
            if (onlyStemOf[run] != noIndex) {
                result[document].push_back(onlyStemOf[run]);
                continue;
            }
            for (const Index word : words.ofText[run]) {
                result[document].push_back(stems.ofText.entries[word]);
            }
        }
        std::ranges::sort(result[document]);
    });
    return result;
}

} // namespace

void countWords(Reading& reading, Documents& documents) {
    const Splitter stemmer = stemmerFor(reading.options.language);
    const Parts runs = splitAll(reading, documents.texts, [] { return splitAtBlanks; });
    const Parts words = splitAll(reading, runs.distinct, [] { return splitIntoWords; });
    const Parts stems = splitAll(reading, words.distinct, stemmer);
    documents.stems = stems.distinct;
    documents.words = commonestForms(runs, words, stems);
    documents.counts.columnCount = static_cast<Index>(stems.distinct.size());

    documents.counts.columns.reserve(runs.ofText.entries.size());
    documents.counts.values.reserve(runs.ofText.entries.size());

    std::vector<Index> kept;
    Index document = 0;
    for (const std::vector<Index>& own : stemsOfDocuments(runs, words, stems)) {
        for (std::size_t first = 0, end = 1; first < own.size(); first = end++) {
            while (end < own.size() && own[end] == own[first]) {
                ++end;
            }
            documents.counts.add(own[first], static_cast<float>(end - first));
        }
        if (!own.empty()) {
            documents.counts.endRow();
            kept.push_back(document);
        }
        ++document;
    }
    if (kept.size() < documents.texts.size()) {
        reading.tally.skipMany(Skip::NoWords, documents.texts.size() - kept.size());
        documents.rows = picked(documents.rows, kept);
        documents.texts = picked(documents.texts, kept);
    }
}

} // namespace hazemap::input

namespace hazemap {

StringList stemsOf(const QString& text, const QString& language) {
    StringList stems;
    const auto stem = input::stemmerFor(language)();
    const input::Visit keep = [&stems](std::string_view part) { stems.add(part); };
    input::splitIntoWords(text.toStdString(), [&](std::string_view word) { stem(word, keep); });
    return stems;
}

} // namespace hazemap
