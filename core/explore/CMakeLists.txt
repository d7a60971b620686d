hazemap_library(explore
    SOURCES
        attribute_traits.cpp
        cell_map.cpp
        regions.cpp
        search.cpp
        trait_scores.cpp
    PUBLIC hazemap::lattice)
