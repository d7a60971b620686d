hazemap_library(explore
    SOURCES
        attribute_traits.cpp
        cell_map.cpp
        regions.cpp
        search.cpp
        sequence_cells.cpp
        sequence_rows.cpp
        sequence_traits.cpp
        trait_scores.cpp
        word_traits.cpp
    PUBLIC hazemap::gtm hazemap::lattice)
