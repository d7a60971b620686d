<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hazemap">
    <comment>hazemap project</comment>
    <comment xml:lang="de">hazemap-Projekt</comment>
    <comment xml:lang="es">proyecto de hazemap</comment>
    <sub-class-of type="application/zip"/>
    <icon name="hazemap"/>
    <glob pattern="*.hazemap"/>
  </mime-type>
</mime-info>
