### A student's own page, which follows the lesson. The two fragments are accusative unless an attribute says otherwise.

opponent-within =
    { $opponent-kind ->
        [class] die Klasse
        [teacher] die Lehrkraft
        [computer] den Computer
        [team] Team { $opponent }
       *[student] { $opponent }
    }
    .nominative =
        { $opponent-kind ->
            [class] die Klasse
            [teacher] die Lehrkraft
            [computer] der Computer
            [team] Team { $opponent }
           *[student] { $opponent }
        }
    .versus =
        { $opponent-kind ->
            [class] Klasse
            [teacher] Lehrkraft
            [computer] Computer
           *[student] { $opponent }
        }

player-within =
    { $player-kind ->
        [class] die Klasse
        [teacher] die Lehrkraft
        [computer] den Computer
        [team] Team { $player }
       *[student] { $player }
    }
    .nominative =
        { $player-kind ->
            [class] die Klasse
            [teacher] die Lehrkraft
            [computer] der Computer
            [team] Team { $player }
           *[student] { $player }
        }

seat-tell-number = Sag deiner Lehrkraft diese Zahl
seat-wait-to-be-let-in = Sobald sie dich reinlässt, geht es hier weiter.
seat-declined = Deine Lehrkraft hat Nein gesagt
seat-declined-advice = Ist es wirklich dein Platz? Dann sprich mit deiner Lehrkraft oder nimm deinen Platzcode.
seat-ask-again = Noch mal versuchen
seat-signed-out = Dieses Handy ist abgemeldet
seat-signed-out-advice =
    Der Platz ist jetzt auf einem anderen Handy. Um hier weiterzuspielen, nimm deinen Platzcode oder frag deine
    Lehrkraft.
seat-merged = Aus deinen zwei Plätzen ist einer geworden
seat-merged-advice = Deine Lehrkraft hat alles auf deinen anderen Platz übertragen. Mach dort weiter.
seat-back-to-room = Zurück zum Raum
seat-removed = Die Lehrkraft hat diesen Platz entfernt
seat-join-again = Wieder mitmachen
seat-denied = Das ist nicht dein Platz
seat-check-cookies =
    Bist du gerade erst dazugekommen? Dann prüfe, ob dieser Browser Cookies erlaubt. Hast du einen Ausweis benutzt?
    Dann frag deine Lehrkraft, ob du einen neuen hast.
seat-join-room = Im Raum mitmachen
seat-recover = Platz zurückholen

seat-paused = Pause. Schau zu deiner Lehrkraft.
seat-withdrawn = Dein Team hat das Turnier verlassen. Du kannst weiter zuschauen und antworten.
seat-group-is-out = Team { $group } spielt gerade nicht, darum bist du in Team { $team }.
seat-look-up = Schau nach vorne.
seat-game-was-stopped = Die Partie wurde abgebrochen, also hat niemand gewonnen.
seat-game-was-left = Die Partie wurde abgebrochen, als jemand von euch ging. Also hat niemand gewonnen.
seat-game-start-again = Die Partie neu starten
seat-review-link = Mein Rückblick
seat-refresh = Neu laden
seat-switch = Zu { $name } wechseln
seat-simulated = Die anderen hier sind nur simuliert.
seat-code-note = Mit dem Platzcode <b translate="no">{ $code }</b> kommst du auf einem anderen Handy wieder rein.
seat-join-as-another = Als andere Person mitmachen
seat-menu = Mein Platz
seat-addressed = { $name }: { $prompt }
seat-strategy-exists = Es gibt eine Gewinnstrategie. Findest du sie?
seat-the-end = Das war's. Danke fürs Mitspielen!

seat-you-won = Du hast { opponent-within } besiegt!
seat-team-won = Ihr habt { opponent-within } besiegt!
seat-winner = Sieg: { $winner }.
seat-awarded-to-you = Deine Lehrkraft hat entschieden: Sieg für deine Seite.
seat-awarded-to-opponent = Deine Lehrkraft hat entschieden: Sieg für { opponent-within }.
seat-awarded-to-named = Eure Lehrkraft hat entschieden: Sieg für { $name }.
seat-watching-lost = Eure Partie ist aus. Sieg: { $opponent }.
seat-watching-awarded-won = Deine Lehrkraft hat entschieden: Sieg für dein Team.
seat-watching-awarded-lost = Deine Lehrkraft hat eure Partie entschieden. Sieg: { $opponent }.
seat-last-move =
    { $move-kind ->
        [count] { $player }: zum Schluss bis { $count } gezählt.
        [draw] { $player }: zum Schluss { $move } gezogen.
        [queen] { $player }: zum Schluss { $move } gezogen.
       *[take] { $player }: zum Schluss { $move } genommen.
    }

seat-game-against = { $round } · gegen { opponent-within }
seat-game-watching = Du schaust zu · { $one } vs. { opponent-within.versus }
seat-watch-another = Andere Partie ansehen
seat-game-advise-order = Soll { player-within.nominative } als Erstes oder als Zweites ziehen?
seat-game-advise-move =
    { $piece ->
        [queen] Wohin würdest du ziehen?
        [counting] Wie weit würdest du zählen?
       *[other] Was würdest du nehmen?
    }
seat-game-anyone-may-play = Jetzt dürfen alle im Team ziehen.
seat-game-you-are-captain = Du bist Captain. Erst reden, dann ziehen.
seat-game-you-won-toss = Münzwurf gewonnen! Als Erstes oder als Zweites?
seat-game-you-choose = Du wählst: als Erstes oder als Zweites?
seat-game-your-turn =
    { $piece ->
        [queen] Du bist dran. Tippe auf ein Feld.
        [counting] Du bist dran. Tippe auf eine Zahl.
       *[other] Du bist dran. Tippe auf die { several-pieces }.
    }
seat-game-suggest =
    { $piece ->
        [queen] Wohin würdest du ziehen?
        [counting] Wie weit würdest du zählen?
       *[other] Tippe an, was du nehmen würdest.
    }
seat-game-vote = Stimm über den nächsten Zug ab.
seat-game-captain-is = { $name } ist Captain. Beratet euch.
seat-game-sent = Gesendet. Warte auf dein Team.
seat-game-you-said = Deine Antwort: { $move }. Schau, was passiert.
seat-game-they-won-toss = Team { $player } hat den Münzwurf gewonnen und wählt, wer anfängt.
seat-game-they-choose = Wer fängt an? Wählen darf: { $player }.
seat-game-thinking =
    { $player-kind ->
        [class] Die Klasse überlegt…
        [computer] Der Computer überlegt…
        [teacher] Die Lehrkraft überlegt…
        [team] Team { $player } überlegt…
       *[student] { $player } überlegt…
    }
seat-game-suggested = Vorschläge: { $count } von { $members }

seat-question-right = Ja! „{ $label }“ ist richtig.
seat-question-wrong = Deine Antwort: { $move }. Richtig ist: { $answer }.
seat-question-answer = Richtig ist: { $answer }.
seat-question-sent = Deine Antwort: { $move }. Schau nach vorne.

seat-lobby-find-team = Du bist dabei! Geh zu Team { $team }.
seat-lobby-together = Du bist dabei! Die ganze Klasse spielt zusammen.
seat-lobby-teammates = Mit { $names }
seat-lobby-many-teammates = Mit { $names } und { $count } weiteren

seat-draw-is-made = Der Spielplan steht.
seat-round-is-over = Die Runde ist vorbei.
seat-knocked-out = Team { $team } ist ausgeschieden.
seat-knocked-out-by = Team { $winner } hat gewonnen. Team { $team } ist ausgeschieden.
seat-can-still-win = Ihr könnt noch den Titel <b>Die klügsten Köpfe</b> holen. Auch beim Zuschauen zählt jede Antwort.
seat-account = { $winner }: Sieg gegen { opponent-within }.
seat-account-awarded = { $winner }: Sieg gegen { opponent-within }. So hat es deine Lehrkraft entschieden.
seat-next-you-watch = Hier schaust du gleich zu:
seat-friendly-or-watch =
    Gleich spielst du ein Freundschaftsspiel, wenn ein anderes Team frei ist. Sonst schaust du hier zu:
seat-friendly-stopped = Euer Freundschaftsspiel wurde abgebrochen, damit die Stunde weitergehen kann.
seat-called-back = Dein Team spielt und braucht dich. Mach hier fertig und geh zurück.
seat-see-bracket = Zum Spielplan
seat-nothing-sealed = Jede Antwort zählt
seat-nothing-sealed-note = Ob du spielst oder zuschaust: Deine Antworten bleiben bis zum Schluss versiegelt.
seat-sealed =
    { $answers ->
        [one] { $answers } Antwort versiegelt
       *[other] { $answers } Antworten versiegelt
    }
seat-sealed-note = Am Schluss siehst du, was richtig war.
seat-score = Du hast { $right } von { $asked } richtig
seat-no-score = Diesmal gab es für dich keine Punkte zu holen
seat-score-left-out =
    { $answers ->
        [one] { $answers } Antwort zählt nicht: Es ging darum, wer anfängt, oder alle Züge waren gleich gut.
       *[other] { $answers } Antworten zählen nicht: Es ging darum, wer anfängt, oder alle Züge waren gleich gut.
    }
seat-next-game = Eure nächste Partie: <b>{ $round }</b>
seat-next-game-against = Eure nächste Partie: <b>{ $round }</b>, gegen Team { $team }
seat-new-team = Du bist jetzt in Team { $team }.
seat-walkover = Team { $team } ist nicht mehr dabei, eure Partie fällt aus.
seat-stay-and-watch = Bleib hier. Du schaust bei den anderen Partien zu und sagst, was du tun würdest.
seat-you-are-champions = Ihr seid das Siegerteam!
seat-get-ready-for-final =
    { $teacher ->
        [yes] Eine Partie fehlt noch. Könnt ihr die Lehrkraft schlagen?
       *[no] Eine Partie fehlt noch. Könnt ihr den Computer schlagen?
    }
seat-watch-old-team =
    { $teacher ->
        [yes] Du hast mit Team { $champions } gewonnen. Jetzt bist du in Team { $team } und schaust beim Duell mit der
            Lehrkraft zu.
       *[no] Du hast mit Team { $champions } gewonnen. Jetzt bist du in Team { $team } und schaust beim Duell mit dem
            Computer zu.
    }
seat-new-team-are-champions = Dein neues Team { $team } ist das Siegerteam.
seat-play-final-with-them =
    { $teacher ->
        [yes] Ihr spielt zusammen gegen die Lehrkraft.
       *[no] Ihr spielt zusammen gegen den Computer.
    }
seat-they-are-champions = Team { $team } ist das Siegerteam.
seat-final-is-next =
    { $teacher ->
        [yes] Jetzt geht es gegen die Lehrkraft, und du kannst bei jedem Zug antworten.
       *[no] Jetzt geht es gegen den Computer, und du kannst bei jedem Zug antworten.
    }
seat-class-champions = Team { $team } ist das Siegerteam der Klasse.
seat-challenge-won = Dein Team hat die Challenge gewonnen!
seat-challenge-over = Auch die Challenge ist vorbei.

seat-practice-wait = Du bist dabei! Warte, bis deine Lehrkraft startet.
seat-practice-choose = Wähle ein Spiel.
seat-practice-excused = Hilf jemandem, erfinde ein Spiel oder spiel eins von diesen.
seat-practice-over = Das Training ist vorbei. Danke fürs Mitspielen!
seat-practice-again = Noch mal spielen
seat-next-board = Weiter: { $board }
seat-practice-not-played = Noch nicht gespielt
seat-practice-record = { $won } von { $played } gewonnen
seat-practice-awarded = { $games } von der Lehrkraft entschieden
seat-practice-play = Spielen<span class="unseen">: { $board }</span>
seat-practice-invent = Spiel erfinden
seat-practice-invention-again = Mein Spiel noch mal
seat-prediction-right = Der Computer verpasst keinen Sieg. Deine Vorhersage war also richtig.
seat-prediction-wrong =
    Der Computer verpasst keinen Sieg. Also gewinnt die Seite, die du gespielt hast. Vorhergesagt hattest du die
    andere!
seat-prediction-awarded = Spiel dein Spiel noch mal, um deine Vorhersage zu testen.
seat-prediction-in-doubt = Entweder war deine Vorhersage falsch oder einer deiner Züge. Was meinst du?
seat-prediction-untested =
    Du hast die Seite gespielt, die laut deiner Vorhersage verliert. Teste sie jetzt mit der anderen Seite.

seat-pairs-playing-with = Du spielst mit { $partner }.
seat-pairs-unpair = Das ist nicht mein Gegenüber
seat-pairs-earlier-sheet = Mein Spielbogen aus „Zu zweit“
seat-pairs-sit-together = Setzt euch zusammen und wartet, bis eure Lehrkraft startet.
seat-pairs-find-partner = Such dir jemanden oder warte, bis du eingeteilt wirst.
seat-pairs-your-number = Deine Nummer ist <b class="count">{ $number }</b>
seat-pairs-partner-number = Nummer deines Gegenübers
seat-pairs-pair-up = Zusammentun
seat-pairs-share = Dieses Handy zu zweit nutzen
seat-pairs-their-name = Name deines Gegenübers
seat-pairs-play-together = Zusammen an diesem Handy spielen

seat-pairs-ready = Bereit?
seat-pairs-partner-busy = Dein Gegenüber spielt noch zu Ende.
seat-pairs-partner = Du spielst mit { $partner }.
seat-pairs-no-partner = Du spielst gegen den Computer, bis jemand frei ist. Du wählst, wer anfängt.
seat-pairs-rule-sent = Deine Lehrkraft hat deine Regel. Ändern kannst du sie auf deinem Spielbogen.
seat-pairs-write-rule = Schreib deine Regel für Teil { $part }
seat-pairs-named-write-rule = { $name }: Schreib deine Regel für Teil { $part }
seat-pairs-held = Warte, bis deine Lehrkraft den nächsten Teil öffnet.
seat-pairs-new-rules = Neue Regeln!
seat-pairs-all-played = Du bist mit allen Spielen durch.
seat-pairs-again = Dieses Spiel noch mal
seat-pairs-my-sheet = Mein Spielbogen
seat-pairs-my-sheet-with-key = Mein Spielbogen mit Lösung
seat-pairs-named-sheet = Spielbogen von { $name }
seat-pairs-named-sheet-with-key = Spielbogen von { $name }, mit Lösung

seat-leaving-question = Ist jemand gegangen?
seat-leaving-named = { $name } geht
seat-leaving-partner = Mein Gegenüber ist weg
seat-leaving-me = Ich muss gehen
seat-leaving-away = Du hast die Partie verlassen. Dein Spielbogen bleibt erhalten.
seat-leaving-return = Ich bin wieder da

seat-experiment-wait = Du bist dabei! Arbeite allein und warte auf den Start.
seat-experiment-think = Überlege allein. Wie willst du spielen?
seat-experiment-get-ready = Mach dich bereit.
seat-experiment-over = Das war alles. Danke fürs Mitspielen!
seat-experiment-starts-in = Deine erste Partie gegen den Computer beginnt in { $countdown }
seat-experiment-play = Partie { $number } von { $total } spielen
seat-experiment-you-choose = Du wählst, wer anfängt.
seat-experiment-explain = Erkläre, wie du gespielt hast
seat-experiment-change-explanation = Erklärung ändern
