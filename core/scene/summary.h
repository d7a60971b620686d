#pragma once

#include "core/project/project.h"

#include <QJsonObject>

namespace hazemap {

/// What `inspect --json` prints: the counts of the whole input, and how it was read.
QJsonObject inputJson(const Imported& input);
/// What `train --json` prints. The project is trained.
QJsonObject trainingJson(const Project& project);

/// A line of a summary for people. Both halves are translated, plain text.
struct Fact {
    QString name;
    QString value;
};

/// How much data there is.
std::vector<Fact> countFacts(const Imported& input);
/// The same, with what it is and how it was read.
std::vector<Fact> inputFacts(const Imported& input);
/// The project is trained.
std::vector<Fact> trainingFacts(const Project& project);

/// A sentence for each reason why rows were skipped, and the reader's notes.
QStringList readingWarnings(const ReadSummary& summary);

} // namespace hazemap
