### The teacher's review of a room: who understood, and when.

review-back-to-room = ← Zurück zum Raum
review-export = Export
review-real-choices-right = Richtige Antworten vor der Auflösung
review-so-many-of = { $part } von { $whole }
review-range = { $least }–{ $most }
review-removed-seat = Entfernter Platz (dabei als { $name })
review-whose-seat = Richtiger Person zuordnen
review-moves-to-win = Züge bis zum Ende
review-caveat =
    Das sind Schätzungen aus Antworten drei oder mehr Züge vor dem Ende, wo Glück und Vorausdenken nicht mehr reichen.
    Das Modell ist nicht an echte Lernende angepasst, und eine Stunde liefert wenige Daten: Nutzen Sie sie als
    Gesprächsanlass, nicht für Noten.

review-title = Auswertung
review-back-to-review = ← Zurück zur Auswertung
review-simulated = Simulierte Lernende
review-room = Raum { $code }
review-students =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Lernende
    }
review-champions = Siegerteam: { $team }.
review-without-names = Ohne Namen
review-with-names = Mit Namen
review-print = Drucken
review-start-debrief = Besprechung starten
review-carry-on-debrief = Besprechung fortsetzen
review-no-games =
    Noch hat keine Partie begonnen. Sobald gezogen wird, zeigt diese Seite, wer es wann verstanden hat.
review-rule-sets = Regelvarianten

review-turning-point = Wendepunkt
review-turning-point-move = Zug { $number } von { $moves }
review-turning-point-order = wer anfängt

review-beginnings = Wie die Partien begannen
review-orders = Als Erstes oder Zweites
review-own-orders = Eigene Antworten der Lernenden
review-openings = Erste Züge
review-beginning-games =
    { $count ->
        [one] { $count } Partie: { $names }
       *[other] { $count } Partien: { $names }
    }
review-beginning-many-games =
    { $count ->
        [one] { $count } Partie: { $names }…
       *[other] { $count } Partien: { $names }…
    }

review-teams = Teams
review-team-record = { $team }, { $wins } von { $games } gewonnen
review-teams-note = Eigene Antworten der Mitglieder, beim Spielen und Zuschauen. Die Linie zeigt, was Raten bringt.

review-telling = Was Ihre Ansagen bewirkt haben
review-before-announcement = Vor „Es gibt eine Strategie“
review-after-announcement = Danach
review-before-reveal = Vor der Auflösung
review-after-reveal = Nach der Auflösung
review-telling-note =
    Hinter späteren Antworten steckt auch mehr Übung. Antworten nach der Auflösung zählen in den anderen Zahlen dieses
    Reiters nicht mit.

review-right-answers = Richtige Antworten
review-guessing-gets = Raten bringt { $percentage }
review-accuracy =
    { $count ->
        [one] { $percentage } richtig, bei { $count } Antwort
       *[other] { $percentage } richtig, bei { $count } Antworten
    }
review-accuracy-table = Trefferquote nach Runde und Abstand zum Ende
review-pieces-left =
    { $piece ->
       *[coins] Münzen übrig
        [stones] Steine übrig
        [sticks] Stäbchen übrig
        [counting] Zahlen übrig
        [queen] Felder übrig
        [cards] Karten übrig
        [tiles] Plättchen übrig
    }
review-all-periods = Gesamt
review-by-guessing = Durch Raten
review-accuracy-note =
    Es zählt nur die erste eigene Antwort, und nur dort, wo ein Zug gewann und ein anderer verlor. Das Ende der Partie
    liegt rechts.
review-no-evidence-yet = Noch keine Daten
review-no-answers =
    Noch hat niemand am eigenen Handy geantwortet, wo es sowohl einen Gewinnzug als auch einen Verlustzug gab.
review-no-answers-before-reveal =
    Vor der Auflösung hat niemand am eigenen Handy geantwortet, wo es sowohl einen Gewinnzug als auch einen Verlustzug
    gab.

review-each-student = Die Antworten jeder Person vor der Auflösung und was sie seitdem gezeigt hat
review-removed-seats = Entfernte Plätze
review-removed-seats-note = Die Antworten bleiben erhalten, aber diese Plätze zählen nicht als Lernende.
review-marks = { $right } von { $asked } richtig

review-secret = Das Geheimnis
review-secret-note =
    Handys und Beamer zeigen keine Bewertung, bis Sie auflösen. Danach können alle ihre eigenen Partien ansehen und
    ihre Fehler noch einmal angehen.
review-list-of-boards = { $earlier }; { $next }
review-revealed = Aufgelöst
review-still-secret = Noch geheim
review-debrief = Besprechen
review-reveal = Ohne Besprechung auflösen
review-debrief-must-wait = Eine Besprechung kann beginnen, sobald die laufenden Partien beendet sind.

review-export-heading = Export
review-export-without-names = Namen und Texte weglassen
review-export-results = Ergebnis jeder Person (Excel)
review-export-research = Tabellen für die Forschung
review-export-workbook = Alle vier Tabellen in einer Excel-Datei
review-export-report = Bericht zum Drucken
review-export-csv = CSV:
review-export-games = Partien
review-export-moves = Züge
review-export-decisions = Entscheidungen
review-export-students = Lernende
review-export-json = Der ganze Raum als JSON

student-review-title = Auswertung einer Person
student-review-back = ← Zurück zur Klasse
student-review-no-games = Noch hat keine Partie begonnen.
student-review-removed = Dieser Platz wurde entfernt. Seine Antworten werden niemandem zugerechnet.
student-review-horizon-moves =
    { $moves ->
        [one] Über die ganze Stunde mindestens vier von fünf richtig, bis zu { $moves } Zug vor dem Ende.
       *[other] Über die ganze Stunde mindestens vier von fünf richtig, bis zu { $moves } Züge vor dem Ende.
    }
student-review-horizon-pieces = Über die ganze Stunde mindestens vier von fünf richtig, bei einem Rest bis { $count }.
student-review-choice =
    { $move-kind ->
        [first] <b>als Erstes ziehen</b>
        [second] <b>als Zweites ziehen</b>
        [count] { $position }: <b>{ $move } weiterzählen</b>
        [draw] { $position }: <b>{ $move } ziehen</b>
        [queen] { $position }: <b>{ $move } ziehen</b>
       *[take] { $position }: <b>{ $move } nehmen</b>
    }

student-review-played = Gespielt
student-review-suggested = Vorgeschlagen
student-review-outvoted = Vorgeschlagen, aber nicht gespielt
student-review-watching = Zugeschaut
student-review-debrief = Besprechung

student-review-undone = { $label }; zurückgenommen, zählt nicht
student-review-second-thought = { $label }; nachträglich geändert, zählt nicht
student-review-duplicate = { $label }; zählt nicht, da für diesen Zug eine andere Antwort zählt
student-review-after-reveal = { $label }; nach der Auflösung
student-review-seen-played = { $label }; zu einem Zug, der schon gespielt war

student-history = Raum für Raum
student-history-no-games = Keine Partien.
student-history-no-rooms = War noch in keinem Raum mit dieser Liste.
