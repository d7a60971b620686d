hazemap_library(data
    SOURCES
        dataset.cpp
        entities.cpp
        groups.cpp
        holdout.cpp
        indices.cpp
        memory.cpp
        sparse_rows.cpp
        string_list.cpp
    PUBLIC TBB::tbb)
