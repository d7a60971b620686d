set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS hazemap)
install(FILES hazemap.desktop DESTINATION ${data}/applications)
install(FILES icons/hazemap.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES local.hazemap.hazemap.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES hazemap.xml DESTINATION ${data}/mime/packages)
install(FILES copyright ../LICENSE TYPE DOC)
install(FILES ../README.md TYPE DOC OPTIONAL)
install(DIRECTORY ../docs TYPE DOC)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/hazemap.1)
configure_file(hazemap.1.in ${manual} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${manual}.gz PATHS ${manual} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Hazemap maintainers <maintainers@users.noreply.hazemap.example>"
    CACHE STRING "The maintainer that the package names")
set(CPACK_PACKAGE_DESCRIPTION
    "Trains probabilistic self-organizing maps and generative topographic mappings
on ratings, clickstreams, documents and tables, in a window or from the
command line, and exports plots, tables and reports.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Linked libraries are found by dpkg-shlibdeps. It cannot see the font, or Qt's platform and SVG plugins; the latter
# have a package of their own from Qt 6.7 on.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, libqt6sql6-odbc, libqt6sql6-psql, qt6-translations-l10n, qt6-wayland")
include(CPack)
