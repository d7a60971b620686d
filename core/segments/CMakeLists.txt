hazemap_library(segments
    SOURCES
        agreement.cpp
        borders.cpp
        centre_search.cpp
        choices.cpp
        content_space.cpp
        continuing.cpp
        counts.cpp
        editing.cpp
        feature_rows.cpp
        finding.cpp
        guided_som.cpp
        k_means.cpp
        plane.cpp
        positions.cpp
        rating_space.cpp
        sampling.cpp
        segments.cpp
        symbol_features.cpp
        table_space.cpp
        territories.cpp
    PUBLIC hazemap::factors hazemap::som
    PRIVATE hazemap::kernels hazemap::linear)
