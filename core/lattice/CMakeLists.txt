hazemap_library(lattice SOURCES lattice.cpp mean_position.cpp PUBLIC hazemap::data)
