<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AppText</name>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected one of %3.</source>
        <translation>--%1 kann nicht „%2“ sein. Erlaubt: %3.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected a whole number.</source>
        <translation>--%1 kann nicht „%2“ sein. Erwartet wird eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Give exactly one of %1.</source>
        <translation>Geben Sie genau eines an: %1.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>The output would overwrite the input %1.</source>
        <translation>Die Ausgabe würde die Eingabe %1 überschreiben.</translation>
    </message>
    <message>
        <source>--models needs sequences or documents. For this data, use --methods.</source>
        <translation>--models braucht Sequenzen oder Dokumente. Nehmen Sie für diese Daten --methods.</translation>
    </message>
    <message>
        <source>Trains every combination of sizes, methods or models, training sizes and seeds.</source>
        <translation>Trainiert jede Kombination aus Größen, Methoden oder Modellen, Trainingsgrößen und Startwerten.</translation>
    </message>
    <message>
        <source>Starts from a ready-made plan, which other options override.</source>
        <translation>Geht von einem fertigen Plan aus; andere Optionen haben Vorrang.</translation>
    </message>
    <message>
        <source>Map sizes, as in 10x10,20x20. For sequences and documents, the aspects.</source>
        <translation>Kartengrößen, etwa 10x10,20x20. Bei Sequenzen und Dokumenten die Aspekte.</translation>
    </message>
    <message>
        <source>Values of --model to compare. For ratings and tables, use --methods.</source>
        <translation>Zu vergleichende Werte von --model. Nehmen Sie für Bewertungen und Tabellen --methods.</translation>
    </message>
    <message>
        <source>How many ratings or rows to train on. The test data stays the same.</source>
        <translation>Mit wie vielen Bewertungen oder Zeilen trainiert wird. Die Testdaten bleiben gleich.</translation>
    </message>
    <message>
        <source>How many seeds to repeat everything with, from --seed up. [default: 1]</source>
        <translation>Mit wie vielen Startwerten ab --seed alles wiederholt wird. [Standard: 1]</translation>
    </message>
    <message>
        <source>Also draws the results, as PNG, SVG or PDF by the file&apos;s extension.</source>
        <translation>Zeichnet die Ergebnisse auch, je nach Dateiendung als PNG, SVG oder PDF.</translation>
    </message>
    <message>
        <source>What to draw: the name of a score&apos;s column, or for the paper table1 or figure2 to figure5. [default: a summary]</source>
        <translation>Was gezeichnet wird: der Spaltenname einer Kennzahl oder, zum Artikel, table1 oder figure2 bis figure5. [Standard: eine Zusammenfassung]</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Say where to save it, as in -o %1.</source>
        <translation>Geben Sie den Speicherort an, etwa -o %1.</translation>
    </message>
    <message>
        <source>Writes a table, a plot or a report of a project.</source>
        <translation>Schreibt eine Tabelle, eine Abbildung oder einen Bericht zu einem Projekt.</translation>
    </message>
    <message>
        <source>Writes this table as CSV.</source>
        <translation>Schreibt diese Tabelle als CSV.</translation>
    </message>
    <message>
        <source>Draws this plot as PNG, SVG or PDF, or writes its numbers as CSV, by the output&apos;s extension. Without --side and --from-map it shows every map.</source>
        <translation>Zeichnet diese Abbildung als PNG, SVG oder PDF oder schreibt ihre Zahlen als CSV, je nach Dateiendung. Ohne --side und --from-map zeigt sie alle Karten.</translation>
    </message>
    <message>
        <source>Writes one self-contained HTML page.</source>
        <translation>Schreibt eine eigenständige HTML-Seite.</translation>
    </message>
    <message>
        <source>Whose profile to draw.</source>
        <translation>Wessen Profil gezeichnet wird.</translation>
    </message>
    <message>
        <source>Which component or column to draw, from 1.</source>
        <translation>Welche Komponente oder Spalte gezeichnet wird, ab 1.</translation>
    </message>
    <message>
        <source>Colours a map by an attribute.</source>
        <translation>Färbt eine Karte nach einem Attribut.</translation>
    </message>
    <message>
        <source>Whether a map names its cells. [default: on]</source>
        <translation>Ob eine Karte ihre Zellen beschriftet. [Standard: on]</translation>
    </message>
    <message>
        <source>The file to write. [default for a table: standard output]</source>
        <translation>Die Ausgabedatei. [Standard bei Tabellen: Standardausgabe]</translation>
    </message>
    <message>
        <source>default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>paper: %1</source>
        <translation>Artikel: %1</translation>
    </message>
    <message>
        <source>Usage: hazemap %1 %2</source>
        <translation>Aufruf: hazemap %1 %2</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>hazemap makes maps of users from ratings, clickstreams, documents and tables.</source>
        <translation>hazemap erstellt Nutzerkarten aus Bewertungen, Klickströmen, Dokumenten und Tabellen.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>Öffnet das Fenster.</translation>
    </message>
    <message>
        <source>Shows a command&apos;s options and their defaults.</source>
        <translation>Zeigt die Optionen eines Befehls und ihre Standardwerte.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or failed write, 2 wrong usage, 130 interrupted.</source>
        <translation>Exit-Status: 0 fertig, 1 Eingabe- oder Schreibfehler, 2 falscher Aufruf, 130 unterbrochen.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>--%1 applies to data files, not to an example or a project.</source>
        <translation>--%1 gilt für Datendateien, nicht für Beispiele oder Projekte.</translation>
    </message>
    <message>
        <source>Accepts the terms of a real example without being asked.</source>
        <translation>Nimmt die Bedingungen eines echten Beispiels ohne Rückfrage an.</translation>
    </message>
    <message>
        <source>Prints the summary as one JSON object.</source>
        <translation>Gibt die Zusammenfassung als ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>Writes the table to this file. [default: standard output]</source>
        <translation>Schreibt die Tabelle in diese Datei. [Standard: Standardausgabe]</translation>
    </message>
    <message>
        <source>Which method&apos;s map to use. [default: the first trained]</source>
        <translation>Die Karte welcher Methode verwendet wird. [Standard: die zuerst trainierte]</translation>
    </message>
    <message>
        <source>The size of a plot in pixels. [default: %1x%2]</source>
        <translation>Die Größe einer Abbildung in Pixeln. [Standard: %1x%2]</translation>
    </message>
    <message>
        <source>--%1 has no effect on this kind of data (%2).</source>
        <translation>--%1 wirkt bei dieser Datenart nicht (%2).</translation>
    </message>
    <message>
        <source>--kind must be that of the project: %1.</source>
        <translation>--kind muss zum Projekt passen: %1.</translation>
    </message>
    <message>
        <source>--image-size must be WIDTHxHEIGHT, each from %1 to %2.</source>
        <translation>--image-size muss BREITExHÖHE sein, jeweils von %1 bis %2.</translation>
    </message>
    <message>
        <source>The project has no item &quot;%1&quot;.</source>
        <translation>Das Projekt hat kein Objekt „%1“.</translation>
    </message>
    <message>
        <source>The project has no user &quot;%1&quot;.</source>
        <translation>Das Projekt hat keinen Nutzer „%1“.</translation>
    </message>
    <message>
        <source>The project has no row &quot;%1&quot;.</source>
        <translation>Das Projekt hat keine Zeile „%1“.</translation>
    </message>
    <message>
        <source>To train</source>
        <translation>Zum Trainieren</translation>
    </message>
    <message>
        <source>Says what a data file or a project holds, and how it was read.</source>
        <translation>Zeigt, was eine Datendatei oder ein Projekt enthält und wie es gelesen wurde.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Siehe %1.</translation>
    </message>
    <message>
        <source>The choices are: %1</source>
        <translation>Zur Wahl stehen: %1</translation>
    </message>
    <message>
        <source>Answer with --%1.</source>
        <translation>Antworten Sie mit --%1.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei.</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none.</source>
        <translation>Für das Fenster gibt es keinen Bildschirm. Die Befehle brauchen keinen.</translation>
    </message>
    <message>
        <source>Puts new users, sequences, documents or rows on a project&apos;s frozen map.</source>
        <translation>Platziert neue Nutzer, Sequenzen, Dokumente oder Zeilen auf der fertigen Karte eines Projekts.</translation>
    </message>
    <message>
        <source>Predicts ratings from this method&apos;s neurons. [default: from the factors]</source>
        <translation>Sagt Bewertungen aus den Neuronen dieser Methode vorher. [Standard: aus den Faktoren]</translation>
    </message>
    <message>
        <source>Predicts ratings for user-item pairs, or the next symbols of sequences.</source>
        <translation>Sagt Bewertungen für Nutzer-Objekt-Paare oder die nächsten Symbole von Sequenzen vorher.</translation>
    </message>
    <message>
        <source>How many next symbols to list; 0 for all. [default: %1]</source>
        <translation>Wie viele nächste Symbole aufgelistet werden; 0 für alle. [Standard: %1]</translation>
    </message>
    <message>
        <source>For one of the project&apos;s users.</source>
        <translation>Für einen Nutzer des Projekts.</translation>
    </message>
    <message>
        <source>For each of the project&apos;s users.</source>
        <translation>Für jeden Nutzer des Projekts.</translation>
    </message>
    <message>
        <source>Lists the items that are most like this one.</source>
        <translation>Listet die Objekte auf, die diesem am ähnlichsten sind.</translation>
    </message>
    <message>
        <source>How many items to list; 0 for all. [default: %1]</source>
        <translation>Wie viele Objekte aufgelistet werden; 0 für alle. [Standard: %1]</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>Any start of this word counts as a yes.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>To accept these terms, add --accept-terms.</source>
        <translation>Um diese Bedingungen anzunehmen, ergänzen Sie --accept-terms.</translation>
    </message>
    <message>
        <source>Accept these terms and download? [yes/no]</source>
        <translation>Bedingungen annehmen und herunterladen? [ja/nein]</translation>
    </message>
    <message>
        <source>Say where to save the project, as in -o result.hazemap.</source>
        <translation>Geben Sie an, wo das Projekt gespeichert wird, etwa -o ergebnis.hazemap.</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation>Gespeichert als</translation>
    </message>
    <message>
        <source>Trains on a data file, or again on the data of a project, and saves a project.</source>
        <translation>Trainiert mit einer Datendatei oder erneut mit den Daten eines Projekts und speichert ein Projekt.</translation>
    </message>
    <message>
        <source>Where to save the project.</source>
        <translation>Wo das Projekt gespeichert wird.</translation>
    </message>
    <message>
        <source>Opens the window, on a data file, a folder or a project.</source>
        <translation>Öffnet das Fenster mit einer Datendatei, einem Ordner oder einem Projekt.</translation>
    </message>
    <message>
        <source>The selection has no members.</source>
        <translation>Die Auswahl hat keine Mitglieder.</translation>
    </message>
    <message>
        <source>The regions of this map go from 1 to %1.</source>
        <translation>Die Regionen dieser Karte reichen von 1 bis %1.</translation>
    </message>
    <message>
        <source>--cell must be ROW,COL, from 0,0 to %1,%2.</source>
        <translation>--cell muss ZEILE,SPALTE sein, von 0,0 bis %1,%2.</translation>
    </message>
    <message>
        <source>The project&apos;s data has no times.</source>
        <translation>Die Daten des Projekts haben keine Zeitangaben.</translation>
    </message>
    <message>
        <source>Answers the inspector&apos;s questions: who is in a region, and what sets them apart.</source>
        <translation>Beantwortet die Fragen des Inspektors: wer in einer Region ist und was sie auszeichnet.</translation>
    </message>
    <message>
        <source>Selects a region, from 1.</source>
        <translation>Wählt eine Region, ab 1.</translation>
    </message>
    <message>
        <source>Selects a cell, from 0,0.</source>
        <translation>Wählt eine Zelle, ab 0,0.</translation>
    </message>
    <message>
        <source>Selects by title, id, page or word.</source>
        <translation>Wählt nach Titel, ID, Seite oder Wort.</translation>
    </message>
    <message>
        <source>Compares the selection with this region. [default: everyone else]</source>
        <translation>Vergleicht die Auswahl mit dieser Region. [Standard: alle anderen]</translation>
    </message>
    <message>
        <source>The other population of a change; without it, --from and --until choose one.</source>
        <translation>Die Vergleichsgruppe einer Änderung; ohne sie wählen --from und --until eine.</translation>
    </message>
    <message>
        <source>Lists the best items to ask such new users about next.</source>
        <translation>Listet die Objekte auf, nach denen man solche neuen Nutzer am besten als Nächstes fragt.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>A change needs --where, --new FILE, or a period with --from and --until.</source>
        <translation>Ein Vergleich braucht --where, --new DATEI oder einen Zeitraum mit --from und --until.</translation>
    </message>
    <message>
        <source>Judges conversion by only so many first events of each visit. [default: as saved]</source>
        <translation>Beurteilt die Konversion nur nach so vielen ersten Ereignissen jedes Besuchs. [Standard: wie gespeichert]</translation>
    </message>
    <message>
        <source>Whose neighbours to list.</source>
        <translation>Wessen Nachbarn aufgelistet werden.</translation>
    </message>
    <message>
        <source>Another system&apos;s lists, with the columns user, rank and item, to score beside ours.</source>
        <translation>Listen eines anderen Systems mit den Spalten user, rank und item, die neben unseren gemessen werden.</translation>
    </message>
    <message>
        <source>What a change compares the rows of --where with. [default: all the others]</source>
        <translation>Womit ein Vergleich die Zeilen von --where vergleicht. [Standard: alle anderen]</translation>
    </message>
    <message>
        <source>The periods of a trend. [default: days, for up to 90 of them]</source>
        <translation>Die Zeiträume eines Trends. [Standard: Tage, sofern es höchstens 90 sind]</translation>
    </message>
    <message>
        <source>Takes an example in place of DATA. The first three are synthetic; the others are real, and downloaded once.</source>
        <translation>Nimmt ein Beispiel statt DATA. Die ersten drei sind synthetisch; die anderen sind echt und werden einmal heruntergeladen.</translation>
    </message>
    <message>
        <source>Writes ids and labels exactly, for scripts. Without it, text that a spreadsheet would run as a formula gets an apostrophe.</source>
        <translation>Schreibt IDs und Beschriftungen unverändert, für Skripte. Sonst erhält Text, den eine Tabellenkalkulation als Formel ausführen würde, einen Apostroph.</translation>
    </message>
    <message>
        <source>Keeps only the rows for which this holds; several must all hold. One of has:PAGE, starts:PAGE, ends:PAGE, region=N, NAME=LEVEL, NAME~TEXT and NAME&gt;NUMBER, or not: before one.</source>
        <translation>Behält nur die Zeilen, für die dies gilt; bei mehreren müssen alle gelten. Möglich sind has:SEITE, starts:SEITE, ends:SEITE, region=N, NAME=WERT, NAME~TEXT und NAME&gt;ZAHL, auch mit not: davor.</translation>
    </message>
    <message>
        <source>The page or type of event that is a conversion. [default: as saved]</source>
        <translation>Die Seite oder Ereignisart, die eine Konversion ist. [Standard: wie gespeichert]</translation>
    </message>
    <message>
        <source>The pages or types of event of a funnel, between commas. [default: as saved, or those that lead to the goal]</source>
        <translation>Die Seiten oder Ereignisarten eines Trichters, durch Kommas getrennt. [Standard: wie gespeichert, oder die zum Ziel führenden]</translation>
    </message>
    <message>
        <source>Centres a flow on this page. [default: from the start]</source>
        <translation>Zentriert einen Fluss auf diese Seite. [Standard: vom Beginn an]</translation>
    </message>
    <message>
        <source>Which of the two maps of ratings or choices to use; for a log, visitors maps the people. [default: users]</source>
        <translation>Welche der beiden Karten von Bewertungen oder Entscheidungen verwendet wird; bei einem Protokoll kartiert visitors die Personen. [Standard: users]</translation>
    </message>
    <message>
        <source>Which of the two maps of ratings or choices to use. [default: users]</source>
        <translation>Welche der beiden Karten von Bewertungen oder Entscheidungen verwendet wird. [Standard: users]</translation>
    </message>
    <message>
        <source>How many regions to cut the map into. [default: as saved, or its segments]</source>
        <translation>In wie viele Regionen die Karte geteilt wird. [Standard: wie gespeichert, oder ihre Segmente]</translation>
    </message>
    <message>
        <source>Only ratings and sequences are predicted. Use recommend for choices, and place for the rows of a table.</source>
        <translation>Nur Bewertungen und Sequenzen werden vorhergesagt. Nehmen Sie recommend für Entscheidungen und place für die Zeilen einer Tabelle.</translation>
    </message>
    <message>
        <source>Recommends items that users have not rated or chosen, or lists the items most like one.</source>
        <translation>Empfiehlt Objekte, die Nutzer noch nicht bewertet oder gewählt haben, oder listet die auf, die einem Objekt am ähnlichsten sind.</translation>
    </message>
    <message>
        <source>For users that the project has not seen, from their ratings or choices in this file.</source>
        <translation>Für Nutzer, die das Projekt nicht kennt, anhand ihrer Bewertungen oder Entscheidungen in dieser Datei.</translation>
    </message>
    <message>
        <source>With --user: gives this item&apos;s rank, and what each of the user&apos;s own items adds to its score.</source>
        <translation>Mit --user: nennt den Rang dieses Objekts und was jedes eigene Objekt des Nutzers zu seiner Punktzahl beiträgt.</translation>
    </message>
    <message>
        <source>Ranks by the ranker&apos;s score, or by the predicted rating alone. [default: interest]</source>
        <translation>Ordnet nach der Punktzahl des Rangmodells oder allein nach der vorhergesagten Bewertung. [Standard: interest]</translation>
    </message>
    <message>
        <source>%1 has no guided map, so there are no segments to continue.</source>
        <translation>%1 hat keine geführte Karte, daher gibt es keine Segmente zum Fortführen.</translation>
    </message>
    <message>
        <source>Save under another name, or add --forget-names.</source>
        <translation>Speichern Sie unter einem anderen Namen oder ergänzen Sie --forget-names.</translation>
    </message>
    <message>
        <source>Starts from this project&apos;s segments and settings, and carries its names over; none starts afresh. [default: DATA, if that is a project]</source>
        <translation>Geht von den Segmenten und Einstellungen dieses Projekts aus und übernimmt seine Namen; none beginnt von vorn. [Standard: DATA, falls das ein Projekt ist]</translation>
    </message>
    <message>
        <source>The output would overwrite the project %1.</source>
        <translation>Die Ausgabe würde das Projekt %1 überschreiben.</translation>
    </message>
    <message>
        <source>--%1 has no effect on this table.</source>
        <translation>--%1 hat keine Wirkung auf diese Tabelle.</translation>
    </message>
    <message>
        <source>“%1” has no effect here: it filters the other side (--side).</source>
        <translation>„%1“ hat hier keine Wirkung: Es filtert die andere Seite (--side).</translation>
    </message>
    <message>
        <source>%1 has regions that were named or drawn by hand. Add --continue to carry them over, or --forget-names.</source>
        <translation>%1 hat Regionen, die von Hand benannt oder gezogen wurden. Übernehmen Sie sie mit --continue, oder geben Sie --forget-names an.</translation>
    </message>
    <message>
        <source>Replaces a project even if region names or sub-maps of it are lost.</source>
        <translation>Ersetzt ein Projekt auch dann, wenn Regionsnamen oder Teilkarten verloren gehen.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>Visitors</source>
        <translation>Besucher</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>Suche: %1</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Most surprising</source>
        <translation>Am überraschendsten</translation>
    </message>
    <message>
        <source>What the model explains worst, such as robots and broken flows.</source>
        <translation>Was das Modell am schlechtesten erklärt, etwa Bots und gestörte Abläufe.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Once there is a map, click it to see who and what is there.</source>
        <translation>Sobald es eine Karte gibt, zeigt ein Klick, wer und was dort ist.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Höchste</translation>
    </message>
    <message>
        <source>Rating, 90%</source>
        <translation>Bewertung, 90%</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Likely next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Click a region here, or any cell of a map, to see who and what is there.</source>
        <translation>Ein Klick auf eine Region hier oder eine Zelle der Karte zeigt, wer und was dort ist.</translation>
    </message>
    <message>
        <source>Now select the cells or the region to compare with.</source>
        <translation>Wählen Sie nun die Zellen oder die Region für den Vergleich.</translation>
    </message>
    <message>
        <source>Rank by surprise</source>
        <translation>Nach Überraschung ordnen</translation>
    </message>
    <message>
        <source>Similar</source>
        <translation>Ähnlich</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Replay this history</source>
        <translation>Verlauf abspielen</translation>
    </message>
    <message>
        <source>Ratings: %1, mean %2</source>
        <translation>Bewertungen: %1, Mittel %2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>All visits of %1</source>
        <translation>Alle Besuche von %1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Visitor %1</source>
        <translation>Besucher %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Show its cell</source>
        <translation>Zelle zeigen</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 vs. %2</translation>
    </message>
    <message>
        <source>They like</source>
        <translation>Sie mögen</translation>
    </message>
    <message>
        <source>Liked by</source>
        <translation>Beliebt bei</translation>
    </message>
    <message>
        <source>More by</source>
        <translation>Mehr um</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>Pages, made by the model</source>
        <translation>Seiten, vom Modell erzeugt</translation>
    </message>
    <message>
        <source>%1 reach the goal</source>
        <translation>%1 erreichen das Ziel</translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation>in „%1“</translation>
    </message>
    <message>
        <source>No clear difference from “%1”</source>
        <translation>Kein klarer Unterschied zu „%1“</translation>
    </message>
    <message>
        <source>Compared with “%1”</source>
        <translation>Im Vergleich zu „%1“</translation>
    </message>
    <message>
        <source>Compared with everyone else</source>
        <translation>Im Vergleich zu allen anderen</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Compare with another selection</source>
        <translation>Mit anderer Auswahl vergleichen</translation>
    </message>
    <message>
        <source>Take back the last one</source>
        <translation>Letzte zurücknehmen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>A new user</source>
        <translation>Ein neuer Nutzer</translation>
    </message>
    <message>
        <source>Ratings so far: %1</source>
        <translation>Bisherige Bewertungen: %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>How do they rate %1?</source>
        <translation>Wie wird %1 bewertet?</translation>
    </message>
    <message>
        <source>A new visit</source>
        <translation>Ein neuer Besuch</translation>
    </message>
    <message>
        <source>Click a page below to add it to the visit.</source>
        <translation>Ein Klick auf eine Seite unten fügt sie dem Besuch hinzu.</translation>
    </message>
    <message>
        <source>Visits there</source>
        <translation>Besuche dort</translation>
    </message>
    <message>
        <source>A new document</source>
        <translation>Ein neues Dokument</translation>
    </message>
    <message>
        <source>Words that the model knows: %1</source>
        <translation>Dem Modell bekannte Wörter: %1</translation>
    </message>
    <message>
        <source>Documents there</source>
        <translation>Dokumente dort</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>What they share</source>
        <translation>Was sie gemeinsam haben</translation>
    </message>
    <message>
        <source>The probability that it belongs in its own cell, and not in another.</source>
        <translation>Die Wahrscheinlichkeit, dass es in seine eigene Zelle gehört und nicht in eine andere.</translation>
    </message>
    <message>
        <source>The predicted rating, and the range that holds the true one nine times in ten.</source>
        <translation>Die vorhergesagte Bewertung und der Bereich, in dem die wahre in neun von zehn Fällen liegt.</translation>
    </message>
    <message>
        <source>How much higher the predicted rating is for the selection than for the others.</source>
        <translation>Um wie viel die vorhergesagte Bewertung für die Auswahl höher ist als für die anderen.</translation>
    </message>
    <message>
        <source>In cell</source>
        <translation>In Zelle</translation>
    </message>
    <message>
        <source>Only the finished map has regions, but you can click this one too.</source>
        <translation>Nur die fertige Karte hat Regionen, aber auch diese können Sie anklicken.</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>The chance that other data on it would give the same segment. Those that are mostly guesses are grey.</source>
        <translation>Die Wahrscheinlichkeit, dass andere Daten darüber dasselbe Segment ergäben. Was überwiegend geraten ist, ist grau.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktzahl</translation>
    </message>
    <message>
        <source>What the list is sorted by: the sum of what the user&apos;s own items say for this one. Click a line to see them.</source>
        <translation>Wonach die Liste sortiert ist: die Summe dessen, wie sehr die eigenen Objekte des Nutzers für dieses sprechen. Ein Klick auf eine Zeile zeigt sie.</translation>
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
        <translation>Mit 95-%-Intervall, das jeden Besucher einmal zählt.</translation>
    </message>
    <message>
        <source>A converts %1 and B %2: %3 points because the mix moved, and %4 because the segments changed.</source>
        <translation>A konvertiert zu %1 und B zu %2: %3 Punkte, weil sich die Zusammensetzung verschoben hat, und %4, weil sich die Segmente verändert haben.</translation>
    </message>
    <message>
        <source>How many of the visits that were here before the goal go on to reach it.</source>
        <translation>Wie viele der Besuche, die vor dem Ziel hier waren, es danach erreichen.</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stabil</translation>
    </message>
    <message>
        <source>How many of its members stay together without a random fifth of the data. It is not measured for a part of a segment.</source>
        <translation>Wie viele seiner Mitglieder ohne ein zufälliges Fünftel der Daten zusammenbleiben. Für einen Teil eines Segments wird das nicht gemessen.</translation>
    </message>
    <message>
        <source>A is %1, and B is %2. Differences that chance explains are grey.</source>
        <translation>A ist %1, B ist %2. Unterschiede, die der Zufall erklärt, sind grau.</translation>
    </message>
    <message>
        <source>Score the recommendations</source>
        <translation>Empfehlungen bewerten</translation>
    </message>
    <message>
        <source>What changed since the last training</source>
        <translation>Was sich seit dem letzten Training geändert hat</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Am nächsten</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>%1 is already one of their own.</source>
        <translation>%1 gehört schon zu den eigenen Objekten.</translation>
    </message>
    <message>
        <source>%1 is number %2 for them, with a score of %3.</source>
        <translation>%1 steht für diesen Nutzer auf Platz %2, mit der Punktzahl %3.</translation>
    </message>
    <message>
        <source>Mostly because of</source>
        <translation>Vor allem wegen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Choices: %1</source>
        <translation>Entscheidungen: %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Its segment is mostly a guess</source>
        <translation>Das Segment ist überwiegend geraten</translation>
    </message>
    <message>
        <source>Reached %1, but not %2</source>
        <translation>%1 erreicht, aber nicht %2</translation>
    </message>
    <message>
        <source>(they left)</source>
        <translation>(gegangen)</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>Stattdessen</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>No longer holds: %1</source>
        <translation>Besteht nicht mehr: %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Stayed</source>
        <translation>Geblieben</translation>
    </message>
    <message>
        <source>Moved: %1</source>
        <translation>Gewechselt: %1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>Empfehlungen</translation>
    </message>
    <message>
        <source>How well the first ten places find the items that were held out, per region of users.</source>
        <translation>Wie gut die ersten zehn Plätze die zurückgehaltenen Objekte treffen, je Nutzerregion.</translation>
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
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Since the last training</source>
        <translation>Seit dem letzten Training</translation>
    </message>
    <message>
        <source>Which segments grew, which no longer hold, and who moved.</source>
        <translation>Welche Segmente gewachsen sind, welche nicht mehr bestehen und wer gewechselt hat.</translation>
    </message>
    <message>
        <source>How much larger the share of choices is in the selection than among the others.</source>
        <translation>Um wie viel der Anteil an den Entscheidungen in der Auswahl größer ist als bei den anderen.</translation>
    </message>
    <message>
        <source>median length %1</source>
        <translation>Länge im Median %1</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Sampled</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>%1 stay together</source>
        <translation>%1 bleiben zusammen</translation>
    </message>
    <message>
        <source>%1 go on to the goal</source>
        <translation>%1 erreichen danach das Ziel</translation>
    </message>
    <message>
        <source>Keep only these</source>
        <translation>Nur diese behalten</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Choices so far: %1</source>
        <translation>Bisher gewählt: %1</translation>
    </message>
    <message>
        <source>Do they choose %1?</source>
        <translation>Wählt der Nutzer %1?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
</context>
<context>
    <name>CoreText</name>
    <message>
        <source>The download from %1 is not the expected data, and was discarded.</source>
        <translation>Der Download von %1 enthält nicht die erwarteten Daten und wurde verworfen.</translation>
    </message>
    <message>
        <source>943 viewers rate 1,682 movies. Real data, downloaded from GroupLens.</source>
        <translation>943 Zuschauer bewerten 1.682 Filme. Echte Daten, Download von GroupLens.</translation>
    </message>
    <message>
        <source>MovieLens 100k comes from the GroupLens Research Project at the University of Minnesota, without any guarantee. It may be used for research. You must credit it in publications (Harper and Konstan 2015, “The MovieLens Datasets: History and Context”) and must not imply that its owners endorse you. Commercial use and passing it on need their permission, and a saved project contains the data. The README in the download has the binding terms.</source>
        <translation>MovieLens 100k stammt vom GroupLens Research Project der University of Minnesota, ohne jede Gewähr. Die Daten dürfen für die Forschung genutzt werden. Sie müssen sie in Veröffentlichungen nennen (Harper und Konstan 2015, „The MovieLens Datasets: History and Context“) und dürfen keine Billigung durch die Eigentümer andeuten. Kommerzielle Nutzung und Weitergabe brauchen deren Erlaubnis, und ein gespeichertes Projekt enthält die Daten. Verbindlich sind die Bedingungen in der README des Downloads.</translation>
    </message>
    <message>
        <source>msnbc.com visits</source>
        <translation>Besuche auf msnbc.com</translation>
    </message>
    <message>
        <source>989,818 visits to a news site in one day. Real data, downloaded from UCI.</source>
        <translation>989.818 Besuche einer Nachrichtenseite an einem Tag. Echte Daten, Download von der UCI.</translation>
    </message>
    <message>
        <source>The msnbc.com anonymous web data was given by David Heckerman to the UCI Machine Learning Repository, which offers it under the Creative Commons Attribution 4.0 licence. Credit both, and msnbc.com, wherever you use it.</source>
        <translation>Die anonymen Webdaten von msnbc.com hat David Heckerman dem UCI Machine Learning Repository überlassen, das sie unter der Lizenz Creative Commons Namensnennung 4.0 anbietet. Nennen Sie bei jeder Nutzung beide sowie msnbc.com.</translation>
    </message>
    <message>
        <source>About %1 will be downloaded from %2 and kept in %3.</source>
        <translation>Etwa %1 werden von %2 heruntergeladen und in %3 abgelegt.</translation>
    </message>
    <message>
        <source>%1 is not downloaded until its terms are accepted.</source>
        <translation>%1 wird erst heruntergeladen, wenn die Bedingungen angenommen sind.</translation>
    </message>
    <message>
        <source>Movie ratings</source>
        <translation>Filmbewertungen</translation>
    </message>
    <message>
        <source>2,000 viewers rate 900 invented movies. Synthetic.</source>
        <translation>2.000 Zuschauer bewerten 900 erfundene Filme. Synthetisch.</translation>
    </message>
    <message>
        <source>Web shop visits</source>
        <translation>Webshop-Besuche</translation>
    </message>
    <message>
        <source>30,000 visits to the 16 pages of an invented shop. Synthetic.</source>
        <translation>30.000 Besuche auf den 16 Seiten eines erfundenen Shops. Synthetisch.</translation>
    </message>
    <message>
        <source>Music plays</source>
        <translation>Musikwiedergaben</translation>
    </message>
    <message>
        <source>3,000 listeners play 630 invented artists. Synthetic.</source>
        <translation>3.000 Hörer spielen 630 erfundene Künstler. Synthetisch.</translation>
    </message>
    <message>
        <source>synthetic ratings</source>
        <translation>synthetische Bewertungen</translation>
    </message>
    <message>
        <source>synthetic plays</source>
        <translation>synthetische Wiedergaben</translation>
    </message>
    <message>
        <source>synthetic visits</source>
        <translation>synthetische Besuche</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;.</source>
        <translation>Es gibt kein Beispiel „%1“.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Run %L1 of %L2: %3, %4, seed %5</source>
        <translation>Lauf %L1 von %L2: %3, %4, Startwert %5</translation>
    </message>
    <message>
        <source>The paper&apos;s experiment needs ratings, such as MovieLens 100k.</source>
        <translation>Das Experiment des Artikels braucht Bewertungen, etwa MovieLens 100k.</translation>
    </message>
    <message>
        <source>The slides&apos; experiment needs sequences, such as msnbc, or documents.</source>
        <translation>Das Experiment der Folien braucht Sequenzen, etwa msnbc, oder Dokumente.</translation>
    </message>
    <message>
        <source>The number of seeds must be from 1 to %L1.</source>
        <translation>Die Zahl der Startwerte muss zwischen 1 und %L1 liegen.</translation>
    </message>
    <message>
        <source>Factors alone</source>
        <translation>Nur Faktoren</translation>
    </message>
    <message>
        <source>A training size cannot be &quot;%1&quot;: expected a count above 0.</source>
        <translation>Eine Trainingsgröße kann nicht „%1“ sein. Erwartet wird eine Anzahl über 0.</translation>
    </message>
    <message>
        <source>Map RMSE</source>
        <translation>Karten-RMSE</translation>
    </message>
    <message>
        <source>Factor RMSE</source>
        <translation>Faktor-RMSE</translation>
    </message>
    <message>
        <source>RMSE lost to the map</source>
        <translation>RMSE-Verlust der Karte</translation>
    </message>
    <message>
        <source>Quantization error</source>
        <translation>Quantisierungsfehler</translation>
    </message>
    <message>
        <source>Quantization error, users</source>
        <translation>Quantisierungsfehler, Nutzer</translation>
    </message>
    <message>
        <source>Quantization error, items</source>
        <translation>Quantisierungsfehler, Objekte</translation>
    </message>
    <message>
        <source>Topographic error</source>
        <translation>Topografischer Fehler</translation>
    </message>
    <message>
        <source>Topographic error, users</source>
        <translation>Topografischer Fehler, Nutzer</translation>
    </message>
    <message>
        <source>Topographic error, items</source>
        <translation>Topografischer Fehler, Objekte</translation>
    </message>
    <message>
        <source>Empty neurons</source>
        <translation>Leere Neuronen</translation>
    </message>
    <message>
        <source>Empty neurons, users</source>
        <translation>Leere Neuronen, Nutzer</translation>
    </message>
    <message>
        <source>Empty neurons, items</source>
        <translation>Leere Neuronen, Objekte</translation>
    </message>
    <message>
        <source>Test quantization error</source>
        <translation>Test-Quantisierungsfehler</translation>
    </message>
    <message>
        <source>Test log likelihood</source>
        <translation>Test-Log-Likelihood</translation>
    </message>
    <message>
        <source>Test perplexity</source>
        <translation>Test-Perplexität</translation>
    </message>
    <message>
        <source>Global log likelihood</source>
        <translation>Globale Log-Likelihood</translation>
    </message>
    <message>
        <source>Global perplexity</source>
        <translation>Globale Perplexität</translation>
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
        <translation>Katalogabdeckung</translation>
    </message>
    <message>
        <source>NDCG@10 of popularity</source>
        <translation>NDCG@10 nach Beliebtheit</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Choices per member</source>
        <translation>Entscheidungen je Mitglied</translation>
    </message>
    <message>
        <source>Training choices</source>
        <translation>Trainingsentscheidungen</translation>
    </message>
    <message>
        <source>Search titles and ids</source>
        <translation>Titel und IDs suchen</translation>
    </message>
    <message>
        <source>What if: choose as a new user</source>
        <translation>Was wäre, wenn: als neuer Nutzer wählen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>U-matrix</source>
        <translation>U-Matrix</translation>
    </message>
    <message>
        <source>Expanded U-matrix</source>
        <translation>Erweiterte U-Matrix</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Number of choices</source>
        <translation>Anzahl Entscheidungen</translation>
    </message>
    <message>
        <source>many choices</source>
        <translation>viele Entscheidungen</translation>
    </message>
    <message>
        <source>often chosen</source>
        <translation>oft gewählt</translation>
    </message>
    <message>
        <source>few choices</source>
        <translation>wenige Entscheidungen</translation>
    </message>
    <message>
        <source>rarely chosen</source>
        <translation>selten gewählt</translation>
    </message>
    <message>
        <source>Choices left out because the project does not know their item: %L1 of %L2.</source>
        <translation>Ausgelassene Entscheidungen, deren Objekt das Projekt nicht kennt: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Mean length</source>
        <translation>Mittlere Länge</translation>
    </message>
    <message>
        <source>Training documents</source>
        <translation>Trainingsdokumente</translation>
    </message>
    <message>
        <source>Search words and names</source>
        <translation>Wörter und Namen suchen</translation>
    </message>
    <message>
        <source>What if: paste a text</source>
        <translation>Ausprobieren: einen Text einfügen</translation>
    </message>
    <message>
        <source>Neighbour distance</source>
        <translation>Nachbarabstand</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>1 document</source>
        <translation>1 Dokument</translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation>%1 Dokumente</translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation>Dokument %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>Documents put in the middle because they have none of the project&apos;s words: %L1 of %L2.</source>
        <translation>In die Mitte gesetzte Dokumente, weil sie keines der Wörter des Projekts enthalten: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>Ratings per member</source>
        <translation>Bewertungen je Mitglied</translation>
    </message>
    <message>
        <source>Training ratings</source>
        <translation>Trainingsbewertungen</translation>
    </message>
    <message>
        <source>What if: rate as a new user</source>
        <translation>Ausprobieren: als neuer Nutzer bewerten</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>Mittlere Bewertung</translation>
    </message>
    <message>
        <source>Number of ratings</source>
        <translation>Anzahl Bewertungen</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>1 user</source>
        <translation>1 Nutzer</translation>
    </message>
    <message>
        <source>%1 users</source>
        <translation>%1 Nutzer</translation>
    </message>
    <message>
        <source>User %1</source>
        <translation>Nutzer %1</translation>
    </message>
    <message>
        <source>Movies</source>
        <translation>Filme</translation>
    </message>
    <message>
        <source>1 movie</source>
        <translation>1 Film</translation>
    </message>
    <message>
        <source>%1 movies</source>
        <translation>%1 Filme</translation>
    </message>
    <message>
        <source>Movie %1</source>
        <translation>Film %1</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 Objekt</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 Objekte</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>many ratings</source>
        <translation>viele Bewertungen</translation>
    </message>
    <message>
        <source>few ratings</source>
        <translation>wenige Bewertungen</translation>
    </message>
    <message>
        <source>generous</source>
        <translation>großzügig</translation>
    </message>
    <message>
        <source>harsh</source>
        <translation>streng</translation>
    </message>
    <message>
        <source>often rated</source>
        <translation>oft bewertet</translation>
    </message>
    <message>
        <source>rarely rated</source>
        <translation>selten bewertet</translation>
    </message>
    <message>
        <source>well liked</source>
        <translation>sehr geschätzt</translation>
    </message>
    <message>
        <source>little liked</source>
        <translation>wenig geschätzt</translation>
    </message>
    <message>
        <source>Ratings left out because the project does not know their item: %L1 of %L2.</source>
        <translation>Ausgelassene Bewertungen, deren Objekt das Projekt nicht kennt: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Ratings outside the project&apos;s scale of %L1 to %L2: %L3 of %L4.</source>
        <translation>Bewertungen außerhalb der Skala des Projekts von %L1 bis %L2: %L3 von %L4.</translation>
    </message>
    <message>
        <source>Training sequences</source>
        <translation>Trainingssequenzen</translation>
    </message>
    <message>
        <source>Search pages and ids</source>
        <translation>Seiten und IDs suchen</translation>
    </message>
    <message>
        <source>What if: click through a visit</source>
        <translation>Ausprobieren: einen Besuch durchklicken</translation>
    </message>
    <message>
        <source>Distinctive page</source>
        <translation>Markante Seite</translation>
    </message>
    <message>
        <source>Exit rate</source>
        <translation>Ausstiegsrate</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>Konversion</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Besucher</translation>
    </message>
    <message>
        <source>1 visitor</source>
        <translation>1 Besucher</translation>
    </message>
    <message>
        <source>%1 visitors</source>
        <translation>%1 Besucher</translation>
    </message>
    <message>
        <source>Visitor %1</source>
        <translation>Besucher %1</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>1 visit</source>
        <translation>1 Besuch</translation>
    </message>
    <message>
        <source>%1 visits</source>
        <translation>%1 Besuche</translation>
    </message>
    <message>
        <source>Visit %1</source>
        <translation>Besuch %1</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>Rund um %1</translation>
    </message>
    <message>
        <source>long visits</source>
        <translation>lange Besuche</translation>
    </message>
    <message>
        <source>short visits</source>
        <translation>kurze Besuche</translation>
    </message>
    <message>
        <source>Events taken as (other) because the project does not know them: %L1 of %L2.</source>
        <translation>Als (other) gezählte Ereignisse, die das Projekt nicht kennt: %L1 von %L2.</translation>
    </message>
    <message>
        <source>“%1” was read as an id, but is also a page of the project. If each line is a sequence, choose --layout lines.</source>
        <translation>„%1“ wurde als ID gelesen, ist aber auch eine Seite des Projekts. Falls jede Zeile eine Sequenz ist, wählen Sie --layout lines.</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Trainingszeilen</translation>
    </message>
    <message>
        <source>Search names and ids</source>
        <translation>Namen und IDs suchen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Columns taken as gaps because the new table lacks them: %L1 of %L2.</source>
        <translation>Als Lücken gezählte Spalten, die der neuen Tabelle fehlen: %L1 von %L2.</translation>
    </message>
    <message>
        <source>The project has variances and the new table has none, so all its values count as typically sure.</source>
        <translation>Das Projekt hat Varianzen, die neue Tabelle nicht; daher gelten alle ihre Werte als durchschnittlich sicher.</translation>
    </message>
    <message>
        <source>The new table has none of the project&apos;s columns, such as &quot;%1&quot;.</source>
        <translation>Die neue Tabelle hat keine der Spalten des Projekts, etwa „%1“.</translation>
    </message>
    <message>
        <source>None of these items is in the project, whose ids look like &quot;%1&quot;.</source>
        <translation>Keines dieser Objekte ist im Projekt, dessen IDs wie „%1“ aussehen.</translation>
    </message>
    <message>
        <source>These lists name none of the users who have held-out items.</source>
        <translation>Diese Listen nennen keinen der Nutzer, die zurückgehaltene Objekte haben.</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Learning the factors, step %L1 of %L2</source>
        <translation>Faktoren werden gelernt, Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>Finding the segments</source>
        <translation>Segmente werden gesucht</translation>
    </message>
    <message>
        <source>Learning what to recommend</source>
        <translation>Empfehlungen werden gelernt</translation>
    </message>
    <message>
        <source>Training the maps, epoch %L1 of %L2</source>
        <translation>Karten werden trainiert, Epoche %L1 von %L2</translation>
    </message>
    <message>
        <source>Training the map, iteration %L1 of %L2</source>
        <translation>Karte wird trainiert, Iteration %L1 von %L2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>This project has no trained map.</source>
        <translation>Dieses Projekt hat keine trainierte Karte.</translation>
    </message>
    <message>
        <source>Only a project of ratings or choices has a map of items.</source>
        <translation>Nur ein Projekt mit Bewertungen oder Entscheidungen hat eine Objektkarte.</translation>
    </message>
    <message>
        <source>This project has no map of the method %1.</source>
        <translation>Dieses Projekt hat keine Karte der Methode %1.</translation>
    </message>
    <message>
        <source>This needs a trained project of ratings.</source>
        <translation>Das braucht ein trainiertes Projekt mit Bewertungen.</translation>
    </message>
    <message>
        <source>This needs a trained project of sequences or documents.</source>
        <translation>Das braucht ein trainiertes Projekt mit Sequenzen oder Dokumenten.</translation>
    </message>
    <message>
        <source>This needs a project of sequences.</source>
        <translation>Dafür ist ein Projekt mit Sequenzen nötig.</translation>
    </message>
    <message>
        <source>--holdout-by %1 needs times, and this data has none.</source>
        <translation>--holdout-by %1 braucht Zeitangaben, und diese Daten haben keine.</translation>
    </message>
    <message>
        <source>No visit reaches the goal “%1”.</source>
        <translation>Kein Besuch erreicht das Ziel „%1“.</translation>
    </message>
    <message>
        <source>Try a smaller map, or fewer components or symbols.</source>
        <translation>Versuchen Sie eine kleinere Karte oder weniger Komponenten oder Symbole.</translation>
    </message>
    <message>
        <source>A project of %1 cannot be continued with %2.</source>
        <translation>Ein Projekt der Art %1 lässt sich nicht mit %2 fortführen.</translation>
    </message>
    <message>
        <source>“%1:” does not apply to these rows.</source>
        <translation>„%1:“ ist auf diese Zeilen nicht anwendbar.</translation>
    </message>
    <message>
        <source>No row has “%1”.</source>
        <translation>Keine Zeile hat „%1“.</translation>
    </message>
    <message>
        <source>Only numbers can be compared with %1.</source>
        <translation>Nur Zahlen lassen sich mit %1 vergleichen.</translation>
    </message>
    <message>
        <source>“%1” is no date such as 2024-03-31.</source>
        <translation>„%1“ ist kein Datum wie 2024-03-31.</translation>
    </message>
    <message>
        <source>“%1” is no number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Nothing is called “%1”.</source>
        <translation>Nichts heißt „%1“.</translation>
    </message>
    <message>
        <source>Only a trained project has regions.</source>
        <translation>Nur ein trainiertes Projekt hat Regionen.</translation>
    </message>
    <message>
        <source>“%1” is no condition such as has:PAGE or NAME=VALUE.</source>
        <translation>„%1“ ist keine Bedingung wie has:SEITE oder NAME=WERT.</translation>
    </message>
    <message>
        <source>No visit reaches “%1”.</source>
        <translation>Kein Besuch erreicht „%1“.</translation>
    </message>
    <message>
        <source>A map of their own can be made of some users, but not of some items.</source>
        <translation>Eine eigene Karte lässt sich für einen Teil der Nutzer erstellen, aber nicht für einen Teil der Objekte.</translation>
    </message>
    <message>
        <source>The data does not say whose visits these are.</source>
        <translation>Die Daten sagen nicht, wessen Besuche das sind.</translation>
    </message>
    <message>
        <source>Nothing is left after “%1”.</source>
        <translation>Nach „%1“ bleibt nichts übrig.</translation>
    </message>
    <message>
        <source>Lists are scored on the users of a project that was trained with a ranker and a holdout.</source>
        <translation>Listen werden an den Nutzern eines Projekts gemessen, das mit Rangmodell und Testanteil trainiert wurde.</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Unsere</translation>
    </message>
    <message>
        <source>Popular</source>
        <translation>Beliebte</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ihre</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>Fans von %1</translation>
    </message>
    <message>
        <source>leave at once</source>
        <translation>gehen sofort</translation>
    </message>
    <message>
        <source>one item only</source>
        <translation>nur ein Objekt</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Wie %1</translation>
    </message>
    <message>
        <source>Unnamed %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Älter</translation>
    </message>
    <message>
        <source>Younger</source>
        <translation>Jünger</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Neuere</translation>
    </message>
    <message>
        <source>Earlier years</source>
        <translation>Frühere Jahre</translation>
    </message>
    <message>
        <source>High %1</source>
        <translation>%1 hoch</translation>
    </message>
    <message>
        <source>Low %1</source>
        <translation>%1 niedrig</translation>
    </message>
    <message>
        <source>Likes %1</source>
        <translation>Mag %1</translation>
    </message>
    <message>
        <source>Enters at %1</source>
        <translation>Einstieg bei %1</translation>
    </message>
    <message>
        <source>Exits from %1</source>
        <translation>Ausstieg bei %1</translation>
    </message>
    <message>
        <source>Leaves at once</source>
        <translation>Geht sofort</translation>
    </message>
    <message>
        <source>Nothing was held out, so the model could not be tested on unseen data.</source>
        <translation>Nichts wurde zurückgehalten, daher ließ sich das Modell nicht an unbekannten Daten testen.</translation>
    </message>
    <message>
        <source>These ratings hold too little structure to map: tastes predict them no better than each user&apos;s and item&apos;s average does.</source>
        <translation>Diese Bewertungen haben zu wenig Struktur für eine Karte: Vorlieben sagen sie nicht besser vorher als die Mittelwerte der Nutzer und Objekte.</translation>
    </message>
    <message>
        <source>Tastes predict unseen ratings %1 better than averages alone.</source>
        <translation>Vorlieben sagen unbekannte Bewertungen %1 besser vorher als Mittelwerte allein.</translation>
    </message>
    <message>
        <source>Held-out RMSE</source>
        <translation>Test-RMSE</translation>
    </message>
    <message>
        <source>How far a predicted rating typically is from one that training never saw.</source>
        <translation>Wie weit eine Vorhersage typischerweise von einer Bewertung abweicht, die das Training nie sah.</translation>
    </message>
    <message>
        <source>Averages alone</source>
        <translation>Nur Mittelwerte</translation>
    </message>
    <message>
        <source>The same error from each user&apos;s and item&apos;s bias, without any taste.</source>
        <translation>Derselbe Fehler allein aus dem Bias der Nutzer und Objekte, ohne Vorlieben.</translation>
    </message>
    <message>
        <source>Interval coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>How many unseen ratings fall inside their 90% interval; honest intervals give about 90%.</source>
        <translation>Wie viele unbekannte Bewertungen in ihr 90%-Intervall fallen; ehrliche Intervalle ergeben etwa 90%.</translation>
    </message>
    <message>
        <source>Lost by the maps</source>
        <translation>Kartenverlust</translation>
    </message>
    <message>
        <source>How much the RMSE rises when neurons stand in for their members.</source>
        <translation>Wie stark der RMSE steigt, wenn Neuronen für ihre Mitglieder stehen.</translation>
    </message>
    <message>
        <source>How many members have their two best neurons apart, on each map. The lower it is, the more closeness on the map can be trusted.</source>
        <translation>Bei wie vielen Mitgliedern die zwei besten Neuronen auseinanderliegen, je Karte. Je niedriger, desto verlässlicher ist Nähe auf der Karte.</translation>
    </message>
    <message>
        <source>This table holds too little structure to map: its values differ by little more than their own uncertainty.</source>
        <translation>Diese Tabelle hat zu wenig Struktur für eine Karte: Ihre Werte unterscheiden sich kaum um mehr als ihre eigene Unsicherheit.</translation>
    </message>
    <message>
        <source>The rows differ by clearly more than their own uncertainty.</source>
        <translation>Die Zeilen unterscheiden sich um deutlich mehr als ihre eigene Unsicherheit.</translation>
    </message>
    <message>
        <source>There are too few rows to tell structure from chance.</source>
        <translation>Es gibt zu wenige Zeilen, um Struktur von Zufall zu unterscheiden.</translation>
    </message>
    <message>
        <source>This table holds too little structure to map: it fits a map no better than with each column shuffled.</source>
        <translation>Diese Tabelle hat zu wenig Struktur für eine Karte: Sie passt nicht besser zu einer Karte, als wenn jede Spalte zufällig gemischt wird.</translation>
    </message>
    <message>
        <source>The columns are related: the table has clearly more structure than with each column shuffled.</source>
        <translation>Die Spalten hängen zusammen: Die Tabelle hat deutlich mehr Struktur, als wenn jede Spalte zufällig gemischt wird.</translation>
    </message>
    <message>
        <source>The columns look unrelated, but the values of one fall into separate groups.</source>
        <translation>Die Spalten scheinen nicht zusammenzuhängen, aber die Werte einer Spalte bilden getrennte Gruppen.</translation>
    </message>
    <message>
        <source>Explained</source>
        <translation>Erklärt</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 vs. %2</translation>
    </message>
    <message>
        <source>The share of the variance that a small map explains, and the same with each column shuffled.</source>
        <translation>Der Anteil der Varianz, den eine kleine Karte erklärt, und dasselbe, wenn jede Spalte zufällig gemischt wird.</translation>
    </message>
    <message>
        <source>The mean distance from a row to its neuron.</source>
        <translation>Der mittlere Abstand einer Zeile zu ihrem Neuron.</translation>
    </message>
    <message>
        <source>How near the top of their first ten recommendations users find their held-out items, and the same for the most popular items.</source>
        <translation>Wie weit oben in ihren ersten zehn Empfehlungen Nutzer ihre zurückgehaltenen Objekte finden, und dasselbe für die beliebtesten Objekte.</translation>
    </message>
    <message>
        <source>How many held-out items are among the first ten, and the same for the most popular items.</source>
        <translation>Wie viele zurückgehaltene Objekte unter den ersten zehn sind, und dasselbe für die beliebtesten Objekte.</translation>
    </message>
    <message>
        <source>How many items are among someone&apos;s first ten, and the same for the most popular items.</source>
        <translation>Wie viele Objekte bei irgendjemandem unter den ersten zehn sind, und dasselbe für die beliebtesten Objekte.</translation>
    </message>
    <message>
        <source>Recommendations find unseen items better than popularity does.</source>
        <translation>Die Empfehlungen finden unbekannte Objekte besser als die Beliebtheit allein.</translation>
    </message>
    <message>
        <source>Recommendations find unseen items no better than popularity does.</source>
        <translation>Die Empfehlungen finden unbekannte Objekte nicht besser als die Beliebtheit allein.</translation>
    </message>
    <message>
        <source>Segment agreement</source>
        <translation>Segmentübereinstimmung</translation>
    </message>
    <message>
        <source>How alike the segments come out without a random fifth of the data, on each map: 1 is the same, and 0 is chance.</source>
        <translation>Wie ähnlich die Segmente ohne ein zufälliges Fünftel der Daten ausfallen, je Karte: 1 heißt gleich, 0 heißt Zufall.</translation>
    </message>
    <message>
        <source>Mostly guesses</source>
        <translation>Überwiegend geraten</translation>
    </message>
    <message>
        <source>How many members would more likely than not be in another segment, given other data on them. Lists show them in grey.</source>
        <translation>Wie viele Mitglieder bei anderen Daten über sie eher in einem anderen Segment wären. Listen zeigen sie grau.</translation>
    </message>
    <message>
        <source>This data holds too little structure to map: it resembles a shuffled copy of itself.</source>
        <translation>Diese Daten haben zu wenig Struktur für eine Karte: Sie ähneln einer zufällig gemischten Kopie ihrer selbst.</translation>
    </message>
    <message>
        <source>These segments repeat on other samples of the data.</source>
        <translation>Diese Segmente wiederholen sich in anderen Stichproben der Daten.</translation>
    </message>
    <message>
        <source>These segments repeat only in part: other samples of the data draw some borders elsewhere.</source>
        <translation>Diese Segmente wiederholen sich nur teilweise: Andere Stichproben der Daten ziehen manche Grenzen anders.</translation>
    </message>
    <message>
        <source>Knowing the segment does not help to predict.</source>
        <translation>Das Segment zu kennen, hilft nicht bei der Vorhersage.</translation>
    </message>
    <message>
        <source>This data holds too little structure to map: the map predicts it no better than one model for everyone.</source>
        <translation>Diese Daten haben zu wenig Struktur für eine Karte: Sie sagt nicht besser vorher als ein Modell für alle.</translation>
    </message>
    <message>
        <source>The map explains unseen visits better than one model for everyone, but predicts their last step no better.</source>
        <translation>Die Karte erklärt ungesehene Besuche besser als ein Modell für alle, sagt ihren letzten Schritt aber nicht besser voraus.</translation>
    </message>
    <message>
        <source>On unseen data, its forecast is %1 less surprised than one model for everyone.</source>
        <translation>Bei unbekannten Daten ist die Vorhersage um %1 weniger überrascht als ein einziges Modell für alle.</translation>
    </message>
    <message>
        <source>Held-out perplexity</source>
        <translation>Test-Perplexität</translation>
    </message>
    <message>
        <source>Among how many equally likely pages or words the model is guessing.</source>
        <translation>Zwischen wie vielen gleich wahrscheinlichen Seiten oder Wörtern das Modell rät.</translation>
    </message>
    <message>
        <source>Global chain</source>
        <translation>Globale Kette</translation>
    </message>
    <message>
        <source>The same for a single model of everyone.</source>
        <translation>Dasselbe für ein einziges Modell für alle.</translation>
    </message>
    <message>
        <source>Log likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>Per held-out row, in nats. The global chain has %1.</source>
        <translation>Je Testzeile, in Nats. Die globale Kette hat %1.</translation>
    </message>
    <message>
        <source>Pooled as (other)</source>
        <translation>In (other)</translation>
    </message>
    <message>
        <source>The share of the events on pages too rare to model one by one.</source>
        <translation>Der Anteil der Ereignisse auf Seiten, die zu selten sind, um sie einzeln zu modellieren.</translation>
    </message>
    <message>
        <source>This needs a project of ratings or choices.</source>
        <translation>Dafür ist ein Projekt mit Bewertungen oder Entscheidungen nötig.</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>Distinct words</source>
        <translation>Wortschatz</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Replaced ratings</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>%L1 to %L2, mean %3</source>
        <translation>%L1 bis %L2, Mittel %3</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation>Trainings-RMSE</translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation>Test-RMSE</translation>
    </message>
    <message>
        <source>%1 (biases alone: %2)</source>
        <translation>%1 (nur Bias: %2)</translation>
    </message>
    <message>
        <source>90% intervals cover</source>
        <translation>90%-Intervalle decken ab</translation>
    </message>
    <message>
        <source>Segments: %1</source>
        <translation>Segmente: %1</translation>
    </message>
    <message>
        <source>%L1, agreement %2</source>
        <translation>%L1, Übereinstimmung %2</translation>
    </message>
    <message>
        <source>Moved: %1</source>
        <translation>Gewechselt: %1</translation>
    </message>
    <message>
        <source>%L1; segments that no longer hold: %L2</source>
        <translation>%L1; nicht mehr bestehende Segmente: %L2</translation>
    </message>
    <message>
        <source>%1x%2, quantization error %3, topographic error %4, empty neurons %L5</source>
        <translation>%1x%2, Quantisierungsfehler %3, topografischer Fehler %4, leere Neuronen %L5</translation>
    </message>
    <message>
        <source>%1, users</source>
        <translation>%1, Nutzer</translation>
    </message>
    <message>
        <source>%1, items</source>
        <translation>%1, Objekte</translation>
    </message>
    <message>
        <source>%1, test RMSE</source>
        <translation>%1, Test-RMSE</translation>
    </message>
    <message>
        <source>%1, test error</source>
        <translation>%1, Testfehler</translation>
    </message>
    <message>
        <source>aspects %L1, points %L2</source>
        <translation>Aspekte %L1, Punkte %L2</translation>
    </message>
    <message>
        <source>%1 (one global model: %2)</source>
        <translation>%1 (ein globales Modell: %2)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>User attributes</source>
        <translation>Nutzerattribute</translation>
    </message>
    <message>
        <source>Item attributes</source>
        <translation>Objektattribute</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>%L1 read, %L2 kept, %L3 skipped</source>
        <translation>%L1 gelesen, %L2 behalten, %L3 übersprungen</translation>
    </message>
    <message>
        <source>%1 (popularity: %2)</source>
        <translation>%1 (Beliebtheit: %2)</translation>
    </message>
    <message>
        <source>Rows skipped: %1, %2.</source>
        <translation>Übersprungene Zeilen: %1, %2.</translation>
    </message>
    <message>
        <source>Rows skipped: %1, %2. First lines: %3.</source>
        <translation>Übersprungene Zeilen: %1, %2. Die ersten: %3.</translation>
    </message>
    <message>
        <source>The project&apos;s data has no times.</source>
        <translation>Die Daten des Projekts haben keine Zeitangaben.</translation>
    </message>
    <message>
        <source>This map does not continue an earlier one.</source>
        <translation>Diese Karte führt keine frühere fort.</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>some of %1, joined by commas, or none</source>
        <translation>eine Auswahl aus %1, mit Kommas verbunden, oder none</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>ROWSxCOLS, such as 20x20, with sides from %1 to the limit of %2</source>
        <translation>ZEILENxSPALTEN, etwa 20x20, mit Seiten von %1 bis höchstens %2</translation>
    </message>
    <message>
        <source>ROWSxCOLS with sides from %1 to the limit of %2, or as many in a plain number</source>
        <translation>ZEILENxSPALTEN mit Seiten von %1 bis höchstens %2 oder ebenso viele als einfache Zahl</translation>
    </message>
    <message>
        <source>START:END, each a number from %1 to %2, or auto</source>
        <translation>ANFANG:ENDE, je eine Zahl von %1 bis %2, oder auto</translation>
    </message>
    <message>
        <source>a duration such as 90s, 30m, 2h or 1d</source>
        <translation>eine Dauer wie 90s, 30m, 2h oder 1d</translation>
    </message>
    <message>
        <source>a date such as 2024-03-31 or 2024-03-31T18:00</source>
        <translation>ein Datum wie 2024-03-31 oder 2024-03-31T18:00</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected %3.</source>
        <translation>--%1 kann nicht „%2“ sein. Erwartet: %3.</translation>
    </message>
    <message>
        <source>at least two neurons</source>
        <translation>mindestens zwei Neuronen</translation>
    </message>
    <message>
        <source>an even number of rows on a hexagonal torus</source>
        <translation>eine gerade Zeilenzahl auf einem Torus aus Sechsecken</translation>
    </message>
    <message>
        <source>a method, since a table has nothing else to train</source>
        <translation>eine Methode, da eine Tabelle sonst nichts zu trainieren hat</translation>
    </message>
    <message>
        <source>The methods psom and weighted need ratings, or a table with --variances.</source>
        <translation>Die Methoden psom und weighted brauchen Bewertungen oder eine Tabelle mit --variances.</translation>
    </message>
    <message>
        <source>another model, since documents have no order</source>
        <translation>ein anderes Modell, da Dokumente keine Reihenfolge haben</translation>
    </message>
    <message>
        <source>A hub needs at least two aspects.</source>
        <translation>Ein Stern braucht mindestens zwei Aspekte.</translation>
    </message>
    <message>
        <source>There is no setting --%1.</source>
        <translation>Es gibt keine Einstellung --%1.</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>; oder </translation>
    </message>
    <message>
        <source>Use either --holdout or --test, not both.</source>
        <translation>Nehmen Sie entweder --holdout oder --test, nicht beides.</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete, and cannot be opened (in: %2).</source>
        <translation>%1 ist beschädigt oder unvollständig und kann nicht geöffnet werden (in: %2).</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>%1 is not a hazemap project, or is damaged.</source>
        <translation>%1 ist kein hazemap-Projekt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer version of hazemap, in format %2; this version reads format %3. Update hazemap to open it.</source>
        <translation>%1 wurde von einer neueren hazemap-Version im Format %2 gespeichert; diese Version liest Format %3. Aktualisieren Sie hazemap, um es zu öffnen.</translation>
    </message>
    <message>
        <source>This needs a project of ratings, choices or a table.</source>
        <translation>Dafür ist ein Projekt mit Bewertungen, Entscheidungen oder einer Tabelle nötig.</translation>
    </message>
    <message>
        <source>Start at the goal</source>
        <translation>Beginn am Ziel</translation>
    </message>
    <message>
        <source>This project has not been trained.</source>
        <translation>Dieses Projekt wurde nicht trainiert.</translation>
    </message>
    <message>
        <source>This needs about %1 of memory, and %2 is available. %3</source>
        <translation>Dafür sind etwa %1 Arbeitsspeicher nötig, verfügbar sind %2. %3</translation>
    </message>
    <message>
        <source>No column of this table varies, so there is nothing to map.</source>
        <translation>Keine Spalte dieser Tabelle variiert, daher gibt es nichts zu kartieren.</translation>
    </message>
    <message>
        <source>Fewer than four rows with values cannot be mapped.</source>
        <translation>Weniger als vier Zeilen mit Werten lassen sich nicht kartieren.</translation>
    </message>
    <message>
        <source>The new data shares no ids with the project that it is to continue.</source>
        <translation>Die neuen Daten haben keine IDs mit dem Projekt gemeinsam, das sie fortführen sollen.</translation>
    </message>
    <message>
        <source>The test file %1 needs a rating on every line, or pairs that the data has ratings for.</source>
        <translation>Die Testdatei %1 braucht in jeder Zeile eine Bewertung oder Paare, zu denen die Daten Bewertungen haben.</translation>
    </message>
    <message>
        <source>These region names fit no new region: %1.</source>
        <translation>Diese Regionsnamen passen zu keiner neuen Region: %1.</translation>
    </message>
    <message>
        <source>These sub-maps and exclusions stay with the old data: %1.</source>
        <translation>Diese Teilkarten und Ausschlüsse bleiben bei den alten Daten: %1.</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>nur %1</translation>
    </message>
</context>
<context>
    <name>DownloadText</name>
    <message>
        <source>%1 did not send the file (HTTP status %2).</source>
        <translation>%1 hat die Datei nicht gesendet (HTTP-Status %2).</translation>
    </message>
    <message>
        <source>Cannot download from %1 (%2). Check that you are online, and try again.</source>
        <translation>Der Download von %1 ist nicht möglich (%2). Prüfen Sie, ob Sie online sind, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>%1 sent far more than expected, so the download was stopped.</source>
        <translation>%1 hat weit mehr gesendet als erwartet, daher wurde der Download abgebrochen.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1: the name of a figure must end in .png, .svg, .pdf or .csv.</source>
        <translation>%1: Der Name einer Abbildung muss auf .png, .svg, .pdf oder .csv enden.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>there is no column “%1”. The columns are: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>the columns “%1” run backwards.</source>
        <translation>Die Spalten „%1“ laufen rückwärts.</translation>
    </message>
    <message>
        <source>the columns do not show what kind of data this is.</source>
        <translation>Die Spalten lassen die Datenart nicht erkennen.</translation>
    </message>
    <message>
        <source>ratings have the long or the wide layout.</source>
        <translation>Bewertungen haben den Aufbau long oder wide.</translation>
    </message>
    <message>
        <source>the column “%1” cannot have two roles.</source>
        <translation>Die Spalte „%1“ kann nicht zwei Rollen haben.</translation>
    </message>
    <message>
        <source>which column holds the users?</source>
        <translation>Welche Spalte enthält die Nutzer?</translation>
    </message>
    <message>
        <source>which column holds the items?</source>
        <translation>Welche Spalte enthält die Objekte?</translation>
    </message>
    <message>
        <source>which column holds the ratings?</source>
        <translation>Welche Spalte enthält die Bewertungen?</translation>
    </message>
    <message>
        <source>which column holds the steps?</source>
        <translation>Welche Spalte enthält die Schritte?</translation>
    </message>
    <message>
        <source>which column holds the texts?</source>
        <translation>Welche Spalte enthält die Texte?</translation>
    </message>
    <message>
        <source>several columns could hold the pages or events. Which one should be mapped?</source>
        <translation>Mehrere Spalten könnten die Seiten oder Ereignisse enthalten. Welche soll kartiert werden?</translation>
    </message>
    <message>
        <source>no column holds numbers. Check the delimiter and the decimal mark.</source>
        <translation>Keine Spalte enthält Zahlen. Prüfen Sie Trennzeichen und Dezimalzeichen.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>it has more than %L1 columns, which is the limit.</source>
        <translation>Die Grenze von %L1 Spalten ist überschritten.</translation>
    </message>
    <message>
        <source>the dates, such as “%1” on line %2, read both day-first and month-first.</source>
        <translation>Bei den Datumsangaben, etwa „%1“ in Zeile %2, kann der Tag oder der Monat zuerst stehen.</translation>
    </message>
    <message>
        <source>in “%1” on line %2, the mark may stand before decimals or between thousands.</source>
        <translation>In „%1“ in Zeile %2 kann das Zeichen Nachkommastellen oder Tausender abtrennen.</translation>
    </message>
    <message>
        <source>it has no rows of data.</source>
        <translation>Es gibt keine Datenzeilen.</translation>
    </message>
    <message>
        <source>every row was skipped (%1).</source>
        <translation>Alle Zeilen wurden übersprungen (%1).</translation>
    </message>
    <message>
        <source>there is not enough memory to read it.</source>
        <translation>Der Arbeitsspeicher reicht zum Einlesen nicht.</translation>
    </message>
    <message>
        <source>labels must be in a single file.</source>
        <translation>Namen müssen in einer einzigen Datei stehen.</translation>
    </message>
    <message>
        <source>labels need a column of ids and at least one other column.</source>
        <translation>Namen brauchen eine ID-Spalte und mindestens eine weitere Spalte.</translation>
    </message>
    <message>
        <source>%1 of %2 ids have no match in %3, such as %4.</source>
        <translation>%1 von %2 IDs fehlen in %3, etwa %4.</translation>
    </message>
    <message>
        <source>The events have no order, so each sequence is taken as a basket.</source>
        <translation>Die Ereignisse haben keine Reihenfolge, daher gilt jede Sequenz als Warenkorb.</translation>
    </message>
    <message>
        <source>only general coordinate matrices of real numbers, integers or patterns are read from Matrix Market files, with their size on the first line after the comments.</source>
        <translation>Aus Matrix-Market-Dateien werden nur allgemeine Koordinatenmatrizen aus reellen Zahlen, Ganzzahlen oder Mustern gelesen, mit ihrer Größe in der ersten Zeile nach den Kommentaren.</translation>
    </message>
    <message>
        <source>it declares %1 entries but holds %2, so it may be cut short.</source>
        <translation>Angekündigt sind %1 Einträge, enthalten aber %2; die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The column “%1” is empty, and was left out.</source>
        <translation>Die Spalte „%1“ ist leer und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>there are no variances for the column “%1”.</source>
        <translation>Für die Spalte „%1“ gibt es keine Varianzen.</translation>
    </message>
    <message>
        <source>the variance of row “%1”, column “%2” is missing or negative.</source>
        <translation>Die Varianz in Zeile „%1“, Spalte „%2“ fehlt oder ist negativ.</translation>
    </message>
    <message>
        <source>These columns describe the rows but do not shape the map: %1.</source>
        <translation>Diese Spalten beschreiben die Zeilen, formen aber nicht die Karte: %1.</translation>
    </message>
    <message>
        <source>is each line a document, or a sequence of symbols?</source>
        <translation>Ist jede Zeile ein Dokument oder eine Sequenz von Symbolen?</translation>
    </message>
    <message>
        <source>a document is longer than the limit of %1 MB.</source>
        <translation>Ein Dokument überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>it holds different data files, such as %1 and %2. Open one of them.</source>
        <translation>Darin liegen verschiedene Datendateien, etwa %1 und %2. Öffnen Sie eine davon.</translation>
    </message>
    <message>
        <source>it has a header, but no rows with the same columns below it.</source>
        <translation>Es gibt eine Kopfzeile, aber darunter keine Zeilen mit denselben Spalten.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>it holds %1, which is not the kind of data that is wanted.</source>
        <translation>Der Inhalt ist nicht die gewünschte Datenart, sondern: %1.</translation>
    </message>
    <message>
        <source>a date range needs a column of dates, and there is none.</source>
        <translation>Ein Zeitraum braucht eine Datumsspalte, und es gibt keine.</translation>
    </message>
    <message>
        <source>comma-separated</source>
        <translation>kommagetrennt</translation>
    </message>
    <message>
        <source>semicolon-separated</source>
        <translation>semikolongetrennt</translation>
    </message>
    <message>
        <source>tab-separated</source>
        <translation>tabulatorgetrennt</translation>
    </message>
    <message>
        <source>space-separated</source>
        <translation>leerzeichengetrennt</translation>
    </message>
    <message>
        <source>separated by “%1”</source>
        <translation>getrennt durch „%1“</translation>
    </message>
    <message>
        <source>%1, no header</source>
        <translation>%1, ohne Kopfzeile</translation>
    </message>
    <message>
        <source>user: %1</source>
        <translation>Nutzer: %1</translation>
    </message>
    <message>
        <source>session: %1</source>
        <translation>Sitzung: %1</translation>
    </message>
    <message>
        <source>item: %1</source>
        <translation>Objekt: %1</translation>
    </message>
    <message>
        <source>rating: %1</source>
        <translation>Bewertung: %1</translation>
    </message>
    <message>
        <source>time: %1</source>
        <translation>Zeit: %1</translation>
    </message>
    <message>
        <source>id: %1</source>
        <translation>ID: %1</translation>
    </message>
    <message>
        <source>text: %1</source>
        <translation>Text: %1</translation>
    </message>
    <message>
        <source>ratings (%1)</source>
        <translation>Bewertungen (%1)</translation>
    </message>
    <message>
        <source>a user-by-item matrix (%1)</source>
        <translation>Nutzer-Objekt-Matrix (%1)</translation>
    </message>
    <message>
        <source>ratings in Matrix Market format</source>
        <translation>Bewertungen im Matrix-Market-Format</translation>
    </message>
    <message>
        <source>ratings in the Netflix Prize layout</source>
        <translation>Bewertungen im Aufbau des Netflix Prize</translation>
    </message>
    <message>
        <source>a web server&apos;s access log</source>
        <translation>Zugriffsprotokoll eines Webservers</translation>
    </message>
    <message>
        <source>an event log (%1)</source>
        <translation>Ereignisprotokoll (%1)</translation>
    </message>
    <message>
        <source>a sequence on each line (%1)</source>
        <translation>eine Sequenz je Zeile (%1)</translation>
    </message>
    <message>
        <source>a table of numbers (%1)</source>
        <translation>Zahlentabelle (%1)</translation>
    </message>
    <message>
        <source>a document on each line</source>
        <translation>ein Dokument je Zeile</translation>
    </message>
    <message>
        <source>a column of texts (%1)</source>
        <translation>Textspalte (%1)</translation>
    </message>
    <message>
        <source>text files</source>
        <translation>Textdateien</translation>
    </message>
    <message>
        <source>it has more than %L1 rows, which is the limit.</source>
        <translation>Die Grenze von %L1 Zeilen ist überschritten.</translation>
    </message>
    <message>
        <source>there is no column or item attribute “%1” to group by.</source>
        <translation>Zum Gruppieren gibt es keine Spalte und kein Objektattribut „%1“.</translation>
    </message>
    <message>
        <source>%L1 repeated events were collapsed.</source>
        <translation>%L1 wiederholte Ereignisse wurden zusammengefasst.</translation>
    </message>
    <message>
        <source>it unpacks to over %1 times its size, which is the limit. If it is real data, unpack it first.</source>
        <translation>Entpackt überschreitet die Datei die Grenze des %1-Fachen ihrer Größe. Sind es echte Daten, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>it is damaged, cut short or encrypted (%1).</source>
        <translation>Die Datei ist beschädigt, abgeschnitten oder verschlüsselt (%1).</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>Datei oder Ordner nicht gefunden.</translation>
    </message>
    <message>
        <source>it holds no files.</source>
        <translation>Darin liegen keine Dateien.</translation>
    </message>
    <message>
        <source>it holds more than %L1 files, which is the limit.</source>
        <translation>Die Grenze von %L1 Dateien ist überschritten.</translation>
    </message>
    <message>
        <source>it changed while it was being read.</source>
        <translation>Die Datei hat sich beim Einlesen geändert.</translation>
    </message>
    <message>
        <source>the text is not valid %1. Name its encoding with --encoding, such as windows-1252, latin1 or utf-16.</source>
        <translation>Der Text ist kein gültiges %1. Nennen Sie seine Kodierung mit --encoding, etwa windows-1252, latin1 oder utf-16.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try utf-8, windows-1252, latin1 or utf-16.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Versuchen Sie utf-8, windows-1252, latin1 oder utf-16.</translation>
    </message>
    <message>
        <source>a line is longer than the limit of %1 MB, or a quote is never closed.</source>
        <translation>Eine Zeile überschreitet die Grenze von %1 MB, oder ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>a zero byte shows that this is not plain text. If it is UTF-16, pass --encoding utf-16.</source>
        <translation>Ein Nullbyte zeigt, dass dies kein reiner Text ist. Ist es UTF-16, geben Sie --encoding utf-16 an.</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ only in letter case, spacing or the form of a character, and were kept apart.</source>
        <translation>„%1“ und „%2“ unterscheiden sich nur in Großschreibung, Leerzeichen oder der Form eines Zeichens und blieben getrennt.</translation>
    </message>
    <message>
        <source>the rating column holds whole numbers from %1 to %2 that look like ids or times. Choose another with --rating-column.</source>
        <translation>Die Bewertungsspalte enthält ganze Zahlen von %1 bis %2, die wie IDs oder Zeiten aussehen. Wählen Sie mit --rating-column eine andere.</translation>
    </message>
    <message>
        <source>There is no stemmer for “%1”. The languages are: none, %2.</source>
        <translation>Für „%1“ gibt es keinen Stemmer. Die Sprachen sind: none, %2.</translation>
    </message>
    <message>
        <source>not in the format of the other lines</source>
        <translation>nicht im Format der anderen Zeilen</translation>
    </message>
    <message>
        <source>too few or too many fields</source>
        <translation>zu wenige oder zu viele Felder</translation>
    </message>
    <message>
        <source>text where a number was expected</source>
        <translation>Text statt einer Zahl</translation>
    </message>
    <message>
        <source>text where a date or time was expected</source>
        <translation>Text statt eines Datums oder einer Zeit</translation>
    </message>
    <message>
        <source>an id is missing</source>
        <translation>eine ID fehlt</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>no time</source>
        <translation>keine Zeit</translation>
    </message>
    <message>
        <source>the header again</source>
        <translation>wiederholte Kopfzeile</translation>
    </message>
    <message>
        <source>a row of totals</source>
        <translation>eine Summenzeile</translation>
    </message>
    <message>
        <source>outside the date range</source>
        <translation>außerhalb des Zeitraums</translation>
    </message>
    <message>
        <source>images, scripts and other assets</source>
        <translation>Bilder, Skripte und andere Ressourcen</translation>
    </message>
    <message>
        <source>failed requests</source>
        <translation>Fehlanfragen</translation>
    </message>
    <message>
        <source>robots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>in a sequence below the minimum length</source>
        <translation>in einer Sequenz unter der Mindestlänge</translation>
    </message>
    <message>
        <source>no words</source>
        <translation>keine Wörter</translation>
    </message>
    <message>
        <source>not a text file</source>
        <translation>keine Textdatei</translation>
    </message>
    <message>
        <source>%1% of the values are %2, apart from the scale of the others. Does %2 mark a missing value?</source>
        <translation>%1% der Werte sind %2, abseits der Skala der anderen. Steht %2 für einen fehlenden Wert?</translation>
    </message>
    <message>
        <source>A delimiter cannot hold a line end or a quote.</source>
        <translation>Ein Trennzeichen darf weder Zeilenende noch Anführungszeichen enthalten.</translation>
    </message>
    <message>
        <source>JSON must hold an object for each row, with double quotes: all in one list, or one on each line.</source>
        <translation>JSON muss für jede Zeile ein Objekt enthalten, mit doppelten Anführungszeichen: alle in einer Liste oder eines pro Zeile.</translation>
    </message>
    <message>
        <source>rows skipped: %L1, %2.</source>
        <translation>übersprungene Zeilen: %L1, %2.</translation>
    </message>
    <message>
        <source>Columns left out because they hold no rating: %L1.</source>
        <translation>Ausgelassene Spalten, weil sie keine Bewertung enthalten: %L1.</translation>
    </message>
    <message>
        <source>this is a web page or XML. Save the data as CSV.</source>
        <translation>dies ist eine Webseite oder XML. Speichern Sie die Daten als CSV.</translation>
    </message>
    <message>
        <source>the JSON list is never closed, so it may be cut short.</source>
        <translation>die JSON-Liste wird nie geschlossen, sie ist also vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The id “%1” runs over %2 lines. If those are rows, a quote was left open.</source>
        <translation>Die ID „%1“ erstreckt sich über %2 Zeilen. Falls das Datenzeilen sind, wurde ein Anführungszeichen nicht geschlossen.</translation>
    </message>
    <message>
        <source>A spreadsheet seems to have rounded ids such as “%1”, which merges different ones.</source>
        <translation>Eine Tabellenkalkulation scheint IDs wie „%1“ gerundet zu haben, wodurch verschiedene zusammenfallen.</translation>
    </message>
    <message>
        <source>the columns fit more than one kind of data. Which one is it?</source>
        <translation>die Spalten passen zu mehr als einer Datenart. Welche ist es?</translation>
    </message>
    <message>
        <source>there is no sheet or table “%1”.</source>
        <translation>es gibt kein Blatt und keine Tabelle „%1“.</translation>
    </message>
    <message>
        <source>which sheet or table holds the data?</source>
        <translation>welches Blatt oder welche Tabelle enthält die Daten?</translation>
    </message>
    <message>
        <source>a SQLite file must be unpacked first.</source>
        <translation>eine SQLite-Datei muss zuerst entpackt werden.</translation>
    </message>
    <message>
        <source>a NumPy array must be a matrix of little-endian numbers, with a row for each thing.</source>
        <translation>ein NumPy-Array muss eine Matrix aus Little-Endian-Zahlen sein, mit einer Zeile je Element.</translation>
    </message>
    <message>
        <source>of office documents, only xlsx and ods are read. Save it as CSV.</source>
        <translation>von Office-Dokumenten werden nur xlsx und ods gelesen. Speichern Sie die Datei als CSV.</translation>
    </message>
    <message>
        <source>The address of a database is saved with the project, so it must not hold a password. Put that in ~/.pgpass, PGPASSWORD or the ODBC source.</source>
        <translation>Die Adresse einer Datenbank wird mit dem Projekt gespeichert und darf daher kein Passwort enthalten. Hinterlegen Sie es in ~/.pgpass, PGPASSWORD oder der ODBC-Quelle.</translation>
    </message>
    <message>
        <source>The address of a database is postgresql://USER@HOST/NAME or odbc:SOURCE.</source>
        <translation>Die Adresse einer Datenbank lautet postgresql://NUTZER@HOST/NAME oder odbc:QUELLE.</translation>
    </message>
    <message>
        <source>Qt&apos;s database driver %1 is not installed.</source>
        <translation>Der Qt-Datenbanktreiber %1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>a row is over the limit of %1 MB or %L2 columns.</source>
        <translation>eine Zeile überschreitet die Grenze von %1 MB oder %L2 Spalten.</translation>
    </message>
    <message>
        <source>Name either a file or a database.</source>
        <translation>Geben Sie entweder eine Datei oder eine Datenbank an.</translation>
    </message>
    <message>
        <source>it has %L1 lines for %L2 rows.</source>
        <translation>sie hat %L1 Textzeilen für %L2 Datenzeilen.</translation>
    </message>
    <message>
        <source>The items have their names from %1.</source>
        <translation>Die Namen der Objekte stammen aus %1.</translation>
    </message>
    <message>
        <source>it has more than %L1 types of event, which is the limit.</source>
        <translation>sie hat mehr als die höchstens erlaubten %L1 Ereignisarten.</translation>
    </message>
    <message>
        <source>plays or purchases (%1)</source>
        <translation>Wiedergaben oder Käufe (%1)</translation>
    </message>
    <message>
        <source>The queries of addresses were left out; --strip-queries off keeps them.</source>
        <translation>Die Parameter der Adressen wurden ausgelassen; --strip-queries off behält sie.</translation>
    </message>
    <message>
        <source>%1 They were left out.</source>
        <translation>%1 Sie wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Ratings dated before 1970 or after 2106 keep their order, but not their dates: %L1.</source>
        <translation>Bewertungen von vor 1970 oder nach 2106 behalten ihre Reihenfolge, aber nicht ihr Datum: %L1.</translation>
    </message>
    <message>
        <source>Broken links and older copies of files were left out: %L1, such as %2.</source>
        <translation>Defekte Verknüpfungen und ältere Kopien von Dateien wurden ausgelassen: %L1, etwa %2.</translation>
    </message>
    <message>
        <source>amount: %1</source>
        <translation>Menge: %1</translation>
    </message>
    <message>
        <source>type: %1</source>
        <translation>Art: %1</translation>
    </message>
    <message>
        <source>%1 users such as %2</source>
        <translation>%1 Nutzer, etwa %2</translation>
    </message>
    <message>
        <source>%1 items such as %2</source>
        <translation>%1 Objekte, etwa %2</translation>
    </message>
    <message>
        <source>%1 sequences such as %2</source>
        <translation>%1 Sequenzen, etwa %2</translation>
    </message>
    <message>
        <source>%1 baskets such as %2</source>
        <translation>%1 Warenkörbe, etwa %2</translation>
    </message>
    <message>
        <source>%1 documents such as %2</source>
        <translation>%1 Dokumente, etwa %2</translation>
    </message>
    <message>
        <source>%1 rows such as %2</source>
        <translation>%1 Zeilen, etwa %2</translation>
    </message>
    <message>
        <source>%1 columns such as %2</source>
        <translation>%1 Spalten, etwa %2</translation>
    </message>
    <message>
        <source>--%1 has no effect on this file.</source>
        <translation>--%1 hat bei dieser Datei keine Wirkung.</translation>
    </message>
    <message>
        <source>it is in the format %1, which is not read. Save it as CSV.</source>
        <translation>sie hat das Format %1, das nicht gelesen wird. Speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>The items of an itemset have no order, and were taken as they are written.</source>
        <translation>Die Objekte eines Itemsets haben keine Reihenfolge und wurden so übernommen, wie sie dastehen.</translation>
    </message>
    <message>
        <source>a pattern in Matrix Market format</source>
        <translation>ein Muster im Matrix-Market-Format</translation>
    </message>
    <message>
        <source>Files that were not read: %L1, such as %2.</source>
        <translation>Nicht gelesene Dateien: %L1, etwa %2.</translation>
    </message>
    <message>
        <source>a rating far outside the scale</source>
        <translation>eine Bewertung weit außerhalb der Skala</translation>
    </message>
    <message>
        <source>returns and other amounts of 0 or less</source>
        <translation>Retouren und andere Mengen von 0 oder weniger</translation>
    </message>
    <message>
        <source>removals</source>
        <translation>Entfernungen von Objekten</translation>
    </message>
    <message>
        <source>redirects and parts of files</source>
        <translation>Weiterleitungen und Teile von Dateien</translation>
    </message>
    <message>
        <source>Ratings far outside the scale of the others: %L1 (%2).</source>
        <translation>Bewertungen weit außerhalb der Skala der anderen: %L1 (%2).</translation>
    </message>
    <message>
        <source>%1 in column %2</source>
        <translation>%1 in Spalte %2</translation>
    </message>
    <message>
        <source>%1. %2 of %3 rows cannot be read, so check the delimiter, the columns and the mark for missing values.</source>
        <translation>%1. %2 von %3 Zeilen sind nicht lesbar; prüfen Sie das Trennzeichen, die Spalten und das Zeichen für fehlende Werte.</translation>
    </message>
    <message>
        <source>a pipe or a device cannot be read. Pass - to read standard input.</source>
        <translation>eine Pipe oder ein Gerät kann nicht gelesen werden. Geben Sie - an, um die Standardeingabe zu lesen.</translation>
    </message>
    <message>
        <source>every rating is %1, so there are no tastes to learn. Choose another rating column, or read it with --kind choices.</source>
        <translation>jede Bewertung ist %1, daher gibt es keine Vorlieben zu lernen. Wählen Sie eine andere Bewertungsspalte oder lesen Sie die Datei mit --kind choices.</translation>
    </message>
    <message>
        <source>Many ratings are 0. If that means “not rated”, pass --missing 0.</source>
        <translation>Viele Bewertungen sind 0. Falls das „nicht bewertet“ bedeutet, geben Sie --missing 0 an.</translation>
    </message>
    <message>
        <source>reading it needs about %1 of memory, and %2 is available.</source>
        <translation>das Lesen braucht etwa %1 Speicher, und %2 sind verfügbar.</translation>
    </message>
</context>
<context>
    <name>LanguageText</name>
    <message>
        <source>As the &amp;system</source>
        <translatorcomment>This whole catalogue is machine-translated.</translatorcomment>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>The language changes the next time that hazemap starts.</source>
        <translatorcomment>This whole catalogue is machine-translated.</translatorcomment>
        <translation>Die Sprache ändert sich beim nächsten Start von hazemap.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>PlotText</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Aspekte</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>synthetic data</source>
        <translation>synthetische Daten</translation>
    </message>
    <message>
        <source>Distinctive %1</source>
        <translation>Markant: %1</translation>
    </message>
    <message>
        <source>Empty neurons</source>
        <translation>Leere Neuronen</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>Mittlere Bewertung</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Distinctive page</source>
        <translation>Markante Seite</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Exit rate</source>
        <translation>Ausstiegsrate</translation>
    </message>
    <message>
        <source>Component %1</source>
        <translation>Komponente %1</translation>
    </message>
    <message>
        <source>Distance to neighbours</source>
        <translation>Abstand zu den Nachbarn</translation>
    </message>
    <message>
        <source>Similar members lie close together; ridges of high distance separate the groups.</source>
        <translation>Ähnliche Mitglieder liegen beieinander; Grate mit großem Abstand trennen die Gruppen.</translation>
    </message>
    <message>
        <source>Each cell is coloured by how many members it has.</source>
        <translation>Jede Zelle ist nach der Zahl ihrer Mitglieder gefärbt.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neuron</translation>
    </message>
    <message>
        <source>An empty neuron is nobody&apos;s best match; PSOM leaves more of them by design.</source>
        <translation>Ein leeres Neuron passt zu niemandem am besten; PSOM lässt bewusst mehr davon.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Each neuron is coloured by its value in this one dimension.</source>
        <translation>Jedes Neuron ist nach seinem Wert in dieser einen Dimension gefärbt.</translation>
    </message>
    <message>
        <source>Uncertainty (standard deviation)</source>
        <translation>Unsicherheit (Standardabweichung)</translation>
    </message>
    <message>
        <source>Where the value is high, little is known about the members.</source>
        <translation>Wo der Wert hoch ist, ist über die Mitglieder wenig bekannt.</translation>
    </message>
    <message>
        <source>Training never saw this attribute; cells with few members are faded.</source>
        <translation>Das Training kannte dieses Attribut nicht; Zellen mit wenigen Mitgliedern sind blasser.</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Mittel: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Each cell is coloured by how much data its members bring.</source>
        <translation>Jede Zelle ist nach der Datenmenge ihrer Mitglieder gefärbt.</translation>
    </message>
    <message>
        <source>The chance that a page view is the visit&apos;s last; at 100% everyone leaves at once.</source>
        <translation>Die Chance, dass ein Seitenaufruf der letzte des Besuchs ist; bei 100% gehen alle sofort.</translation>
    </message>
    <message>
        <source>Visits that reach %1</source>
        <translation>Besuche, die %1 erreichen</translation>
    </message>
    <message>
        <source>Each neuron is coloured by its members&apos; mean rating.</source>
        <translation>Jedes Neuron ist nach der mittleren Bewertung seiner Mitglieder gefärbt.</translation>
    </message>
    <message>
        <source>Similar visits lie close together, in the colour of the page that sets them apart; the stronger the colour, the more of their time they spend there.</source>
        <translation>Ähnliche Besuche liegen beieinander, in der Farbe der Seite, die sie auszeichnet; je kräftiger, desto mehr Zeit verbringen sie dort.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>Factor RMSE</source>
        <translation>Faktor-RMSE</translation>
    </message>
    <message>
        <source>How far predicted ratings are from the true ones; the held-out line is what counts.</source>
        <translation>Wie weit vorhergesagte Bewertungen von den wahren abweichen; die Testlinie zählt.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Biases alone</source>
        <translation>Nur Bias</translation>
    </message>
    <message>
        <source>Map RMSE</source>
        <translation>Karten-RMSE</translation>
    </message>
    <message>
        <source>The held-out error when neurons stand in for users and items; a map at best equals the factors.</source>
        <translation>Der Testfehler, wenn Neuronen für Nutzer und Objekte stehen; eine Karte erreicht bestenfalls die Faktoren.</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>Faktoren</translation>
    </message>
    <message>
        <source>Quantization error</source>
        <translation>Quantisierungsfehler</translation>
    </message>
    <message>
        <source>The mean distance from a member to its neuron; PSOM&apos;s is higher by design, since it does not chase uncertain members.</source>
        <translation>Der mittlere Abstand eines Mitglieds zu seinem Neuron; bei PSOM bewusst höher, da es unsicheren Mitgliedern nicht nachläuft.</translation>
    </message>
    <message>
        <source>Neurons that are nobody&apos;s best match; PSOM leaves more of them by design.</source>
        <translation>Neuronen, die zu niemandem am besten passen; PSOM lässt bewusst mehr davon.</translation>
    </message>
    <message>
        <source>Spread σ²</source>
        <translation>Streuung σ²</translation>
    </message>
    <message>
        <source>The prior variance σ²_B0 of a neuron, on a log axis: one component, or the median and range of all.</source>
        <translation>Die Prior-Varianz σ²_B0 eines Neurons, logarithmisch: eine Komponente oder Median und Spanne aller.</translation>
    </message>
    <message>
        <source>Prior variance σ²_B0</source>
        <translation>Prior-Varianz σ²_B0</translation>
    </message>
    <message>
        <source>Log likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>How well the model explains a row, in nats; higher is better, and held-out rows are what counts.</source>
        <translation>Wie gut das Modell eine Zeile erklärt, in Nats; höher ist besser, und die Testzeilen zählen.</translation>
    </message>
    <message>
        <source>Global chain, training</source>
        <translation>Globale Kette, Training</translation>
    </message>
    <message>
        <source>Global chain, held out</source>
        <translation>Globale Kette, Test</translation>
    </message>
    <message>
        <source>Gain over the global chain</source>
        <translation>Gewinn gegenüber globaler Kette</translation>
    </message>
    <message>
        <source>In nats per row; above zero, the map explains more than one model for everyone.</source>
        <translation>In Nats je Zeile; über null erklärt die Karte mehr als ein Modell für alle.</translation>
    </message>
    <message>
        <source>%1, published</source>
        <translation>%1, veröffentlicht</translation>
    </message>
    <message>
        <source>Neurons</source>
        <translation>Neuronen</translation>
    </message>
    <message>
        <source>trained on %1</source>
        <translation>trainiert mit %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>One seed, so the part of chance is not shown.</source>
        <translation>Nur ein Startwert, daher ist der Anteil des Zufalls nicht zu sehen.</translation>
    </message>
    <message>
        <source>Published values are those of Sovilj, Raiko and Oja, on their own split.</source>
        <translation>Die veröffentlichten Werte stammen von Sovilj, Raiko und Oja, mit deren eigener Aufteilung.</translation>
    </message>
    <message>
        <source>Prior variance</source>
        <translation>Prior-Varianz</translation>
    </message>
    <message>
        <source>PSOM, items, component 1</source>
        <translation>PSOM, Objekte, Komponente 1</translation>
    </message>
    <message>
        <source>As the prior variance falls, PSOM&apos;s neurons move less and less.</source>
        <translation>Mit sinkender Prior-Varianz bewegen sich die PSOM-Neuronen immer weniger.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Table I and figures 2 to 5</source>
        <translation>Tabelle I und Abbildungen 2 bis 5</translation>
    </message>
    <message>
        <source>Table I: RMSE</source>
        <translation>Tabelle I: RMSE</translation>
    </message>
    <message>
        <source>Figure 2: quantization error</source>
        <translation>Abbildung 2: Quantisierungsfehler</translation>
    </message>
    <message>
        <source>Figure 3: U-matrices</source>
        <translation>Abbildung 3: U-Matrizen</translation>
    </message>
    <message>
        <source>Figure 4: empty neurons</source>
        <translation>Abbildung 4: leere Neuronen</translation>
    </message>
    <message>
        <source>Figure 5: prior variance</source>
        <translation>Abbildung 5: Prior-Varianz</translation>
    </message>
    <message>
        <source>Posterior probability</source>
        <translation>Posterior-Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>The cloud shows where this one may belong; the more is known, the tighter it is.</source>
        <translation>Die Wolke zeigt die möglichen Orte; je mehr bekannt ist, desto enger ist sie.</translation>
    </message>
    <message>
        <source>Predicted rating</source>
        <translation>Vorhergesagte Bewertung</translation>
    </message>
    <message>
        <source>Red marks the users with a taste for the chosen items, blue those without.</source>
        <translation>Rot zeigt Nutzer mit Vorliebe für die gewählten Objekte, Blau die ohne.</translation>
    </message>
    <message>
        <source>Change in share: %1</source>
        <translation>Änderung des Anteils: %1</translation>
    </message>
    <message>
        <source>Red places grew and blue ones shrank; changes that chance explains are faded.</source>
        <translation>Rote Stellen sind gewachsen, blaue geschrumpft; zufällig erklärbare Änderungen sind blasser.</translation>
    </message>
    <message>
        <source>A profile needs --id.</source>
        <translation>Ein Profil braucht --id.</translation>
    </message>
    <message>
        <source>Visitor %1</source>
        <translation>Besucher %1</translation>
    </message>
    <message>
        <source>This project has no plot “%1”.</source>
        <translation>Dieses Projekt hat keine Abbildung „%1“.</translation>
    </message>
    <message>
        <source>The components of this project go from 1 to %1.</source>
        <translation>Die Komponenten dieses Projekts reichen von 1 bis %1.</translation>
    </message>
    <message>
        <source>The data has no attribute “%1”.</source>
        <translation>Die Daten haben kein Attribut „%1“.</translation>
    </message>
    <message>
        <source>The project has no id “%1”.</source>
        <translation>Das Projekt hat keine ID „%1“.</translation>
    </message>
    <message>
        <source>There is no plot “%1”. The plots are: %2.</source>
        <translation>Es gibt keine Abbildung „%1“. Verfügbar sind: %2.</translation>
    </message>
    <message>
        <source>This project has not been trained.</source>
        <translation>Dieses Projekt wurde nicht trainiert.</translation>
    </message>
    <message>
        <source>Share of all words</source>
        <translation>Anteil an allen Wörtern</translation>
    </message>
    <message>
        <source>Each tile is a topic, with the words that set it apart; related topics lie together.</source>
        <translation>Jede Kachel ist ein Thema mit den Wörtern, die es auszeichnen; verwandte Themen liegen beieinander.</translation>
    </message>
    <message>
        <source>Distinctive words</source>
        <translation>Markante Wörter</translation>
    </message>
    <message>
        <source>Distinctive pages</source>
        <translation>Markante Seiten</translation>
    </message>
    <message>
        <source>› leave</source>
        <translation>› Ausstieg</translation>
    </message>
    <message>
        <source>Each tile is a matrix of steps from a page (rows, after the start) to a page (columns, then the end), in the legend&apos;s order; rows that are seldom used there are faint.</source>
        <translation>Jede Kachel ist eine Matrix der Schritte von Seite (Zeilen, nach dem Start) zu Seite (Spalten, dann das Ende), geordnet wie die Legende; dort seltene Zeilen sind blass.</translation>
    </message>
    <message>
        <source>Each tile shows the most probable visits at its place on the map, likeliest first, with a block per page view.</source>
        <translation>Jede Kachel zeigt die wahrscheinlichsten Besuche an ihrer Stelle der Karte, absteigend, mit einem Block je Seitenaufruf.</translation>
    </message>
    <message>
        <source>Steps come from trying numbers of components</source>
        <translation>Stufen entstehen beim Erproben der Komponentenzahl</translation>
    </message>
    <message>
        <source>Unfinished: %L1 of %L2 runs. Bands and ± give one standard deviation over the seeds so far.</source>
        <translation>Unvollständig: %L1 von %L2 Läufen. Bänder und ± zeigen eine Standardabweichung über die bisherigen Startwerte.</translation>
    </message>
    <message>
        <source>Means over %1 seeds; bands and ± give one standard deviation.</source>
        <translation>Mittel über %1 Startwerte; Bänder und ± zeigen eine Standardabweichung.</translation>
    </message>
    <message>
        <source>By training size</source>
        <translation>Nach Trainingsgröße</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>Taste of the chosen users</source>
        <translation>Vorliebe der gewählten Nutzer</translation>
    </message>
    <message>
        <source>Taste for the chosen items</source>
        <translation>Vorliebe für gewählte Objekte</translation>
    </message>
    <message>
        <source>Each tile is a way of browsing, named after the pages that set it apart; its bar shows its share of the page views.</source>
        <translation>Jede Kachel ist ein Surfverhalten, benannt nach seinen markanten Seiten; der Balken zeigt seinen Anteil an den Seitenaufrufen.</translation>
    </message>
    <message>
        <source>(start)</source>
        <translation>(Beginn)</translation>
    </message>
    <message>
        <source>(any page)</source>
        <translation>(jede Seite)</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Trichter</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Wiederkehr</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>Segment %1</translation>
    </message>
    <message>
        <source>Each region is named after what sets it apart; cells with few members are faded.</source>
        <translation>Jede Region ist nach dem benannt, was sie auszeichnet; Zellen mit wenigen Mitgliedern sind blasser.</translation>
    </message>
    <message>
        <source>Each cell is coloured by how many of its visits go on to the goal. A visit is placed by what came before it.</source>
        <translation>Jede Zelle ist danach gefärbt, wie viele ihrer Besuche das Ziel erreichen. Ein Besuch wird nach dem platziert, was davor geschah.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktzahl</translation>
    </message>
    <message>
        <source>Red marks what the chosen users like more than others do, blue what they like less.</source>
        <translation>Rot markiert, was die gewählten Nutzer mehr mögen als andere, Blau, was sie weniger mögen.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>other</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ausstieg</translation>
    </message>
    <message>
        <source>Paths around %1</source>
        <translation>Pfade rund um %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>never returns</source>
        <translation>kehrt nie zurück</translation>
    </message>
    <message>
        <source>From the region of each visit to that of the same visitor&apos;s next one.</source>
        <translation>Von der Region jedes Besuchs zu der des nächsten Besuchs desselben Besuchers.</translation>
    </message>
    <message>
        <source>A visit</source>
        <translation>Ein Besuch</translation>
    </message>
    <message>
        <source>The next</source>
        <translation>Der nächste</translation>
    </message>
    <message>
        <source>%1 drop off</source>
        <translation>%1 springen ab</translation>
    </message>
    <message>
        <source>the rest take %1</source>
        <translation>die übrigen brauchen %1</translation>
    </message>
    <message>
        <source>Steps suggested by the paths to the goal</source>
        <translation>Aus den Pfaden zum Ziel vorgeschlagene Schritte</translation>
    </message>
    <message>
        <source>Add steps above, or choose a goal.</source>
        <translation>Fügen Sie oben Schritte hinzu oder wählen Sie ein Ziel.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>By week</source>
        <translation>Nach Woche</translation>
    </message>
    <message>
        <source>How much of each period belongs to each region.</source>
        <translation>Welcher Anteil jedes Zeitraums auf jede Region entfällt.</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Zellen</translation>
    </message>
    <message>
        <source>%1 neurons</source>
        <translation>%1 Neuronen</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>Zelle %1, %2</translation>
    </message>
    <message>
        <source>Neuron %1, %2</source>
        <translation>Neuron %1, %2</translation>
    </message>
    <message>
        <source>%1 of all</source>
        <translation>%1 von allen</translation>
    </message>
    <message>
        <source>The number by a name is the region&apos;s share of all.</source>
        <translation>Die Zahl neben einem Namen ist der Anteil der Region am Ganzen.</translation>
    </message>
    <message>
        <source>Generated paths</source>
        <translation>Erzeugte Pfade</translation>
    </message>
    <message>
        <source>The paths that these visits really take, step by step.</source>
        <translation>Die Pfade, die diese Besuche wirklich nehmen, Schritt für Schritt.</translation>
    </message>
    <message>
        <source>How many visits take these steps in order, and the median time between them.</source>
        <translation>Wie viele Besuche diese Schritte der Reihe nach gehen, und der Median der Zeit dazwischen.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>en</source>
        <comment>The code of this translation&apos;s language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Die Karte</translation>
    </message>
    <message>
        <source>Regions: %1</source>
        <translation>Regionen: %1</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>How far to trust it</source>
        <translation>Wie verlässlich sie ist</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Lernkurven</translation>
    </message>
    <message>
        <source>Data and settings</source>
        <translation>Daten und Einstellungen</translation>
    </message>
    <message>
        <source>Made with hazemap %1</source>
        <translation>Erstellt mit hazemap %1</translation>
    </message>
    <message>
        <source>Each line gives a share or a mean in the region, and then outside it.</source>
        <translation>Jede Zeile nennt einen Anteil oder Mittelwert in der Region und dann außerhalb.</translation>
    </message>
    <message>
        <source>The goal is %1.</source>
        <translation>Das Ziel ist %1.</translation>
    </message>
    <message>
        <source>The commonest paths</source>
        <translation>Die häufigsten Pfade</translation>
    </message>
</context>
<context>
    <name>SettingsRows</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Kind of data</source>
        <translation>Datenart</translation>
    </message>
    <message>
        <source>What the file holds.</source>
        <translation>Was die Datei enthält.</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>How the records are arranged.</source>
        <translation>Wie die Datensätze angeordnet sind.</translation>
    </message>
    <message>
        <source>A rating or event per row</source>
        <translation>Bewertung oder Ereignis je Zeile</translation>
    </message>
    <message>
        <source>A user per row, in many columns</source>
        <translation>Nutzer je Zeile, viele Spalten</translation>
    </message>
    <message>
        <source>A sequence per line</source>
        <translation>Sequenz je Zeile</translation>
    </message>
    <message>
        <source>User column</source>
        <translation>Nutzerspalte</translation>
    </message>
    <message>
        <source>The column that names the user or visitor, by name or by number from 1.</source>
        <translation>Die Spalte mit dem Nutzer oder Besucher, als Name oder Nummer ab 1.</translation>
    </message>
    <message>
        <source>Item column</source>
        <translation>Objektspalte</translation>
    </message>
    <message>
        <source>The column that names the item, page or event.</source>
        <translation>Die Spalte mit dem Objekt, der Seite oder dem Ereignis.</translation>
    </message>
    <message>
        <source>Rating column</source>
        <translation>Bewertungsspalte</translation>
    </message>
    <message>
        <source>The column that holds the rating.</source>
        <translation>Die Spalte mit der Bewertung.</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Zeitspalte</translation>
    </message>
    <message>
        <source>The column that holds the time or the order; none keeps the order of the file.</source>
        <translation>Die Spalte mit der Zeit oder Reihenfolge; none behält die Reihenfolge der Datei.</translation>
    </message>
    <message>
        <source>Session column</source>
        <translation>Sitzungsspalte</translation>
    </message>
    <message>
        <source>The column that names the session; with none, sessions are cut at pauses.</source>
        <translation>Die Spalte mit der Sitzung; bei none werden Sitzungen an Pausen getrennt.</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>Textspalte</translation>
    </message>
    <message>
        <source>The column that holds each document&apos;s text.</source>
        <translation>Die Spalte mit dem Text jedes Dokuments.</translation>
    </message>
    <message>
        <source>Id column</source>
        <translation>ID-Spalte</translation>
    </message>
    <message>
        <source>The column that names the rows of a table or a wide file; none numbers them.</source>
        <translation>Die Spalte, die die Zeilen einer Tabelle oder breiten Datei benennt; none nummeriert sie.</translation>
    </message>
    <message>
        <source>Value columns</source>
        <translation>Wertespalten</translation>
    </message>
    <message>
        <source>The value columns of a table or a wide file, as FIRST:LAST, or as several columns and ranges between commas.</source>
        <translation>Die Wertespalten einer Tabelle oder breiten Datei, als ERSTE:LETZTE oder als mehrere Spalten und Bereiche mit Kommas.</translation>
    </message>
    <message>
        <source>Ignored columns</source>
        <translation>Ignorierte Spalten</translation>
    </message>
    <message>
        <source>Columns that are not read at all, between commas.</source>
        <translation>Spalten, die gar nicht gelesen werden, mit Kommas getrennt.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Whether the first row names the columns.</source>
        <translation>Ob die erste Zeile die Spalten benennt.</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>What separates the columns: the characters themselves, tab or space.</source>
        <translation>Was die Spalten trennt: die Zeichen selbst, tab oder space.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>The mark before the fraction of a number.</source>
        <translation>Das Zeichen vor den Nachkommastellen.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The text encoding, if it is not UTF-8, such as latin1.</source>
        <translation>Die Textkodierung, falls nicht UTF-8, etwa latin1.</translation>
    </message>
    <message>
        <source>Missing value</source>
        <translation>Fehlender Wert</translation>
    </message>
    <message>
        <source>A value that stands for a gap, such as 0 or 99; none takes every value as it is.</source>
        <translation>Ein Wert, der für eine Lücke steht, etwa 0 oder 99; none nimmt jeden Wert, wie er ist.</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsfolge</translation>
    </message>
    <message>
        <source>How to read a date such as 03/04/2024.</source>
        <translation>Wie ein Datum wie 03/04/2024 gelesen wird.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language whose word endings are removed, such as german; or none.</source>
        <translation>Die Sprache, deren Wortendungen entfernt werden, etwa german; oder none.</translation>
    </message>
    <message>
        <source>Session gap</source>
        <translation>Sitzungspause</translation>
    </message>
    <message>
        <source>A longer pause starts a new sequence; none keeps one sequence per visitor.</source>
        <translation>Eine längere Pause beginnt eine neue Sequenz; none belässt eine Sequenz je Besucher.</translation>
    </message>
    <message>
        <source>Minimum length</source>
        <translation>Mindestlänge</translation>
    </message>
    <message>
        <source>Leaves out sequences with fewer events.</source>
        <translation>Lässt Sequenzen mit weniger Ereignissen aus.</translation>
    </message>
    <message>
        <source>Collapse repeats</source>
        <translation>Ohne Wiederholungen</translation>
    </message>
    <message>
        <source>Counts a run of the same event as one.</source>
        <translation>Zählt eine Folge gleicher Ereignisse als eines.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Leaves out whatever happened before this time.</source>
        <translation>Lässt alles vor diesem Zeitpunkt aus.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Leaves out whatever happened at this time or later.</source>
        <translation>Lässt alles ab diesem Zeitpunkt aus.</translation>
    </message>
    <message>
        <source>Log filters</source>
        <translation>Protokollfilter</translation>
    </message>
    <message>
        <source>Drop assets</source>
        <translation>Ohne Ressourcen</translation>
    </message>
    <message>
        <source>Leaves out requests for images, scripts, styles and fonts.</source>
        <translation>Lässt Anfragen nach Bildern, Skripten, Stilen und Schriften aus.</translation>
    </message>
    <message>
        <source>Drop failed requests</source>
        <translation>Ohne Fehlanfragen</translation>
    </message>
    <message>
        <source>Leaves out requests that were answered with an error.</source>
        <translation>Lässt Anfragen aus, die mit einem Fehler beantwortet wurden.</translation>
    </message>
    <message>
        <source>Drop robots</source>
        <translation>Ohne Bots</translation>
    </message>
    <message>
        <source>Leaves out visitors that say they are robots.</source>
        <translation>Lässt Besucher aus, die sich als Bots ausweisen.</translation>
    </message>
    <message>
        <source>Strip queries</source>
        <translation>Ohne Parameter</translation>
    </message>
    <message>
        <source>Path depth</source>
        <translation>Pfadtiefe</translation>
    </message>
    <message>
        <source>Groups addresses by this many leading folders; 0 keeps them whole.</source>
        <translation>Gruppiert Adressen nach so vielen führenden Ordnern; 0 lässt sie ganz.</translation>
    </message>
    <message>
        <source>Page patterns</source>
        <translation>Seitenmuster</translation>
    </message>
    <message>
        <source>Groups addresses by WILDCARD or WILDCARD=NAME. The first pattern that matches names the page.</source>
        <translation>Gruppiert Adressen nach MUSTER oder MUSTER=NAME. Das erste passende Muster benennt die Seite.</translation>
    </message>
    <message>
        <source>Group items by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>An item attribute or a column whose values replace the items.</source>
        <translation>Ein Objektattribut oder eine Spalte, deren Werte die Objekte ersetzen.</translation>
    </message>
    <message>
        <source>User labels</source>
        <translation>Nutzernamen</translation>
    </message>
    <message>
        <source>A table of names and attributes, joined to the users or rows by id.</source>
        <translation>Eine Tabelle mit Namen und Attributen, den Nutzern oder Zeilen über die ID zugeordnet.</translation>
    </message>
    <message>
        <source>Item labels</source>
        <translation>Objektnamen</translation>
    </message>
    <message>
        <source>A table of titles and attributes, joined to the items by id.</source>
        <translation>Eine Tabelle mit Titeln und Attributen, den Objekten über die ID zugeordnet.</translation>
    </message>
    <message>
        <source>Variances</source>
        <translation>Varianzen</translation>
    </message>
    <message>
        <source>A second table of the same shape that says how uncertain each value is.</source>
        <translation>Eine zweite Tabelle gleicher Form, die angibt, wie unsicher jeder Wert ist.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>A set of values for all the other settings: the most accurate ones, or those of the papers.</source>
        <translation>Werte für alle anderen Einstellungen: die genauesten oder die der Artikel.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Wie im Artikel</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same result; another one shows how much is chance.</source>
        <translation>Derselbe Startwert ergibt dasselbe Ergebnis; ein anderer zeigt, wie viel Zufall ist.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>How many processor cores to use. The result does not depend on it.</source>
        <translation>Wie viele Prozessorkerne verwendet werden. Das Ergebnis hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>Holdout share</source>
        <translation>Testanteil</translation>
    </message>
    <message>
        <source>The share of the data that is kept out of training, to measure quality on.</source>
        <translation>Der Anteil der Daten, der vom Training zurückgehalten wird, um die Qualität zu messen.</translation>
    </message>
    <message>
        <source>Held-out data</source>
        <translation>Testdaten</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>The latest</source>
        <translation>Die neuesten</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>Testdatei</translation>
    </message>
    <message>
        <source>A second file to measure quality on, in place of a holdout.</source>
        <translation>Eine zweite Datei zum Messen der Qualität, statt eines Testanteils.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>How many numbers describe a taste. Automatic tries several, and keeps what predicts best.</source>
        <translation>Wie viele Zahlen eine Vorliebe beschreiben. „Automatisch“ probiert mehrere und behält, was am besten vorhersagt.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>How many passes over the ratings the factors get.</source>
        <translation>Wie viele Durchgänge über die Bewertungen die Faktoren bekommen.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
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
        <translation>Gew. PSOM</translation>
    </message>
    <message>
        <source>Map size</source>
        <translation>Kartengröße</translation>
    </message>
    <message>
        <source>The rows and columns of neurons. A larger map shows more detail, with fewer members per neuron.</source>
        <translation>Die Zeilen und Spalten der Neuronen. Eine größere Karte zeigt mehr Details, mit weniger Mitgliedern je Neuron.</translation>
    </message>
    <message>
        <source>User map size</source>
        <translation>Nutzerkarte</translation>
    </message>
    <message>
        <source>The size of the user map alone.</source>
        <translation>Die Größe nur der Nutzerkarte.</translation>
    </message>
    <message>
        <source>Item map size</source>
        <translation>Objektkarte</translation>
    </message>
    <message>
        <source>The size of the item map alone.</source>
        <translation>Die Größe nur der Objektkarte.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>The shape of the neurons, which gives each four or six neighbours.</source>
        <translation>Die Form der Neuronen, die jedem vier oder sechs Nachbarn gibt.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Which edges of the map meet: none, left and right, or both pairs.</source>
        <translation>Welche Ränder der Karte sich berühren: keine, links und rechts oder beide Paare.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Online moves the neurons after every row, batch after every epoch. Weighted PSOM always trains in batch.</source>
        <translation>Online bewegt die Neuronen nach jeder Zeile, Batch nach jeder Epoche. Gewichtete PSOM trainiert immer im Batch.</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>How many passes over the rows the maps get.</source>
        <translation>Wie viele Durchgänge über die Zeilen die Karten bekommen.</translation>
    </message>
    <message>
        <source>Neighbourhood</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>How a row&apos;s pull fades with the distance from its neuron: smoothly, or all at once.</source>
        <translation>Wie der Zug einer Zeile mit dem Abstand von ihrem Neuron nachlässt: gleitend oder auf einmal.</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Blase</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far a row&apos;s pull reaches in the first and the last epoch, in neurons. A larger end gives a smoother map.</source>
        <translation>Wie weit der Zug einer Zeile in der ersten und letzten Epoche reicht, in Neuronen. Ein größerer Endwert ergibt eine glattere Karte.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>How far a neuron moves towards a row at the start of online training.</source>
        <translation>Wie weit sich ein Neuron zu Beginn des Online-Trainings auf eine Zeile zubewegt.</translation>
    </message>
    <message>
        <source>Prior floor</source>
        <translation>Prior-Min.</translation>
    </message>
    <message>
        <source>Keeps a neuron&apos;s spread above this share of its start, so that PSOM does not freeze early.</source>
        <translation>Hält die Streuung eines Neurons über diesem Anteil ihres Anfangswerts, damit PSOM nicht früh erstarrt.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>GTM</source>
        <translation>GTM</translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Constrained mixture</source>
        <translation>Beschränkte Mischung</translation>
    </message>
    <message>
        <source>Simplicial mixture</source>
        <translation>Simpliziale Mischung</translation>
    </message>
    <message>
        <source>Global chain</source>
        <translation>Globale Kette</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Aspekte</translation>
    </message>
    <message>
        <source>How many basic behaviours or topics the map blends. A baseline takes a plain number.</source>
        <translation>Wie viele Grundverhalten oder Themen die Karte mischt. Ein Vergleichsmodell nimmt eine einfache Zahl.</translation>
    </message>
    <message>
        <source>The rows and columns of places on the map.</source>
        <translation>Die Zeilen und Spalten der Stellen auf der Karte.</translation>
    </message>
    <message>
        <source>The shape of the map. A hub puts common behaviour in the centre.</source>
        <translation>Die Form der Karte. Ein Stern legt häufiges Verhalten in die Mitte.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>How many passes over the data the model gets.</source>
        <translation>Wie viele Durchgänge über die Daten das Modell bekommt.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Whether each step depends on the one before it. Data without an order always gets 0.</source>
        <translation>Ob jeder Schritt vom vorigen abhängt. Daten ohne Reihenfolge bekommen immer 0.</translation>
    </message>
    <message>
        <source>Order is ignored</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Depends on the last step</source>
        <translation>Beachten</translation>
    </message>
    <message>
        <source>End state</source>
        <translation>Endzustand</translation>
    </message>
    <message>
        <source>Also models where sequences end, which gives exit rates.</source>
        <translation>Modelliert auch, wo Sequenzen enden; das ergibt Ausstiegsraten.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>How strongly every aspect is pulled towards the average behaviour, as a multiple of the usual strength.</source>
        <translation>Wie stark jeder Aspekt zum mittleren Verhalten gezogen wird, als Vielfaches der üblichen Stärke.</translation>
    </message>
    <message>
        <source>Most symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Beyond this many pages or words, the rarest are pooled.</source>
        <translation>Bei mehr Seiten oder Wörtern werden die seltensten zusammengefasst.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>Faktoren</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>In an access log, ignores the part of an address after the question mark.</source>
        <translation>Ignoriert in einem Zugriffsprotokoll den Teil einer Adresse nach dem Fragezeichen.</translation>
    </message>
    <message>
        <source>Plays or purchases</source>
        <translation>Wiedergaben oder Käufe</translation>
    </message>
    <message>
        <source>Amount column</source>
        <translation>Mengenspalte</translation>
    </message>
    <message>
        <source>The column that holds the plays, hours or quantity; with none, each row counts once.</source>
        <translation>Die Spalte mit den Wiedergaben, Stunden oder Stückzahlen; bei none zählt jede Zeile einmal.</translation>
    </message>
    <message>
        <source>Type column</source>
        <translation>Ereignisart-Spalte</translation>
    </message>
    <message>
        <source>The column that says what happened to the item, such as view, cart or purchase.</source>
        <translation>Die Spalte, die sagt, was mit dem Objekt geschah, etwa Ansicht, Warenkorb oder Kauf.</translation>
    </message>
    <message>
        <source>Category columns</source>
        <translation>Kategoriespalten</translation>
    </message>
    <message>
        <source>Columns whose numbers stand for categories, between commas.</source>
        <translation>Spalten, deren Zahlen für Kategorien stehen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>Blatt oder Tabelle</translation>
    </message>
    <message>
        <source>The sheet of a spreadsheet, or the table of a database.</source>
        <translation>Das Blatt einer Arbeitsmappe oder die Tabelle einer Datenbank.</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>A server to read in place of a file: postgresql://USER@HOST/NAME or odbc:SOURCE, without a password.</source>
        <translation>Ein Server, der statt einer Datei gelesen wird: postgresql://NUTZER@HOST/NAME oder odbc:QUELLE, ohne Passwort.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>The SQL query that gives the rows of a database.</source>
        <translation>Die SQL-Abfrage, die die Zeilen einer Datenbank liefert.</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Geordnet</translation>
    </message>
    <message>
        <source>Whether the order of events means anything; off reads baskets.</source>
        <translation>Ob die Reihenfolge der Ereignisse etwas bedeutet; off liest Warenkörbe.</translation>
    </message>
    <message>
        <source>Switches the next five filters of an access log together.</source>
        <translation>Schaltet die nächsten fünf Filter eines Zugriffsprotokolls gemeinsam.</translation>
    </message>
    <message>
        <source>Drop redirects</source>
        <translation>Ohne Weiterleitungen</translation>
    </message>
    <message>
        <source>Leaves out redirects and requests for a part of a file.</source>
        <translation>Lässt Weiterleitungen und Anfragen nach einem Teil einer Datei aus.</translation>
    </message>
    <message>
        <source>Whether the held-out data is drawn at random, is the latest of all, or is each user&apos;s latest.</source>
        <translation>Ob die zurückgehaltenen Daten zufällig gezogen werden, die neuesten insgesamt oder die neuesten jedes Nutzers sind.</translation>
    </message>
    <message>
        <source>Each user&apos;s latest</source>
        <translation>Neueste je Nutzer</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The page or type of event that counts as a conversion. A visit is then mapped by what came before it.</source>
        <translation>Die Seite oder Ereignisart, die als Konversion zählt. Ein Besuch wird dann nach dem kartiert, was davor geschah.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Maps each visit by only so many of its first events, to see what they foretell. 0 takes all.</source>
        <translation>Kartiert jeden Besuch nur nach so vielen seiner ersten Ereignisse, um zu sehen, was sie ankündigen. 0 nimmt alle.</translation>
    </message>
    <message>
        <source>Ranker</source>
        <translation>Rangmodell</translation>
    </message>
    <message>
        <source>Trains and scores the model behind recommendations. Without it, that is trained whenever they are asked for.</source>
        <translation>Trainiert und misst das Modell hinter den Empfehlungen. Sonst wird es jedes Mal trainiert, wenn sie angefordert werden.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>How many segments a guided map gets. Automatic takes the number that repeats best.</source>
        <translation>Wie viele Segmente eine geführte Karte erhält. Automatisch nimmt die Anzahl, die sich am besten wiederholt.</translation>
    </message>
    <message>
        <source>Segment by</source>
        <translation>Segmente nach</translation>
    </message>
    <message>
        <source>Whether segments follow what people rate, how they rate it, or both. Automatic weighs each by how well it repeats.</source>
        <translation>Ob Segmente dem folgen, was Menschen bewerten, wie sie es bewerten, oder beidem. Automatisch gewichtet beides danach, wie gut es sich wiederholt.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Opinions</source>
        <translation>Meinungen</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Standard gives every column the same weight, whatever its unit. Cosine compares the rows&apos; directions, as suits embeddings.</source>
        <translation>Standard gibt jeder Spalte dasselbe Gewicht, unabhängig von ihrer Einheit. Kosinus vergleicht die Richtungen der Zeilen, passend für Embeddings.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Guided lays the map out around segments that repeat. SOM treats all data as exact. PSOM lets uncertain data pull less. Weighted PSOM also matches by what is certain.</source>
        <translation>Geführt legt die Karte um Segmente an, die sich wiederholen. SOM behandelt alle Daten als exakt. PSOM lässt unsichere Daten schwächer ziehen. Gewichtete PSOM ordnet zudem nach dem zu, was sicher ist.</translation>
    </message>
    <message>
        <source>Guided</source>
        <translation>Geführt</translation>
    </message>
    <message>
        <source>Guided lays a GTM out around segments that repeat. The plain GTM gives a map too; the others are baselines.</source>
        <translation>Geführt legt eine GTM um Segmente an, die sich wiederholen. Auch die einfache GTM ergibt eine Karte; die anderen sind Vergleichsmodelle.</translation>
    </message>
</context>
<context>
    <name>StoredText</name>
    <message>
        <source>Rare symbols pooled as (other): %L1, with %L2% of the events.</source>
        <translation>Seltene Symbole, zu (other) zusammengefasst: %L1, mit %L2% der Ereignisse.</translation>
    </message>
    <message>
        <source>Fewer than four users or items cannot be mapped, so there are no maps.</source>
        <translation>Weniger als vier Nutzer oder Objekte lassen sich nicht kartieren, daher gibt es keine Karten.</translation>
    </message>
    <message>
        <source>Columns left out because they do not vary: %1.</source>
        <translation>Ausgelassene Spalten, die nicht variieren: %1.</translation>
    </message>
    <message>
        <source>Values so far from the rest that the map sees them as merely extreme: %L1, such as %2 in column %3 of row %4.</source>
        <translation>Werte, die so weit von den übrigen liegen, dass die Karte sie nur als extrem ansieht: %L1, etwa %2 in Spalte %3 von Zeile %4.</translation>
    </message>
    <message>
        <source>Rows left off the map because they have no value: %L1.</source>
        <translation>Zeilen ohne Wert, die auf der Karte fehlen: %L1.</translation>
    </message>
    <message>
        <source>Test ratings whose user or item is not in the data: %L1 of %L2.</source>
        <translation>Testbewertungen, deren Nutzer oder Artikel nicht in den Daten vorkommt: %L1 von %L2.</translation>
    </message>
    <message>
        <source>There is too little data to hold any out, so quality is not measured.</source>
        <translation>Es gibt zu wenige Daten, um welche zurückzuhalten; die Qualität wird daher nicht gemessen.</translation>
    </message>
</context>
<context>
    <name>hazemap::CardView</name>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>hazemap::CurvesPanel</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Component of the spread curve</source>
        <translation>Komponente der Streuungskurve</translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation>Iteration %1</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Epoche %1</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>Iteration %1 von %2</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>Epoche %1 von %2</translation>
    </message>
    <message>
        <source>All components</source>
        <translation>Alle Komponenten</translation>
    </message>
</context>
<context>
    <name>hazemap::Document</name>
    <message>
        <source>Change the number of regions</source>
        <translation>Zahl der Regionen ändern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
</context>
<context>
    <name>hazemap::ExperimentsForm</name>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Map sizes</source>
        <translation>Kartengrößen</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Aspekte</translation>
    </message>
    <message>
        <source>A list such as 10x10, 20x20.</source>
        <translation>Eine Liste wie 10x10, 20x20.</translation>
    </message>
    <message>
        <source>Training sizes</source>
        <translation>Trainingsgrößen</translation>
    </message>
    <message>
        <source>How many ratings or rows to train on, as in 1000, 10000. The test data stays the same.</source>
        <translation>Mit wie vielen Bewertungen oder Zeilen trainiert wird, etwa 1000, 10000. Die Testdaten bleiben gleich.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>How often to repeat everything, to see how much is chance.</source>
        <translation>Wie oft alles wiederholt wird, um zu sehen, wie viel Zufall ist.</translation>
    </message>
    <message>
        <source>As in the settings</source>
        <translation>Wie eingestellt</translation>
    </message>
    <message>
        <source>All the data</source>
        <translation>Alle Daten</translation>
    </message>
</context>
<context>
    <name>hazemap::ExperimentsModel</name>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Aspekte</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert mit</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
</context>
<context>
    <name>hazemap::ExperimentsView</name>
    <message>
        <source>Experiments on %1</source>
        <translation>Experimente mit %1</translation>
    </message>
    <message>
        <source>READY-MADE</source>
        <translation>VORGEFERTIGT</translation>
    </message>
    <message>
        <source>SOM against PSOM at five sizes. On MovieLens 100k, the published values stand beside yours.</source>
        <translation>SOM gegen PSOM in fünf Größen. Bei MovieLens 100k stehen die veröffentlichten Werte neben Ihren.</translation>
    </message>
    <message>
        <source>YOUR OWN</source>
        <translation>EIGENE</translation>
    </message>
    <message>
        <source>Trains every combination, with the project&apos;s other settings.</source>
        <translation>Trainiert jede Kombination mit den übrigen Einstellungen des Projekts.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Choose what to compare, and press Run. Each run is scored on data that it did not train on.</source>
        <translation>Wählen Sie, was verglichen wird, und drücken Sie „Starten“. Jeder Lauf wird an Daten gemessen, mit denen er nicht trainiert wurde.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Runs finished: %L1 of %L2</source>
        <translation>Fertige Läufe: %L1 von %L2</translation>
    </message>
    <message>
        <source>The paper&apos;s table and figures</source>
        <translation>Ergebnisse des Artikels</translation>
    </message>
    <message>
        <source>The slides&apos; comparisons</source>
        <translation>Vergleiche der Folien</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Export runs…</source>
        <translation>Läufe exportieren…</translation>
    </message>
    <message>
        <source>The GTM against the mixtures, by size and by the amount of data.</source>
        <translation>Die GTM gegen die Mischungen, nach Größe und Datenmenge.</translation>
    </message>
</context>
<context>
    <name>hazemap::ExportCommands</name>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Abbildung…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Learning &amp;curves…</source>
        <translation>&amp;Lernkurven…</translation>
    </message>
    <message>
        <source>Export all &amp;members with their regions…</source>
        <translation>Alle &amp;Mitglieder mit Regionen exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;selection…</source>
        <translation>Aus&amp;wahl exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>&amp;Copy figure</source>
        <translation>Abbildung &amp;kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy as command &amp;line</source>
        <translation>Als &amp;Befehlszeile kopieren</translation>
    </message>
    <message>
        <source>Re&amp;gions…</source>
        <translation>&amp;Regionen…</translation>
    </message>
    <message>
        <source>&amp;Neurons…</source>
        <translation>&amp;Neuronen…</translation>
    </message>
    <message>
        <source>F&amp;actors…</source>
        <translation>&amp;Faktoren…</translation>
    </message>
    <message>
        <source>Rec&amp;ommendations…</source>
        <translation>&amp;Empfehlungen…</translation>
    </message>
    <message>
        <source>As&amp;pects…</source>
        <translation>As&amp;pekte…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Verlauf…</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Com&amp;parison…</source>
        <translation>Ver&amp;gleich…</translation>
    </message>
</context>
<context>
    <name>hazemap::ExportDialog</name>
    <message>
        <source>Export figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG vector image</source>
        <translation>SVG-Vektorgrafik</translation>
    </message>
    <message>
        <source>PDF vector page</source>
        <translation>PDF-Vektorseite</translation>
    </message>
    <message>
        <source>CSV of the numbers</source>
        <translation>Zahlen als CSV</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>hazemap::Exporter</name>
    <message>
        <source>Export table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
</context>
<context>
    <name>hazemap::FigureView</name>
    <message>
        <source>&amp;Copy this view</source>
        <translation>Ansicht &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Export this view…</source>
        <translation>Ansicht &amp;exportieren…</translation>
    </message>
</context>
<context>
    <name>hazemap::FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>&amp;Import with options…</source>
        <translation>Mit Optionen &amp;importieren…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Accept these terms and download?</source>
        <translation>Bedingungen annehmen und herunterladen?</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>Preparing the example</source>
        <translation>Beispiel wird vorbereitet</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Save the project “%1” first?</source>
        <translation>Das Projekt „%1“ zuerst speichern?</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>&amp;Update with new data…</source>
        <translation>Mit neuen Daten &amp;aktualisieren…</translation>
    </message>
    <message>
        <source>Update with new data</source>
        <translation>Mit neuen Daten aktualisieren</translation>
    </message>
    <message>
        <source>hazemap ended with unsaved work on “%1”. Open it?</source>
        <translation>hazemap wurde mit ungespeicherter Arbeit an „%1“ beendet. Jetzt öffnen?</translation>
    </message>
    <message>
        <source>%1 has been changed elsewhere since it was opened here. Save a copy under another name? No replaces those changes.</source>
        <translation>%1 wurde seit dem Öffnen an anderer Stelle geändert. Eine Kopie unter anderem Namen speichern? „Nein“ überschreibt jene Änderungen.</translation>
    </message>
</context>
<context>
    <name>hazemap::FilterBar</name>
    <message>
        <source>Add a filter</source>
        <translation>Filter hinzufügen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Steps of the funnel</source>
        <translation>Schritte des Trichters</translation>
    </message>
    <message>
        <source>Steps between commas; empty for those that lead to the goal</source>
        <translation>Schritte durch Kommas getrennt; leer für die, die zum Ziel führen</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Change the funnel</source>
        <translation>Trichter ändern</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Besucher</translation>
    </message>
    <message>
        <source>Remove a filter</source>
        <translation>Filter entfernen</translation>
    </message>
</context>
<context>
    <name>hazemap::FilterCommands</name>
    <message>
        <source>Map &amp;only these</source>
        <translation>Nur d&amp;iese kartieren</translation>
    </message>
    <message>
        <source>Map the &amp;visitors</source>
        <translation>Besuc&amp;her kartieren</translation>
    </message>
    <message>
        <source>Visitors: %1</source>
        <translation>Besucher: %1</translation>
    </message>
    <message>
        <source>S&amp;ub-maps…</source>
        <translation>Teil&amp;karten…</translation>
    </message>
    <message>
        <source>Preparing the sub-map</source>
        <translation>Teilkarte wird vorbereitet</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Besucher</translation>
    </message>
    <message>
        <source>Remove this sub-map with the names that you gave?</source>
        <translation>Diese Teilkarte samt den von Ihnen vergebenen Namen entfernen?</translation>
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
        <translation>Klicken Sie auf eine Zeile, um nur diese zu behalten.</translation>
    </message>
</context>
<context>
    <name>hazemap::ImportDialog</name>
    <message>
        <source>No, it is a real value</source>
        <translation>Nein, ein echter Wert</translation>
    </message>
    <message>
        <source>Yes, %1 is missing</source>
        <translation>Ja, %1 heißt „fehlt“</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>As it will load</source>
        <translation>Nach dem Laden</translation>
    </message>
    <message>
        <source>Copy as command line</source>
        <translation>Als Befehlszeile kopieren</translation>
    </message>
    <message>
        <source>Copies the command that reads a file this way, so that the next one takes no clicks.</source>
        <translation>Kopiert den Befehl, der eine Datei so liest, damit die nächste keine Klicks braucht.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Einlesen stoppen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>Das Einlesen wurde gestoppt.</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Gelesen als: %1</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Noch nicht gelesen</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Takes the users for the items, and the items for the users.</source>
        <translation>Nimmt die Nutzer als Objekte und die Objekte als Nutzer.</translation>
    </message>
    <message>
        <source>Map users by items</source>
        <translation>Nutzer nach Objekten kartieren</translation>
    </message>
    <message>
        <source>Reads who chose what, without stars or order.</source>
        <translation>Liest, wer was gewählt hat, ohne Sterne oder Reihenfolge.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
</context>
<context>
    <name>hazemap::ImportForm</name>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Bar |</source>
        <translation>Strich |</translation>
    </message>
    <message>
        <source>Two colons ::</source>
        <translation>Zwei Doppelpunkte ::</translation>
    </message>
    <message>
        <source>Colon :</source>
        <translation>Doppelpunkt :</translation>
    </message>
    <message>
        <source>Arrow &gt;</source>
        <translation>Pfeil &gt;</translation>
    </message>
    <message>
        <source>UTF-8</source>
        <translation>UTF-8</translation>
    </message>
    <message>
        <source>Western (Windows)</source>
        <translation>Westlich (Windows)</translation>
    </message>
    <message>
        <source>Western (Latin-1)</source>
        <translation>Westlich (Latin-1)</translation>
    </message>
    <message>
        <source>UTF-16</source>
        <translation>UTF-16</translation>
    </message>
    <message>
        <source>Western (Mac)</source>
        <translation>Westlich (Mac)</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinf.)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (trad.)</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>WHAT TO KEEP</source>
        <translation>WAS BLEIBT</translation>
    </message>
    <message>
        <source>PAGES</source>
        <translation>SEITEN</translation>
    </message>
    <message>
        <source>Whole address</source>
        <translation>Ganze Adresse</translation>
    </message>
    <message>
        <source>First folder</source>
        <translation>Erster Ordner</translation>
    </message>
    <message>
        <source>Two folders</source>
        <translation>Zwei Ordner</translation>
    </message>
    <message>
        <source>Three folders</source>
        <translation>Drei Ordner</translation>
    </message>
    <message>
        <source>Four folders</source>
        <translation>Vier Ordner</translation>
    </message>
    <message>
        <source>OTHER FILES</source>
        <translation>WEITERE DATEIEN</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>/blog/*=Blog</source>
        <translation>/blog/*=Blog</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No, baskets</source>
        <translation>Nein, Warenkörbe</translation>
    </message>
</context>
<context>
    <name>hazemap::ImportOutcome</name>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>RATINGS PER USER</source>
        <translation>BEWERTUNGEN JE NUTZER</translation>
    </message>
    <message>
        <source>MOST RATED</source>
        <translation>AM MEISTEN BEWERTET</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>SEQUENCES BY LENGTH</source>
        <translation>SEQUENZEN NACH LÄNGE</translation>
    </message>
    <message>
        <source>COMMONEST PAGES</source>
        <translation>HÄUFIGSTE SEITEN</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>%1 documents with %2 distinct words</source>
        <translation>%1 Dokumente mit %2 verschiedenen Wörtern</translation>
    </message>
    <message>
        <source>DISTINCT WORDS PER DOCUMENT</source>
        <translation>WORTSCHATZ JE DOKUMENT</translation>
    </message>
    <message>
        <source>IN MOST DOCUMENTS</source>
        <translation>IN DEN MEISTEN DOKUMENTEN</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1 rows of %2 numbers</source>
        <translation>%1 Zeilen mit %2 Zahlen</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>%1 rows read, %2 kept, %3 skipped.</source>
        <translation>%1 Zeilen gelesen, %2 behalten, %3 übersprungen.</translation>
    </message>
    <message>
        <source>Replaced by a later rating: %1.</source>
        <translation>Durch eine spätere Bewertung ersetzt: %1.</translation>
    </message>
    <message>
        <source>%1 ratings, %2 users, %3 items</source>
        <translation>%1 Bewertungen, %2 Nutzer, %3 Objekte</translation>
    </message>
    <message>
        <source>%1 sequences, %2 events, %3 symbols</source>
        <translation>%1 Sequenzen, %2 Ereignisse, %3 Symbole</translation>
    </message>
    <message>
        <source>%1 (from line %2)</source>
        <translation>%1 (ab Zeile %2)</translation>
    </message>
    <message>
        <source>%1 choices, %2 users, %3 items</source>
        <translation>%1 Entscheidungen, %2 Nutzer, %3 Objekte</translation>
    </message>
    <message>
        <source>ITEMS PER USER</source>
        <translation>OBJEKTE JE NUTZER</translation>
    </message>
    <message>
        <source>MOST CHOSEN</source>
        <translation>AM HÄUFIGSTEN GEWÄHLT</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objekte</translation>
    </message>
</context>
<context>
    <name>hazemap::ImportTable</name>
    <message>
        <source>This row has the wrong shape, and is skipped.</source>
        <translation>Diese Zeile hat die falsche Form und wird übersprungen.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Event type</source>
        <translation>Ereignisart</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
</context>
<context>
    <name>hazemap::Inspector</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
</context>
<context>
    <name>hazemap::Job</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
</context>
<context>
    <name>hazemap::ListingView</name>
    <message>
        <source>Sort by %1</source>
        <translation>Nach %1 sortieren</translation>
    </message>
</context>
<context>
    <name>hazemap::MainWindow</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Select a cell and list its members</source>
        <translation>Zelle auswählen und ihre Mitglieder auflisten</translation>
    </message>
    <message>
        <source>Ctrl-click</source>
        <translation>Strg-Klick</translation>
    </message>
    <message>
        <source>Add a cell to the selection, or remove it</source>
        <translation>Zelle zur Auswahl hinzufügen oder daraus entfernen</translation>
    </message>
    <message>
        <source>Select the whole region</source>
        <translation>Ganze Region auswählen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Lasso cells; when zoomed in, pan (Shift lassoes)</source>
        <translation>Zellen einkreisen; vergrößert: verschieben (Umschalt kreist ein)</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom; more labels appear as there is room</source>
        <translation>Zoomen; mit mehr Platz erscheinen mehr Beschriftungen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the selection; with Shift, extend it</source>
        <translation>Auswahl bewegen; mit Umschalt erweitern</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back, or clear the selection</source>
        <translation>Zurückgehen oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Copy or export one view</source>
        <translation>Eine Ansicht kopieren oder exportieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Go &amp;back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole map</source>
        <translation>Gan&amp;ze Karte</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>&amp;Regionen</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>&amp;Beschriftungen</translation>
    </message>
    <message>
        <source>Rows as &amp;points</source>
        <translation>Zeilen als &amp;Punkte</translation>
    </message>
    <message>
        <source>Lin&amp;k the user and item maps</source>
        <translation>Nutzer- und Objektkarte &amp;verknüpfen</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Using the maps</source>
        <translation>Karten &amp;bedienen</translation>
    </message>
    <message>
        <source>Using the maps</source>
        <translation>Karten bedienen</translation>
    </message>
    <message>
        <source>&amp;About hazemap</source>
        <translation>Über &amp;hazemap</translation>
    </message>
    <message>
        <source>About hazemap</source>
        <translation>Über hazemap</translation>
    </message>
    <message>
        <source>&lt;h3&gt;hazemap %1&lt;/h3&gt;&lt;p&gt;Maps of your users, from their ratings or their clicks.&lt;/p&gt;&lt;p&gt;It implements the probabilistic self-organizing map of Sovilj, Raiko and Oja, and Kabán&apos;s generative topographic mapping for sparse sequences.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;hazemap %1&lt;/h3&gt;&lt;p&gt;Karten Ihrer Nutzer, aus ihren Bewertungen oder Klicks.&lt;/p&gt;&lt;p&gt;Es implementiert die probabilistische selbstorganisierende Karte von Sovilj, Raiko und Oja sowie Kabáns generative topografische Abbildung für dünn besetzte Sequenzen.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU GPL, Version 3 oder später. Die deutschen Texte sind maschinell übersetzt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Show or hide the panel “%1” (%2)</source>
        <translation>Bereich „%1“ ein- oder ausblenden (%2)</translation>
    </message>
    <message>
        <source>Double-click, Enter</source>
        <translation>Doppelklick, Eingabe</translation>
    </message>
    <message>
        <source>Re&amp;set the panels</source>
        <translation>Bereiche zurü&amp;cksetzen</translation>
    </message>
</context>
<context>
    <name>hazemap::MapBoard</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>There is no map yet. Check the settings, then press Train.</source>
        <translation>Es gibt noch keine Karte. Prüfen Sie die Einstellungen und drücken Sie „Trainieren“.</translation>
    </message>
</context>
<context>
    <name>hazemap::MapView</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Members: %1</source>
        <translation>Mitglieder: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Region: %1</source>
        <translation>Region: %1</translation>
    </message>
</context>
<context>
    <name>hazemap::ModelCommands</name>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>One st&amp;ep</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Re&amp;name region…</source>
        <translation>Region &amp;umbenennen…</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Place another &amp;file…</source>
        <translation>Weitere &amp;Datei platzieren…</translation>
    </message>
    <message>
        <source>Compare a perio&amp;d…</source>
        <translation>&amp;Zeitraum vergleichen…</translation>
    </message>
    <message>
        <source>E&amp;xperiments…</source>
        <translation>E&amp;xperimente…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Train the other methods too, and show them side by side</source>
        <translation>Auch die anderen Methoden trainieren und nebeneinander zeigen</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Rename region</source>
        <translation>Region umbenennen</translation>
    </message>
    <message>
        <source>Name (empty for the automatic one):</source>
        <translation>Name (leer für den automatischen):</translation>
    </message>
    <message>
        <source>Place another file</source>
        <translation>Weitere Datei platzieren</translation>
    </message>
    <message>
        <source>Placing %1</source>
        <translation>%1 wird platziert</translation>
    </message>
    <message>
        <source>There is nothing to place in %1.</source>
        <translation>In %1 gibt es nichts zu platzieren.</translation>
    </message>
    <message>
        <source>Finding the first and last day</source>
        <translation>Erster und letzter Tag werden gesucht</translation>
    </message>
    <message>
        <source>Train &amp;afresh</source>
        <translation>&amp;Neu trainieren</translation>
    </message>
    <message>
        <source>&amp;Merge these regions</source>
        <translation>&amp;Diese Regionen zusammenführen</translation>
    </message>
    <message>
        <source>S&amp;plit region</source>
        <translation>Region &amp;aufteilen</translation>
    </message>
    <message>
        <source>Split region</source>
        <translation>Region aufteilen</translation>
    </message>
    <message>
        <source>Score other &amp;lists…</source>
        <translation>Andere &amp;Listen bewerten…</translation>
    </message>
    <message>
        <source>Compare &amp;with…</source>
        <translation>Vergleichen &amp;mit…</translation>
    </message>
    <message>
        <source>The names that you gave stay only with the regions that keep most of their members. Train anyway?</source>
        <translation>Die von Ihnen vergebenen Namen bleiben nur bei den Regionen, die die meisten ihrer Mitglieder behalten. Trotzdem trainieren?</translation>
    </message>
    <message>
        <source>Merging needs cells of several regions, and splitting several cells with members.</source>
        <translation>Zum Zusammenführen sind Zellen mehrerer Regionen nötig, zum Aufteilen mehrere Zellen mit Mitgliedern.</translation>
    </message>
    <message>
        <source>Merge regions</source>
        <translation>Regionen zusammenführen</translation>
    </message>
    <message>
        <source>Lists with the columns user, rank and item</source>
        <translation>Listen mit den Spalten user, rank und item</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>the rest of the time</source>
        <translation>die übrige Zeit</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare what the filter keeps with (empty for all the others):</source>
        <translation>Was der Filter behält, vergleichen mit (leer für alle anderen):</translation>
    </message>
    <message>
        <source>all the others</source>
        <translation>alle anderen</translation>
    </message>
</context>
<context>
    <name>hazemap::OverviewControls</name>
    <message>
        <source>Number of regions</source>
        <translation>Zahl der Regionen</translation>
    </message>
    <message>
        <source>Into how many patches each map is cut.</source>
        <translation>In wie viele Flächen jede Karte geteilt wird.</translation>
    </message>
    <message>
        <source>A visit that reaches this page counts as a conversion.</source>
        <translation>Ein Besuch, der diese Seite erreicht, zählt als Konversion.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>hazemap::PeriodDialog</name>
    <message>
        <source>Compare a period</source>
        <translation>Zeitraum vergleichen</translation>
    </message>
    <message>
        <source>The map will show where these days differ from the whole data.</source>
        <translation>Die Karte zeigt, wo diese Tage von den gesamten Daten abweichen.</translation>
    </message>
    <message>
        <source>&amp;First day</source>
        <translation>&amp;Erster Tag</translation>
    </message>
    <message>
        <source>&amp;Last day</source>
        <translation>&amp;Letzter Tag</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>hazemap::ProjectPanel</name>
    <message>
        <source>MODEL</source>
        <translation>MODELL</translation>
    </message>
    <message>
        <source>QUALITY</source>
        <translation>QUALITÄT</translation>
    </message>
    <message>
        <source>Synthetic data, made up for this example.</source>
        <translation>Synthetische Daten, für dieses Beispiel erfunden.</translation>
    </message>
    <message>
        <source>Measured when training ends.</source>
        <translation>Wird nach dem Training gemessen.</translation>
    </message>
    <message>
        <source>Rows skipped: %1</source>
        <translation>Zeilen übersprungen: %1</translation>
    </message>
    <message>
        <source>Notes on reading</source>
        <translation>Hinweise zum Einlesen</translation>
    </message>
</context>
<context>
    <name>hazemap::Scrubber</name>
    <message>
        <source>Pause the replay</source>
        <translation>Abspielen anhalten</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>hazemap::SettingEditor</name>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
</context>
<context>
    <name>hazemap::SettingsPanel</name>
    <message>
        <source>Train with these settings</source>
        <translation>So trainieren</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
</context>
<context>
    <name>hazemap::StartPage</name>
    <message>
        <source>Maps of your users, from their ratings or their clicks.</source>
        <translation>Karten Ihrer Nutzer, aus ihren Bewertungen oder Klicks.</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>ZULETZT GEÖFFNET</translation>
    </message>
    <message>
        <source>EXAMPLES</source>
        <translation>BEISPIELE</translation>
    </message>
    <message>
        <source>Drop a file, a folder or an archive here</source>
        <translation>Datei, Ordner oder Archiv hier ablegen</translation>
    </message>
    <message>
        <source>Ratings, a clickstream or web server log, documents, or a table of numbers</source>
        <translation>Bewertungen, Klickstrom oder Serverprotokoll, Dokumente oder eine Zahlentabelle</translation>
    </message>
</context>
<context>
    <name>hazemap::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>%1 · paused</source>
        <translation>%1 · pausiert</translation>
    </message>
    <message>
        <source>%1 · %2 s left</source>
        <translation>%1 · noch %2 s</translation>
    </message>
    <message>
        <source>Trained in %1 s</source>
        <translation>In %1 s trainiert</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>Gestoppt: %1</translation>
    </message>
</context>
<context>
    <name>hazemap::TrialEditor</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Type or paste a text</source>
        <translation>Text eingeben oder einfügen</translation>
    </message>
    <message>
        <source>Find a page</source>
        <translation>Seite suchen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Find a title&apos;s rank and reasons</source>
        <translation>Rang und Gründe eines Titels suchen</translation>
    </message>
    <message>
        <source>Find a title</source>
        <translation>Titel suchen</translation>
    </message>
</context>
<context>
    <name>hazemap::ViewControls</name>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>What the colours of the map show</source>
        <translation>Was die Farben der Karte zeigen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Which method&apos;s maps to show</source>
        <translation>Die Karten welcher Methode gezeigt werden</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Farbe: %1</translation>
    </message>
    <message>
        <source>follows the inspector</source>
        <translation>folgt dem Inspektor</translation>
    </message>
</context>
</TS>
