### Homework, sign-in cards and marks.

homework-label = Hausaufgabe
homework-due = Bis { $day }
homework-left-to-do =
    { $goals ->
        [one] Noch { $goals } Aufgabe
       *[other] Noch { $goals } Aufgaben
    }
homework-all-done = Alles erledigt. Gut gespielt!
homework-done-late = Alles erledigt, etwas verspätet.
homework-closed = Deine Lehrkraft hat diese Hausaufgabe geschlossen.
homework-goal-beat = Schlag den Computer bei „{ $board }“
homework-goal-check = Bestehe das Quiz zu „{ $board }“
homework-goal-invent = Erfinde ein Spiel und spiel es zu Ende
homework-goal-met = ✓ Erledigt
homework-spare-board = Übe „{ $board }“
homework-begin-check = <span class="unseen">Quiz </span>Starten
homework-invent = Erfinden
homework-tries-left =
    { $tries ->
        [0] Du hast keinen Versuch mehr. Sag es deiner Lehrkraft.
        [one] Noch { $tries } Versuch
       *[other] Noch { $tries } Versuche
    }
homework-check-not-yet = Noch nicht. Spiel gegen den Computer, schau, wie er gewinnt, und versuch es noch mal.
homework-stop-game = Partie abbrechen
homework-to-card = Mein Ausweis und meine Hausaufgaben
seat-fresh-start = Deine Lehrkraft lässt dich noch einmal neu anfangen.
feedback-heading = Von deiner Lehrkraft · { $board }
feedback-sound = Deine Begründung erklärt es.
feedback-not-sound = Deine Begründung erklärt es noch nicht.

card-heading = Mit Ausweis anmelden
card-code-label = Gib die zehn Buchstaben von deinem Ausweis ein
card-sign-in = Anmelden
card-none = Ich habe keinen Ausweis
card-ask-teacher = Kein Ausweis? Frag deine Lehrkraft nach deinem.
homework-not-you = Nicht du?
join-use-card = Ich habe einen Ausweis
join-with-card = Los geht's
join-not-card-holder = Das bin ich nicht
own-rooms-title = Meine Hausaufgaben
own-rooms-hello = Hallo, { $name }
own-rooms-no-homework = Gerade hast du keine.
own-rooms-join = Bei einer Stunde mitmachen
own-rooms-earlier = Was ich schon gemacht habe
own-rooms-sign-out = Abmelden, falls andere das Gerät nutzen

homework-set = Hausaufgabe stellen
homework-title-invent = Erfinde ein Spiel
homework-set-heading = Hausaufgabe für { $class }
homework-unreachable =
    <b>Dieser Server ist von zu Hause nicht erreichbar.</b> Der Link funktioniert nur in diesem Netzwerk und nur,
    solange Last Coin läuft. Für die Arbeit zu Hause braucht der Server eine öffentliche Adresse.
homework-boards = Die Spiele
homework-goals = Was zu tun ist
homework-set-beat = Den Computer in jedem Spiel schlagen
homework-set-check = Das Quiz zum ersten Spiel bestehen
homework-set-invent = Ein Spiel erfinden und sagen, wer gewinnt
homework-due-label = Fällig bis einschließlich
homework-instructions = Arbeitsauftrag (optional)
homework-way-in = So kommen Lernende hinein
homework-way-in-cards = Alle bekommen einen Ausweis mit eigenem Link. So zeigt der Link zur Hausaufgabe keine Namen.
homework-way-in-names =
    Stattdessen den eigenen Namen antippen lassen. Wer den Link hat, kann dann die Namen sehen und einen davon nutzen.

homework-is-due = <b>{ $name }</b> ist am { $day } fällig.
homework-was-due = <b>{ $name }</b> war am { $day } fällig.
homework-tally = Erledigt: { $done }. Begonnen: { $begun }. Nicht begonnen: { $waiting }.
homework-copy = Link kopieren
homework-copied = Kopiert
homework-link-is-local = Dieser Link funktioniert nur in diesem Netzwerk, nicht von zu Hause.
homework-link-new-tab = Stellen Sie den Link in Canvas oder Moodle so ein, dass er sich in einem neuen Tab öffnet.
homework-needs-cards =
    Dafür brauchen die Lernenden ihre Ausweise. <a>Drucken Sie sie, oder senden Sie jeder Person ihren eigenen
    Link</a>.
homework-check-heading = Das Quiz
homework-tries-in-hand = Versuche übrig: { $tries }
homework-read-inventions =
    { $count ->
        [one] { $count } erfundenes Spiel lesen
       *[other] { $count } erfundene Spiele lesen
    }
homework-change = Datum ändern oder schließen
homework-close = Hausaufgabe schließen
homework-reopen = Hausaufgabe wieder öffnen
confirm-homework-heading = Diese Hausaufgabe schließen?
confirm-homework =
    Niemand kann dann weiterarbeiten, auch nicht verspätet. Erledigtes bleibt erhalten. Die Hausaufgabe lässt sich auf
    ihrer Seite wieder öffnen.
homework-fresh-start = Neu anfangen lassen
confirm-fresh-start-heading = { $name } neu anfangen lassen?
confirm-fresh-start =
    Was unter diesem Namen gemacht wurde, zählt nicht mehr, und die Person hat wieder alle Versuche für das Quiz. Das
    lässt sich nicht rückgängig machen.

answers-judge = Stimmt es? Beurteilen und antworten
answers-prediction-right = Die Vorhersage ist richtig.
answers-prediction-wrong = Die Vorhersage ist falsch.
answers-reply-label = Ihre Rückmeldung an die Person
answers-send-reply = Rückmeldung senden

cards-about =
    Mit dem Ausweis kommen Lernende auf jedem Gerät an ihren Platz und ihre Hausaufgaben. Einfach drucken und
    ausschneiden oder jeder Person ihren eigenen Link senden.
cards-export = Links herunterladen
cards-copy = Link kopieren<span class="unseen">, für { $name }</span>
cards-make =
    { $count ->
        [one] { $count } Ausweis erstellen
       *[other] { $count } Ausweise erstellen
    }
cards-type-at = Scannen oder eingeben auf { $address }
cards-type-in-class = Öffne die Adresse von deiner Lehrkraft und gib diesen Code ein. Halte ihn geheim.
cards-replace = Ausweis ersetzen<span class="unseen">, für { $name }</span>
confirm-card-heading = Ausweis von { $name } ersetzen?
confirm-card =
    Der alte Ausweis wird ungültig, und alle Geräte, die ihn benutzt haben, werden abgemeldet. Die Arbeit bleibt
    erhalten.
confirm-card-button = Ersetzen

marks-title = Punkte
marks-heading = Punkte in Ihre Notenliste eintragen
marks-nothing-yet = Punkte gibt es, sobald diese Klasse eine Stunde oder eine Hausaufgabe hatte.
marks-about = Wählen Sie Ihre Notenliste. Sie erhalten dieselbe Datei mit einer Spalte mehr zurück, bereit zum Import.
marks-for = Punkte für
marks-for-lesson = Mitarbeit in { $name }, { $day }
marks-for-homework = Hausaufgabe: { $name }, gestellt am { $day }
marks-for-all-lessons = Mitarbeit in allen Stunden
marks-for-help =
    Die volle Punktzahl für eine Stunde bekommt, wer jedes Mal geantwortet hat, wenn Zeit dazu war, ob richtig oder
    falsch. Wer fehlt, bekommt 0. Bei Hausaufgaben zählen die bisher erledigten Aufgaben, auch verspätete.
marks-column = Name der neuen Spalte
marks-points = Volle Punktzahl
marks-file = Ihre Notenliste
marks-file-help = Als CSV aus Canvas, Moodle oder einer Tabelle exportiert. Nichts daraus wird gespeichert.
marks-match = Namen zuordnen
matches-heading = { $matched } von { $rows } Namen zugeordnet
matches-unmatched =
    { $rows ->
        [one] { $rows } Name passt zu niemandem oder zu mehreren. Ordnen Sie ihn zu oder lassen Sie die Punkte leer.
       *[other] { $rows } Namen passen zu niemandem oder zu mehreren. Ordnen Sie sie zu oder lassen Sie die Punkte leer.
    }
matches-in-file = In Ihrer Notenliste
matches-in-class = In der Klasse, mit Punkten
matches-who-is = Wer { $name } ist
matches-nobody = Niemand: leer lassen
matches-could-be = Könnte das { $student } sein?
matches-columns = Namen aus anderen Spalten lesen
matches-name-column = Namen oder Vornamen
matches-last-name-column = Nachnamen, falls sie eine eigene Spalte haben
matches-no-column = Keine
matches-again = Neu zuordnen
matches-student-and-mark = { $student }: <b>{ $mark }</b>
matches-student-without-mark = { $student }: keine Punkte, war damals nicht in der Klasse
matches-spare = In der Klasse, aber nicht zugeordnet: { $names }.
matches-download = Notenliste herunterladen
matches-importing =
    In Canvas: importieren und die Spalte als neue Aufgabe anlegen. In Moodle: Lernende über die E-Mail-Adresse
    zuordnen und die Spalte einem Bewertungsaspekt mit derselben Höchstpunktzahl zuweisen.

gradebook-too-large = Die Datei ist größer als { $megabytes } MB oder hat viel mehr Zeilen als eine Klasse.
gradebook-workbook = Das ist eine Arbeitsmappe. Speichern Sie sie als CSV und wählen Sie diese Datei.
gradebook-not-text = Das ist keine Notenliste im Textformat. Exportieren Sie sie als CSV und wählen Sie diese Datei.
gradebook-open-quote = Ein Anführungszeichen in Zeile { $line } wird nie geschlossen. Exportieren Sie die Liste neu.
gradebook-no-names = In der Datei wurden keine Namen gefunden. Sie braucht eine Spalte wie „Name“.
gradebook-heading-taken = Die Notenliste hat schon eine Spalte mit diesem Namen. Wählen Sie einen anderen.
gradebook-heading-forbidden =
    { $system } würde eine Spalte mit „{ $words }“ im Namen auslassen oder falsch lesen. Wählen Sie einen anderen Namen.
gradebook-heading-unwritable =
    Die Datei kann manche Zeichen des Spaltennamens nicht speichern. Wählen Sie einen einfacheren.
