hazemap_library(gtm
    SOURCES
        annealing.cpp aspect_prior.cpp
        aspect_update.cpp
        basis.cpp
        basis_factors.cpp
        chain.cpp
        chain_estimate.cpp
        counts.cpp
        data_pass.cpp
        frozen_pass.cpp
        generation.cpp
        gtm.cpp
        gtm_trainer.cpp
        inference.cpp
        options.cpp
        placement.cpp
        positions.cpp
        posteriors.cpp
        prototypes.cpp
        symbol_plane.cpp
        vocabulary.cpp
    PUBLIC hazemap::lattice
    PRIVATE hazemap::kernels)
