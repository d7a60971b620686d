hazemap_test(command_line hazemap::data)
add_dependencies(command_line_test hazemap)
target_compile_definitions(command_line_test PRIVATE HAZEMAP_PROGRAM="$<TARGET_FILE:hazemap>")

hazemap_test(memory hazemap::data)
add_dependencies(memory_test hazemap)
target_compile_definitions(memory_test PRIVATE HAZEMAP_PROGRAM="$<TARGET_FILE:hazemap>")

hazemap_test(public_examples hazemap::ui Qt6::Network)
add_dependencies(public_examples_test hazemap)
target_compile_definitions(public_examples_test PRIVATE HAZEMAP_PROGRAM="$<TARGET_FILE:hazemap>")

hazemap_test(language hazemap::ui hazemap::translations)
add_dependencies(language_test hazemap)
target_compile_definitions(language_test PRIVATE HAZEMAP_PROGRAM="$<TARGET_FILE:hazemap>" HAZEMAP_SOURCES="${PROJECT_SOURCE_DIR}")
