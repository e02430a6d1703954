### The big screen.

projector-title = Beamer
projector-paused = Pause

projector-invitation = Scannen oder <b translate="no">{ $address }</b> öffnen und eingeben:
projector-reseating = Scannt neu und tippt auf euren Namen.
projector-locked = Gesperrt
projector-locked-note = Der Raum ist gesperrt. Rein kommt nur, wer schon einen Platz hatte.
projector-playing = { $students } dabei
projector-simulated = { $students } in simulierter Klasse
projector-prize =
    { $teacher ->
        [yes] Schlagt die Lehrkraft! Preis: <b>{ $prize }</b>
       *[no] Schlagt den Computer! Preis: <b>{ $prize }</b>
    }
projector-no-phones = Keine Handys? Macht nichts. Die Teams kommen nach vorne und tippen hier auf die Münzen.

projector-resume = Fortsetzen
projector-start-debrief = Besprechung starten
projector-back = Zurück
projector-forward = Vor
projector-forward-to-games = Vor zu den laufenden Partien
projector-help = Fürs Team ziehen
projector-undo = Rückgängig
projector-open-podium = Zur Siegerehrung
projector-draw-all-teams = Mit leeren Teams auslosen
projector-show-names = Namen zeigen
projector-hide-names = Namen ausblenden
projector-mute = Ton aus
projector-unmute = Ton an
projector-full-screen = Vollbild
projector-next-key = Oder mit Taste N oder Presenter
projector-sound-key = Ton (M)
projector-full-screen-key = Vollbild (F)
projector-invite-key = QR-Code zeigen (Q)

projector-rules-heading = So geht's
projector-take-turns = Die Teams wechseln sich ab.
projector-example-heading = Zum Beispiel
projector-example-queen = Eine Seite zieht { $move }.
projector-example-count = Eine Seite zählt bis { $count }.
projector-example-take = Eine Seite nimmt { $move }. Übrig: { $piles }.
projector-example-next-turn = Dann ist die andere Seite dran.
projector-round-robin = Jedes Team spielt gegen jedes.
projector-knockout =
    { $teacher ->
        [yes] Wer den Münzwurf gewinnt, wählt, wer anfängt. Das Siegerteam trifft auf die Lehrkraft.
       *[no] Wer den Münzwurf gewinnt, wählt, wer anfängt. Das Siegerteam trifft auf den Computer.
    }
projector-together =
    { $teacher ->
        [yes] Ihr spielt zusammen gegen die Lehrkraft. Alle stimmen ab, und der Zug mit den meisten Stimmen wird
            gespielt.
       *[no] Ihr spielt zusammen gegen den Computer. Alle stimmen ab, und der Zug mit den meisten Stimmen wird gespielt.
    }
projector-luck = Glück spielt mit: Auch wer perfekt spielt, kann verlieren.

projector-several-rounds = Laufende Partien
projector-versus = vs.
projector-computer = Computer
projector-teacher = Lehrkraft
projector-wins =
    { $winner-kind ->
        [class] Die Klasse gewinnt!
        [computer] Der Computer gewinnt!
        [teacher] Die Lehrkraft gewinnt!
        [team] Team { $winner } gewinnt!
       *[other] { $winner } gewinnt!
    }
projector-awarded = { $winner }: Sieg zugesprochen
projector-thinking =
    { $player-kind ->
        [class] Die Klasse überlegt
        [computer] Der Computer überlegt
        [teacher] Die Lehrkraft überlegt
        [team] Team { $player } überlegt
       *[other] { $player } überlegt
    }
projector-choose-order = <b>{ $player }</b>: als Erstes oder Zweites?
projector-choose-order-after-toss = Münzwurf gewonnen, <b>{ $player }</b>! Als Erstes oder Zweites?
projector-is-thinking = überlegt…
projector-come-up = ihr seid dran
projector-took =
    { $move-kind ->
        [count] bis { $count } gezählt
        [draw] { $move } gezogen
        [queen] { $move } gezogen
       *[take] { $move } genommen
    }
projector-more-games =
    { $games ->
        [one] { $games } weitere Partie läuft oder wartet auf die Tafel.
       *[other] { $games } weitere Partien laufen oder warten auf die Tafel.
    }

projector-draw-heading = Der Spielplan
projector-bracket-heading = Das Turnier bisher
projector-round-winners = Sieg für { $teams }!
projector-next-round = Gleich: { $round }
projector-next-game = Nächstes Spiel: { $rules }
projector-strategy-exists = Es gibt eine Gewinnstrategie. Findet ihr sie?

champion-announcement = Team { $champion } gewinnt das Turnier!
projector-champions-heading = Unser Siegerteam
projector-one-opponent-left = Eine Partie fehlt noch.
projector-many-names = { $names } und { $count } weitere

projector-champions-record = Unser Siegerteam. { $won } von { $played } gewonnen.
projector-champions-unplayed = Unser Siegerteam.
projector-class-record = Bisher { $won } von { $played } gewonnen.
projector-about-computer = Macht nie Fehler.
projector-about-teacher = Kennt das Spiel schon.
projector-you-choose = { $team }, ihr wählt: als Erstes oder Zweites?

projector-prize-won = Gewonnen: <b>{ $prize }</b>
projector-class-champions = Team { $champion } ist unser Siegerteam.
projector-after-win = Wie haben sie das geschafft?
projector-after-loss = Hätte es anders laufen können?
projector-challenge-no-winners = Alle Teams haben es versucht, und der Computer hat alle besiegt.
projector-challenge-winners =
    { $teams ->
        [one] { $teams } Team hat den Computer besiegt!
       *[other] { $teams } Teams haben den Computer besiegt!
    }
projector-the-end = Das war's. Danke fürs Mitspielen!

podium-heading = Die klügsten Köpfe
podium-about = Beim Spielen und Zuschauen
podium-share = { $percentage } richtig
podium-more-teams =
    { $teams ->
        [one] { $teams } weiteres Team liegt gleichauf.
       *[other] { $teams } weitere Teams liegen gleichauf.
    }
podium-went-out-first = Ausgeschieden, aber mitgedacht
podium-weighed = Auch die Zahl der Fragen zählt: Wenige Antworten sagen weniger aus als viele.
podium-empty = Diesmal hat niemand einen Gewinnzug gefunden. Jetzt wisst ihr, wie es geht!

projector-answered = Antworten: <b>{ $answered }</b> von { $students }
projector-asked-mostly-right = Aus euren Partien. So kurz vor Schluss lagen die meisten richtig.
projector-asked-lost = Aus euren Partien. Hier haben viele den Faden verloren.
projector-asked-further-back = Aus euren Partien, noch einen Schritt zurück.
projector-show-of-hands = Hand hoch: Wer ist wofür?
projector-votes-heading = Eure Antworten
projector-who-is-right = Wer hat recht, und warum?
question-every-move-loses = Von hier aus verliert jeder Zug.
projector-answer-first = Wer als Erstes zieht, kann immer gewinnen
projector-answer-second = Wer als Zweites zieht, kann immer gewinnen
projector-answer-first-for-chance = Beste Chance: als Erstes ziehen
projector-answer-second-for-chance = Beste Chance: als Zweites ziehen
projector-answer-best-chance =
    { $move-kind ->
        [count] Beste Chance: { $move } weiterzählen
        [draw] Beste Chance: { $move } ziehen
        [queen] Beste Chance: { $move } ziehen
       *[take] Beste Chance: { $move } nehmen
    }
projector-answer-reaching = { $move } weiterzählen, bis { $count }
projector-answer-leaving =
    { $move-kind ->
        [draw] { $move } ziehen und { $piles } übrig lassen
        [queen] { $move } ziehen, auf { $piles }
       *[take] { $move } nehmen und { $piles } übrig lassen
    }

projector-spotlight-heading = Jemand von euch schreibt
projector-spotlight-question = Klappt das immer? Findet ihr ein Gegenbeispiel?

projector-experiment-heading = Spielt gegen den Computer
projector-pairs-instructions =
    Sucht euch ein Gegenüber und gebt dessen Nummer ein, oder teilt euch ein Handy. Der Rest wird zugelost.
projector-experiment-instructions =
    Ihr spielt gegen den Computer. Arbeitet allein und zeigt niemandem euren Bildschirm.
projector-practice-instructions =
    Ihr spielt im eigenen Tempo gegen den Computer. Könnt ihr ihn in jedem Spiel schlagen?
projector-think-alone = Lest auf dem Handy und überlegt allein.
projector-play-alone =
    { $finished ->
        [one] Spielt allein. { $finished } von { $students } ist fertig.
       *[other] Spielt allein. { $finished } von { $students } sind fertig.
    }
projector-rules-on-phone = Die Regeln stehen auf eurem Handy.
projector-held = Stoppt nach den Spielen mit einem Haufen und schreibt eure Regel auf.
projector-look-for-pattern = Sucht ein Muster in den Partien, die ihr gewinnt.
projector-read-key = Die Lösung steht auf eurem Spielbogen. Wo lag in jeder Partie der erste Fehler?
projector-own-pace = Spielt in eurem Tempo.
projector-results-are-next = Die Partien sind vorbei. Was kam heraus?
projector-arrived =
    { $students ->
        [one] <b>{ $students }</b> Person ist da
       *[other] <b>{ $students }</b> sind schon da
    }
projector-nobody-has-won = Wer schlägt den Computer zuerst?
projector-have-won =
    { $won ->
        [one] { $won } von { $students } hat den Computer besiegt
       *[other] { $won } von { $students } haben den Computer besiegt
    }
projector-have-played =
    { $played ->
        [one] { $played } von { $students } hat zu Ende gespielt
       *[other] { $played } von { $students } haben zu Ende gespielt
    }
projector-won-each = So viele haben gewonnen
projector-played-each = So viele haben gespielt
projector-inventions =
    { $games ->
        [one] { $games } Spiel erfunden
       *[other] { $games } Spiele erfunden
    }

projector-results-heading = Ihr wart ein Experiment
projector-found-nothing = Für einen Vergleich wurden zu wenige fertig
projector-found-level = Beide Gruppen waren gleich gut
projector-found-hint-helped = Der Tipp hat wohl geholfen
projector-found-hint-hindered = Der Tipp hat wohl gestört
projector-found-hint-ahead = Mit Tipp lief es besser, vielleicht nur zufällig
projector-found-hint-behind = Mit Tipp lief es schlechter, vielleicht nur zufällig
projector-found-six-helped = Das kleine Spiel vorab hat wohl geholfen
projector-found-six-hindered = Das kleine Spiel vorab hat wohl gestört
projector-found-six-ahead = Wer klein anfing, war besser, vielleicht nur zufällig
projector-found-six-behind = Wer klein anfing, war schlechter, vielleicht nur zufällig
projector-results-measure = Zwei ausgeloste Gruppen. Wer hat den Computer bei „{ $board }“ besiegt?
projector-six-first = Sechserspiel zuerst
projector-six-after = Sechserspiel danach
projector-arm-won = { $won } von { $students } mit Sieg
projector-arm-empty = Niemand hat zu Ende gespielt
projector-hint-was = Der Tipp: „{ $hint }“
projector-luck-so-often = Reiner Zufall ergibt so einen Abstand in etwa { $times } von 100 Fällen.
projector-luck-rarely = Reiner Zufall ergibt so einen Abstand in weniger als 1 von 100 Fällen.
projector-could-miss-effect = Bei dieser Gruppengröße kann man echte Unterschiede übersehen.
projector-only-one-class = Es ist aber nur eine Klasse.
projector-left-out =
    { $students ->
        [one] { $students } Person hat keine Partie davon beendet und zählt nicht mit.
       *[other] { $students } haben keine Partie davon beendet und zählen nicht mit.
    }
projector-blurred = Manche von euch hatten Vorwissen. Das verwischt das Ergebnis.

screening-heading = Unsere Partie: { $one } vs. { opponent-within.versus }
screening-what-would-you-do = Was würdet ihr hier tun?
screening-answered = Antwortet auf dem Handy. Bisher <b>{ $answered }</b> von { $students }.
screening-close = Schließen
screening-ask = Per Handy fragen
screening-play-on = Ab hier spielen
screening-reveal-verdicts = Auflösen und bewerten
screening-show-verdicts = Bewertung zeigen
screening-show-pictures = Bild zeigen
screening-hide-verdicts = Bewertung aus
screening-play-on-heading = Die Klasse gegen den Computer, ab Zug { $number }
