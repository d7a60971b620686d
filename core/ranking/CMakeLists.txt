hazemap_library(ranking
    SOURCES
        amounts.cpp
        blend_fit.cpp
        item_links.cpp
        list_scores.cpp
        ranker.cpp
        ranker_trainer.cpp
        ranking_model.cpp
        score_terms.cpp
    PUBLIC hazemap::data
    PRIVATE hazemap::linear hazemap::kernels Eigen3::Eigen)
