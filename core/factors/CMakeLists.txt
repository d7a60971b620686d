hazemap_library(factors
    SOURCES
        factor_trainer.cpp
        factors.cpp
        features.cpp
        fit.cpp
        fold_in.cpp
        iteration.cpp
        panel.cpp
        predict.cpp
        preparation.cpp
        rating_rows.cpp
        schedule.cpp
        small_matrices.cpp
        sweep.cpp
        to_factors.cpp
        transpose.cpp
    PUBLIC hazemap::data
    PRIVATE hazemap::kernels Eigen3::Eigen)
