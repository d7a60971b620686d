#pragma once

#include "core/project/project.h"

namespace hazemap {

/// How far a trained project can be trusted, in plain words. Everything is translated, plain text.
struct Quality {
    struct Line {
        QString name;
        QString value;
        QString meaning;
    };

    QString verdict;
    bool doubtful = false; ///< The data holds too little structure for its map to mean much.
    std::vector<Line> lines;
    QStringList warnings; ///< Whatever else training had to say.
};

/// Empty until there is an exact model. The maps judged are those of `method`, by default the first.
Quality qualityOf(const Project& project, std::optional<Method> method = {});

} // namespace hazemap
