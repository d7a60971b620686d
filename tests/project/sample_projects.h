#pragma once

#include "core/output/csv_writer.h"
#include "core/project/training_run.h"
#include "core/scene/succession.h"
#include "core/storage/project_file.h"
#include "tests/support/sample_files.h"

#include <QTest>

namespace hazemap::test {

inline Imported importText(const QByteArray& text, DataKind kind) {
    const Scratch scratch;
    ReadOptions options;
    options.kind = kind;
    Imported input = importData(scratch.write("sample.csv", text), options);
    input.path = "sample.csv";
    input.files.clear();
    return input;
}

/// Untrained, with settings that take a few milliseconds.
inline Project sampleProject(DataKind kind, const Settings& settings = {}, int rows = 60) {
    const Settings quick{{"size", "4x5"},    {"epochs", "12"},     {"aspects", "3x3"}, {"points", "5x5"},
                         {"holdout", "0.1"}, {"iterations", "25"}, {"components", "3"}};
    return {std::make_shared<const Imported>(importText(sampleText(kind, rows), kind)), quick.with(settings)};
}

inline Project withModel(const Project& project, Shared<Model> model) {
    return succeed(project, {project.input, project.settings, std::move(model)}).project;
}

inline Project trained(const Project& project) {
    return withModel(project, train(project));
}

/// The project's file, with its timings cleared.
inline QByteArray bytesOf(Project project) {
    if (project.trained) {
        Model untimed = *project.trained;
        untimed.seconds = {};
        project.trained = std::make_shared<const Model>(untimed);
    }
    const Scratch scratch;
    saveProject(project, scratch.filePath("p.hazemap"));
    return scratch.read("p.hazemap");
}

inline QByteArray csvText(const std::function<void(CsvWriter&)>& write) {
    QByteArray text;
    CsvWriter csv([&text](std::string_view bytes) { text.append(QByteArrayView(bytes)); });
    write(csv);
    csv.finish();
    return text;
}

/// The message of the Error that `work` throws; empty if it throws none.
template <typename Error = UserError>
QString refusal(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

/// A data-driven test's column "kind", with a row for each.
inline void addKinds() {
    QTest::addColumn<DataKind>("kind");
    for (const DataKind kind : sampleKinds) {
        QTest::newRow(qPrintable(kindFor(kind).key())) << kind;
    }
}

} // namespace hazemap::test
