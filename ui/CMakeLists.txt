# Everything that exports need: paint code (figures), and what is drawn and told of a project (plots, cards, report).
hazemap_library(figures
    SOURCES
        cards/card.cpp
        cards/cards.cpp
        cards/listings.cpp
        cards/overview_card.cpp
        cards/profile_card.cpp
        cards/selection_card.cpp
        cards/trial_card.cpp
        figures/chart_figure.cpp
        figures/colouring.cpp
        figures/colours.cpp
        figures/figure.cpp
        figures/figure_file.cpp
        figures/legend.cpp
        figures/map_figure.cpp
        figures/map_labels.cpp
        figures/map_marks.cpp
        figures/map_shape.cpp
        figures/scale.cpp
        figures/table_figure.cpp
        figures/text.cpp
        figures/theme.cpp
        figures/tile.cpp
        plots/board.cpp
        plots/colour_choices.cpp
        plots/colourings.cpp
        plots/curve_plots.cpp
        plots/experiment_charts.cpp
        plots/experiment_plots.cpp
        plots/focus.cpp
        plots/focus_colourings.cpp
        plots/focus_rows.cpp
        plots/map_plots.cpp
        plots/named_plots.cpp
        plots/palette.cpp
        plots/tile_plots.cpp
        report/report.cpp
    PUBLIC hazemap::project Qt6::Gui
    PRIVATE Qt6::Charts Qt6::Svg)
qt_add_resources(hazemap_figures report PREFIX / BASE ../resources FILES ../resources/report.css)

hazemap_library(ui
    SOURCES
        dialogs/experiments_view.cpp
        dialogs/export_dialog.cpp
        dialogs/exporter.cpp
        dialogs/import_dialog.cpp
        dialogs/import_form.cpp
        dialogs/import_outcome.cpp
        dialogs/import_outcome_view.cpp
        dialogs/import_table.cpp
        dialogs/messages.cpp
        dialogs/period_dialog.cpp
        document/document.cpp
        document/job.cpp
        document/tasks.cpp
        document/timeline.cpp
        document/training_job.cpp
        panels/busy_bar.cpp
        panels/card_view.cpp
        panels/curves_panel.cpp
        panels/experiments_form.cpp
        panels/experiments_model.cpp
        panels/figure_view.cpp
        panels/findings_view.cpp
        panels/inspector.cpp
        panels/listing_model.cpp
        panels/listing_view.cpp
        panels/map_board.cpp
        panels/map_view.cpp
        panels/overview_controls.cpp
        panels/project_panel.cpp
        panels/scrubber.cpp
        panels/setting_editor.cpp
        panels/settings_panel.cpp
        panels/start_page.cpp
        panels/steps_view.cpp
        panels/style.cpp
        panels/trial_editor.cpp
        window/commands.cpp
        window/export_commands.cpp
        window/file_commands.cpp
        window/language.cpp
        window/main_window.cpp
        window/menus.cpp
        window/model_commands.cpp
        window/status_bar.cpp
        window/tab_order.cpp
        window/view_controls.cpp
    PUBLIC hazemap::figures Qt6::Widgets)
set_target_properties(hazemap_ui PROPERTIES AUTOMOC ON)
file(GLOB icons CONFIGURE_DEPENDS ../resources/icons/*.svg)
qt_add_resources(hazemap_ui window PREFIX / BASE ../resources FILES ../resources/window.qss ${icons})
