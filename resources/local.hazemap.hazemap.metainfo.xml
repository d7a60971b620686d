<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.hazemap.hazemap</id>
  <name>hazemap</name>
  <summary>Maps of your users, from their ratings or their clicks</summary>
  <summary xml:lang="de">Karten Ihrer Nutzer, aus ihren Bewertungen oder Klicks</summary>
  <summary xml:lang="es">Mapas de sus usuarios, a partir de sus valoraciones o sus clics</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Open ratings, plays, a clickstream, documents or a table of numbers, and watch a map form on which similar users lie
      close together. Click a cell to see who is in it and what sets them apart, and export plots, tables and reports.
    </p>
    <p>
      hazemap trains probabilistic self-organizing maps and a generative topographic mapping for sparse sequences, in
      its window or from the command line.
    </p>
  </description>
  <launchable type="desktop-id">hazemap.desktop</launchable>
  <provides>
    <binary>hazemap</binary>
    <mediatype>application/x-hazemap</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
