<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AppText</name>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 necesita un valor.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected one of %3.</source>
        <translation>--%1 no puede ser «%2»: se esperaba uno de %3.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected a whole number.</source>
        <translation>--%1 no puede ser «%2»: se esperaba un número entero.</translation>
    </message>
    <message>
        <source>Give exactly one of %1.</source>
        <translation>Indique exactamente uno de %1.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Argumento inesperado «%1».</translation>
    </message>
    <message>
        <source>The output would overwrite the input %1.</source>
        <translation>La salida sobrescribiría la entrada %1.</translation>
    </message>
    <message>
        <source>--models needs sequences or documents. For this data, use --methods.</source>
        <translation>--models necesita secuencias o documentos. Para estos datos, use --methods.</translation>
    </message>
    <message>
        <source>Trains every combination of sizes, methods or models, training sizes and seeds.</source>
        <translation>Entrena cada combinación de tamaños, métodos o modelos, tamaños de entrenamiento y semillas.</translation>
    </message>
    <message>
        <source>Starts from a ready-made plan, which other options override.</source>
        <translation>Parte de un plan ya preparado; las demás opciones prevalecen.</translation>
    </message>
    <message>
        <source>Map sizes, as in 10x10,20x20. For sequences and documents, the aspects.</source>
        <translation>Tamaños de mapa, como 10x10,20x20. Para secuencias y documentos, los aspectos.</translation>
    </message>
    <message>
        <source>Values of --model to compare. For ratings and tables, use --methods.</source>
        <translation>Valores de --model que comparar. Para valoraciones y tablas, use --methods.</translation>
    </message>
    <message>
        <source>How many ratings or rows to train on. The test data stays the same.</source>
        <translation>Con cuántas valoraciones o filas entrenar. Los datos de prueba no cambian.</translation>
    </message>
    <message>
        <source>How many seeds to repeat everything with, from --seed up. [default: 1]</source>
        <translation>Con cuántas semillas repetirlo todo, a partir de --seed. [por defecto: 1]</translation>
    </message>
    <message>
        <source>Also draws the results, as PNG, SVG or PDF by the file&apos;s extension.</source>
        <translation>Dibuja además los resultados, como PNG, SVG o PDF según la extensión del archivo.</translation>
    </message>
    <message>
        <source>What to draw: the name of a score&apos;s column, or for the paper table1 or figure2 to figure5. [default: a summary]</source>
        <translation>Qué dibujar: el nombre de la columna de una medida o, para el artículo, table1 o de figure2 a figure5. [por defecto: un resumen]</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>No se puede escribir la salida: %1.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>Say where to save it, as in -o %1.</source>
        <translation>Indique dónde guardarlo, como en -o %1.</translation>
    </message>
    <message>
        <source>Writes a table, a plot or a report of a project.</source>
        <translation>Escribe una tabla, una figura o un informe de un proyecto.</translation>
    </message>
    <message>
        <source>Writes this table as CSV.</source>
        <translation>Escribe esta tabla como CSV.</translation>
    </message>
    <message>
        <source>Draws this plot as PNG, SVG or PDF, or writes its numbers as CSV, by the output&apos;s extension. Without --side and --from-map it shows every map.</source>
        <translation>Dibuja esta figura como PNG, SVG o PDF, o escribe sus números como CSV, según la extensión de la salida. Sin --side ni --from-map muestra todos los mapas.</translation>
    </message>
    <message>
        <source>Writes one self-contained HTML page.</source>
        <translation>Escribe una única página HTML autónoma.</translation>
    </message>
    <message>
        <source>Whose profile to draw.</source>
        <translation>De quién dibujar el perfil.</translation>
    </message>
    <message>
        <source>Which component or column to draw, from 1.</source>
        <translation>Qué componente o columna dibujar, desde 1.</translation>
    </message>
    <message>
        <source>Colours a map by an attribute.</source>
        <translation>Colorea un mapa según un atributo.</translation>
    </message>
    <message>
        <source>Whether a map names its cells. [default: on]</source>
        <translation>Si un mapa etiqueta sus celdas. [por defecto: on]</translation>
    </message>
    <message>
        <source>The file to write. [default for a table: standard output]</source>
        <translation>El archivo que escribir. [por defecto, para una tabla: salida estándar]</translation>
    </message>
    <message>
        <source>default: %1</source>
        <translation>por defecto: %1</translation>
    </message>
    <message>
        <source>paper: %1</source>
        <translation>artículo: %1</translation>
    </message>
    <message>
        <source>Usage: hazemap %1 %2</source>
        <translation>Uso: hazemap %1 %2</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Ejemplo:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>hazemap makes maps of users from ratings, clickstreams, documents and tables.</source>
        <translation>hazemap crea mapas de usuarios a partir de valoraciones, flujos de clics, documentos y tablas.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>Abre la ventana.</translation>
    </message>
    <message>
        <source>Shows a command&apos;s options and their defaults.</source>
        <translation>Muestra las opciones de una orden y sus valores por defecto.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Órdenes:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or failed write, 2 wrong usage, 130 interrupted.</source>
        <translation>Estado de salida: 0 hecho, 1 entrada errónea o fallo de escritura, 2 uso incorrecto, 130 interrumpido.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>--%1 applies to data files, not to an example or a project.</source>
        <translation>--%1 se aplica a archivos de datos, no a un ejemplo ni a un proyecto.</translation>
    </message>
    <message>
        <source>Accepts the terms of a real example without being asked.</source>
        <translation>Acepta sin preguntar las condiciones de un ejemplo real.</translation>
    </message>
    <message>
        <source>Prints the summary as one JSON object.</source>
        <translation>Imprime el resumen como un objeto JSON.</translation>
    </message>
    <message>
        <source>Writes the table to this file. [default: standard output]</source>
        <translation>Escribe la tabla en este archivo. [por defecto: salida estándar]</translation>
    </message>
    <message>
        <source>Which method&apos;s map to use. [default: the first trained]</source>
        <translation>De qué método usar el mapa. [por defecto: el primero entrenado]</translation>
    </message>
    <message>
        <source>The size of a plot in pixels. [default: %1x%2]</source>
        <translation>El tamaño de una figura en píxeles. [por defecto: %1x%2]</translation>
    </message>
    <message>
        <source>--%1 has no effect on this kind of data (%2).</source>
        <translation>--%1 no tiene efecto en este tipo de datos (%2).</translation>
    </message>
    <message>
        <source>--kind must be that of the project: %1.</source>
        <translation>--kind debe ser el del proyecto: %1.</translation>
    </message>
    <message>
        <source>--image-size must be WIDTHxHEIGHT, each from %1 to %2.</source>
        <translation>--image-size debe ser ANCHOxALTO, cada uno de %1 a %2.</translation>
    </message>
    <message>
        <source>The project has no item &quot;%1&quot;.</source>
        <translation>El proyecto no tiene el elemento «%1».</translation>
    </message>
    <message>
        <source>The project has no user &quot;%1&quot;.</source>
        <translation>El proyecto no tiene el usuario «%1».</translation>
    </message>
    <message>
        <source>The project has no row &quot;%1&quot;.</source>
        <translation>El proyecto no tiene la fila «%1».</translation>
    </message>
    <message>
        <source>To train</source>
        <translation>Para entrenar</translation>
    </message>
    <message>
        <source>Says what a data file or a project holds, and how it was read.</source>
        <translation>Indica qué contiene un archivo de datos o un proyecto, y cómo se leyó.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Consulte %1.</translation>
    </message>
    <message>
        <source>The choices are: %1</source>
        <translation>Las opciones son: %1</translation>
    </message>
    <message>
        <source>Answer with --%1.</source>
        <translation>Responda con --%1.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file.</source>
        <translation>«%1» no es una orden ni un archivo.</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none.</source>
        <translation>No hay pantalla para la ventana. Las órdenes no la necesitan.</translation>
    </message>
    <message>
        <source>Puts new users, sequences, documents or rows on a project&apos;s frozen map.</source>
        <translation>Sitúa nuevos usuarios, secuencias, documentos o filas en el mapa fijo de un proyecto.</translation>
    </message>
    <message>
        <source>Predicts ratings from this method&apos;s neurons. [default: from the factors]</source>
        <translation>Predice valoraciones con las neuronas de este método. [por defecto: con los factores]</translation>
    </message>
    <message>
        <source>Predicts ratings for user-item pairs, or the next symbols of sequences.</source>
        <translation>Predice valoraciones de pares usuario-elemento, o los siguientes símbolos de secuencias.</translation>
    </message>
    <message>
        <source>How many next symbols to list; 0 for all. [default: %1]</source>
        <translation>Cuántos símbolos siguientes listar; 0 para todos. [por defecto: %1]</translation>
    </message>
    <message>
        <source>For one of the project&apos;s users.</source>
        <translation>Para un usuario del proyecto.</translation>
    </message>
    <message>
        <source>For each of the project&apos;s users.</source>
        <translation>Para cada usuario del proyecto.</translation>
    </message>
    <message>
        <source>Lists the items that are most like this one.</source>
        <translation>Lista los elementos más parecidos a este.</translation>
    </message>
    <message>
        <source>How many items to list; 0 for all. [default: %1]</source>
        <translation>Cuántos elementos listar; 0 para todos. [por defecto: %1]</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>Any start of this word counts as a yes.</extracomment>
        <translation>sí</translation>
    </message>
    <message>
        <source>To accept these terms, add --accept-terms.</source>
        <translation>Para aceptar estas condiciones, añada --accept-terms.</translation>
    </message>
    <message>
        <source>Accept these terms and download? [yes/no]</source>
        <translation>¿Aceptar estas condiciones y descargar? [s/n]</translation>
    </message>
    <message>
        <source>Say where to save the project, as in -o result.hazemap.</source>
        <translation>Indique dónde guardar el proyecto, como en -o resultado.hazemap.</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation>Guardado como</translation>
    </message>
    <message>
        <source>Trains on a data file, or again on the data of a project, and saves a project.</source>
        <translation>Entrena con un archivo de datos, o de nuevo con los datos de un proyecto, y guarda un proyecto.</translation>
    </message>
    <message>
        <source>Where to save the project.</source>
        <translation>Dónde guardar el proyecto.</translation>
    </message>
    <message>
        <source>Opens the window, on a data file, a folder or a project.</source>
        <translation>Abre la ventana con un archivo de datos, una carpeta o un proyecto.</translation>
    </message>
    <message>
        <source>The selection has no members.</source>
        <translation>La selección no tiene miembros.</translation>
    </message>
    <message>
        <source>The regions of this map go from 1 to %1.</source>
        <translation>Las regiones de este mapa van de 1 a %1.</translation>
    </message>
    <message>
        <source>--cell must be ROW,COL, from 0,0 to %1,%2.</source>
        <translation>--cell debe ser FILA,COLUMNA, de 0,0 a %1,%2.</translation>
    </message>
    <message>
        <source>The project&apos;s data has no times.</source>
        <translation>Los datos del proyecto no tienen marcas de tiempo.</translation>
    </message>
    <message>
        <source>Answers the inspector&apos;s questions: who is in a region, and what sets them apart.</source>
        <translation>Responde a las preguntas del inspector: quién está en una región y qué los distingue.</translation>
    </message>
    <message>
        <source>Selects a region, from 1.</source>
        <translation>Selecciona una región, desde 1.</translation>
    </message>
    <message>
        <source>Selects a cell, from 0,0.</source>
        <translation>Selecciona una celda, desde 0,0.</translation>
    </message>
    <message>
        <source>Selects by title, id, page or word.</source>
        <translation>Selecciona por título, id., página o palabra.</translation>
    </message>
    <message>
        <source>Compares the selection with this region. [default: everyone else]</source>
        <translation>Compara la selección con esta región. [por defecto: los demás]</translation>
    </message>
    <message>
        <source>The other population of a change; without it, --from and --until choose one.</source>
        <translation>La otra población de un cambio; sin ella, --from y --until eligen una.</translation>
    </message>
    <message>
        <source>Lists the best items to ask such new users about next.</source>
        <translation>Lista los mejores elementos por los que preguntar después a esos usuarios nuevos.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>A change needs --where, --new FILE, or a period with --from and --until.</source>
        <translation>Un cambio necesita --where, --new FILE o un periodo con --from y --until.</translation>
    </message>
    <message>
        <source>Judges conversion by only so many first events of each visit. [default: as saved]</source>
        <translation>Evalúa la conversión solo con este número de eventos iniciales de cada visita. [por defecto: lo guardado]</translation>
    </message>
    <message>
        <source>Whose neighbours to list.</source>
        <translation>De quién listar los vecinos.</translation>
    </message>
    <message>
        <source>Another system&apos;s lists, with the columns user, rank and item, to score beside ours.</source>
        <translation>Las listas de otro sistema, con las columnas user, rank e item, para evaluarlas junto a las nuestras.</translation>
    </message>
    <message>
        <source>What a change compares the rows of --where with. [default: all the others]</source>
        <translation>Con qué compara un cambio las filas de --where. [por defecto: todas las demás]</translation>
    </message>
    <message>
        <source>The periods of a trend. [default: days, for up to 90 of them]</source>
        <translation>Los periodos de una tendencia. [por defecto: días, si no pasan de 90]</translation>
    </message>
    <message>
        <source>Takes an example in place of DATA. The first three are synthetic; the others are real, and downloaded once.</source>
        <translation>Usa un ejemplo en lugar de DATA. Los tres primeros son sintéticos; los demás son reales y se descargan una sola vez.</translation>
    </message>
    <message>
        <source>Writes ids and labels exactly, for scripts. Without it, text that a spreadsheet would run as a formula gets an apostrophe.</source>
        <translation>Escribe los id. y las etiquetas tal cual, para scripts. Sin esta opción, se añade un apóstrofo al texto que una hoja de cálculo ejecutaría como fórmula.</translation>
    </message>
    <message>
        <source>Keeps only the rows for which this holds; several must all hold. One of has:PAGE, starts:PAGE, ends:PAGE, region=N, NAME=LEVEL, NAME~TEXT and NAME&gt;NUMBER, or not: before one.</source>
        <translation>Conserva solo las filas que cumplen esto; si hay varias condiciones, deben cumplirse todas. Una de has:PAGE, starts:PAGE, ends:PAGE, region=N, NAME=LEVEL, NAME~TEXT y NAME&gt;NUMBER, o not: delante de una de ellas.</translation>
    </message>
    <message>
        <source>The page or type of event that is a conversion. [default: as saved]</source>
        <translation>La página o el tipo de evento que es una conversión. [por defecto: lo guardado]</translation>
    </message>
    <message>
        <source>The pages or types of event of a funnel, between commas. [default: as saved, or those that lead to the goal]</source>
        <translation>Las páginas o los tipos de evento de un embudo, separados por comas. [por defecto: lo guardado, o los que llevan al objetivo]</translation>
    </message>
    <message>
        <source>Centres a flow on this page. [default: from the start]</source>
        <translation>Centra un flujo en esta página. [por defecto: desde el inicio]</translation>
    </message>
    <message>
        <source>Which of the two maps of ratings or choices to use; for a log, visitors maps the people. [default: users]</source>
        <translation>Cuál de los dos mapas de valoraciones o elecciones usar; en un registro, visitors mapea a las personas. [por defecto: users]</translation>
    </message>
    <message>
        <source>Which of the two maps of ratings or choices to use. [default: users]</source>
        <translation>Cuál de los dos mapas de valoraciones o elecciones usar. [por defecto: users]</translation>
    </message>
    <message>
        <source>How many regions to cut the map into. [default: as saved, or its segments]</source>
        <translation>En cuántas regiones dividir el mapa. [por defecto: lo guardado, o sus segmentos]</translation>
    </message>
    <message>
        <source>Only ratings and sequences are predicted. Use recommend for choices, and place for the rows of a table.</source>
        <translation>Solo se predicen valoraciones y secuencias. Use recommend para elecciones y place para las filas de una tabla.</translation>
    </message>
    <message>
        <source>Recommends items that users have not rated or chosen, or lists the items most like one.</source>
        <translation>Recomienda elementos que los usuarios no han valorado ni elegido, o lista los elementos más parecidos a uno.</translation>
    </message>
    <message>
        <source>For users that the project has not seen, from their ratings or choices in this file.</source>
        <translation>Para usuarios que el proyecto no ha visto, a partir de sus valoraciones o elecciones en este archivo.</translation>
    </message>
    <message>
        <source>With --user: gives this item&apos;s rank, and what each of the user&apos;s own items adds to its score.</source>
        <translation>Con --user: da el puesto de este elemento y lo que cada elemento del usuario aporta a su puntuación.</translation>
    </message>
    <message>
        <source>Ranks by the ranker&apos;s score, or by the predicted rating alone. [default: interest]</source>
        <translation>Ordena por la puntuación del recomendador o solo por la valoración prevista. [por defecto: interest]</translation>
    </message>
    <message>
        <source>%1 has no guided map, so there are no segments to continue.</source>
        <translation>%1 no tiene un mapa guiado, así que no hay segmentos que continuar.</translation>
    </message>
    <message>
        <source>Save under another name, or add --forget-names.</source>
        <translation>Guarde con otro nombre o añada --forget-names.</translation>
    </message>
    <message>
        <source>Starts from this project&apos;s segments and settings, and carries its names over; none starts afresh. [default: DATA, if that is a project]</source>
        <translation>Parte de los segmentos y ajustes de este proyecto y conserva sus nombres; none empieza desde cero. [por defecto: DATA, si es un proyecto]</translation>
    </message>
    <message>
        <source>The output would overwrite the project %1.</source>
        <translation>La salida sobrescribiría el proyecto %1.</translation>
    </message>
    <message>
        <source>--%1 has no effect on this table.</source>
        <translation>--%1 no tiene efecto en esta tabla.</translation>
    </message>
    <message>
        <source>“%1” has no effect here: it filters the other side (--side).</source>
        <translation>«%1» no tiene efecto aquí: filtra el otro lado (--side).</translation>
    </message>
    <message>
        <source>%1 has regions that were named or drawn by hand. Add --continue to carry them over, or --forget-names.</source>
        <translation>%1 tiene regiones nombradas o trazadas a mano. Añada --continue para conservarlas, o --forget-names.</translation>
    </message>
    <message>
        <source>Replaces a project even if region names or sub-maps of it are lost.</source>
        <translation>Reemplaza un proyecto aunque se pierdan nombres de regiones o submapas.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>Visitors</source>
        <translation>Visitantes</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id.</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>Búsqueda: %1</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>Most surprising</source>
        <translation>Lo más sorprendente</translation>
    </message>
    <message>
        <source>What the model explains worst, such as robots and broken flows.</source>
        <translation>Lo que peor explica el modelo, como robots y recorridos rotos.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Once there is a map, click it to see who and what is there.</source>
        <translation>Cuando haya un mapa, haga clic en él para ver quién y qué hay allí.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Recomendados</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Más altos</translation>
    </message>
    <message>
        <source>Rating, 90%</source>
        <translation>Valoración, 90%</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Likely next</source>
        <translation>A continuación</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Cuota</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Click a region here, or any cell of a map, to see who and what is there.</source>
        <translation>Haga clic en una región aquí, o en una celda de un mapa, para ver quién y qué hay allí.</translation>
    </message>
    <message>
        <source>Now select the cells or the region to compare with.</source>
        <translation>Seleccione ahora las celdas o la región con que comparar.</translation>
    </message>
    <message>
        <source>Rank by surprise</source>
        <translation>Ordenar por sorpresa</translation>
    </message>
    <message>
        <source>Similar</source>
        <translation>Similares</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similitud</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Replay this history</source>
        <translation>Reproducir este historial</translation>
    </message>
    <message>
        <source>Ratings: %1, mean %2</source>
        <translation>Valoraciones: %1, media %2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>All visits of %1</source>
        <translation>Todas las visitas de %1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Visitor %1</source>
        <translation>Visitante %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Show its cell</source>
        <translation>Mostrar su celda</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 vs. %2</translation>
    </message>
    <message>
        <source>They like</source>
        <translation>Les gusta</translation>
    </message>
    <message>
        <source>Liked by</source>
        <translation>Gusta a</translation>
    </message>
    <message>
        <source>More by</source>
        <translation>Más en</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Generadas</translation>
    </message>
    <message>
        <source>Pages, made by the model</source>
        <translation>Páginas, generadas por el modelo</translation>
    </message>
    <message>
        <source>%1 reach the goal</source>
        <translation>%1 alcanza el objetivo</translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation>en «%1»</translation>
    </message>
    <message>
        <source>No clear difference from “%1”</source>
        <translation>Sin diferencia clara con «%1»</translation>
    </message>
    <message>
        <source>Compared with “%1”</source>
        <translation>En comparación con «%1»</translation>
    </message>
    <message>
        <source>Compared with everyone else</source>
        <translation>En comparación con los demás</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>Compare with another selection</source>
        <translation>Comparar con otra selección</translation>
    </message>
    <message>
        <source>Take back the last one</source>
        <translation>Quitar la última</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>A new user</source>
        <translation>Un usuario nuevo</translation>
    </message>
    <message>
        <source>Ratings so far: %1</source>
        <translation>Valoraciones hasta ahora: %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>How do they rate %1?</source>
        <translation>¿Cómo valora %1?</translation>
    </message>
    <message>
        <source>A new visit</source>
        <translation>Una visita nueva</translation>
    </message>
    <message>
        <source>Click a page below to add it to the visit.</source>
        <translation>Haga clic en una página de abajo para añadirla a la visita.</translation>
    </message>
    <message>
        <source>Visits there</source>
        <translation>Visitas allí</translation>
    </message>
    <message>
        <source>A new document</source>
        <translation>Un documento nuevo</translation>
    </message>
    <message>
        <source>Words that the model knows: %1</source>
        <translation>Palabras que conoce el modelo: %1</translation>
    </message>
    <message>
        <source>Documents there</source>
        <translation>Documentos allí</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>What they share</source>
        <translation>Lo que tienen en común</translation>
    </message>
    <message>
        <source>The probability that it belongs in its own cell, and not in another.</source>
        <translation>La probabilidad de que pertenezca a su propia celda y no a otra.</translation>
    </message>
    <message>
        <source>The predicted rating, and the range that holds the true one nine times in ten.</source>
        <translation>La valoración prevista y el intervalo que contiene la real nueve de cada diez veces.</translation>
    </message>
    <message>
        <source>How much higher the predicted rating is for the selection than for the others.</source>
        <translation>Cuánto más alta es la valoración prevista para la selección que para los demás.</translation>
    </message>
    <message>
        <source>In cell</source>
        <translation>En celda</translation>
    </message>
    <message>
        <source>Only the finished map has regions, but you can click this one too.</source>
        <translation>Solo el mapa terminado tiene regiones, pero también puede hacer clic en este.</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Certeza</translation>
    </message>
    <message>
        <source>The chance that other data on it would give the same segment. Those that are mostly guesses are grey.</source>
        <translation>La probabilidad de que otros datos suyos den el mismo segmento. Los que son más bien conjeturas aparecen en gris.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>What the list is sorted by: the sum of what the user&apos;s own items say for this one. Click a line to see them.</source>
        <translation>El criterio de orden de la lista: la suma de lo que los elementos del usuario aportan a este. Haga clic en una línea para verlos.</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>With its 95% interval, which counts each visitor once.</source>
        <translation>Con su intervalo del 95%, que cuenta a cada visitante una sola vez.</translation>
    </message>
    <message>
        <source>A converts %1 and B %2: %3 points because the mix moved, and %4 because the segments changed.</source>
        <translation>A convierte el %1 y B el %2: %3 puntos porque varió la composición y %4 porque cambiaron los segmentos.</translation>
    </message>
    <message>
        <source>How many of the visits that were here before the goal go on to reach it.</source>
        <translation>Cuántas de las visitas que estuvieron aquí antes del objetivo llegan a alcanzarlo.</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Estable</translation>
    </message>
    <message>
        <source>How many of its members stay together without a random fifth of the data. It is not measured for a part of a segment.</source>
        <translation>Cuántos de sus miembros siguen juntos al quitar una quinta parte de los datos al azar. No se mide para una parte de un segmento.</translation>
    </message>
    <message>
        <source>A is %1, and B is %2. Differences that chance explains are grey.</source>
        <translation>A es %1 y B es %2. Las diferencias que explica el azar aparecen en gris.</translation>
    </message>
    <message>
        <source>Score the recommendations</source>
        <translation>Evaluar las recomendaciones</translation>
    </message>
    <message>
        <source>What changed since the last training</source>
        <translation>Qué cambió desde el último entrenamiento</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Más cercanos</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>%1 is already one of their own.</source>
        <translation>%1 ya es uno de los suyos.</translation>
    </message>
    <message>
        <source>%1 is number %2 for them, with a score of %3.</source>
        <translation>%1 ocupa el puesto %2 en su lista, con una puntuación de %3.</translation>
    </message>
    <message>
        <source>Mostly because of</source>
        <translation>Sobre todo por</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Choices: %1</source>
        <translation>Elecciones: %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Its segment is mostly a guess</source>
        <translation>Su segmento es más bien una conjetura</translation>
    </message>
    <message>
        <source>Reached %1, but not %2</source>
        <translation>Llegaron a %1, pero no a %2</translation>
    </message>
    <message>
        <source>(they left)</source>
        <translation>(se fueron)</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>En su lugar</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>No longer holds: %1</source>
        <translation>Ya no se mantiene: %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Stayed</source>
        <translation>Siguen</translation>
    </message>
    <message>
        <source>Moved: %1</source>
        <translation>Cambiaron: %1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>Recomendaciones</translation>
    </message>
    <message>
        <source>How well the first ten places find the items that were held out, per region of users.</source>
        <translation>En qué medida los diez primeros puestos encuentran los elementos reservados, por región de usuarios.</translation>
    </message>
    <message>
        <source>NDCG@10</source>
        <translation>NDCG@10</translation>
    </message>
    <message>
        <source>Recall@10</source>
        <translation>Recall@10</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Since the last training</source>
        <translation>Desde el último entrenamiento</translation>
    </message>
    <message>
        <source>Which segments grew, which no longer hold, and who moved.</source>
        <translation>Qué segmentos crecieron, cuáles ya no se mantienen y quién cambió de segmento.</translation>
    </message>
    <message>
        <source>How much larger the share of choices is in the selection than among the others.</source>
        <translation>Cuánto mayor es la cuota de elecciones en la selección que entre los demás.</translation>
    </message>
    <message>
        <source>median length %1</source>
        <translation>longitud mediana %1</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Recorridos</translation>
    </message>
    <message>
        <source>Sampled</source>
        <translation>Muestreadas</translation>
    </message>
    <message>
        <source>%1 stay together</source>
        <translation>%1 sigue junto</translation>
    </message>
    <message>
        <source>%1 go on to the goal</source>
        <translation>%1 continúa hasta el objetivo</translation>
    </message>
    <message>
        <source>Keep only these</source>
        <translation>Conservar solo estos</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Choices so far: %1</source>
        <translation>Elecciones hasta ahora: %1</translation>
    </message>
    <message>
        <source>Do they choose %1?</source>
        <translation>¿Elige %1?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>CoreText</name>
    <message>
        <source>The download from %1 is not the expected data, and was discarded.</source>
        <translation>La descarga de %1 no contiene los datos esperados y se ha descartado.</translation>
    </message>
    <message>
        <source>943 viewers rate 1,682 movies. Real data, downloaded from GroupLens.</source>
        <translation>943 espectadores valoran 1682 películas. Datos reales, descargados de GroupLens.</translation>
    </message>
    <message>
        <source>MovieLens 100k comes from the GroupLens Research Project at the University of Minnesota, without any guarantee. It may be used for research. You must credit it in publications (Harper and Konstan 2015, “The MovieLens Datasets: History and Context”) and must not imply that its owners endorse you. Commercial use and passing it on need their permission, and a saved project contains the data. The README in the download has the binding terms.</source>
        <translation>MovieLens 100k procede del GroupLens Research Project de la Universidad de Minnesota, sin garantía alguna. Puede usarse para investigación. Debe citarlo en las publicaciones (Harper y Konstan 2015, «The MovieLens Datasets: History and Context») y no debe dar a entender que sus propietarios le respaldan. El uso comercial y la redistribución requieren su permiso, y un proyecto guardado contiene los datos. Las condiciones vinculantes están en el README de la descarga.</translation>
    </message>
    <message>
        <source>msnbc.com visits</source>
        <translation>Visitas a msnbc.com</translation>
    </message>
    <message>
        <source>989,818 visits to a news site in one day. Real data, downloaded from UCI.</source>
        <translation>989 818 visitas a un sitio de noticias en un día. Datos reales, descargados de la UCI.</translation>
    </message>
    <message>
        <source>The msnbc.com anonymous web data was given by David Heckerman to the UCI Machine Learning Repository, which offers it under the Creative Commons Attribution 4.0 licence. Credit both, and msnbc.com, wherever you use it.</source>
        <translation>David Heckerman cedió los datos web anónimos de msnbc.com al UCI Machine Learning Repository, que los ofrece con la licencia Creative Commons Atribución 4.0. Cite a ambos, y a msnbc.com, siempre que los use.</translation>
    </message>
    <message>
        <source>About %1 will be downloaded from %2 and kept in %3.</source>
        <translation>Se descargarán unos %1 de %2 y se guardarán en %3.</translation>
    </message>
    <message>
        <source>%1 is not downloaded until its terms are accepted.</source>
        <translation>%1 no se descarga hasta que se acepten sus condiciones.</translation>
    </message>
    <message>
        <source>Movie ratings</source>
        <translation>Valoraciones de películas</translation>
    </message>
    <message>
        <source>2,000 viewers rate 900 invented movies. Synthetic.</source>
        <translation>2000 espectadores valoran 900 películas inventadas. Sintético.</translation>
    </message>
    <message>
        <source>Web shop visits</source>
        <translation>Visitas a una tienda web</translation>
    </message>
    <message>
        <source>30,000 visits to the 16 pages of an invented shop. Synthetic.</source>
        <translation>30 000 visitas a las 16 páginas de una tienda inventada. Sintético.</translation>
    </message>
    <message>
        <source>Music plays</source>
        <translation>Escuchas de música</translation>
    </message>
    <message>
        <source>3,000 listeners play 630 invented artists. Synthetic.</source>
        <translation>3000 oyentes escuchan a 630 artistas inventados. Datos sintéticos.</translation>
    </message>
    <message>
        <source>synthetic ratings</source>
        <translation>valoraciones sintéticas</translation>
    </message>
    <message>
        <source>synthetic plays</source>
        <translation>escuchas sintéticas</translation>
    </message>
    <message>
        <source>synthetic visits</source>
        <translation>visitas sintéticas</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;.</source>
        <translation>No existe el ejemplo «%1».</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Run %L1 of %L2: %3, %4, seed %5</source>
        <translation>Ejecución %L1 de %L2: %3, %4, semilla %5</translation>
    </message>
    <message>
        <source>The paper&apos;s experiment needs ratings, such as MovieLens 100k.</source>
        <translation>El experimento del artículo necesita valoraciones, como MovieLens 100k.</translation>
    </message>
    <message>
        <source>The slides&apos; experiment needs sequences, such as msnbc, or documents.</source>
        <translation>El experimento de las diapositivas necesita secuencias, como msnbc, o documentos.</translation>
    </message>
    <message>
        <source>The number of seeds must be from 1 to %L1.</source>
        <translation>El número de semillas debe estar entre 1 y %L1.</translation>
    </message>
    <message>
        <source>Factors alone</source>
        <translation>Solo factores</translation>
    </message>
    <message>
        <source>A training size cannot be &quot;%1&quot;: expected a count above 0.</source>
        <translation>Un tamaño de entrenamiento no puede ser «%1»: se esperaba una cantidad mayor que 0.</translation>
    </message>
    <message>
        <source>Map RMSE</source>
        <translation>RMSE del mapa</translation>
    </message>
    <message>
        <source>Factor RMSE</source>
        <translation>RMSE de factores</translation>
    </message>
    <message>
        <source>RMSE lost to the map</source>
        <translation>RMSE perdido por el mapa</translation>
    </message>
    <message>
        <source>Quantization error</source>
        <translation>Error de cuantización</translation>
    </message>
    <message>
        <source>Quantization error, users</source>
        <translation>Error de cuantización, usuarios</translation>
    </message>
    <message>
        <source>Quantization error, items</source>
        <translation>Error de cuantización, elementos</translation>
    </message>
    <message>
        <source>Topographic error</source>
        <translation>Error topográfico</translation>
    </message>
    <message>
        <source>Topographic error, users</source>
        <translation>Error topográfico, usuarios</translation>
    </message>
    <message>
        <source>Topographic error, items</source>
        <translation>Error topográfico, elementos</translation>
    </message>
    <message>
        <source>Empty neurons</source>
        <translation>Neuronas vacías</translation>
    </message>
    <message>
        <source>Empty neurons, users</source>
        <translation>Neuronas vacías, usuarios</translation>
    </message>
    <message>
        <source>Empty neurons, items</source>
        <translation>Neuronas vacías, elementos</translation>
    </message>
    <message>
        <source>Test quantization error</source>
        <translation>Error de cuantización de prueba</translation>
    </message>
    <message>
        <source>Test log likelihood</source>
        <translation>Log-verosimilitud de prueba</translation>
    </message>
    <message>
        <source>Test perplexity</source>
        <translation>Perplejidad de prueba</translation>
    </message>
    <message>
        <source>Global log likelihood</source>
        <translation>Log-verosimilitud global</translation>
    </message>
    <message>
        <source>Global perplexity</source>
        <translation>Perplejidad global</translation>
    </message>
    <message>
        <source>NDCG@10</source>
        <translation>NDCG@10</translation>
    </message>
    <message>
        <source>Recall@10</source>
        <translation>Recall@10</translation>
    </message>
    <message>
        <source>Catalogue coverage</source>
        <translation>Cobertura del catálogo</translation>
    </message>
    <message>
        <source>NDCG@10 of popularity</source>
        <translation>NDCG@10 de la popularidad</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Elecciones</translation>
    </message>
    <message>
        <source>Choices per member</source>
        <translation>Elecciones por miembro</translation>
    </message>
    <message>
        <source>Training choices</source>
        <translation>Elecciones de entrenamiento</translation>
    </message>
    <message>
        <source>Search titles and ids</source>
        <translation>Buscar títulos e id.</translation>
    </message>
    <message>
        <source>What if: choose as a new user</source>
        <translation>Probar: elegir como usuario nuevo</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>U-matrix</source>
        <translation>Matriz U</translation>
    </message>
    <message>
        <source>Expanded U-matrix</source>
        <translation>Matriz U ampliada</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertidumbre</translation>
    </message>
    <message>
        <source>Number of choices</source>
        <translation>Número de elecciones</translation>
    </message>
    <message>
        <source>many choices</source>
        <translation>muchas elecciones</translation>
    </message>
    <message>
        <source>often chosen</source>
        <translation>muy elegidos</translation>
    </message>
    <message>
        <source>few choices</source>
        <translation>pocas elecciones</translation>
    </message>
    <message>
        <source>rarely chosen</source>
        <translation>poco elegidos</translation>
    </message>
    <message>
        <source>Choices left out because the project does not know their item: %L1 of %L2.</source>
        <translation>Elecciones omitidas porque el proyecto no conoce su elemento: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Mean length</source>
        <translation>Longitud media</translation>
    </message>
    <message>
        <source>Training documents</source>
        <translation>Documentos de entrenamiento</translation>
    </message>
    <message>
        <source>Search words and names</source>
        <translation>Buscar palabras y nombres</translation>
    </message>
    <message>
        <source>What if: paste a text</source>
        <translation>Probar: pegar un texto</translation>
    </message>
    <message>
        <source>Neighbour distance</source>
        <translation>Distancia a vecinas</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>1 document</source>
        <translation>1 documento</translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation>%1 documentos</translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation>Documento %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Sobre %1</translation>
    </message>
    <message>
        <source>Documents put in the middle because they have none of the project&apos;s words: %L1 of %L2.</source>
        <translation>Documentos colocados en el centro porque no contienen ninguna palabra del proyecto: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>Ratings per member</source>
        <translation>Valoraciones por miembro</translation>
    </message>
    <message>
        <source>Training ratings</source>
        <translation>Valoraciones de entrenamiento</translation>
    </message>
    <message>
        <source>What if: rate as a new user</source>
        <translation>Probar: valorar como un usuario nuevo</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>Valoración media</translation>
    </message>
    <message>
        <source>Number of ratings</source>
        <translation>Número de valoraciones</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Usuarios</translation>
    </message>
    <message>
        <source>1 user</source>
        <translation>1 usuario</translation>
    </message>
    <message>
        <source>%1 users</source>
        <translation>%1 usuarios</translation>
    </message>
    <message>
        <source>User %1</source>
        <translation>Usuario %1</translation>
    </message>
    <message>
        <source>Movies</source>
        <translation>Películas</translation>
    </message>
    <message>
        <source>1 movie</source>
        <translation>1 película</translation>
    </message>
    <message>
        <source>%1 movies</source>
        <translation>%1 películas</translation>
    </message>
    <message>
        <source>Movie %1</source>
        <translation>Película %1</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 elemento</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 elementos</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Elemento %1</translation>
    </message>
    <message>
        <source>many ratings</source>
        <translation>muchas valoraciones</translation>
    </message>
    <message>
        <source>few ratings</source>
        <translation>pocas valoraciones</translation>
    </message>
    <message>
        <source>generous</source>
        <translation>generosos</translation>
    </message>
    <message>
        <source>harsh</source>
        <translation>severos</translation>
    </message>
    <message>
        <source>often rated</source>
        <translation>con muchas valoraciones</translation>
    </message>
    <message>
        <source>rarely rated</source>
        <translation>con pocas valoraciones</translation>
    </message>
    <message>
        <source>well liked</source>
        <translation>gustan mucho</translation>
    </message>
    <message>
        <source>little liked</source>
        <translation>gustan poco</translation>
    </message>
    <message>
        <source>Ratings left out because the project does not know their item: %L1 of %L2.</source>
        <translation>Valoraciones omitidas porque el proyecto no conoce su elemento: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Ratings outside the project&apos;s scale of %L1 to %L2: %L3 of %L4.</source>
        <translation>Valoraciones fuera de la escala del proyecto, de %L1 a %L2: %L3 de %L4.</translation>
    </message>
    <message>
        <source>Training sequences</source>
        <translation>Secuencias de entrenamiento</translation>
    </message>
    <message>
        <source>Search pages and ids</source>
        <translation>Buscar páginas e id.</translation>
    </message>
    <message>
        <source>What if: click through a visit</source>
        <translation>Probar: recorrer una visita</translation>
    </message>
    <message>
        <source>Distinctive page</source>
        <translation>Página distintiva</translation>
    </message>
    <message>
        <source>Exit rate</source>
        <translation>Tasa de salida</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>Conversión</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Visitantes</translation>
    </message>
    <message>
        <source>1 visitor</source>
        <translation>1 visitante</translation>
    </message>
    <message>
        <source>%1 visitors</source>
        <translation>%1 visitantes</translation>
    </message>
    <message>
        <source>Visitor %1</source>
        <translation>Visitante %1</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>1 visit</source>
        <translation>1 visita</translation>
    </message>
    <message>
        <source>%1 visits</source>
        <translation>%1 visitas</translation>
    </message>
    <message>
        <source>Visit %1</source>
        <translation>Visita %1</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>En torno a %1</translation>
    </message>
    <message>
        <source>long visits</source>
        <translation>visitas largas</translation>
    </message>
    <message>
        <source>short visits</source>
        <translation>visitas cortas</translation>
    </message>
    <message>
        <source>Events taken as (other) because the project does not know them: %L1 of %L2.</source>
        <translation>Eventos tomados como (other) porque el proyecto no los conoce: %L1 de %L2.</translation>
    </message>
    <message>
        <source>“%1” was read as an id, but is also a page of the project. If each line is a sequence, choose --layout lines.</source>
        <translation>«%1» se leyó como identificador, pero también es una página del proyecto. Si cada línea es una secuencia, elija --layout lines.</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Filas de entrenamiento</translation>
    </message>
    <message>
        <source>Search names and ids</source>
        <translation>Buscar nombres e id.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Columns taken as gaps because the new table lacks them: %L1 of %L2.</source>
        <translation>Columnas tomadas como huecos porque faltan en la tabla nueva: %L1 de %L2.</translation>
    </message>
    <message>
        <source>The project has variances and the new table has none, so all its values count as typically sure.</source>
        <translation>El proyecto tiene varianzas y la tabla nueva no, así que todos sus valores cuentan con una certeza típica.</translation>
    </message>
    <message>
        <source>The new table has none of the project&apos;s columns, such as &quot;%1&quot;.</source>
        <translation>La tabla nueva no tiene ninguna columna del proyecto, como «%1».</translation>
    </message>
    <message>
        <source>None of these items is in the project, whose ids look like &quot;%1&quot;.</source>
        <translation>Ninguno de estos elementos está en el proyecto, cuyos id. son como «%1».</translation>
    </message>
    <message>
        <source>These lists name none of the users who have held-out items.</source>
        <translation>Estas listas no nombran a ninguno de los usuarios que tienen elementos reservados.</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Learning the factors, step %L1 of %L2</source>
        <translation>Aprendiendo los factores, paso %L1 de %L2</translation>
    </message>
    <message>
        <source>Finding the segments</source>
        <translation>Buscando los segmentos</translation>
    </message>
    <message>
        <source>Learning what to recommend</source>
        <translation>Aprendiendo qué recomendar</translation>
    </message>
    <message>
        <source>Training the maps, epoch %L1 of %L2</source>
        <translation>Entrenando los mapas, época %L1 de %L2</translation>
    </message>
    <message>
        <source>Training the map, iteration %L1 of %L2</source>
        <translation>Entrenando el mapa, iteración %L1 de %L2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>¿Quería decir «%1»?</translation>
    </message>
    <message>
        <source>This project has no trained map.</source>
        <translation>Este proyecto no tiene ningún mapa entrenado.</translation>
    </message>
    <message>
        <source>Only a project of ratings or choices has a map of items.</source>
        <translation>Solo un proyecto de valoraciones o elecciones tiene un mapa de elementos.</translation>
    </message>
    <message>
        <source>This project has no map of the method %1.</source>
        <translation>Este proyecto no tiene un mapa del método %1.</translation>
    </message>
    <message>
        <source>This needs a trained project of ratings.</source>
        <translation>Esto necesita un proyecto de valoraciones entrenado.</translation>
    </message>
    <message>
        <source>This needs a trained project of sequences or documents.</source>
        <translation>Esto necesita un proyecto entrenado de secuencias o documentos.</translation>
    </message>
    <message>
        <source>This needs a project of sequences.</source>
        <translation>Esto necesita un proyecto de secuencias.</translation>
    </message>
    <message>
        <source>--holdout-by %1 needs times, and this data has none.</source>
        <translation>--holdout-by %1 necesita tiempos, y estos datos no los tienen.</translation>
    </message>
    <message>
        <source>No visit reaches the goal “%1”.</source>
        <translation>Ninguna visita alcanza el objetivo «%1».</translation>
    </message>
    <message>
        <source>Try a smaller map, or fewer components or symbols.</source>
        <translation>Pruebe con un mapa más pequeño, o con menos componentes o símbolos.</translation>
    </message>
    <message>
        <source>A project of %1 cannot be continued with %2.</source>
        <translation>Un proyecto de %1 no se puede continuar con %2.</translation>
    </message>
    <message>
        <source>“%1:” does not apply to these rows.</source>
        <translation>«%1:» no se aplica a estas filas.</translation>
    </message>
    <message>
        <source>No row has “%1”.</source>
        <translation>Ninguna fila tiene «%1».</translation>
    </message>
    <message>
        <source>Only numbers can be compared with %1.</source>
        <translation>Solo los números se pueden comparar con %1.</translation>
    </message>
    <message>
        <source>“%1” is no date such as 2024-03-31.</source>
        <translation>«%1» no es una fecha como 2024-03-31.</translation>
    </message>
    <message>
        <source>“%1” is no number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>Nothing is called “%1”.</source>
        <translation>No hay nada llamado «%1».</translation>
    </message>
    <message>
        <source>Only a trained project has regions.</source>
        <translation>Solo un proyecto entrenado tiene regiones.</translation>
    </message>
    <message>
        <source>“%1” is no condition such as has:PAGE or NAME=VALUE.</source>
        <translation>«%1» no es una condición como has:PAGE o NAME=VALUE.</translation>
    </message>
    <message>
        <source>No visit reaches “%1”.</source>
        <translation>Ninguna visita llega a «%1».</translation>
    </message>
    <message>
        <source>A map of their own can be made of some users, but not of some items.</source>
        <translation>Se puede hacer un mapa propio de algunos usuarios, pero no de algunos elementos.</translation>
    </message>
    <message>
        <source>The data does not say whose visits these are.</source>
        <translation>Los datos no dicen de quién son estas visitas.</translation>
    </message>
    <message>
        <source>Nothing is left after “%1”.</source>
        <translation>No queda nada después de «%1».</translation>
    </message>
    <message>
        <source>Lists are scored on the users of a project that was trained with a ranker and a holdout.</source>
        <translation>Las listas se evalúan con los usuarios de un proyecto entrenado con recomendador y datos reservados.</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Nuestras</translation>
    </message>
    <message>
        <source>Popular</source>
        <translation>Populares</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Suyas</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>Fans de %1</translation>
    </message>
    <message>
        <source>leave at once</source>
        <translation>se van enseguida</translation>
    </message>
    <message>
        <source>one item only</source>
        <translation>un solo elemento</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Como %1</translation>
    </message>
    <message>
        <source>Unnamed %1</source>
        <translation>Sin nombre %1</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Mayores</translation>
    </message>
    <message>
        <source>Younger</source>
        <translation>Jóvenes</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Earlier years</source>
        <translation>Años anteriores</translation>
    </message>
    <message>
        <source>High %1</source>
        <translation>%1 alto</translation>
    </message>
    <message>
        <source>Low %1</source>
        <translation>%1 bajo</translation>
    </message>
    <message>
        <source>Likes %1</source>
        <translation>Le gusta %1</translation>
    </message>
    <message>
        <source>Enters at %1</source>
        <translation>Entra por %1</translation>
    </message>
    <message>
        <source>Exits from %1</source>
        <translation>Sale por %1</translation>
    </message>
    <message>
        <source>Leaves at once</source>
        <translation>Se va enseguida</translation>
    </message>
    <message>
        <source>Nothing was held out, so the model could not be tested on unseen data.</source>
        <translation>No se reservó nada, así que el modelo no pudo probarse con datos nuevos.</translation>
    </message>
    <message>
        <source>These ratings hold too little structure to map: tastes predict them no better than each user&apos;s and item&apos;s average does.</source>
        <translation>Estas valoraciones tienen muy poca estructura para un mapa: los gustos no las predicen mejor que la media de cada usuario y elemento.</translation>
    </message>
    <message>
        <source>Tastes predict unseen ratings %1 better than averages alone.</source>
        <translation>Los gustos predicen valoraciones nuevas un %1 mejor que las medias solas.</translation>
    </message>
    <message>
        <source>Held-out RMSE</source>
        <translation>RMSE de prueba</translation>
    </message>
    <message>
        <source>How far a predicted rating typically is from one that training never saw.</source>
        <translation>Cuánto suele alejarse una valoración prevista de una que el entrenamiento nunca vio.</translation>
    </message>
    <message>
        <source>Averages alone</source>
        <translation>Solo medias</translation>
    </message>
    <message>
        <source>The same error from each user&apos;s and item&apos;s bias, without any taste.</source>
        <translation>El mismo error con el sesgo de cada usuario y elemento, sin gustos.</translation>
    </message>
    <message>
        <source>Interval coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>How many unseen ratings fall inside their 90% interval; honest intervals give about 90%.</source>
        <translation>Cuántas valoraciones nuevas caen en su intervalo del 90%; unos intervalos fiables dan cerca del 90%.</translation>
    </message>
    <message>
        <source>Lost by the maps</source>
        <translation>Pérdida por mapas</translation>
    </message>
    <message>
        <source>How much the RMSE rises when neurons stand in for their members.</source>
        <translation>Cuánto sube el RMSE cuando las neuronas sustituyen a sus miembros.</translation>
    </message>
    <message>
        <source>How many members have their two best neurons apart, on each map. The lower it is, the more closeness on the map can be trusted.</source>
        <translation>Cuántos miembros tienen separadas sus dos mejores neuronas, en cada mapa. Cuanto más bajo, más fiable es la cercanía en el mapa.</translation>
    </message>
    <message>
        <source>This table holds too little structure to map: its values differ by little more than their own uncertainty.</source>
        <translation>Esta tabla tiene muy poca estructura para un mapa: sus valores difieren poco más que su propia incertidumbre.</translation>
    </message>
    <message>
        <source>The rows differ by clearly more than their own uncertainty.</source>
        <translation>Las filas difieren claramente más que su propia incertidumbre.</translation>
    </message>
    <message>
        <source>There are too few rows to tell structure from chance.</source>
        <translation>Hay muy pocas filas para distinguir la estructura del azar.</translation>
    </message>
    <message>
        <source>This table holds too little structure to map: it fits a map no better than with each column shuffled.</source>
        <translation>Esta tabla tiene muy poca estructura para un mapa: no se ajusta a uno mejor que con cada columna barajada.</translation>
    </message>
    <message>
        <source>The columns are related: the table has clearly more structure than with each column shuffled.</source>
        <translation>Las columnas están relacionadas: la tabla tiene claramente más estructura que con cada columna barajada.</translation>
    </message>
    <message>
        <source>The columns look unrelated, but the values of one fall into separate groups.</source>
        <translation>Las columnas no parecen relacionadas, pero los valores de una forman grupos separados.</translation>
    </message>
    <message>
        <source>Explained</source>
        <translation>Explicada</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 vs. %2</translation>
    </message>
    <message>
        <source>The share of the variance that a small map explains, and the same with each column shuffled.</source>
        <translation>La parte de la varianza que explica un mapa pequeño, y lo mismo con cada columna barajada.</translation>
    </message>
    <message>
        <source>The mean distance from a row to its neuron.</source>
        <translation>La distancia media de una fila a su neurona.</translation>
    </message>
    <message>
        <source>How near the top of their first ten recommendations users find their held-out items, and the same for the most popular items.</source>
        <translation>A qué altura de sus diez primeras recomendaciones encuentran los usuarios sus elementos reservados, y lo mismo para los elementos más populares.</translation>
    </message>
    <message>
        <source>How many held-out items are among the first ten, and the same for the most popular items.</source>
        <translation>Cuántos elementos reservados están entre los diez primeros, y lo mismo para los elementos más populares.</translation>
    </message>
    <message>
        <source>How many items are among someone&apos;s first ten, and the same for the most popular items.</source>
        <translation>Cuántos elementos están entre los diez primeros de alguien, y lo mismo para los elementos más populares.</translation>
    </message>
    <message>
        <source>Recommendations find unseen items better than popularity does.</source>
        <translation>Las recomendaciones encuentran elementos no vistos mejor que la popularidad.</translation>
    </message>
    <message>
        <source>Recommendations find unseen items no better than popularity does.</source>
        <translation>Las recomendaciones no encuentran elementos no vistos mejor que la popularidad.</translation>
    </message>
    <message>
        <source>Segment agreement</source>
        <translation>Concordancia de segmentos</translation>
    </message>
    <message>
        <source>How alike the segments come out without a random fifth of the data, on each map: 1 is the same, and 0 is chance.</source>
        <translation>Cuánto se parecen los segmentos al quitar una quinta parte de los datos al azar, en cada mapa: 1 es igual y 0 es azar.</translation>
    </message>
    <message>
        <source>Mostly guesses</source>
        <translation>Más bien conjeturas</translation>
    </message>
    <message>
        <source>How many members would more likely than not be in another segment, given other data on them. Lists show them in grey.</source>
        <translation>Cuántos miembros tendrían más probabilidad de estar en otro segmento que en el suyo con otros datos sobre ellos. Las listas los muestran en gris.</translation>
    </message>
    <message>
        <source>This data holds too little structure to map: it resembles a shuffled copy of itself.</source>
        <translation>Estos datos tienen muy poca estructura para un mapa: se parecen a una copia barajada de sí mismos.</translation>
    </message>
    <message>
        <source>These segments repeat on other samples of the data.</source>
        <translation>Estos segmentos se repiten en otras muestras de los datos.</translation>
    </message>
    <message>
        <source>These segments repeat only in part: other samples of the data draw some borders elsewhere.</source>
        <translation>Estos segmentos se repiten solo en parte: otras muestras de los datos trazan algunas fronteras en otro lugar.</translation>
    </message>
    <message>
        <source>Knowing the segment does not help to predict.</source>
        <translation>Conocer el segmento no ayuda a predecir.</translation>
    </message>
    <message>
        <source>This data holds too little structure to map: the map predicts it no better than one model for everyone.</source>
        <translation>Estos datos tienen muy poca estructura: el mapa no los predice mejor que un solo modelo para todos.</translation>
    </message>
    <message>
        <source>The map explains unseen visits better than one model for everyone, but predicts their last step no better.</source>
        <translation>El mapa explica las visitas no vistas mejor que un solo modelo para todos, pero no predice mejor su último paso.</translation>
    </message>
    <message>
        <source>On unseen data, its forecast is %1 less surprised than one model for everyone.</source>
        <translation>Con datos no vistos, su predicción se sorprende un %1 menos que un único modelo para todos.</translation>
    </message>
    <message>
        <source>Held-out perplexity</source>
        <translation>Perplejidad de prueba</translation>
    </message>
    <message>
        <source>Among how many equally likely pages or words the model is guessing.</source>
        <translation>Entre cuántas páginas o palabras igual de probables duda el modelo.</translation>
    </message>
    <message>
        <source>Global chain</source>
        <translation>Cadena global</translation>
    </message>
    <message>
        <source>The same for a single model of everyone.</source>
        <translation>Lo mismo con un solo modelo para todos.</translation>
    </message>
    <message>
        <source>Log likelihood</source>
        <translation>Log-verosimilitud</translation>
    </message>
    <message>
        <source>Per held-out row, in nats. The global chain has %1.</source>
        <translation>Por fila de prueba, en nats. La cadena global da %1.</translation>
    </message>
    <message>
        <source>Pooled as (other)</source>
        <translation>En (other)</translation>
    </message>
    <message>
        <source>The share of the events on pages too rare to model one by one.</source>
        <translation>La cuota de eventos en páginas demasiado raras para modelarlas una a una.</translation>
    </message>
    <message>
        <source>This needs a project of ratings or choices.</source>
        <translation>Esto necesita un proyecto de valoraciones o elecciones.</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Más larga</translation>
    </message>
    <message>
        <source>Distinct words</source>
        <translation>Palabras distintas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Replaced ratings</source>
        <translation>Reemplazadas</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>%L1 to %L2, mean %3</source>
        <translation>de %L1 a %L2, media %3</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation>RMSE de entrenamiento</translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation>RMSE de prueba</translation>
    </message>
    <message>
        <source>%1 (biases alone: %2)</source>
        <translation>%1 (solo sesgos: %2)</translation>
    </message>
    <message>
        <source>90% intervals cover</source>
        <translation>Los intervalos del 90% cubren</translation>
    </message>
    <message>
        <source>Segments: %1</source>
        <translation>Segmentos: %1</translation>
    </message>
    <message>
        <source>%L1, agreement %2</source>
        <translation>%L1, concordancia %2</translation>
    </message>
    <message>
        <source>Moved: %1</source>
        <translation>Cambiaron: %1</translation>
    </message>
    <message>
        <source>%L1; segments that no longer hold: %L2</source>
        <translation>%L1; segmentos que ya no se mantienen: %L2</translation>
    </message>
    <message>
        <source>%1x%2, quantization error %3, topographic error %4, empty neurons %L5</source>
        <translation>%1x%2, error de cuantización %3, error topográfico %4, neuronas vacías %L5</translation>
    </message>
    <message>
        <source>%1, users</source>
        <translation>%1, usuarios</translation>
    </message>
    <message>
        <source>%1, items</source>
        <translation>%1, elementos</translation>
    </message>
    <message>
        <source>%1, test RMSE</source>
        <translation>%1, RMSE de prueba</translation>
    </message>
    <message>
        <source>%1, test error</source>
        <translation>%1, error de prueba</translation>
    </message>
    <message>
        <source>aspects %L1, points %L2</source>
        <translation>aspectos %L1, puntos %L2</translation>
    </message>
    <message>
        <source>%1 (one global model: %2)</source>
        <translation>%1 (un modelo global: %2)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leído como</translation>
    </message>
    <message>
        <source>User attributes</source>
        <translation>Atrib. de usuario</translation>
    </message>
    <message>
        <source>Item attributes</source>
        <translation>Atrib. de elemento</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>%L1 read, %L2 kept, %L3 skipped</source>
        <translation>%L1 leídos, %L2 conservados, %L3 omitidos</translation>
    </message>
    <message>
        <source>%1 (popularity: %2)</source>
        <translation>%1 (popularidad: %2)</translation>
    </message>
    <message>
        <source>Rows skipped: %1, %2.</source>
        <translation>Filas omitidas: %1, %2.</translation>
    </message>
    <message>
        <source>Rows skipped: %1, %2. First lines: %3.</source>
        <translation>Filas omitidas: %1, %2. Primeras líneas: %3.</translation>
    </message>
    <message>
        <source>The project&apos;s data has no times.</source>
        <translation>Los datos del proyecto no tienen marcas de tiempo.</translation>
    </message>
    <message>
        <source>This map does not continue an earlier one.</source>
        <translation>Este mapa no continúa uno anterior.</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, o %2</translation>
    </message>
    <message>
        <source>some of %1, joined by commas, or none</source>
        <translation>algunos de %1, unidos por comas, o none</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>ROWSxCOLS, such as 20x20, with sides from %1 to the limit of %2</source>
        <translation>FILASxCOLUMNAS, como 20x20, con lados de %1 hasta el límite de %2</translation>
    </message>
    <message>
        <source>ROWSxCOLS with sides from %1 to the limit of %2, or as many in a plain number</source>
        <translation>FILASxCOLUMNAS con lados de %1 hasta el límite de %2, o la misma cantidad en un solo número</translation>
    </message>
    <message>
        <source>START:END, each a number from %1 to %2, or auto</source>
        <translation>INICIO:FIN, cada uno un número de %1 a %2, o auto</translation>
    </message>
    <message>
        <source>a duration such as 90s, 30m, 2h or 1d</source>
        <translation>una duración como 90s, 30m, 2h o 1d</translation>
    </message>
    <message>
        <source>a date such as 2024-03-31 or 2024-03-31T18:00</source>
        <translation>una fecha como 2024-03-31 o 2024-03-31T18:00</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected %3.</source>
        <translation>--%1 no puede ser «%2»: se esperaba %3.</translation>
    </message>
    <message>
        <source>at least two neurons</source>
        <translation>al menos dos neuronas</translation>
    </message>
    <message>
        <source>an even number of rows on a hexagonal torus</source>
        <translation>un número par de filas en un toro hexagonal</translation>
    </message>
    <message>
        <source>a method, since a table has nothing else to train</source>
        <translation>un método, porque una tabla no tiene otra cosa que entrenar</translation>
    </message>
    <message>
        <source>The methods psom and weighted need ratings, or a table with --variances.</source>
        <translation>Los métodos psom y weighted necesitan valoraciones, o una tabla con --variances.</translation>
    </message>
    <message>
        <source>another model, since documents have no order</source>
        <translation>otro modelo, porque los documentos no tienen orden</translation>
    </message>
    <message>
        <source>A hub needs at least two aspects.</source>
        <translation>Una estrella necesita al menos dos aspectos.</translation>
    </message>
    <message>
        <source>There is no setting --%1.</source>
        <translation>No existe el ajuste --%1.</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>; o </translation>
    </message>
    <message>
        <source>Use either --holdout or --test, not both.</source>
        <translation>Use --holdout o --test, pero no ambos.</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>Región %1</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete, and cannot be opened (in: %2).</source>
        <translation>%1 está dañado o incompleto y no se puede abrir (en: %2).</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>No se puede abrir %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not a hazemap project, or is damaged.</source>
        <translation>%1 no es un proyecto de hazemap, o está dañado.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer version of hazemap, in format %2; this version reads format %3. Update hazemap to open it.</source>
        <translation>%1 se guardó con una versión más reciente de hazemap, en el formato %2; esta versión lee el formato %3. Actualice hazemap para abrirlo.</translation>
    </message>
    <message>
        <source>This needs a project of ratings, choices or a table.</source>
        <translation>Esto necesita un proyecto de valoraciones, de elecciones o de una tabla.</translation>
    </message>
    <message>
        <source>Start at the goal</source>
        <translation>Empiezan en el objetivo</translation>
    </message>
    <message>
        <source>This project has not been trained.</source>
        <translation>Este proyecto no se ha entrenado.</translation>
    </message>
    <message>
        <source>This needs about %1 of memory, and %2 is available. %3</source>
        <translation>Esto necesita alrededor de %1 de memoria, y hay %2 disponibles. %3</translation>
    </message>
    <message>
        <source>No column of this table varies, so there is nothing to map.</source>
        <translation>Ninguna columna de esta tabla varía, así que no hay nada que representar.</translation>
    </message>
    <message>
        <source>Fewer than four rows with values cannot be mapped.</source>
        <translation>Con menos de cuatro filas con valores no se puede hacer un mapa.</translation>
    </message>
    <message>
        <source>The new data shares no ids with the project that it is to continue.</source>
        <translation>Los datos nuevos no comparten ningún id. con el proyecto que deben continuar.</translation>
    </message>
    <message>
        <source>The test file %1 needs a rating on every line, or pairs that the data has ratings for.</source>
        <translation>El archivo de prueba %1 necesita una valoración en cada línea, o pares que tengan valoración en los datos.</translation>
    </message>
    <message>
        <source>These region names fit no new region: %1.</source>
        <translation>Estos nombres de región no encajan en ninguna región nueva: %1.</translation>
    </message>
    <message>
        <source>These sub-maps and exclusions stay with the old data: %1.</source>
        <translation>Estos submapas y exclusiones se quedan con los datos antiguos: %1.</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>solo %1</translation>
    </message>
</context>
<context>
    <name>DownloadText</name>
    <message>
        <source>%1 did not send the file (HTTP status %2).</source>
        <translation>%1 no envió el archivo (estado HTTP %2).</translation>
    </message>
    <message>
        <source>Cannot download from %1 (%2). Check that you are online, and try again.</source>
        <translation>No se puede descargar de %1 (%2). Compruebe que tiene conexión e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>%1 sent far more than expected, so the download was stopped.</source>
        <translation>%1 envió mucho más de lo esperado, así que se detuvo la descarga.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1: the name of a figure must end in .png, .svg, .pdf or .csv.</source>
        <translation>%1: el nombre de una figura debe terminar en .png, .svg, .pdf o .csv.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>there is no column “%1”. The columns are: %2.</source>
        <translation>no existe la columna «%1». Las columnas son: %2.</translation>
    </message>
    <message>
        <source>the columns “%1” run backwards.</source>
        <translation>las columnas «%1» van al revés.</translation>
    </message>
    <message>
        <source>the columns do not show what kind of data this is.</source>
        <translation>las columnas no revelan de qué tipo de datos se trata.</translation>
    </message>
    <message>
        <source>ratings have the long or the wide layout.</source>
        <translation>las valoraciones tienen la disposición long o wide.</translation>
    </message>
    <message>
        <source>the column “%1” cannot have two roles.</source>
        <translation>la columna «%1» no puede tener dos funciones.</translation>
    </message>
    <message>
        <source>which column holds the users?</source>
        <translation>¿qué columna contiene los usuarios?</translation>
    </message>
    <message>
        <source>which column holds the items?</source>
        <translation>¿qué columna contiene los elementos?</translation>
    </message>
    <message>
        <source>which column holds the ratings?</source>
        <translation>¿qué columna contiene las valoraciones?</translation>
    </message>
    <message>
        <source>which column holds the steps?</source>
        <translation>¿qué columna contiene los pasos?</translation>
    </message>
    <message>
        <source>which column holds the texts?</source>
        <translation>¿qué columna contiene los textos?</translation>
    </message>
    <message>
        <source>several columns could hold the pages or events. Which one should be mapped?</source>
        <translation>varias columnas podrían contener las páginas o los eventos. ¿Cuál debe usarse para el mapa?</translation>
    </message>
    <message>
        <source>no column holds numbers. Check the delimiter and the decimal mark.</source>
        <translation>ninguna columna contiene números. Revise el delimitador y el signo decimal.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>it has more than %L1 columns, which is the limit.</source>
        <translation>supera el límite de %L1 columnas.</translation>
    </message>
    <message>
        <source>the dates, such as “%1” on line %2, read both day-first and month-first.</source>
        <translation>las fechas, como «%1» en la línea %2, pueden leerse con el día o con el mes primero.</translation>
    </message>
    <message>
        <source>in “%1” on line %2, the mark may stand before decimals or between thousands.</source>
        <translation>en «%1», en la línea %2, el signo puede separar decimales o millares.</translation>
    </message>
    <message>
        <source>it has no rows of data.</source>
        <translation>no tiene filas de datos.</translation>
    </message>
    <message>
        <source>every row was skipped (%1).</source>
        <translation>se omitieron todas las filas (%1).</translation>
    </message>
    <message>
        <source>there is not enough memory to read it.</source>
        <translation>no hay memoria suficiente para leerlo.</translation>
    </message>
    <message>
        <source>labels must be in a single file.</source>
        <translation>las etiquetas deben estar en un solo archivo.</translation>
    </message>
    <message>
        <source>labels need a column of ids and at least one other column.</source>
        <translation>las etiquetas necesitan una columna de id. y al menos otra más.</translation>
    </message>
    <message>
        <source>%1 of %2 ids have no match in %3, such as %4.</source>
        <translation>%1 de %2 id. no aparecen en %3, como %4.</translation>
    </message>
    <message>
        <source>The events have no order, so each sequence is taken as a basket.</source>
        <translation>Los eventos no tienen orden, así que cada secuencia se toma como una cesta.</translation>
    </message>
    <message>
        <source>only general coordinate matrices of real numbers, integers or patterns are read from Matrix Market files, with their size on the first line after the comments.</source>
        <translation>de los archivos Matrix Market solo se leen matrices generales de coordenadas con reales, enteros o patrones, con su tamaño en la primera línea tras los comentarios.</translation>
    </message>
    <message>
        <source>it declares %1 entries but holds %2, so it may be cut short.</source>
        <translation>declara %1 entradas pero contiene %2, así que puede estar truncado.</translation>
    </message>
    <message>
        <source>The column “%1” is empty, and was left out.</source>
        <translation>La columna «%1» está vacía y se ha omitido.</translation>
    </message>
    <message>
        <source>there are no variances for the column “%1”.</source>
        <translation>no hay varianzas para la columna «%1».</translation>
    </message>
    <message>
        <source>the variance of row “%1”, column “%2” is missing or negative.</source>
        <translation>la varianza de la fila «%1», columna «%2», falta o es negativa.</translation>
    </message>
    <message>
        <source>These columns describe the rows but do not shape the map: %1.</source>
        <translation>Estas columnas describen las filas, pero no dan forma al mapa: %1.</translation>
    </message>
    <message>
        <source>is each line a document, or a sequence of symbols?</source>
        <translation>¿es cada línea un documento o una secuencia de símbolos?</translation>
    </message>
    <message>
        <source>a document is longer than the limit of %1 MB.</source>
        <translation>un documento supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>it holds different data files, such as %1 and %2. Open one of them.</source>
        <translation>contiene archivos de datos distintos, como %1 y %2. Abra uno de ellos.</translation>
    </message>
    <message>
        <source>it has a header, but no rows with the same columns below it.</source>
        <translation>tiene cabecera, pero debajo no hay filas con las mismas columnas.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>el archivo está vacío.</translation>
    </message>
    <message>
        <source>it holds %1, which is not the kind of data that is wanted.</source>
        <translation>contiene %1, que no es el tipo de datos que se necesita.</translation>
    </message>
    <message>
        <source>a date range needs a column of dates, and there is none.</source>
        <translation>un periodo necesita una columna de fechas, y no hay ninguna.</translation>
    </message>
    <message>
        <source>comma-separated</source>
        <translation>separado por comas</translation>
    </message>
    <message>
        <source>semicolon-separated</source>
        <translation>separado por punto y coma</translation>
    </message>
    <message>
        <source>tab-separated</source>
        <translation>separado por tabuladores</translation>
    </message>
    <message>
        <source>space-separated</source>
        <translation>separado por espacios</translation>
    </message>
    <message>
        <source>separated by “%1”</source>
        <translation>separado por «%1»</translation>
    </message>
    <message>
        <source>%1, no header</source>
        <translation>%1, sin cabecera</translation>
    </message>
    <message>
        <source>user: %1</source>
        <translation>usuario: %1</translation>
    </message>
    <message>
        <source>session: %1</source>
        <translation>sesión: %1</translation>
    </message>
    <message>
        <source>item: %1</source>
        <translation>elemento: %1</translation>
    </message>
    <message>
        <source>rating: %1</source>
        <translation>valoración: %1</translation>
    </message>
    <message>
        <source>time: %1</source>
        <translation>tiempo: %1</translation>
    </message>
    <message>
        <source>id: %1</source>
        <translation>id.: %1</translation>
    </message>
    <message>
        <source>text: %1</source>
        <translation>texto: %1</translation>
    </message>
    <message>
        <source>ratings (%1)</source>
        <translation>valoraciones (%1)</translation>
    </message>
    <message>
        <source>a user-by-item matrix (%1)</source>
        <translation>una matriz de usuarios por elementos (%1)</translation>
    </message>
    <message>
        <source>ratings in Matrix Market format</source>
        <translation>valoraciones en formato Matrix Market</translation>
    </message>
    <message>
        <source>ratings in the Netflix Prize layout</source>
        <translation>valoraciones con la disposición del Netflix Prize</translation>
    </message>
    <message>
        <source>a web server&apos;s access log</source>
        <translation>el registro de accesos de un servidor web</translation>
    </message>
    <message>
        <source>an event log (%1)</source>
        <translation>un registro de eventos (%1)</translation>
    </message>
    <message>
        <source>a sequence on each line (%1)</source>
        <translation>una secuencia por línea (%1)</translation>
    </message>
    <message>
        <source>a table of numbers (%1)</source>
        <translation>una tabla de números (%1)</translation>
    </message>
    <message>
        <source>a document on each line</source>
        <translation>un documento por línea</translation>
    </message>
    <message>
        <source>a column of texts (%1)</source>
        <translation>una columna de textos (%1)</translation>
    </message>
    <message>
        <source>text files</source>
        <translation>archivos de texto</translation>
    </message>
    <message>
        <source>it has more than %L1 rows, which is the limit.</source>
        <translation>supera el límite de %L1 filas.</translation>
    </message>
    <message>
        <source>there is no column or item attribute “%1” to group by.</source>
        <translation>no hay ninguna columna ni atributo de elemento «%1» por el que agrupar.</translation>
    </message>
    <message>
        <source>%L1 repeated events were collapsed.</source>
        <translation>Se unieron %L1 eventos repetidos.</translation>
    </message>
    <message>
        <source>it unpacks to over %1 times its size, which is the limit. If it is real data, unpack it first.</source>
        <translation>descomprimido supera el límite de %1 veces su tamaño. Si son datos reales, descomprímalo antes.</translation>
    </message>
    <message>
        <source>it is damaged, cut short or encrypted (%1).</source>
        <translation>está dañado, truncado o cifrado (%1).</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>no existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>it holds no files.</source>
        <translation>no contiene archivos.</translation>
    </message>
    <message>
        <source>it holds more than %L1 files, which is the limit.</source>
        <translation>supera el límite de %L1 archivos.</translation>
    </message>
    <message>
        <source>it changed while it was being read.</source>
        <translation>cambió mientras se leía.</translation>
    </message>
    <message>
        <source>the text is not valid %1. Name its encoding with --encoding, such as windows-1252, latin1 or utf-16.</source>
        <translation>el texto no es %1 válido. Indique su codificación con --encoding, como windows-1252, latin1 o utf-16.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try utf-8, windows-1252, latin1 or utf-16.</source>
        <translation>No se conoce la codificación «%1». Pruebe utf-8, windows-1252, latin1 o utf-16.</translation>
    </message>
    <message>
        <source>a line is longer than the limit of %1 MB, or a quote is never closed.</source>
        <translation>una línea supera el límite de %1 MB, o unas comillas no se cierran.</translation>
    </message>
    <message>
        <source>a zero byte shows that this is not plain text. If it is UTF-16, pass --encoding utf-16.</source>
        <translation>un byte nulo indica que no es texto plano. Si es UTF-16, use --encoding utf-16.</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ only in letter case, spacing or the form of a character, and were kept apart.</source>
        <translation>«%1» y «%2» solo difieren en mayúsculas, espacios o la forma de un carácter, y se han mantenido separados.</translation>
    </message>
    <message>
        <source>the rating column holds whole numbers from %1 to %2 that look like ids or times. Choose another with --rating-column.</source>
        <translation>la columna de valoración contiene enteros de %1 a %2 que parecen id. o tiempos. Elija otra con --rating-column.</translation>
    </message>
    <message>
        <source>There is no stemmer for “%1”. The languages are: none, %2.</source>
        <translation>No hay lematizador para «%1». Los idiomas son: none, %2.</translation>
    </message>
    <message>
        <source>not in the format of the other lines</source>
        <translation>sin el formato de las demás líneas</translation>
    </message>
    <message>
        <source>too few or too many fields</source>
        <translation>faltan o sobran campos</translation>
    </message>
    <message>
        <source>text where a number was expected</source>
        <translation>texto donde se esperaba un número</translation>
    </message>
    <message>
        <source>text where a date or time was expected</source>
        <translation>texto donde se esperaba una fecha u hora</translation>
    </message>
    <message>
        <source>an id is missing</source>
        <translation>falta un id.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>sin valor</translation>
    </message>
    <message>
        <source>no time</source>
        <translation>sin tiempo</translation>
    </message>
    <message>
        <source>the header again</source>
        <translation>cabecera repetida</translation>
    </message>
    <message>
        <source>a row of totals</source>
        <translation>una fila de totales</translation>
    </message>
    <message>
        <source>outside the date range</source>
        <translation>fuera del periodo</translation>
    </message>
    <message>
        <source>images, scripts and other assets</source>
        <translation>imágenes, scripts y otros recursos</translation>
    </message>
    <message>
        <source>failed requests</source>
        <translation>peticiones fallidas</translation>
    </message>
    <message>
        <source>robots</source>
        <translation>robots</translation>
    </message>
    <message>
        <source>in a sequence below the minimum length</source>
        <translation>en una secuencia por debajo de la longitud mínima</translation>
    </message>
    <message>
        <source>no words</source>
        <translation>sin palabras</translation>
    </message>
    <message>
        <source>not a text file</source>
        <translation>no es un archivo de texto</translation>
    </message>
    <message>
        <source>%1% of the values are %2, apart from the scale of the others. Does %2 mark a missing value?</source>
        <translation>el %1% de los valores son %2, fuera de la escala de los demás. ¿Indica %2 un valor ausente?</translation>
    </message>
    <message>
        <source>A delimiter cannot hold a line end or a quote.</source>
        <translation>Un delimitador no puede contener un fin de línea ni comillas.</translation>
    </message>
    <message>
        <source>JSON must hold an object for each row, with double quotes: all in one list, or one on each line.</source>
        <translation>el JSON debe contener un objeto por fila, con comillas dobles: todos en una lista, o uno en cada línea.</translation>
    </message>
    <message>
        <source>rows skipped: %L1, %2.</source>
        <translation>filas omitidas: %L1, %2.</translation>
    </message>
    <message>
        <source>Columns left out because they hold no rating: %L1.</source>
        <translation>Columnas omitidas porque no contienen ninguna valoración: %L1.</translation>
    </message>
    <message>
        <source>this is a web page or XML. Save the data as CSV.</source>
        <translation>esto es una página web o XML. Guarde los datos como CSV.</translation>
    </message>
    <message>
        <source>the JSON list is never closed, so it may be cut short.</source>
        <translation>la lista JSON nunca se cierra, así que puede estar truncada.</translation>
    </message>
    <message>
        <source>The id “%1” runs over %2 lines. If those are rows, a quote was left open.</source>
        <translation>El identificador «%1» ocupa %2 líneas. Si son filas, quedó una comilla sin cerrar.</translation>
    </message>
    <message>
        <source>A spreadsheet seems to have rounded ids such as “%1”, which merges different ones.</source>
        <translation>Parece que una hoja de cálculo redondeó identificadores como «%1», lo que fusiona algunos distintos.</translation>
    </message>
    <message>
        <source>the columns fit more than one kind of data. Which one is it?</source>
        <translation>las columnas encajan con más de un tipo de datos. ¿Cuál es?</translation>
    </message>
    <message>
        <source>there is no sheet or table “%1”.</source>
        <translation>no hay ninguna hoja o tabla «%1».</translation>
    </message>
    <message>
        <source>which sheet or table holds the data?</source>
        <translation>¿qué hoja o tabla contiene los datos?</translation>
    </message>
    <message>
        <source>a SQLite file must be unpacked first.</source>
        <translation>un archivo SQLite debe descomprimirse primero.</translation>
    </message>
    <message>
        <source>a NumPy array must be a matrix of little-endian numbers, with a row for each thing.</source>
        <translation>un array de NumPy debe ser una matriz de números little-endian, con una fila por cada cosa.</translation>
    </message>
    <message>
        <source>of office documents, only xlsx and ods are read. Save it as CSV.</source>
        <translation>de los documentos de ofimática solo se leen xlsx y ods. Guárdelo como CSV.</translation>
    </message>
    <message>
        <source>The address of a database is saved with the project, so it must not hold a password. Put that in ~/.pgpass, PGPASSWORD or the ODBC source.</source>
        <translation>La dirección de una base de datos se guarda con el proyecto, así que no debe contener una contraseña. Póngala en ~/.pgpass, PGPASSWORD o el origen ODBC.</translation>
    </message>
    <message>
        <source>The address of a database is postgresql://USER@HOST/NAME or odbc:SOURCE.</source>
        <translation>La dirección de una base de datos es postgresql://USER@HOST/NAME u odbc:SOURCE.</translation>
    </message>
    <message>
        <source>Qt&apos;s database driver %1 is not installed.</source>
        <translation>El controlador de base de datos %1 de Qt no está instalado.</translation>
    </message>
    <message>
        <source>a row is over the limit of %1 MB or %L2 columns.</source>
        <translation>una fila supera el límite de %1 MB o %L2 columnas.</translation>
    </message>
    <message>
        <source>Name either a file or a database.</source>
        <translation>Indique un archivo o una base de datos, pero no ambos.</translation>
    </message>
    <message>
        <source>it has %L1 lines for %L2 rows.</source>
        <translation>tiene %L1 líneas para %L2 filas.</translation>
    </message>
    <message>
        <source>The items have their names from %1.</source>
        <translation>Los elementos toman sus nombres de %1.</translation>
    </message>
    <message>
        <source>it has more than %L1 types of event, which is the limit.</source>
        <translation>tiene más de %L1 tipos de evento, que es el límite.</translation>
    </message>
    <message>
        <source>plays or purchases (%1)</source>
        <translation>reproducciones o compras (%1)</translation>
    </message>
    <message>
        <source>The queries of addresses were left out; --strip-queries off keeps them.</source>
        <translation>Se omitieron los parámetros de las direcciones; --strip-queries off los conserva.</translation>
    </message>
    <message>
        <source>%1 They were left out.</source>
        <translation>%1 Se omitieron.</translation>
    </message>
    <message>
        <source>Ratings dated before 1970 or after 2106 keep their order, but not their dates: %L1.</source>
        <translation>Las valoraciones con fecha anterior a 1970 o posterior a 2106 conservan su orden, pero no su fecha: %L1.</translation>
    </message>
    <message>
        <source>Broken links and older copies of files were left out: %L1, such as %2.</source>
        <translation>Se omitieron enlaces rotos y copias antiguas de archivos: %L1, como %2.</translation>
    </message>
    <message>
        <source>amount: %1</source>
        <translation>cantidad: %1</translation>
    </message>
    <message>
        <source>type: %1</source>
        <translation>tipo: %1</translation>
    </message>
    <message>
        <source>%1 users such as %2</source>
        <translation>%1 usuarios como %2</translation>
    </message>
    <message>
        <source>%1 items such as %2</source>
        <translation>%1 elementos como %2</translation>
    </message>
    <message>
        <source>%1 sequences such as %2</source>
        <translation>%1 secuencias como %2</translation>
    </message>
    <message>
        <source>%1 baskets such as %2</source>
        <translation>%1 cestas como %2</translation>
    </message>
    <message>
        <source>%1 documents such as %2</source>
        <translation>%1 documentos como %2</translation>
    </message>
    <message>
        <source>%1 rows such as %2</source>
        <translation>%1 filas como %2</translation>
    </message>
    <message>
        <source>%1 columns such as %2</source>
        <translation>%1 columnas como %2</translation>
    </message>
    <message>
        <source>--%1 has no effect on this file.</source>
        <translation>--%1 no tiene efecto en este archivo.</translation>
    </message>
    <message>
        <source>it is in the format %1, which is not read. Save it as CSV.</source>
        <translation>está en el formato %1, que no se puede leer. Guárdelo como CSV.</translation>
    </message>
    <message>
        <source>The items of an itemset have no order, and were taken as they are written.</source>
        <translation>Los elementos de un conjunto no tienen orden y se tomaron tal como están escritos.</translation>
    </message>
    <message>
        <source>a pattern in Matrix Market format</source>
        <translation>un patrón en formato Matrix Market</translation>
    </message>
    <message>
        <source>Files that were not read: %L1, such as %2.</source>
        <translation>Archivos que no se leyeron: %L1, como %2.</translation>
    </message>
    <message>
        <source>a rating far outside the scale</source>
        <translation>una valoración muy fuera de la escala</translation>
    </message>
    <message>
        <source>returns and other amounts of 0 or less</source>
        <translation>devoluciones y otras cantidades de 0 o menos</translation>
    </message>
    <message>
        <source>removals</source>
        <translation>eliminaciones</translation>
    </message>
    <message>
        <source>redirects and parts of files</source>
        <translation>redirecciones y partes de archivos</translation>
    </message>
    <message>
        <source>Ratings far outside the scale of the others: %L1 (%2).</source>
        <translation>Valoraciones muy fuera de la escala de las demás: %L1 (%2).</translation>
    </message>
    <message>
        <source>%1 in column %2</source>
        <translation>%1 en la columna %2</translation>
    </message>
    <message>
        <source>%1. %2 of %3 rows cannot be read, so check the delimiter, the columns and the mark for missing values.</source>
        <translation>%1. No se pueden leer %2 de %3 filas, así que revise el delimitador, las columnas y la marca de valor ausente.</translation>
    </message>
    <message>
        <source>a pipe or a device cannot be read. Pass - to read standard input.</source>
        <translation>no se puede leer una tubería ni un dispositivo. Indique - para leer la entrada estándar.</translation>
    </message>
    <message>
        <source>every rating is %1, so there are no tastes to learn. Choose another rating column, or read it with --kind choices.</source>
        <translation>todas las valoraciones son %1, así que no hay gustos que aprender. Elija otra columna de valoración o léalo con --kind choices.</translation>
    </message>
    <message>
        <source>Many ratings are 0. If that means “not rated”, pass --missing 0.</source>
        <translation>Muchas valoraciones son 0. Si eso significa «sin valorar», indique --missing 0.</translation>
    </message>
    <message>
        <source>reading it needs about %1 of memory, and %2 is available.</source>
        <translation>leerlo necesita unos %1 de memoria, y hay %2 disponibles.</translation>
    </message>
</context>
<context>
    <name>LanguageText</name>
    <message>
        <source>As the &amp;system</source>
        <translatorcomment>This whole catalogue is machine-translated.</translatorcomment>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>The language changes the next time that hazemap starts.</source>
        <translatorcomment>This whole catalogue is machine-translated.</translatorcomment>
        <translation>El idioma cambiará la próxima vez que se inicie hazemap.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
</context>
<context>
    <name>PlotText</name>
    <message>
        <source>Overview</source>
        <translation>Vista general</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Aspectos</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Proyección</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Transiciones</translation>
    </message>
    <message>
        <source>synthetic data</source>
        <translation>datos sintéticos</translation>
    </message>
    <message>
        <source>Distinctive %1</source>
        <translation>Distintivo: %1</translation>
    </message>
    <message>
        <source>Empty neurons</source>
        <translation>Neuronas vacías</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>Valoración media</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Distinctive page</source>
        <translation>Página distintiva</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Exit rate</source>
        <translation>Tasa de salida</translation>
    </message>
    <message>
        <source>Component %1</source>
        <translation>Componente %1</translation>
    </message>
    <message>
        <source>Distance to neighbours</source>
        <translation>Distancia a las vecinas</translation>
    </message>
    <message>
        <source>Similar members lie close together; ridges of high distance separate the groups.</source>
        <translation>Los miembros similares quedan cerca; las crestas de gran distancia separan los grupos.</translation>
    </message>
    <message>
        <source>Each cell is coloured by how many members it has.</source>
        <translation>Cada celda se colorea según cuántos miembros tiene.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neurona</translation>
    </message>
    <message>
        <source>An empty neuron is nobody&apos;s best match; PSOM leaves more of them by design.</source>
        <translation>Una neurona vacía no es la más afín a nadie; PSOM deja más a propósito.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Each neuron is coloured by its value in this one dimension.</source>
        <translation>Cada neurona se colorea según su valor en esta dimensión.</translation>
    </message>
    <message>
        <source>Uncertainty (standard deviation)</source>
        <translation>Incertidumbre (desviación típica)</translation>
    </message>
    <message>
        <source>Where the value is high, little is known about the members.</source>
        <translation>Donde el valor es alto, se sabe poco de los miembros.</translation>
    </message>
    <message>
        <source>Training never saw this attribute; cells with few members are faded.</source>
        <translation>El entrenamiento nunca vio este atributo; las celdas con pocos miembros se atenúan.</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Media de %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Each cell is coloured by how much data its members bring.</source>
        <translation>Cada celda se colorea según cuántos datos aportan sus miembros.</translation>
    </message>
    <message>
        <source>The chance that a page view is the visit&apos;s last; at 100% everyone leaves at once.</source>
        <translation>La probabilidad de que una página vista sea la última de la visita; al 100% todos se van enseguida.</translation>
    </message>
    <message>
        <source>Visits that reach %1</source>
        <translation>Visitas que llegan a %1</translation>
    </message>
    <message>
        <source>Each neuron is coloured by its members&apos; mean rating.</source>
        <translation>Cada neurona se colorea según la valoración media de sus miembros.</translation>
    </message>
    <message>
        <source>Similar visits lie close together, in the colour of the page that sets them apart; the stronger the colour, the more of their time they spend there.</source>
        <translation>Las visitas similares quedan cerca, con el color de la página que las distingue; cuanto más intenso, más tiempo pasan allí.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteración</translation>
    </message>
    <message>
        <source>Factor RMSE</source>
        <translation>RMSE de factores</translation>
    </message>
    <message>
        <source>How far predicted ratings are from the true ones; the held-out line is what counts.</source>
        <translation>Cuánto se alejan las valoraciones previstas de las reales; la línea de prueba es la que cuenta.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Biases alone</source>
        <translation>Solo sesgos</translation>
    </message>
    <message>
        <source>Map RMSE</source>
        <translation>RMSE del mapa</translation>
    </message>
    <message>
        <source>The held-out error when neurons stand in for users and items; a map at best equals the factors.</source>
        <translation>El error de prueba cuando las neuronas sustituyen a usuarios y elementos; un mapa, como mucho, iguala a los factores.</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>Factores</translation>
    </message>
    <message>
        <source>Quantization error</source>
        <translation>Error de cuantización</translation>
    </message>
    <message>
        <source>The mean distance from a member to its neuron; PSOM&apos;s is higher by design, since it does not chase uncertain members.</source>
        <translation>La distancia media de un miembro a su neurona; en PSOM es mayor a propósito, porque no persigue a los miembros inciertos.</translation>
    </message>
    <message>
        <source>Neurons that are nobody&apos;s best match; PSOM leaves more of them by design.</source>
        <translation>Neuronas que no son la más afín a nadie; PSOM deja más a propósito.</translation>
    </message>
    <message>
        <source>Spread σ²</source>
        <translation>Dispersión σ²</translation>
    </message>
    <message>
        <source>The prior variance σ²_B0 of a neuron, on a log axis: one component, or the median and range of all.</source>
        <translation>La varianza a priori σ²_B0 de una neurona, en eje logarítmico: una componente, o la mediana y el rango de todas.</translation>
    </message>
    <message>
        <source>Prior variance σ²_B0</source>
        <translation>Varianza a priori σ²_B0</translation>
    </message>
    <message>
        <source>Log likelihood</source>
        <translation>Log-verosimilitud</translation>
    </message>
    <message>
        <source>How well the model explains a row, in nats; higher is better, and held-out rows are what counts.</source>
        <translation>Lo bien que el modelo explica una fila, en nats; más alto es mejor, y cuentan las filas de prueba.</translation>
    </message>
    <message>
        <source>Global chain, training</source>
        <translation>Cadena global, entrenamiento</translation>
    </message>
    <message>
        <source>Global chain, held out</source>
        <translation>Cadena global, prueba</translation>
    </message>
    <message>
        <source>Gain over the global chain</source>
        <translation>Ganancia sobre la cadena global</translation>
    </message>
    <message>
        <source>In nats per row; above zero, the map explains more than one model for everyone.</source>
        <translation>En nats por fila; por encima de cero, el mapa explica más que un solo modelo para todos.</translation>
    </message>
    <message>
        <source>%1, published</source>
        <translation>%1, publicado</translation>
    </message>
    <message>
        <source>Neurons</source>
        <translation>Neuronas</translation>
    </message>
    <message>
        <source>trained on %1</source>
        <translation>entrenado con %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>One seed, so the part of chance is not shown.</source>
        <translation>Una sola semilla, así que no se ve el efecto del azar.</translation>
    </message>
    <message>
        <source>Published values are those of Sovilj, Raiko and Oja, on their own split.</source>
        <translation>Los valores publicados son los de Sovilj, Raiko y Oja, con su propia partición.</translation>
    </message>
    <message>
        <source>Prior variance</source>
        <translation>Varianza a priori</translation>
    </message>
    <message>
        <source>PSOM, items, component 1</source>
        <translation>PSOM, elementos, componente 1</translation>
    </message>
    <message>
        <source>As the prior variance falls, PSOM&apos;s neurons move less and less.</source>
        <translation>Al bajar la varianza a priori, las neuronas de PSOM se mueven cada vez menos.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Table I and figures 2 to 5</source>
        <translation>Tabla I y figuras 2 a 5</translation>
    </message>
    <message>
        <source>Table I: RMSE</source>
        <translation>Tabla I: RMSE</translation>
    </message>
    <message>
        <source>Figure 2: quantization error</source>
        <translation>Figura 2: error de cuantización</translation>
    </message>
    <message>
        <source>Figure 3: U-matrices</source>
        <translation>Figura 3: matrices U</translation>
    </message>
    <message>
        <source>Figure 4: empty neurons</source>
        <translation>Figura 4: neuronas vacías</translation>
    </message>
    <message>
        <source>Figure 5: prior variance</source>
        <translation>Figura 5: varianza a priori</translation>
    </message>
    <message>
        <source>Posterior probability</source>
        <translation>Probabilidad a posteriori</translation>
    </message>
    <message>
        <source>The cloud shows where this one may belong; the more is known, the tighter it is.</source>
        <translation>La nube muestra dónde puede estar; cuanto más se sabe, más compacta es.</translation>
    </message>
    <message>
        <source>Predicted rating</source>
        <translation>Valoración prevista</translation>
    </message>
    <message>
        <source>Red marks the users with a taste for the chosen items, blue those without.</source>
        <translation>El rojo marca a los usuarios a quienes gustan los elementos elegidos; el azul, a quienes no.</translation>
    </message>
    <message>
        <source>Change in share: %1</source>
        <translation>Cambio de cuota: %1</translation>
    </message>
    <message>
        <source>Red places grew and blue ones shrank; changes that chance explains are faded.</source>
        <translation>Las zonas rojas crecieron y las azules menguaron; los cambios que explica el azar se atenúan.</translation>
    </message>
    <message>
        <source>A profile needs --id.</source>
        <translation>Un perfil necesita --id.</translation>
    </message>
    <message>
        <source>Visitor %1</source>
        <translation>Visitante %1</translation>
    </message>
    <message>
        <source>This project has no plot “%1”.</source>
        <translation>Este proyecto no tiene la figura «%1».</translation>
    </message>
    <message>
        <source>The components of this project go from 1 to %1.</source>
        <translation>Las componentes de este proyecto van de 1 a %1.</translation>
    </message>
    <message>
        <source>The data has no attribute “%1”.</source>
        <translation>Los datos no tienen el atributo «%1».</translation>
    </message>
    <message>
        <source>The project has no id “%1”.</source>
        <translation>El proyecto no tiene el id. «%1».</translation>
    </message>
    <message>
        <source>There is no plot “%1”. The plots are: %2.</source>
        <translation>No existe la figura «%1». Las figuras son: %2.</translation>
    </message>
    <message>
        <source>This project has not been trained.</source>
        <translation>Este proyecto no se ha entrenado.</translation>
    </message>
    <message>
        <source>Share of all words</source>
        <translation>Cuota de todas las palabras</translation>
    </message>
    <message>
        <source>Each tile is a topic, with the words that set it apart; related topics lie together.</source>
        <translation>Cada casilla es un tema, con las palabras que lo distinguen; los temas afines quedan juntos.</translation>
    </message>
    <message>
        <source>Distinctive words</source>
        <translation>Palabras distintivas</translation>
    </message>
    <message>
        <source>Distinctive pages</source>
        <translation>Páginas distintivas</translation>
    </message>
    <message>
        <source>› leave</source>
        <translation>› salida</translation>
    </message>
    <message>
        <source>Each tile is a matrix of steps from a page (rows, after the start) to a page (columns, then the end), in the legend&apos;s order; rows that are seldom used there are faint.</source>
        <translation>Cada casilla es una matriz de pasos de una página (filas, tras el inicio) a otra (columnas, luego el final), en el orden de la leyenda; las filas poco usadas allí se atenúan.</translation>
    </message>
    <message>
        <source>Each tile shows the most probable visits at its place on the map, likeliest first, with a block per page view.</source>
        <translation>Cada casilla muestra las visitas más probables en su lugar del mapa, de más a menos, con un bloque por página vista.</translation>
    </message>
    <message>
        <source>Steps come from trying numbers of components</source>
        <translation>Los escalones vienen de probar números de componentes</translation>
    </message>
    <message>
        <source>Unfinished: %L1 of %L2 runs. Bands and ± give one standard deviation over the seeds so far.</source>
        <translation>Sin terminar: %L1 de %L2 ejecuciones. Las bandas y ± indican una desviación típica entre las semillas ya usadas.</translation>
    </message>
    <message>
        <source>Means over %1 seeds; bands and ± give one standard deviation.</source>
        <translation>Medias de %1 semillas; las bandas y ± indican una desviación típica.</translation>
    </message>
    <message>
        <source>By training size</source>
        <translation>Por tamaño de entrenamiento</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Por tamaño</translation>
    </message>
    <message>
        <source>Taste of the chosen users</source>
        <translation>Gusto de los usuarios elegidos</translation>
    </message>
    <message>
        <source>Taste for the chosen items</source>
        <translation>Gusto por los elementos elegidos</translation>
    </message>
    <message>
        <source>Each tile is a way of browsing, named after the pages that set it apart; its bar shows its share of the page views.</source>
        <translation>Cada casilla es una forma de navegar, con el nombre de las páginas que la distinguen; su barra muestra su cuota de páginas vistas.</translation>
    </message>
    <message>
        <source>(start)</source>
        <translation>(inicio)</translation>
    </message>
    <message>
        <source>(any page)</source>
        <translation>(cualquier página)</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Recorridos</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Embudo</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Regresos</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Generadas</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>solo %1</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>Segmento %1</translation>
    </message>
    <message>
        <source>Each region is named after what sets it apart; cells with few members are faded.</source>
        <translation>Cada región lleva el nombre de lo que la distingue; las celdas con pocos miembros se atenúan.</translation>
    </message>
    <message>
        <source>Each cell is coloured by how many of its visits go on to the goal. A visit is placed by what came before it.</source>
        <translation>Cada celda se colorea según cuántas de sus visitas continúan hasta el objetivo. Una visita se sitúa por lo ocurrido antes de él.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Red marks what the chosen users like more than others do, blue what they like less.</source>
        <translation>El rojo marca lo que a los usuarios elegidos les gusta más que a los demás; el azul, lo que les gusta menos.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>other</source>
        <translation>otras</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>Paths around %1</source>
        <translation>Recorridos en torno a %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>never returns</source>
        <translation>no regresa</translation>
    </message>
    <message>
        <source>From the region of each visit to that of the same visitor&apos;s next one.</source>
        <translation>De la región de cada visita a la de la siguiente visita del mismo visitante.</translation>
    </message>
    <message>
        <source>A visit</source>
        <translation>Una visita</translation>
    </message>
    <message>
        <source>The next</source>
        <translation>La siguiente</translation>
    </message>
    <message>
        <source>%1 drop off</source>
        <translation>%1 abandona</translation>
    </message>
    <message>
        <source>the rest take %1</source>
        <translation>el resto tarda %1</translation>
    </message>
    <message>
        <source>Steps suggested by the paths to the goal</source>
        <translation>Pasos sugeridos por los recorridos hasta el objetivo</translation>
    </message>
    <message>
        <source>Add steps above, or choose a goal.</source>
        <translation>Añada pasos arriba o elija un objetivo.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>By week</source>
        <translation>Por semana</translation>
    </message>
    <message>
        <source>How much of each period belongs to each region.</source>
        <translation>Qué parte de cada periodo corresponde a cada región.</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 celdas</translation>
    </message>
    <message>
        <source>%1 neurons</source>
        <translation>%1 neuronas</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>Celda %1, %2</translation>
    </message>
    <message>
        <source>Neuron %1, %2</source>
        <translation>Neurona %1, %2</translation>
    </message>
    <message>
        <source>%1 of all</source>
        <translation>%1 del total</translation>
    </message>
    <message>
        <source>The number by a name is the region&apos;s share of all.</source>
        <translation>El número junto a un nombre es la cuota de la región en el total.</translation>
    </message>
    <message>
        <source>Generated paths</source>
        <translation>Recorridos generados</translation>
    </message>
    <message>
        <source>The paths that these visits really take, step by step.</source>
        <translation>Los recorridos que estas visitas siguen de verdad, paso a paso.</translation>
    </message>
    <message>
        <source>How many visits take these steps in order, and the median time between them.</source>
        <translation>Cuántas visitas dan estos pasos en orden, y la mediana del tiempo entre ellos.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>en</source>
        <comment>The code of this translation&apos;s language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>El mapa</translation>
    </message>
    <message>
        <source>Regions: %1</source>
        <translation>Regiones: %1</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message>
        <source>How far to trust it</source>
        <translation>Hasta dónde fiarse</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Curvas de aprendizaje</translation>
    </message>
    <message>
        <source>Data and settings</source>
        <translation>Datos y ajustes</translation>
    </message>
    <message>
        <source>Made with hazemap %1</source>
        <translation>Hecho con hazemap %1</translation>
    </message>
    <message>
        <source>Each line gives a share or a mean in the region, and then outside it.</source>
        <translation>Cada línea da una cuota o una media dentro de la región y luego fuera de ella.</translation>
    </message>
    <message>
        <source>The goal is %1.</source>
        <translation>El objetivo es %1.</translation>
    </message>
    <message>
        <source>The commonest paths</source>
        <translation>Los recorridos más comunes</translation>
    </message>
</context>
<context>
    <name>SettingsRows</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Kind of data</source>
        <translation>Tipo de datos</translation>
    </message>
    <message>
        <source>What the file holds.</source>
        <translation>Qué contiene el archivo.</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>How the records are arranged.</source>
        <translation>Cómo están dispuestos los registros.</translation>
    </message>
    <message>
        <source>A rating or event per row</source>
        <translation>Una valoración o evento por fila</translation>
    </message>
    <message>
        <source>A user per row, in many columns</source>
        <translation>Un usuario por fila, en muchas columnas</translation>
    </message>
    <message>
        <source>A sequence per line</source>
        <translation>Una secuencia por línea</translation>
    </message>
    <message>
        <source>User column</source>
        <translation>Columna de usuario</translation>
    </message>
    <message>
        <source>The column that names the user or visitor, by name or by number from 1.</source>
        <translation>La columna del usuario o visitante, por nombre o por número desde 1.</translation>
    </message>
    <message>
        <source>Item column</source>
        <translation>Columna de elemento</translation>
    </message>
    <message>
        <source>The column that names the item, page or event.</source>
        <translation>La columna del elemento, la página o el evento.</translation>
    </message>
    <message>
        <source>Rating column</source>
        <translation>Columna de valoración</translation>
    </message>
    <message>
        <source>The column that holds the rating.</source>
        <translation>La columna que contiene la valoración.</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Columna de tiempo</translation>
    </message>
    <message>
        <source>The column that holds the time or the order; none keeps the order of the file.</source>
        <translation>La columna con el tiempo o el orden; none mantiene el orden del archivo.</translation>
    </message>
    <message>
        <source>Session column</source>
        <translation>Columna de sesión</translation>
    </message>
    <message>
        <source>The column that names the session; with none, sessions are cut at pauses.</source>
        <translation>La columna de la sesión; con none, las sesiones se cortan en las pausas.</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>Columna de texto</translation>
    </message>
    <message>
        <source>The column that holds each document&apos;s text.</source>
        <translation>La columna con el texto de cada documento.</translation>
    </message>
    <message>
        <source>Id column</source>
        <translation>Columna de id.</translation>
    </message>
    <message>
        <source>The column that names the rows of a table or a wide file; none numbers them.</source>
        <translation>La columna que nombra las filas de una tabla o un archivo ancho; none las numera.</translation>
    </message>
    <message>
        <source>Value columns</source>
        <translation>Columnas de valores</translation>
    </message>
    <message>
        <source>The value columns of a table or a wide file, as FIRST:LAST, or as several columns and ranges between commas.</source>
        <translation>Las columnas de valores de una tabla o un archivo ancho, como PRIMERA:ÚLTIMA, o varias columnas y rangos entre comas.</translation>
    </message>
    <message>
        <source>Ignored columns</source>
        <translation>Columnas ignoradas</translation>
    </message>
    <message>
        <source>Columns that are not read at all, between commas.</source>
        <translation>Columnas que no se leen, entre comas.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Cabecera</translation>
    </message>
    <message>
        <source>Whether the first row names the columns.</source>
        <translation>Si la primera fila nombra las columnas.</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Delimitador</translation>
    </message>
    <message>
        <source>What separates the columns: the characters themselves, tab or space.</source>
        <translation>Lo que separa las columnas: los propios caracteres, tab o space.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <source>The mark before the fraction of a number.</source>
        <translation>El signo que precede a los decimales de un número.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>The text encoding, if it is not UTF-8, such as latin1.</source>
        <translation>La codificación del texto, si no es UTF-8, como latin1.</translation>
    </message>
    <message>
        <source>Missing value</source>
        <translation>Valor ausente</translation>
    </message>
    <message>
        <source>A value that stands for a gap, such as 0 or 99; none takes every value as it is.</source>
        <translation>Un valor que indica un hueco, como 0 o 99; none toma cada valor tal cual.</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Orden de fecha</translation>
    </message>
    <message>
        <source>How to read a date such as 03/04/2024.</source>
        <translation>Cómo leer una fecha como 03/04/2024.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language whose word endings are removed, such as german; or none.</source>
        <translation>El idioma cuyas terminaciones se eliminan, como spanish; o none.</translation>
    </message>
    <message>
        <source>Session gap</source>
        <translation>Pausa de sesión</translation>
    </message>
    <message>
        <source>A longer pause starts a new sequence; none keeps one sequence per visitor.</source>
        <translation>Una pausa más larga inicia otra secuencia; none mantiene una secuencia por visitante.</translation>
    </message>
    <message>
        <source>Minimum length</source>
        <translation>Longitud mínima</translation>
    </message>
    <message>
        <source>Leaves out sequences with fewer events.</source>
        <translation>Omite las secuencias con menos eventos.</translation>
    </message>
    <message>
        <source>Collapse repeats</source>
        <translation>Unir repeticiones</translation>
    </message>
    <message>
        <source>Counts a run of the same event as one.</source>
        <translation>Cuenta una serie del mismo evento como uno solo.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Leaves out whatever happened before this time.</source>
        <translation>Omite todo lo anterior a este momento.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Leaves out whatever happened at this time or later.</source>
        <translation>Omite todo lo ocurrido a partir de este momento.</translation>
    </message>
    <message>
        <source>Log filters</source>
        <translation>Filtros del registro</translation>
    </message>
    <message>
        <source>Drop assets</source>
        <translation>Omitir recursos</translation>
    </message>
    <message>
        <source>Leaves out requests for images, scripts, styles and fonts.</source>
        <translation>Omite las peticiones de imágenes, scripts, estilos y fuentes.</translation>
    </message>
    <message>
        <source>Drop failed requests</source>
        <translation>Omitir peticiones fallidas</translation>
    </message>
    <message>
        <source>Leaves out requests that were answered with an error.</source>
        <translation>Omite las peticiones respondidas con un error.</translation>
    </message>
    <message>
        <source>Drop robots</source>
        <translation>Omitir robots</translation>
    </message>
    <message>
        <source>Leaves out visitors that say they are robots.</source>
        <translation>Omite a los visitantes que se declaran robots.</translation>
    </message>
    <message>
        <source>Strip queries</source>
        <translation>Quitar parámetros</translation>
    </message>
    <message>
        <source>Path depth</source>
        <translation>Niveles de ruta</translation>
    </message>
    <message>
        <source>Groups addresses by this many leading folders; 0 keeps them whole.</source>
        <translation>Agrupa las direcciones por este número de carpetas iniciales; 0 las deja enteras.</translation>
    </message>
    <message>
        <source>Page patterns</source>
        <translation>Patrones de página</translation>
    </message>
    <message>
        <source>Groups addresses by WILDCARD or WILDCARD=NAME. The first pattern that matches names the page.</source>
        <translation>Agrupa las direcciones por COMODÍN o COMODÍN=NOMBRE. El primer patrón que coincide da nombre a la página.</translation>
    </message>
    <message>
        <source>Group items by</source>
        <translation>Agrupar por</translation>
    </message>
    <message>
        <source>An item attribute or a column whose values replace the items.</source>
        <translation>Un atributo de elemento o una columna cuyos valores sustituyen a los elementos.</translation>
    </message>
    <message>
        <source>User labels</source>
        <translation>Etiquetas de usuario</translation>
    </message>
    <message>
        <source>A table of names and attributes, joined to the users or rows by id.</source>
        <translation>Una tabla de nombres y atributos, unida a los usuarios o filas por su id.</translation>
    </message>
    <message>
        <source>Item labels</source>
        <translation>Etiquetas de elemento</translation>
    </message>
    <message>
        <source>A table of titles and attributes, joined to the items by id.</source>
        <translation>Una tabla de títulos y atributos, unida a los elementos por su id.</translation>
    </message>
    <message>
        <source>Variances</source>
        <translation>Varianzas</translation>
    </message>
    <message>
        <source>A second table of the same shape that says how uncertain each value is.</source>
        <translation>Una segunda tabla de igual forma que indica la incertidumbre de cada valor.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>A set of values for all the other settings: the most accurate ones, or those of the papers.</source>
        <translation>Valores para todos los demás ajustes: los más precisos, o los de los artículos.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Del artículo</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same result; another one shows how much is chance.</source>
        <translation>La misma semilla da el mismo resultado; otra muestra cuánto se debe al azar.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Hilos</translation>
    </message>
    <message>
        <source>How many processor cores to use. The result does not depend on it.</source>
        <translation>Cuántos núcleos del procesador usar. El resultado no depende de ello.</translation>
    </message>
    <message>
        <source>Holdout share</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>The share of the data that is kept out of training, to measure quality on.</source>
        <translation>La parte de los datos que se reserva fuera del entrenamiento para medir la calidad.</translation>
    </message>
    <message>
        <source>Held-out data</source>
        <translation>Datos reservados</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>The latest</source>
        <translation>Los últimos</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>A second file to measure quality on, in place of a holdout.</source>
        <translation>Un segundo archivo con el que medir la calidad, en lugar de una reserva.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>How many numbers describe a taste. Automatic tries several, and keeps what predicts best.</source>
        <translation>Cuántos números describen un gusto. «Automático» prueba varios y conserva lo que mejor predice.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>How many passes over the ratings the factors get.</source>
        <translation>Cuántas pasadas por las valoraciones hacen los factores.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>SOM</source>
        <translation>SOM</translation>
    </message>
    <message>
        <source>PSOM</source>
        <translation>PSOM</translation>
    </message>
    <message>
        <source>Weighted PSOM</source>
        <translation>PSOM pond.</translation>
    </message>
    <message>
        <source>Map size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The rows and columns of neurons. A larger map shows more detail, with fewer members per neuron.</source>
        <translation>Las filas y columnas de neuronas. Un mapa mayor muestra más detalle, con menos miembros por neurona.</translation>
    </message>
    <message>
        <source>User map size</source>
        <translation>Usuarios</translation>
    </message>
    <message>
        <source>The size of the user map alone.</source>
        <translation>El tamaño solo del mapa de usuarios.</translation>
    </message>
    <message>
        <source>Item map size</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>The size of the item map alone.</source>
        <translation>El tamaño solo del mapa de elementos.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Rejilla</translation>
    </message>
    <message>
        <source>The shape of the neurons, which gives each four or six neighbours.</source>
        <translation>La forma de las neuronas, que da a cada una cuatro o seis vecinas.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topología</translation>
    </message>
    <message>
        <source>Which edges of the map meet: none, left and right, or both pairs.</source>
        <translation>Qué bordes del mapa se unen: ninguno, izquierdo y derecho, o ambos pares.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Toro</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenam.</translation>
    </message>
    <message>
        <source>Online moves the neurons after every row, batch after every epoch. Weighted PSOM always trains in batch.</source>
        <translation>En línea mueve las neuronas tras cada fila; por lotes, tras cada época. PSOM ponderado siempre entrena por lotes.</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Por lotes</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>How many passes over the rows the maps get.</source>
        <translation>Cuántas pasadas por las filas hacen los mapas.</translation>
    </message>
    <message>
        <source>Neighbourhood</source>
        <translation>Vecindad</translation>
    </message>
    <message>
        <source>How a row&apos;s pull fades with the distance from its neuron: smoothly, or all at once.</source>
        <translation>Cómo decae la atracción de una fila con la distancia a su neurona: suavemente o de golpe.</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussiana</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Burbuja</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>How far a row&apos;s pull reaches in the first and the last epoch, in neurons. A larger end gives a smoother map.</source>
        <translation>Hasta dónde llega la atracción de una fila en la primera y la última época, en neuronas. Un valor final mayor da un mapa más suave.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>How far a neuron moves towards a row at the start of online training.</source>
        <translation>Cuánto se acerca una neurona a una fila al inicio del entrenamiento en línea.</translation>
    </message>
    <message>
        <source>Prior floor</source>
        <translation>Mín. a priori</translation>
    </message>
    <message>
        <source>Keeps a neuron&apos;s spread above this share of its start, so that PSOM does not freeze early.</source>
        <translation>Mantiene la dispersión de una neurona sobre esta fracción de la inicial, para que PSOM no se congele pronto.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>GTM</source>
        <translation>GTM</translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Constrained mixture</source>
        <translation>Mezcla restringida</translation>
    </message>
    <message>
        <source>Simplicial mixture</source>
        <translation>Mezcla simplicial</translation>
    </message>
    <message>
        <source>Global chain</source>
        <translation>Cadena global</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Aspectos</translation>
    </message>
    <message>
        <source>How many basic behaviours or topics the map blends. A baseline takes a plain number.</source>
        <translation>Cuántos comportamientos o temas básicos combina el mapa. Un modelo de referencia admite un solo número.</translation>
    </message>
    <message>
        <source>The rows and columns of places on the map.</source>
        <translation>Las filas y columnas de lugares del mapa.</translation>
    </message>
    <message>
        <source>The shape of the map. A hub puts common behaviour in the centre.</source>
        <translation>La forma del mapa. Una estrella pone el comportamiento común en el centro.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>How many passes over the data the model gets.</source>
        <translation>Cuántas pasadas por los datos hace el modelo.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Whether each step depends on the one before it. Data without an order always gets 0.</source>
        <translation>Si cada paso depende del anterior. Los datos sin orden siempre usan 0.</translation>
    </message>
    <message>
        <source>Order is ignored</source>
        <translation>Se ignora</translation>
    </message>
    <message>
        <source>Depends on the last step</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>End state</source>
        <translation>Estado final</translation>
    </message>
    <message>
        <source>Also models where sequences end, which gives exit rates.</source>
        <translation>Modela también dónde terminan las secuencias, lo que da tasas de salida.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>How strongly every aspect is pulled towards the average behaviour, as a multiple of the usual strength.</source>
        <translation>Con qué fuerza se atrae cada aspecto hacia el comportamiento medio, como múltiplo de la fuerza habitual.</translation>
    </message>
    <message>
        <source>Most symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Beyond this many pages or words, the rarest are pooled.</source>
        <translation>Por encima de este número de páginas o palabras, se agrupan las más raras.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>Factores</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>In an access log, ignores the part of an address after the question mark.</source>
        <translation>En un registro de accesos, ignora la parte de una dirección tras el signo de interrogación.</translation>
    </message>
    <message>
        <source>Plays or purchases</source>
        <translation>Reproducciones o compras</translation>
    </message>
    <message>
        <source>Amount column</source>
        <translation>Columna de cantidad</translation>
    </message>
    <message>
        <source>The column that holds the plays, hours or quantity; with none, each row counts once.</source>
        <translation>La columna que contiene las reproducciones, las horas o la cantidad; con none, cada fila cuenta una vez.</translation>
    </message>
    <message>
        <source>Type column</source>
        <translation>Columna de tipo</translation>
    </message>
    <message>
        <source>The column that says what happened to the item, such as view, cart or purchase.</source>
        <translation>La columna que dice qué pasó con el elemento, como vista, carrito o compra.</translation>
    </message>
    <message>
        <source>Category columns</source>
        <translation>Columnas de categoría</translation>
    </message>
    <message>
        <source>Columns whose numbers stand for categories, between commas.</source>
        <translation>Columnas cuyos números representan categorías, separadas por comas.</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>Hoja o tabla</translation>
    </message>
    <message>
        <source>The sheet of a spreadsheet, or the table of a database.</source>
        <translation>La hoja de un libro de cálculo o la tabla de una base de datos.</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>A server to read in place of a file: postgresql://USER@HOST/NAME or odbc:SOURCE, without a password.</source>
        <translation>Un servidor que leer en lugar de un archivo: postgresql://USER@HOST/NAME u odbc:SOURCE, sin contraseña.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>The SQL query that gives the rows of a database.</source>
        <translation>La consulta SQL que da las filas de una base de datos.</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>En orden</translation>
    </message>
    <message>
        <source>Whether the order of events means anything; off reads baskets.</source>
        <translation>Si el orden de los eventos significa algo; off lee cestas.</translation>
    </message>
    <message>
        <source>Switches the next five filters of an access log together.</source>
        <translation>Activa o desactiva a la vez los cinco filtros siguientes de un registro de accesos.</translation>
    </message>
    <message>
        <source>Drop redirects</source>
        <translation>Omitir redirecciones</translation>
    </message>
    <message>
        <source>Leaves out redirects and requests for a part of a file.</source>
        <translation>Omite las redirecciones y las peticiones de una parte de un archivo.</translation>
    </message>
    <message>
        <source>Whether the held-out data is drawn at random, is the latest of all, or is each user&apos;s latest.</source>
        <translation>Si los datos reservados se eligen al azar, son los últimos de todos o son los últimos de cada usuario.</translation>
    </message>
    <message>
        <source>Each user&apos;s latest</source>
        <translation>Los últimos por usuario</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The page or type of event that counts as a conversion. A visit is then mapped by what came before it.</source>
        <translation>La página o el tipo de evento que cuenta como conversión. Cada visita se sitúa entonces por lo ocurrido antes.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Maps each visit by only so many of its first events, to see what they foretell. 0 takes all.</source>
        <translation>Sitúa cada visita solo por este número de eventos iniciales, para ver qué anticipan. 0 los toma todos.</translation>
    </message>
    <message>
        <source>Ranker</source>
        <translation>Recomendador</translation>
    </message>
    <message>
        <source>Trains and scores the model behind recommendations. Without it, that is trained whenever they are asked for.</source>
        <translation>Entrena y evalúa el modelo de las recomendaciones. Sin esto, se entrena cada vez que se piden.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentos</translation>
    </message>
    <message>
        <source>How many segments a guided map gets. Automatic takes the number that repeats best.</source>
        <translation>Cuántos segmentos tiene un mapa guiado. Automático toma el número que mejor se repite.</translation>
    </message>
    <message>
        <source>Segment by</source>
        <translation>Segmentar por</translation>
    </message>
    <message>
        <source>Whether segments follow what people rate, how they rate it, or both. Automatic weighs each by how well it repeats.</source>
        <translation>Si los segmentos siguen lo que la gente valora, cómo lo valora o ambas cosas. Automático pondera cada una según lo bien que se repite.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Elecciones</translation>
    </message>
    <message>
        <source>Opinions</source>
        <translation>Opiniones</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambas</translation>
    </message>
    <message>
        <source>Standard gives every column the same weight, whatever its unit. Cosine compares the rows&apos; directions, as suits embeddings.</source>
        <translation>Estándar da el mismo peso a cada columna, sea cual sea su unidad. Coseno compara las direcciones de las filas, como conviene a los embeddings.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Coseno</translation>
    </message>
    <message>
        <source>Guided lays the map out around segments that repeat. SOM treats all data as exact. PSOM lets uncertain data pull less. Weighted PSOM also matches by what is certain.</source>
        <translation>Guiado organiza el mapa en torno a segmentos que se repiten. SOM trata todos los datos como exactos. PSOM hace que los datos inciertos influyan menos. PSOM ponderado además empareja según lo que es seguro.</translation>
    </message>
    <message>
        <source>Guided</source>
        <translation>Guiado</translation>
    </message>
    <message>
        <source>Guided lays a GTM out around segments that repeat. The plain GTM gives a map too; the others are baselines.</source>
        <translation>Guiado organiza un GTM en torno a segmentos que se repiten. El GTM simple también da un mapa; los demás son modelos de referencia.</translation>
    </message>
</context>
<context>
    <name>StoredText</name>
    <message>
        <source>Rare symbols pooled as (other): %L1, with %L2% of the events.</source>
        <translation>Símbolos raros agrupados como (other): %L1, con el %L2% de los eventos.</translation>
    </message>
    <message>
        <source>Fewer than four users or items cannot be mapped, so there are no maps.</source>
        <translation>Con menos de cuatro usuarios o elementos no se puede hacer un mapa, así que no hay mapas.</translation>
    </message>
    <message>
        <source>Columns left out because they do not vary: %1.</source>
        <translation>Columnas omitidas porque no varían: %1.</translation>
    </message>
    <message>
        <source>Values so far from the rest that the map sees them as merely extreme: %L1, such as %2 in column %3 of row %4.</source>
        <translation>Valores tan alejados del resto que el mapa los ve solo como extremos: %L1, como %2 en la columna %3 de la fila %4.</translation>
    </message>
    <message>
        <source>Rows left off the map because they have no value: %L1.</source>
        <translation>Filas fuera del mapa por no tener valores: %L1.</translation>
    </message>
    <message>
        <source>Test ratings whose user or item is not in the data: %L1 of %L2.</source>
        <translation>Valoraciones de prueba cuyo usuario o artículo no está en los datos: %L1 de %L2.</translation>
    </message>
    <message>
        <source>There is too little data to hold any out, so quality is not measured.</source>
        <translation>Hay muy pocos datos para reservar una parte, así que no se mide la calidad.</translation>
    </message>
</context>
<context>
    <name>hazemap::CardView</name>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
</context>
<context>
    <name>hazemap::CurvesPanel</name>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Component of the spread curve</source>
        <translation>Componente de la curva de dispersión</translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation>Iteración %1</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Época %1</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>Iteración %1 de %2</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>Época %1 de %2</translation>
    </message>
    <message>
        <source>All components</source>
        <translation>Todas</translation>
    </message>
</context>
<context>
    <name>hazemap::Document</name>
    <message>
        <source>Change the number of regions</source>
        <translation>Cambiar el número de regiones</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
</context>
<context>
    <name>hazemap::ExperimentsForm</name>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Map sizes</source>
        <translation>Tamaños de mapa</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Aspectos</translation>
    </message>
    <message>
        <source>A list such as 10x10, 20x20.</source>
        <translation>Una lista como 10x10, 20x20.</translation>
    </message>
    <message>
        <source>Training sizes</source>
        <translation>Tamaños de entren.</translation>
    </message>
    <message>
        <source>How many ratings or rows to train on, as in 1000, 10000. The test data stays the same.</source>
        <translation>Con cuántas valoraciones o filas entrenar, como 1000, 10000. Los datos de prueba no cambian.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>How often to repeat everything, to see how much is chance.</source>
        <translation>Cuántas veces repetirlo todo, para ver cuánto se debe al azar.</translation>
    </message>
    <message>
        <source>As in the settings</source>
        <translation>Como en los ajustes</translation>
    </message>
    <message>
        <source>All the data</source>
        <translation>Todos los datos</translation>
    </message>
</context>
<context>
    <name>hazemap::ExperimentsModel</name>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Aspectos</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Entrenado con</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en espera</translation>
    </message>
</context>
<context>
    <name>hazemap::ExperimentsView</name>
    <message>
        <source>Experiments on %1</source>
        <translation>Experimentos con %1</translation>
    </message>
    <message>
        <source>READY-MADE</source>
        <translation>PREPARADOS</translation>
    </message>
    <message>
        <source>SOM against PSOM at five sizes. On MovieLens 100k, the published values stand beside yours.</source>
        <translation>SOM frente a PSOM en cinco tamaños. Con MovieLens 100k, los valores publicados aparecen junto a los suyos.</translation>
    </message>
    <message>
        <source>YOUR OWN</source>
        <translation>PROPIOS</translation>
    </message>
    <message>
        <source>Trains every combination, with the project&apos;s other settings.</source>
        <translation>Entrena cada combinación, con los demás ajustes del proyecto.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Choose what to compare, and press Run. Each run is scored on data that it did not train on.</source>
        <translation>Elija qué comparar y pulse «Ejecutar». Cada ejecución se mide con datos con los que no se entrenó.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Runs finished: %L1 of %L2</source>
        <translation>Ejecuciones terminadas: %L1 de %L2</translation>
    </message>
    <message>
        <source>The paper&apos;s table and figures</source>
        <translation>Tabla y figuras del artículo</translation>
    </message>
    <message>
        <source>The slides&apos; comparisons</source>
        <translation>Según las diapositivas</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>Exportar figura…</translation>
    </message>
    <message>
        <source>Export runs…</source>
        <translation>Exportar ejecuciones…</translation>
    </message>
    <message>
        <source>The GTM against the mixtures, by size and by the amount of data.</source>
        <translation>El GTM frente a las mezclas, por tamaño y por cantidad de datos.</translation>
    </message>
</context>
<context>
    <name>hazemap::ExportCommands</name>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Figura…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Learning &amp;curves…</source>
        <translation>&amp;Curvas de aprendizaje…</translation>
    </message>
    <message>
        <source>Export all &amp;members with their regions…</source>
        <translation>Exportar todos los &amp;miembros con sus regiones…</translation>
    </message>
    <message>
        <source>Export &amp;selection…</source>
        <translation>Exportar &amp;selección…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Informe…</translation>
    </message>
    <message>
        <source>&amp;Copy figure</source>
        <translation>&amp;Copiar figura</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy as command &amp;line</source>
        <translation>Copiar como &amp;línea de órdenes</translation>
    </message>
    <message>
        <source>Re&amp;gions…</source>
        <translation>Re&amp;giones…</translation>
    </message>
    <message>
        <source>&amp;Neurons…</source>
        <translation>&amp;Neuronas…</translation>
    </message>
    <message>
        <source>F&amp;actors…</source>
        <translation>F&amp;actores…</translation>
    </message>
    <message>
        <source>Rec&amp;ommendations…</source>
        <translation>&amp;Recomendaciones…</translation>
    </message>
    <message>
        <source>As&amp;pects…</source>
        <translation>As&amp;pectos…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historial…</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Exportar informe</translation>
    </message>
    <message>
        <source>Com&amp;parison…</source>
        <translation>C&amp;omparación…</translation>
    </message>
</context>
<context>
    <name>hazemap::ExportDialog</name>
    <message>
        <source>Export figure</source>
        <translation>Exportar figura</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG vector image</source>
        <translation>Imagen vectorial SVG</translation>
    </message>
    <message>
        <source>PDF vector page</source>
        <translation>Página vectorial PDF</translation>
    </message>
    <message>
        <source>CSV of the numbers</source>
        <translation>Números en CSV</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>píxeles</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
</context>
<context>
    <name>hazemap::Exporter</name>
    <message>
        <source>Export table</source>
        <translation>Exportar tabla</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
</context>
<context>
    <name>hazemap::FigureView</name>
    <message>
        <source>&amp;Copy this view</source>
        <translation>&amp;Copiar esta vista</translation>
    </message>
    <message>
        <source>&amp;Export this view…</source>
        <translation>&amp;Exportar esta vista…</translation>
    </message>
</context>
<context>
    <name>hazemap::FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>Abrir car&amp;peta…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>&amp;Import with options…</source>
        <translation>&amp;Importar con opciones…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>&amp;Guardar proyecto</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>Guardar proyecto c&amp;omo…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>&amp;Cerrar proyecto</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>Accept these terms and download?</source>
        <translation>¿Aceptar estas condiciones y descargar?</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Descargando %1</translation>
    </message>
    <message>
        <source>Preparing the example</source>
        <translation>Preparando el ejemplo</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Save the project “%1” first?</source>
        <translation>¿Guardar antes el proyecto «%1»?</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Guardar proyecto</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Guardando %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>&amp;Update with new data…</source>
        <translation>Actualizar con datos &amp;nuevos…</translation>
    </message>
    <message>
        <source>Update with new data</source>
        <translation>Actualizar con datos nuevos</translation>
    </message>
    <message>
        <source>hazemap ended with unsaved work on “%1”. Open it?</source>
        <translation>hazemap se cerró con trabajo sin guardar en «%1». ¿Abrirlo?</translation>
    </message>
    <message>
        <source>%1 has been changed elsewhere since it was opened here. Save a copy under another name? No replaces those changes.</source>
        <translation>%1 se ha modificado en otro lugar desde que se abrió aquí. ¿Guardar una copia con otro nombre? «No» reemplaza esos cambios.</translation>
    </message>
</context>
<context>
    <name>hazemap::FilterBar</name>
    <message>
        <source>Add a filter</source>
        <translation>Añadir un filtro</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Steps of the funnel</source>
        <translation>Pasos del embudo</translation>
    </message>
    <message>
        <source>Steps between commas; empty for those that lead to the goal</source>
        <translation>Pasos separados por comas; vacío para los que llevan al objetivo</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Change the funnel</source>
        <translation>Cambiar el embudo</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Visitantes</translation>
    </message>
    <message>
        <source>Remove a filter</source>
        <translation>Quitar un filtro</translation>
    </message>
</context>
<context>
    <name>hazemap::FilterCommands</name>
    <message>
        <source>Map &amp;only these</source>
        <translation>Mapear &amp;solo estos</translation>
    </message>
    <message>
        <source>Map the &amp;visitors</source>
        <translation>Mapear los &amp;visitantes</translation>
    </message>
    <message>
        <source>Visitors: %1</source>
        <translation>Visitantes: %1</translation>
    </message>
    <message>
        <source>S&amp;ub-maps…</source>
        <translation>Su&amp;bmapas…</translation>
    </message>
    <message>
        <source>Preparing the sub-map</source>
        <translation>Preparando el submapa</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Visitantes</translation>
    </message>
    <message>
        <source>Remove this sub-map with the names that you gave?</source>
        <translation>¿Quitar este submapa con los nombres que le puso?</translation>
    </message>
</context>
<context>
    <name>hazemap::FindingsView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Click a line to keep only those.</source>
        <translation>Haga clic en una línea para conservar solo esos.</translation>
    </message>
</context>
<context>
    <name>hazemap::ImportDialog</name>
    <message>
        <source>No, it is a real value</source>
        <translation>No, es un valor real</translation>
    </message>
    <message>
        <source>Yes, %1 is missing</source>
        <translation>Sí, %1 es un valor ausente</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message>
        <source>As it will load</source>
        <translation>Como se cargará</translation>
    </message>
    <message>
        <source>Copy as command line</source>
        <translation>Copiar como línea de órdenes</translation>
    </message>
    <message>
        <source>Copies the command that reads a file this way, so that the next one takes no clicks.</source>
        <translation>Copia la orden que lee un archivo de este modo, para que el siguiente no requiera clics.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Detener la lectura</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>Se detuvo la lectura.</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Leer de nuevo</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Leído como %1</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Aún sin leer</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Takes the users for the items, and the items for the users.</source>
        <translation>Toma los usuarios como elementos y los elementos como usuarios.</translation>
    </message>
    <message>
        <source>Map users by items</source>
        <translation>Mapear usuarios por elementos</translation>
    </message>
    <message>
        <source>Reads who chose what, without stars or order.</source>
        <translation>Lee quién eligió qué, sin estrellas ni orden.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
</context>
<context>
    <name>hazemap::ImportForm</name>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espacios</translation>
    </message>
    <message>
        <source>Bar |</source>
        <translation>Barra |</translation>
    </message>
    <message>
        <source>Two colons ::</source>
        <translation>Dos puntos dobles ::</translation>
    </message>
    <message>
        <source>Colon :</source>
        <translation>Dos puntos :</translation>
    </message>
    <message>
        <source>Arrow &gt;</source>
        <translation>Flecha &gt;</translation>
    </message>
    <message>
        <source>UTF-8</source>
        <translation>UTF-8</translation>
    </message>
    <message>
        <source>Western (Windows)</source>
        <translation>Occidental (Windows)</translation>
    </message>
    <message>
        <source>Western (Latin-1)</source>
        <translation>Occidental (Latin-1)</translation>
    </message>
    <message>
        <source>UTF-16</source>
        <translation>UTF-16</translation>
    </message>
    <message>
        <source>Western (Mac)</source>
        <translation>Occidental (Mac)</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>WHAT TO KEEP</source>
        <translation>QUÉ CONSERVAR</translation>
    </message>
    <message>
        <source>PAGES</source>
        <translation>PÁGINAS</translation>
    </message>
    <message>
        <source>Whole address</source>
        <translation>Dirección entera</translation>
    </message>
    <message>
        <source>First folder</source>
        <translation>Primera carpeta</translation>
    </message>
    <message>
        <source>Two folders</source>
        <translation>Dos carpetas</translation>
    </message>
    <message>
        <source>Three folders</source>
        <translation>Tres carpetas</translation>
    </message>
    <message>
        <source>Four folders</source>
        <translation>Cuatro carpetas</translation>
    </message>
    <message>
        <source>OTHER FILES</source>
        <translation>OTROS ARCHIVOS</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>AAAA-MM-DD</translation>
    </message>
    <message>
        <source>/blog/*=Blog</source>
        <translation>/blog/*=Blog</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No, baskets</source>
        <translation>No, cestas</translation>
    </message>
</context>
<context>
    <name>hazemap::ImportOutcome</name>
    <message>
        <source>over %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>RATINGS PER USER</source>
        <translation>VALORACIONES POR USUARIO</translation>
    </message>
    <message>
        <source>MOST RATED</source>
        <translation>MÁS VALORADOS</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>SEQUENCES BY LENGTH</source>
        <translation>SECUENCIAS POR LONGITUD</translation>
    </message>
    <message>
        <source>COMMONEST PAGES</source>
        <translation>PÁGINAS MÁS COMUNES</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>%1 documents with %2 distinct words</source>
        <translation>%1 documentos con %2 palabras distintas</translation>
    </message>
    <message>
        <source>DISTINCT WORDS PER DOCUMENT</source>
        <translation>PALABRAS DISTINTAS POR DOCUMENTO</translation>
    </message>
    <message>
        <source>IN MOST DOCUMENTS</source>
        <translation>EN MÁS DOCUMENTOS</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>%1 rows of %2 numbers</source>
        <translation>%1 filas de %2 números</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>%1 rows read, %2 kept, %3 skipped.</source>
        <translation>%1 filas leídas, %2 conservadas, %3 omitidas.</translation>
    </message>
    <message>
        <source>Replaced by a later rating: %1.</source>
        <translation>Reemplazadas por una valoración posterior: %1.</translation>
    </message>
    <message>
        <source>%1 ratings, %2 users, %3 items</source>
        <translation>%1 valoraciones, %2 usuarios, %3 elementos</translation>
    </message>
    <message>
        <source>%1 sequences, %2 events, %3 symbols</source>
        <translation>%1 secuencias, %2 eventos, %3 símbolos</translation>
    </message>
    <message>
        <source>%1 (from line %2)</source>
        <translation>%1 (desde la línea %2)</translation>
    </message>
    <message>
        <source>%1 choices, %2 users, %3 items</source>
        <translation>%1 elecciones, %2 usuarios, %3 elementos</translation>
    </message>
    <message>
        <source>ITEMS PER USER</source>
        <translation>ELEMENTOS POR USUARIO</translation>
    </message>
    <message>
        <source>MOST CHOSEN</source>
        <translation>MÁS ELEGIDOS</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elementos</translation>
    </message>
</context>
<context>
    <name>hazemap::ImportTable</name>
    <message>
        <source>This row has the wrong shape, and is skipped.</source>
        <translation>Esta fila tiene una forma incorrecta y se omite.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Función de %1</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Event type</source>
        <translation>Tipo de evento</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
</context>
<context>
    <name>hazemap::Inspector</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
</context>
<context>
    <name>hazemap::Job</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
</context>
<context>
    <name>hazemap::ListingView</name>
    <message>
        <source>Sort by %1</source>
        <translation>Ordenar por %1</translation>
    </message>
</context>
<context>
    <name>hazemap::MainWindow</name>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Select a cell and list its members</source>
        <translation>Seleccionar una celda y listar sus miembros</translation>
    </message>
    <message>
        <source>Ctrl-click</source>
        <translation>Ctrl-clic</translation>
    </message>
    <message>
        <source>Add a cell to the selection, or remove it</source>
        <translation>Añadir una celda a la selección, o quitarla</translation>
    </message>
    <message>
        <source>Select the whole region</source>
        <translation>Seleccionar toda la región</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Lasso cells; when zoomed in, pan (Shift lassoes)</source>
        <translation>Rodear celdas; con zoom, desplazar (Mayús rodea)</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom; more labels appear as there is room</source>
        <translation>Zoom; aparecen más etiquetas según haya espacio</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the selection; with Shift, extend it</source>
        <translation>Mover la selección; con Mayús, ampliarla</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back, or clear the selection</source>
        <translation>Volver, o quitar la selección</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Copy or export one view</source>
        <translation>Copiar o exportar una vista</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>Abrir e&amp;jemplo</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Go &amp;back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Whole map</source>
        <translation>&amp;Mapa entero</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>&amp;Regiones</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>&amp;Etiquetas</translation>
    </message>
    <message>
        <source>Rows as &amp;points</source>
        <translation>Filas como &amp;puntos</translation>
    </message>
    <message>
        <source>Lin&amp;k the user and item maps</source>
        <translation>&amp;Vincular los mapas de usuarios y elementos</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>Aparien&amp;cia</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Using the maps</source>
        <translation>&amp;Uso de los mapas</translation>
    </message>
    <message>
        <source>Using the maps</source>
        <translation>Uso de los mapas</translation>
    </message>
    <message>
        <source>&amp;About hazemap</source>
        <translation>&amp;Acerca de hazemap</translation>
    </message>
    <message>
        <source>About hazemap</source>
        <translation>Acerca de hazemap</translation>
    </message>
    <message>
        <source>&lt;h3&gt;hazemap %1&lt;/h3&gt;&lt;p&gt;Maps of your users, from their ratings or their clicks.&lt;/p&gt;&lt;p&gt;It implements the probabilistic self-organizing map of Sovilj, Raiko and Oja, and Kabán&apos;s generative topographic mapping for sparse sequences.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;hazemap %1&lt;/h3&gt;&lt;p&gt;Mapas de sus usuarios, a partir de sus valoraciones o sus clics.&lt;/p&gt;&lt;p&gt;Implementa el mapa autoorganizado probabilístico de Sovilj, Raiko y Oja, y el mapeo topográfico generativo de Kabán para secuencias dispersas.&lt;/p&gt;&lt;p&gt;Software libre bajo la GNU GPL, versión 3 o posterior. Los textos en español son una traducción automática.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Show or hide the panel “%1” (%2)</source>
        <translation>Mostrar u ocultar el panel «%1» (%2)</translation>
    </message>
    <message>
        <source>Double-click, Enter</source>
        <translation>Doble clic, Intro</translation>
    </message>
    <message>
        <source>Re&amp;set the panels</source>
        <translation>Re&amp;stablecer los paneles</translation>
    </message>
</context>
<context>
    <name>hazemap::MapBoard</name>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>There is no map yet. Check the settings, then press Train.</source>
        <translation>Aún no hay mapa. Revise los ajustes y pulse «Entrenar».</translation>
    </message>
</context>
<context>
    <name>hazemap::MapView</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>Members: %1</source>
        <translation>Miembros: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Region: %1</source>
        <translation>Región: %1</translation>
    </message>
</context>
<context>
    <name>hazemap::ModelCommands</name>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Entrenar</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>One st&amp;ep</source>
        <translation>&amp;Un paso</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>De&amp;tener</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Re&amp;name region…</source>
        <translation>Re&amp;nombrar región…</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Place another &amp;file…</source>
        <translation>Situar otro &amp;archivo…</translation>
    </message>
    <message>
        <source>Compare a perio&amp;d…</source>
        <translation>Comparar un perio&amp;do…</translation>
    </message>
    <message>
        <source>E&amp;xperiments…</source>
        <translation>E&amp;xperimentos…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Train the other methods too, and show them side by side</source>
        <translation>Entrenar también los otros métodos y mostrarlos juntos</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>Rename region</source>
        <translation>Renombrar región</translation>
    </message>
    <message>
        <source>Name (empty for the automatic one):</source>
        <translation>Nombre (vacío para el automático):</translation>
    </message>
    <message>
        <source>Place another file</source>
        <translation>Situar otro archivo</translation>
    </message>
    <message>
        <source>Placing %1</source>
        <translation>Situando %1</translation>
    </message>
    <message>
        <source>There is nothing to place in %1.</source>
        <translation>No hay nada que situar en %1.</translation>
    </message>
    <message>
        <source>Finding the first and last day</source>
        <translation>Buscando el primer y el último día</translation>
    </message>
    <message>
        <source>Train &amp;afresh</source>
        <translation>Entrenar desde cer&amp;o</translation>
    </message>
    <message>
        <source>&amp;Merge these regions</source>
        <translation>&amp;Fusionar estas regiones</translation>
    </message>
    <message>
        <source>S&amp;plit region</source>
        <translation>Dividir re&amp;gión</translation>
    </message>
    <message>
        <source>Split region</source>
        <translation>Dividir región</translation>
    </message>
    <message>
        <source>Score other &amp;lists…</source>
        <translation>Evaluar otras &amp;listas…</translation>
    </message>
    <message>
        <source>Compare &amp;with…</source>
        <translation>Co&amp;mparar con…</translation>
    </message>
    <message>
        <source>The names that you gave stay only with the regions that keep most of their members. Train anyway?</source>
        <translation>Los nombres que puso solo se conservan en las regiones que mantienen la mayoría de sus miembros. ¿Entrenar de todos modos?</translation>
    </message>
    <message>
        <source>Merging needs cells of several regions, and splitting several cells with members.</source>
        <translation>Para fusionar hacen falta celdas de varias regiones, y para dividir, varias celdas con miembros.</translation>
    </message>
    <message>
        <source>Merge regions</source>
        <translation>Fusionar regiones</translation>
    </message>
    <message>
        <source>Lists with the columns user, rank and item</source>
        <translation>Listas con las columnas user, rank e item</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>the rest of the time</source>
        <translation>el resto del tiempo</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Compare what the filter keeps with (empty for all the others):</source>
        <translation>Comparar lo que conserva el filtro con (vacío para todos los demás):</translation>
    </message>
    <message>
        <source>all the others</source>
        <translation>todos los demás</translation>
    </message>
</context>
<context>
    <name>hazemap::OverviewControls</name>
    <message>
        <source>Number of regions</source>
        <translation>Número de regiones</translation>
    </message>
    <message>
        <source>Into how many patches each map is cut.</source>
        <translation>En cuántas zonas se divide cada mapa.</translation>
    </message>
    <message>
        <source>A visit that reaches this page counts as a conversion.</source>
        <translation>Una visita que llega a esta página cuenta como conversión.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
</context>
<context>
    <name>hazemap::PeriodDialog</name>
    <message>
        <source>Compare a period</source>
        <translation>Comparar un periodo</translation>
    </message>
    <message>
        <source>The map will show where these days differ from the whole data.</source>
        <translation>El mapa mostrará dónde difieren estos días del conjunto de los datos.</translation>
    </message>
    <message>
        <source>&amp;First day</source>
        <translation>&amp;Primer día</translation>
    </message>
    <message>
        <source>&amp;Last day</source>
        <translation>Último &amp;día</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
</context>
<context>
    <name>hazemap::ProjectPanel</name>
    <message>
        <source>MODEL</source>
        <translation>MODELO</translation>
    </message>
    <message>
        <source>QUALITY</source>
        <translation>CALIDAD</translation>
    </message>
    <message>
        <source>Synthetic data, made up for this example.</source>
        <translation>Datos sintéticos, inventados para este ejemplo.</translation>
    </message>
    <message>
        <source>Measured when training ends.</source>
        <translation>Se mide al terminar el entrenamiento.</translation>
    </message>
    <message>
        <source>Rows skipped: %1</source>
        <translation>Filas omitidas: %1</translation>
    </message>
    <message>
        <source>Notes on reading</source>
        <translation>Notas sobre la lectura</translation>
    </message>
</context>
<context>
    <name>hazemap::Scrubber</name>
    <message>
        <source>Pause the replay</source>
        <translation>Pausar la reproducción</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>hazemap::SettingEditor</name>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
</context>
<context>
    <name>hazemap::SettingsPanel</name>
    <message>
        <source>Train with these settings</source>
        <translation>Entrenar con estos ajustes</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
</context>
<context>
    <name>hazemap::StartPage</name>
    <message>
        <source>Maps of your users, from their ratings or their clicks.</source>
        <translation>Mapas de sus usuarios, a partir de sus valoraciones o sus clics.</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>RECIENTES</translation>
    </message>
    <message>
        <source>EXAMPLES</source>
        <translation>EJEMPLOS</translation>
    </message>
    <message>
        <source>Drop a file, a folder or an archive here</source>
        <translation>Suelte aquí un archivo, una carpeta o un comprimido</translation>
    </message>
    <message>
        <source>Ratings, a clickstream or web server log, documents, or a table of numbers</source>
        <translation>Valoraciones, flujo de clics o registro de servidor web, documentos o una tabla de números</translation>
    </message>
</context>
<context>
    <name>hazemap::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>%1 · paused</source>
        <translation>%1 · en pausa</translation>
    </message>
    <message>
        <source>%1 · %2 s left</source>
        <translation>%1 · quedan %2 s</translation>
    </message>
    <message>
        <source>Trained in %1 s</source>
        <translation>Entrenado en %1 s</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>Detenido: %1</translation>
    </message>
</context>
<context>
    <name>hazemap::TrialEditor</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Type or paste a text</source>
        <translation>Escriba o pegue un texto</translation>
    </message>
    <message>
        <source>Find a page</source>
        <translation>Busque una página</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Find a title&apos;s rank and reasons</source>
        <translation>Buscar el puesto de un título y sus motivos</translation>
    </message>
    <message>
        <source>Find a title</source>
        <translation>Busque un título</translation>
    </message>
</context>
<context>
    <name>hazemap::ViewControls</name>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>What the colours of the map show</source>
        <translation>Qué muestran los colores del mapa</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Which method&apos;s maps to show</source>
        <translation>De qué método mostrar los mapas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Color: %1</translation>
    </message>
    <message>
        <source>follows the inspector</source>
        <translation>sigue al inspector</translation>
    </message>
</context>
</TS>
