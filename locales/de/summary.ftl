### The first screen of the teacher's review.

summary-nothing-yet = Noch hat niemand gespielt.
summary-only-practice = Level und Roboter sind Übung und zeigen nicht, wer es verstanden hat. Das zeigt ein Quiz.
summary-no-answers = Gespielt wurde ohne Handys, darum gibt es nichts zu einzelnen Lernenden.
summary-too-few-answers = Zu wenige Antworten, um zu sagen, wer die Strategie kann.
summary-nobody-found = Noch hat niemand die Strategie entdeckt.
summary-nobody-did-find = Niemand hat die Strategie selbst entdeckt.
summary-have-found =
    { $count ->
        [one] { $count } Person hat die Strategie bisher entdeckt.
       *[other] { $count } haben die Strategie bisher entdeckt.
    }
summary-found =
    { $count ->
        [one] { $count } Person hat die Strategie selbst entdeckt.
       *[other] { $count } haben die Strategie selbst entdeckt.
    }
summary-have-it =
    { $count ->
        [one] { $count } Person kann sie jetzt.
       *[other] { $count } können sie jetzt.
    }

summary-tabs = Bereiche der Auswertung
summary-tab-summary = Fazit
summary-tab-games = Partien
summary-tab-students = Lernende
summary-tab-details = Statistik
summary-go-to-room = Zum Raum
summary-practice =
    { $count ->
        [one] Training für die Person, die es braucht
       *[other] Training für die { $count }, die es brauchen
    }
summary-more-boards = { $boards } und { $count } mehr

summary-found-heading = Selbst entdeckt · { $count }
summary-found-nobody = Bei niemandem zeigen das die eigenen Antworten.
summary-found-since = Seit „{ $period }“.
summary-probably = { $name } (wahrscheinlich)
summary-got-heading = Nach Erklärung verstanden · { $count }
summary-got-heading-waiting = Nach Erklärung verstanden
summary-got-note = Richtig bei unbekannten Stellungen oder in späteren Partien.
summary-got-secret = Sie haben es noch nicht erklärt. Das geschieht in der Besprechung, und das Quiz zeigt, wer es kann.
summary-got-unchecked = Das Quiz zeigt, wer es jetzt kann. Es dauert etwa zwei Minuten.
summary-got-cannot-check = Zu diesem Spiel gibt es kein Quiz. Wer es kann, zeigen die nächsten Partien.
summary-not-yet-heading = Noch nicht · { $count }
summary-not-yet-before = Vor der Auflösung.
summary-not-yet-nobody = Niemand.
summary-no-habit = Kein klares Muster.
summary-not-confirmed =
    In den Partien schienen sie die Strategie entdeckt zu haben, seitdem hat sich das aber nicht gezeigt.
summary-unknown = Zu wenige Antworten · { $count }
summary-absent = Gefehlt: { $names }.
summary-not-started = Nicht begonnen: { $names }.
summary-more-students = und { $count } weitere

habit-completes = Ergänzt jeden Zug auf { $sum }, auch wenn das falsch ist.
habit-copies = Macht den Zug der Gegenseite nach.
habit-same-amount = Nimmt immer { $amount }.
habit-avoids-last = Spielt, als würde der letzte Zug verlieren.
habit-chases-last = Spielt, als würde der letzte Zug gewinnen.
habit-near-end-only = Nur kurz vor dem Ende richtig.

summary-saw-from =
    Die Klasse fand den Gewinnzug, sobald nur noch { $count } { pieces } übrig { $count ->
        [one] war
       *[other] waren
    }
summary-saw-nothing = Die Klasse übersah den Gewinnzug oft, auch kurz vor dem Ende
summary-chart-note = Richtige Antworten vor der Auflösung, nach Größe des Rests. Raten bringt { $percentage }.
summary-game-heading = Die Partie zum Besprechen: { $one } vs. { opponent-within.versus }
summary-game-move = { $standing }. { $sentence }.
summary-game-choice = { $sentence }.
summary-game-seen = Erkannt: { $right } von { $students }.
summary-replay-here = Hier ansehen
summary-older-games = Ältere Partien stehen auf der Seite des Raums.

summary-has-it-now = Kann es jetzt.
summary-not-yet-now = Kann es noch nicht.
summary-unknown-now = Seit der Auflösung zu wenige Antworten für eine Aussage.
summary-check-score = Quiz: { $right } von { $answered }.
summary-later-play = Partien seit der Auflösung: { $right } von { $answered }.
summary-before-reveal = Vor der Auflösung: { $findings }
