hazemap_library(project
    SOURCES
        annotations.cpp
        csv_writer.cpp
        history.cpp
        npy.cpp
        project.cpp
        read_settings.cpp
        save_file.cpp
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
