add_executable(hazemap
    arguments.cpp
    compare_command.cpp
    console.cpp
    explore_command.cpp
    export_command.cpp
    help.cpp
    inputs.cpp
    inspect_command.cpp
    interrupt.cpp
    main.cpp
    options.cpp
    place_command.cpp
    predict_command.cpp
    recommend_command.cpp
    terms.cpp
    train_command.cpp
    window_command.cpp)
set_target_properties(hazemap PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS HAZEMAP_VERSION="${PROJECT_VERSION}")
target_link_libraries(hazemap PRIVATE hazemap::ui hazemap::translations)
