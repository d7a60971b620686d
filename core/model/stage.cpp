#include "core/model/stage.h"

#include "core/output/text.h"

namespace hazemap {
namespace {

std::pair<const char*, QString> namesOf(Stage stage) {
    switch (stage) {
    case Stage::Preparing:
        return {"load", CoreText::tr("Preparing")};
    case Stage::Factors:
        return {"factors", CoreText::tr("Learning the factors, step %L1 of %L2")};
    case Stage::Segments:
        return {"segments", CoreText::tr("Finding the segments")};
    case Stage::Ranking:
        return {"ranking", CoreText::tr("Learning what to recommend")};
    case Stage::Maps:
        return {"maps", CoreText::tr("Training the maps, epoch %L1 of %L2")};
    case Stage::Gtm:
        return {"gtm", CoreText::tr("Training the map, iteration %L1 of %L2")};
    case Stage::Done:
        break;
    }
    return {"done", CoreText::tr("Finished")};
}

} // namespace

const char* stageKey(Stage stage) {
    return namesOf(stage).first;
}

QString progressText(Stage stage, Progress progress) {
    const QString form = namesOf(stage).second;
    return form.contains(u'%') ? form.arg(progress.done).arg(progress.total) : form;
}

} // namespace hazemap
