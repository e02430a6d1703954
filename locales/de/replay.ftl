### A recorded game, move by move, for the teacher.

replay-title = Spielverlauf
replay-deciding-move = Der entscheidende Zug
replay-deciding-order = Die entscheidende Wahl
replay-hide-verdicts = Bewertung ausblenden
replay-show-verdicts = Bewertung zeigen
replay-step-order = Wer anfängt
replay-step-move = Zug { $number } von { $moves }
replay-step-end = Nach dem letzten Zug
replay-strip-order = Als
replay-strip-first = 1.
replay-strip-second = 2.
replay-lenses = Ein Bild über die Partie legen

replay-previous = Zug davor
replay-next = Nächster Zug
replay-play = Abspielen
replay-stop = Stopp
replay-slider = Zug
replay-go = Los
replay-project = Am Beamer zeigen
replay-ask-class = Klasse fragen
replay-play-on = Ab hier spielen

replay-nobody-chose = Niemand hat gewählt, wer anfängt
replay-started = Angefangen hat: { $player }
replay-chose =
    { $move-kind ->
        [first] { $player }: „als Erstes“ gewählt
        [second] { $player }: „als Zweites“ gewählt
        [count] { $player }: { $move } weitergezählt
        [queen] { $player }: { $move } gezogen
       *[take] { $player }: { $move } genommen
    }
replay-won = Sieg: { $player }
replay-unfinished = So weit kam die Partie

replay-right-order = Die richtige Wahl.
replay-wrong-order = Die andere Wahl war besser.
replay-first-was-right = Ein Fehler. Für den Sieg hätte man <b>als Erstes</b> ziehen müssen.
replay-second-was-right = Ein Fehler. Für den Sieg hätte man <b>als Zweites</b> ziehen müssen.
replay-winning-move = Ein Gewinnzug.
replay-best-move = Ein optimaler Zug.
replay-only-move = Es war der einzige Zug.
replay-no-better-choice = Keine Wahl war besser als die andere.
replay-gave-up-chance = Das hat { $percentage } Gewinnchance gekostet. Am besten war { $moves }.
replay-moves-and-more = { $moves } (es gab { other-move-count })
replay-mistake =
    { $piece ->
        [counting] Ein Fehler. Für den Sieg hätte man <b>{ $moves }</b> weiterzählen müssen.
        [queen] Ein Fehler. Für den Sieg hätte man <b>{ $moves }</b> ziehen müssen.
       *[other] Ein Fehler. Für den Sieg hätte man <b>{ $moves }</b> nehmen müssen.
    }

replay-by-student = Gespielt von { $student }.
replay-by-student-after = Gespielt von { $student } nach { $seconds } s.
replay-by-you = Von Ihnen gespielt.
replay-by-you-after = Von Ihnen gespielt nach { $seconds } s.
replay-by-clock = Von der Uhr gespielt.
replay-by-clock-after = Von der Uhr gespielt nach { $seconds } s.
replay-by-computer = Vom Computer gespielt.
replay-by-computer-after = Vom Computer gespielt nach { $seconds } s.
replay-by-rota = Zu zweit fängt man abwechselnd an.
replay-by-vote = Per Abstimmung gewählt.

replay-team-said = Die Spielenden schlugen vor
replay-watchers-said = Das Publikum sagte
replay-names-and-more = { $names } und { $count } weitere

replay-line-ups = Wer gespielt hat
replay-line-up-empty = In diesem Team war niemand.
replay-member-joined = { $student } (kam bei Zug { $number })
replay-member-left = { $student } (ging bei Zug { $number })
replay-member-joined-and-left = { $student } (kam bei Zug { $first }, ging bei Zug { $last })

replay-correct = Partie korrigieren
replay-undo = Letzten Zug zurücknehmen
replay-start-again = Von vorn neu spielen
replay-award = Sieg an { player-within } geben
replay-move-for = Für { player-within } ziehen
replay-undone = Zurückgenommen: Zug { $number }, { $move } ({ player-within.nominative }).
