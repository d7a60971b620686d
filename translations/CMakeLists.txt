find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

qt_add_translation(catalogues hazemap_de.ts hazemap_es.ts OPTIONS -silent)
add_library(hazemap_translations OBJECT)
add_library(hazemap::translations ALIAS hazemap_translations)
target_link_libraries(hazemap_translations PRIVATE Qt6::Core)
qt_add_resources(hazemap_translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
