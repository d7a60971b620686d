add_compile_definitions(${bounds_checks})

# Everything that exports need: paint code (figures), and what is drawn and told of a project (plots, cards, report).
hazemap_library(figures FOLDERS figures plots cards report PUBLIC hazemap::project Qt6::Gui PRIVATE Qt6::Charts Qt6::Svg)
qt_add_resources(hazemap_figures report PREFIX / BASE ../resources FILES ../resources/report.css)

hazemap_library(ui FOLDERS document panels dialogs window PUBLIC hazemap::figures hazemap::download Qt6::Widgets)
set_target_properties(hazemap_ui PROPERTIES AUTOMOC ON)
file(GLOB icons CONFIGURE_DEPENDS ../resources/icons/*.svg)
qt_add_resources(hazemap_ui window PREFIX / BASE ../resources FILES ../resources/window.qss ${icons})
