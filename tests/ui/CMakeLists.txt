add_library(window_driver STATIC window_driver.cpp)
target_link_libraries(window_driver PUBLIC hazemap::ui Qt6::Test)

hazemap_test(figures hazemap::ui)
hazemap_test(plots hazemap::ui)
hazemap_test(window window_driver)
hazemap_test(questions window_driver)
hazemap_test(frame window_driver)
hazemap_test(import_dialog window_driver)
hazemap_test(experiments_view window_driver)
hazemap_test(random_walk window_driver)

add_executable(screenshots EXCLUDE_FROM_ALL screenshots.cpp)
target_link_libraries(screenshots PRIVATE window_driver)
