hazemap_library(explore
    SOURCES
        atlas.cpp
        attribute_traits.cpp
        cell_map.cpp
        favourites.cpp
        gtm_atlas.cpp
        population.cpp
        recommend.cpp
        regions.cpp
        search.cpp
        sequence_cells.cpp
        sequence_rows.cpp
        sequence_traits.cpp
        som_atlas.cpp
        taste.cpp
        trait_scores.cpp
        word_traits.cpp
    PUBLIC hazemap::factors hazemap::gtm hazemap::som
    PRIVATE hazemap::kernels)
