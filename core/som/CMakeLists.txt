hazemap_library(som
    SOURCES
        batch_epoch.cpp
        column_scaling.cpp
        column_shape.cpp
        influence.cpp
        initial_codebook.cpp
        neuron_search.cpp
        noise_check.cpp
        online_epoch.cpp
        pass_sums.cpp
        sample_block.cpp
        sample_summary.cpp
        samples.cpp
        slabs.cpp
        som_map.cpp
        som_options.cpp
        som_posterior.cpp
        som_trainer.cpp
        tiled_codebook.cpp
    PUBLIC hazemap::lattice
    PRIVATE hazemap::kernels Eigen3::Eigen)
