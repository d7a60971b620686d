hazemap_library(explore
    SOURCES
        cell_map.cpp
    PUBLIC hazemap::lattice)
