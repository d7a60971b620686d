#include "core/download/public_examples.h"

#include "core/download/download.h"
#include "core/download/example_cache.h"
#include "core/import/size_text.h"
#include "core/output/text.h"

namespace hazemap {
namespace {

/// How many times its known size an archive may have, should its owners repack it.
constexpr qint64 mostGrowth = 4;
/// The share of the progress bar that a download takes.
constexpr double downloadShare = 0.9;

QString addressOf(const QString& home, const QString& file) {
    const QString mirror = qEnvironmentVariable("HAZEMAP_EXAMPLES_MIRROR");
    const QString folder = mirror.isEmpty() ? home : mirror;
    return folder.endsWith(u'/') ? folder + file : folder + u'/' + file;
}

std::vector<PublicExample> publicExamples() {
    return {
        {.example = {"ml-100k", "MovieLens 100k",
                     CoreText::tr("943 viewers rate 1,682 movies. Real data, downloaded from GroupLens."), "ratings"},
         .terms = CoreText::tr(
             "MovieLens 100k comes from the GroupLens Research Project at the University of Minnesota, without any "
             "guarantee. It may be used for research. You must credit it in publications (Harper and Konstan 2015, "
             "“The MovieLens Datasets: History and Context”) and must not imply that its owners endorse you. "
             "Commercial use and passing it on need their permission, and a saved project contains the data. The "
             "README in the download has the binding terms."),
         .address = addressOf("https://files.grouplens.org/datasets/movielens", "ml-100k.zip"),
         .archiveBytes = 4'900'000,
         .mainFile = "u.data",
         .sha256 = "06416e597f82b7342361e41163890c81036900f418ad91315590814211dca490",
         .otherFiles = {"u.item", "u.user", "README"}},
        {.example = {"msnbc", CoreText::tr("msnbc.com visits"),
                     CoreText::tr("989,818 visits to a news site in one day. Real data, downloaded from UCI."),
                     "visits"},
         .terms = CoreText::tr(
             "The msnbc.com anonymous web data was given by David Heckerman to the UCI Machine Learning Repository, "
             "which offers it under the Creative Commons Attribution 4.0 licence. Credit both, and msnbc.com, "
             "wherever you use it."),
         .address = addressOf("https://archive.ics.uci.edu/static/public/133", "msnbc+com+anonymous+web+data.zip"),
         .archiveBytes = 2'400'000,
         .mainFile = "msnbc990928.seq",
         .sha256 = "982d85eb7aff1744e64d8bfadb21f53fb921b79d53b6305d4df232da59f218fe",
         .otherFiles = {"description.txt"}}};
}

ReadControl partOf(const ReadControl& whole, double from, double to) {
    return {whole.stop, [&whole, from, to](double fraction) { whole.report(from + fraction * (to - from)); }};
}

} // namespace

std::vector<Example> allExamples() {
    std::vector<Example> all = examples();
    std::ranges::transform(publicExamples(), std::back_inserter(all), &PublicExample::example);
    return all;
}

std::optional<PublicExample> findPublicExample(const QString& name) {
    const std::vector<PublicExample> all = publicExamples();
    const auto found = std::ranges::find(all, name, [](const PublicExample& source) { return source.example.name; });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

QString termsToAccept(const PublicExample& source) {
    if (isCached(source)) {
        return {};
    }
    const QString size = sizeText(static_cast<double>(source.archiveBytes));
    return source.terms + "\n\n" +
           CoreText::tr("About %1 will be downloaded from %2 and kept in %3.")
               .arg(size, source.address, cacheFolder(source));
}

QString termsToAccept(const QString& name) {
    const auto source = findPublicExample(name);
    return source ? termsToAccept(*source) : QString();
}

Imported loadExample(const PublicExample& source, Terms terms, const ReadControl& control) {
    const bool downloads = !isCached(source);
    if (downloads) {
        if (terms != Terms::Accepted) {
            throw UserError(
                CoreText::tr("%1 is not downloaded until its terms are accepted.").arg(source.example.name));
        }
        const Download download{source.address, source.archiveBytes, mostGrowth * source.archiveBytes};
        addToCache(source, fetch(download, partOf(control, 0, downloadShare)), control.stop);
    }
    Imported input = importData(cachedMainFile(source), {}, partOf(control, downloads ? downloadShare : 0, 1));
    input.name = source.example.name;
    return input;
}

Imported loadExample(const QString& name, Terms terms, const ReadControl& control) {
    const auto source = findPublicExample(name);
    return source ? loadExample(*source, terms, control) : makeExample(name);
}

} // namespace hazemap
