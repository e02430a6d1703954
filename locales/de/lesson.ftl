### Players, rounds, results and the teacher's steps, which several pages share.

product-name = Last Coin
untitled-room = Raum { $code }

player-computer = Computer
player-teacher = Lehrkraft
player-class = Klasse
player-lettered = Person { $letter }
player-clock = Die Uhr

lesson-tournament = Turnier
lesson-practice = Training
lesson-pairs = Zu zweit
lesson-experiment = Tipp-Experiment
about-tournament =
    Teams spielen ein Turnier, und das Siegerteam trifft auf einen Computer, der nie Fehler macht.
about-practice =
    Alle spielen im eigenen Tempo gegen den Computer und können Spiele erfinden. Kann als Hausaufgabe offen bleiben.
about-pairs =
    Paare spielen erst mit einem Haufen, dann mit drei, führen einen Spielbogen und schreiben ihre Regel auf. Etwa
    30 Minuten.
about-experiment =
    Das Los teilt die Klasse in zwei Gruppen, und eine liest einen Satz mehr. Spielt sie dann anders? Etwa 20 Minuten.
default-hint =
    Es gibt eine Strategie, mit der du dieses Spiel jedes Mal gewinnst, wenn du richtig wählst, ob du als Erstes oder
    als Zweites ziehst.

round-numbered = Runde { $number }
round-quarter-final = Viertelfinale
round-semi-final = Halbfinale
round-team-final = Teamfinale
round-friendly = Freundschaftsspiel
round-final = Schlagt den Computer
round-final-against-teacher = Schlagt die Lehrkraft
round-challenge = Offene Challenge
round-practice = Training
round-invention = Erfundenes Spiel
round-part = Teil { $number }
round-experiment = Partie

round-quarter-finals = Viertelfinale
round-semi-finals = Halbfinale

champion-last-standing = Als einziges Team noch im Turnier.
champion-went-furthest = Von den Teams, die noch da sind, am weitesten gekommen.
champion-most-wins = Die meisten Partien gewonnen.
champion-head-to-head = Gleich viele Siege wie { $teams }, aber im direkten Vergleich vorn.
champion-lots = In allem gleichauf mit { $teams }, aber beim Los vom Anfang vorn.

final-won =
    { $opponent-kind ->
        [teacher] { $champion }: Sieg gegen die Lehrkraft!
       *[computer] { $champion }: Sieg gegen den Computer!
    }
final-awarded-to-champion = { $champion }: Sieg per Entscheidung in der letzten Partie.
final-awarded-to-opponent = Die letzte Partie geht per Entscheidung an { opponent-within }.
final-lost = { $opponent } gewinnt diesmal.
final-lost-with-prize = { $opponent } behält den Preis: { $prize }
challenge-stopped = Die offene Challenge wurde beendet, bevor alle Teams fertig waren.
upset = Die Lehrkraft hat ein Ergebnis korrigiert: Team { $winner } ist weiter, Team { $loser } ist ausgeschieden.
order-by-clock = Die Zeit war um, also hat die Uhr gewählt. Als Erstes zieht { player-within.nominative }.

step-show-rules = Regeln zeigen
step-start-huddle = Teamberatung starten
step-draw = Auslosen
step-start-round = Runde { $number } starten
step-start-quarter-finals = Viertelfinale starten
step-start-semi-finals = Halbfinale starten
step-start-team-final = Teamfinale starten
step-start-next-round = Runde starten
step-start-final =
    { $teacher ->
        [yes] Jetzt gegen die Lehrkraft
       *[no] Jetzt gegen den Computer
    }
step-open-challenge = Alle Teams antreten lassen
step-close-vote = Abstimmung beenden
step-rematch = Revanche
step-begin = Stunde starten
step-end-thinking = Partien jetzt starten
step-open-next-part = Teil 2 öffnen
step-reveal-hint-and-results = Tipp und Ergebnisse zeigen
step-show-results = Der Klasse die Ergebnisse zeigen
step-close-results = Ergebnisse ausblenden
step-name-method = Methode benennen
step-more-pictures = Mehr Bilder
step-next-move = Nächster Zug
step-close-screening = Spielverlauf schließen
step-back-to-game = Zurück zur Partie
step-next-question = Nächste Frage
step-show-votes = Antworten zeigen
step-reveal-answer = Frage auflösen
step-start-explanation = Erklärung starten
step-reveal-strategy = Auflösen, wie man gewinnt
step-next-slide = Nächster Schritt
step-close-debrief = Besprechung beenden
step-start-check = Quiz starten
step-show-check-results = Stoppen und Vergleich zeigen
step-close-check = Quiz beenden
step-open-podium = Beenden und zur Siegerehrung

strategy-exists-heading = Es gibt eine Gewinnstrategie
strategy-exists = Wer wählen darf, wer anfängt, kann jedes Mal gewinnen, egal, was die Gegenseite tut. Wie?
best-way-exists-heading = Es gibt eine beste Spielweise
best-way-exists = Glück spielt mit, aber es gibt immer einen Zug mit der besten Chance. Wie findet ihr ihn?

waiting-for-suggestions =
    { $students ->
        [one] wartet auf { $students } Idee
       *[other] wartet auf { $students } Ideen
    }
waiting-for-captain = Captain entscheidet
waiting-for-anyone = alle dürfen ziehen
waiting-for-votes = Stimmen: { $voted } von { $students }

vote-first-or-second = Abstimmung: als Erstes oder Zweites?
vote-heading = Die Abstimmung bei { $position }
vote-tied-heading = Gleichstand bei { $position }, das Los hat entschieden
vote-order-heading = Die Abstimmung darüber, wer anfängt
vote-order-tied-heading = Gleichstand bei der Frage, wer anfängt: Das Los hat entschieden
vote-count =
    { $count ->
        [one] { $count } Stimme
       *[other] { $count } Stimmen
    }
rematch-demand = Ich will eine Revanche!
rematch-demanded = Du hast dir eine Revanche gewünscht. Deine Lehrkraft entscheidet.
rematch-demands =
    { $students ->
        [one] { $students } Person will eine Revanche!
       *[other] { $students } Personen wollen eine Revanche!
    }
