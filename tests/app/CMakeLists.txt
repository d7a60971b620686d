hazemap_test(command_line hazemap::data)
add_dependencies(command_line_test hazemap)
target_compile_definitions(command_line_test PRIVATE HAZEMAP_PROGRAM="$<TARGET_FILE:hazemap>")
