### The course of six lessons: its pages, its worksheets, and the recorded games that lead from one lesson to the next.

course-title = Stunden
course-heading = Sechs Stunden zu je 45 Minuten
course-heading-for = Sechs Stunden für { $class }
course-numbered = { $number }. { $name }
course-open = Diese Stunde öffnen
course-carry-on = Diese Stunde fortsetzen
course-notes = Hinweise und Arbeitsblatt
course-all-lessons = Alle Stunden
course-all-taught = Sie haben die letzte Stunde gehalten
course-done = Gehalten: { $day }
course-next-time = Nächstes Mal: { $lesson }
course-own-heading = Etwas anderes
course-own-about =
    Starten Sie eine Aktivität mit einem beliebigen Spiel: Turnier, Landkarten, Roboter, Pfad, Training, Spielbogen zu
    zweit oder Tipp-Experiment.
course-build-own = Selbst zusammenstellen
room-of-class = { $class } · { $subject }

course-the-game = Das Spiel
course-how-to-play =
    Zwei Seiten ziehen abwechselnd, und nichts ist verdeckt. Eine Stellung heißt golden, wenn die Seite am Zug gegen
    perfektes Spiel verliert. Wer gewinnen will, hinterlässt also eine goldene Stellung.
course-timings = Minuten
course-how-to-run =
    Öffnen Sie die Stunde und ihre Beamer-Ansicht und lassen Sie die Lernenden mitmachen. Drücken Sie dann immer den
    größten Knopf oder nutzen Sie einen Presenter. Die Stunde setzt keine frühere voraus.
course-debrief = Besprechung
course-debrief-about = Die Folien erarbeiten die Lösung mit der Klasse und decken sie auf.
course-check = Quiz
course-check-about = Alle beantworten allein ein paar Fragen. So zeigt sich, wer es jetzt kann.
course-ask = Fragen an die Klasse
course-mistakes = Typische Fehler
course-easier = Leichter
course-harder = Schwerer
course-answer = Lösung zeigen
course-on-paper = Auf Papier
course-on-paper-about = Das Arbeitsblatt kommt ohne Handys aus und eignet sich auch als Hausaufgabe.
course-worksheet = Arbeitsblatt und Lösung
course-back-to-notes = ← Zurück zu den Hinweisen
course-set-homework = Diese Hausaufgabe stellen
course-homework-needs-class = Um das als Hausaufgabe zu stellen, wählen Sie unter „Stunden“ eine Klasse.
course-homework-prove = Ein Spiel erfinden, seine Landkarte machen und beweisen, wer gewinnt

worksheet-about =
    Eine Seite für die Lernenden, dann die Lösung auf einer eigenen Seite. Die Lösung wird gedruckt, hier aber nicht
    gezeigt.
worksheet-play-heading = Spielen
worksheet-play = Spiele jedes Spiel mit deinem Gegenüber. Streiche dabei mit Bleistift durch.
worksheet-first-or-second = Als Erstes oder als Zweites?
worksheet-map-heading = Landkarte machen
worksheet-map =
    Eine Stellung ist golden, wenn die Seite am Zug verliert. Beginne dort, wo das Spiel endet, und kreise die goldenen
    ein. Eine Stellung ist nicht golden, wenn ein Zug zu einer goldenen führt.
worksheet-explain-heading = Erklären

course-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
course-behind =
    { $minutes ->
        [one] Sie sind { $minutes } Minute im Verzug. Sie können jetzt weitergehen oder ein andermal fortfahren.
       *[other] Sie sind { $minutes } Minuten im Verzug. Sie können jetzt weitergehen oder ein andermal fortfahren.
    }
course-skip = Zum nächsten Schritt springen
step-open-lesson-step = Weiter zu Schritt { $number }
room-recap = Der Beamer zeigt die Momente, die Sie letztes Mal markiert haben.
step-begin-step = Diesen Schritt starten
interval-heading = Zeit, darüber zu sprechen
recap-heading = Letztes Mal
closing-heading = Was wir herausgefunden haben

games-start-with = Beginnen Sie mit <a>{ $game }</a>.
lead-key = Jeder Balken ist ein Zug. Er steht bei der Seite, die danach den Sieg erzwingen konnte.
lead-spoken = { $player }: konnte nach { $moves } von { $all } Zügen den Sieg erzwingen.
story-no-slip = { $player }: von Anfang an auf Siegkurs und nie davon abgekommen.
story-lost-by-order = { $player }: durch die Wahl verloren, wer anfängt.
story-one-slip = Ein einziger Fehler hat entschieden, bei { $place }.
story-changed-hands = Der Vorteil wechselte { $times }-mal die Seite, zuletzt bei { $place }.
story-missed = Übersehen: { $missed } von { $answered }.
replay-next-game = Nächste Partie
replay-plans = Die Pläne zu diesem Zeitpunkt

star-this = ☆ Diesen Moment markieren
star-deciding = Den entscheidenden Zug markieren
star-is-set = Enthält einen markierten Moment
star-note = Eine Notiz für die Klasse, wenn Sie möchten
star-save = ★ Notiz speichern
star-remove = Markierung entfernen
star-heading = Markierte Momente
star-opens-next-lesson = Mit ihnen beginnt am Beamer die nächste Stunde dieser Klasse.
star-open-next-lesson = Die nächste Stunde mit diesen Momenten beginnen
moment-played = Bei { $place } war die Wahl: { $move }.
cap-stars = Ein Raum kann bis zu { $most } markierte Momente haben.
