### The teacher's classes.

lists-title = Klassen
lists-heading = Klassen
lists-yours = Ihre Klassen
lists-about =
    Es geht auch ohne. Mit einer Klasse wählen die Lernenden ihren Namen aus, statt ihn einzugeben, und Sie sehen ihren
    Fortschritt von Stunde zu Stunde.
lists-student-count =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Lernende
    }
lists-make = Klasse anlegen
lists-paste = Namen einfügen, einen pro Zeile
lists-file = Oder eine Datei wählen
lists-file-help =
    Eine Tabelle, CSV oder ein Export aus Canvas, Moodle, Blackboard oder Google Classroom. Gespeichert werden nur
    Namen und Teams.
lists-check = Namen prüfen

preview-title = Namen prüfen
preview-back = ← Neu beginnen
preview-gone = Diese Vorschau gibt es nicht mehr. Fügen Sie die Namen erneut ein oder wählen Sie die Datei noch einmal.
preview-heading = Namen prüfen
preview-list-name = Name der Klasse
preview-list-name-example = Mathe 8b
preview-save = Klasse speichern
preview-compare = Änderungen ansehen
preview-student-count =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Lernende
    }
preview-header = Zeile { $line } ist eine Kopfzeile
preview-encoding = Falsche Buchstaben? Anderen Zeichensatz wählen
preview-encoding-option = { $label } ({ $name })
preview-reread = Neu einlesen
preview-keep = Behalten
preview-keep-line = Zeile { $line } behalten
preview-name-on-line = Name in Zeile { $line }
preview-team-on-line = Team in Zeile { $line }
preview-column = Inhalt von Spalte { $number }
preview-kept-note =
    Die schattierten Spalten stammen aus Ihrer Datei. Gespeichert werden nur angehakte Namen und ihre Teams.

preview-role-unused = Nicht verwendet
preview-role-name = Ganzer Name
preview-role-first = Vorname
preview-role-middle = Zweiter Vorname
preview-role-last = Nachname
preview-role-team = Team
preview-role-name-and-team = Name, dann Team
preview-role-members = Mitglieder eines Teams

preview-why-title = über der Liste
preview-why-heading = eine Überschrift
preview-why-not-a-student = gehört nicht zu den Lernenden
preview-why-no-name = kein Name
preview-why-hidden = in der Arbeitsmappe ausgeblendet
preview-why-repeated = schon aufgeführt
preview-why-too-long = über { $most } Zeichen

doubt-encoding = Die Datei nennt ihren Zeichensatz nicht, er ist also geraten. Prüfen Sie Umlaute und Akzente.
doubt-teams-or-marks =
    Eine Spalte könnte Teams enthalten, oder aber Noten oder Kommentare. Geben Sie an, was zutrifft.
doubt-stray-quote = Ein Anführungszeichen in Zeile { $line } wird dort nicht geschlossen und wurde ignoriert.
doubt-other-sheets = Mehrere Tabellenblätter enthalten Namen. Gelesen wurde nur { $sheet }.
doubt-unknown-header = Zeile { $line } könnte eine Kopfzeile sein, auch wenn ihre Wörter hier unbekannt sind.
doubt-several-columns =
    Die Namen könnten in mehreren Spalten stehen. Prüfen Sie, welche verwendet wurden und in welcher Reihenfolge.
doubt-name-or-team = Das Ende jeder Zeile kann zum Namen gehören oder ein Team sein. Prüfen Sie, wie es gelesen wurde.
doubt-teams-from-above = Lernende ohne Team kamen in das Team, das über ihnen steht.
doubt-several-classes = Die Liste scheint mehr als eine Klasse zu enthalten.
doubt-repeated = { $name } steht mehrmals auf der Liste. Jeder Eintrag zählt als eigene Person.
doubt-odd-name = „{ $name }“ sieht nicht wie ein einzelner Name aus.
doubt-hidden =
    { $rows ->
        [one] { $rows } Zeile ist in der Arbeitsmappe ausgeblendet und wurde weggelassen.
       *[other] { $rows } Zeilen sind in der Arbeitsmappe ausgeblendet und wurden weggelassen.
    }
doubt-dropped =
    { $rows ->
        [one] { $rows } Zeile wurde weggelassen. Prüfen Sie, ob dadurch jemand fehlt.
       *[other] { $rows } Zeilen wurden weggelassen. Prüfen Sie, ob dadurch jemand fehlt.
    }

encoding-unicode = Alle Sprachen
encoding-western = Westeuropäisch
encoding-central = Mitteleuropäisch
encoding-baltic = Baltisch
encoding-cyrillic = Kyrillisch
encoding-greek = Griechisch
encoding-turkish = Türkisch
encoding-hebrew = Hebräisch
encoding-arabic = Arabisch
encoding-vietnamese = Vietnamesisch
encoding-thai = Thailändisch
encoding-simplified-chinese = Chinesisch, vereinfacht
encoding-traditional-chinese = Chinesisch, traditionell
encoding-japanese = Japanisch
encoding-korean = Koreanisch
encoding-other = Anderer

class-list-title = Klasse
class-list-open-room = Raum für { $class } öffnen
class-tabs = Bereiche der Klassenseite
class-tab-progress = Fortschritt
class-tab-students = Lernende und Teams
class-tab-cards = Ausweise
class-list-tap-help = Zum Korrigieren, Verschieben, Archivieren oder Löschen auf einen Namen tippen.
class-list-archived = Archiviert
class-list-namesake = Diesen Namen gibt es doppelt. Ergänzen Sie eine Initiale, damit beide den richtigen antippen.
class-list-add-heading = Person hinzufügen
class-list-student-name = Name
class-list-student-team = Team (optional)
class-list-add = Hinzufügen
class-list-newer-heading = Neuere Liste verwenden
class-list-newer-help = Sie sehen vorher, was sich ändern würde.
class-list-adopt-label = Ein Raum, der ohne Klasse geöffnet wurde
class-list-adopt-help = Passende Namen werden sofort zugeordnet. Die übrigen können Sie danach zuordnen.
class-list-adopt = In diese Klasse übernehmen
class-list-rename = Klasse umbenennen
class-list-delete = Klasse löschen

progress-student = Name
progress-no-lessons = Jede Stunde, die Sie für diese Klasse öffnen, wird hier eine Spalte.
progress-have-it =
    { $have ->
        [one] { $have } von { $came } kann es
       *[other] { $have } von { $came } können es
    }
progress-found-it = ★ Entdeckt
progress-has-it = ✓ Kann es
progress-not-yet = Noch nicht
progress-too-few = Zu wenige Antworten
progress-absent = Gefehlt
progress-not-in-class = Damals nicht in der Klasse
progress-done = ✓ Erledigt
progress-done-late = ✓ Erledigt, verspätet
progress-begun = Begonnen, { $met } von { $goals }
progress-not-started = Nicht begonnen
progress-homework-done = Hausaufgabe · { $done } von { $students } fertig
progress-taking-part = Mitarbeit
progress-taking-part-note = eine versäumte Stunde zählt als 0
progress-moved = Jetzt in einer anderen Klasse
progress-key =
    <b>Entdeckt</b>: hat die Strategie allein gefunden. <b>Kann es</b>: hat sie nach Ihrer Erklärung angewendet oder
    in einer Landkarte, die nach Einwänden korrigiert wurde. Das sind Schätzungen für Ihre Unterrichtsplanung, keine
    Noten.
progress-unlinked =
    { $seats ->
        [one] In { $room } hat { $seats } Person einen Namen eingegeben, der nicht auf der Liste steht.
       *[other] In { $room } haben { $seats } Lernende Namen eingegeben, die nicht auf der Liste stehen.
    } <a>Jetzt zuordnen</a>.
progress-missed-erasure =
    { $room } ist beschädigt, darum ließ sich dort nicht alles löschen. Der Raum kann noch Texte einer Person
    enthalten, die Sie gelöscht haben. <a>Diesen Raum löschen</a>.
progress-export-workbook = Für Excel exportieren
progress-export-csv = Als CSV exportieren

newer-heading = Was sich in { $class } ändern würde
newer-nothing = Nichts. Liste und Klasse stimmen überein.
newer-unchanged =
    { $count ->
        [one] Bei { $count } Person ändert sich nichts.
       *[other] Bei { $count } Lernenden ändert sich nichts.
    }
newer-name-and-team = { $name } ({ $team })
newer-added = Neu auf der Liste
newer-add = Hinzufügen
newer-is-really = Das ist { $student }
newer-leave-out = Weglassen
newer-changed = Geändert
newer-becomes = { $before } wird zu { $after }
newer-comes-back = { $student } kommt aus dem Archiv zurück
newer-missing = Nicht auf der Liste
newer-missing-help = Die bisherigen Ergebnisse bleiben erhalten. Wen Sie oben gewählt haben, bleibt in der Klasse.
newer-archive = { $student } archivieren
newer-apply = Änderungen übernehmen

pupil-back = ← Zurück zu { $list }
pupil-move-label = Andere Klasse
pupil-move = Dorthin verschieben
pupil-archive = Archivieren
pupil-archive-help =
    Wenn jemand die Klasse verlassen hat. Räume bieten den Namen nicht mehr an, die bisherigen Ergebnisse bleiben.
pupil-unarchive = Zurückholen
pupil-erase = Namen und Texte löschen
