hazemap_library(project
    SOURCES
        annotations.cpp
        atlases.cpp
        csv_writer.cpp
        data_index.cpp
        history.cpp
        nouns.cpp
        npy.cpp
        project.cpp
        quality.cpp
        read_settings.cpp
        save_file.cpp
        scene.cpp
        setting.cpp
        setting_values.cpp
        settings.cpp
        settings_rows_reading.cpp
        settings_rows_training.cpp
        settings_table.cpp
        snapshot.cpp
        zip.cpp
    PUBLIC hazemap::explore Qt6::Core
    PRIVATE LibArchive::LibArchive)
