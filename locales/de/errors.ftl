### Why something was refused or went wrong.

problem-heading = Das hat nicht geklappt
problem-heading-free-play = Spielen gegen den Computer geht gerade nicht
problem-sign-in-link = Ich habe ein Passwort
problem-back-to-dashboard = Zurück zur Übersicht
problem-back-to-start = Zur Startseite

refusal-no-such-room = Kein Raum hat diesen Code. Vergleiche ihn mit den fünf Buchstaben an der Tafel.
refusal-no-such-team = Dieses Team gibt es hier nicht. Bitte eins aus der Liste wählen.
refusal-no-such-seat = Niemand in diesem Raum heißt so. Prüfe die Schreibweise oder mach als neue Person mit.
refusal-no-such-game = Diese Partie gibt es in diesem Raum nicht.
refusal-seat-removed = Die Lehrkraft hat diesen Platz entfernt. Du kannst wieder mitmachen.
refusal-room-locked = Dieser Raum ist gesperrt. Bitte deine Lehrkraft, ihn zu entsperren.
refusal-card-needed = Dafür brauchst du deinen Ausweis. Frag deine Lehrkraft, wenn du ihn nicht hast.
refusal-anothers-name =
    Dieser Name steht auf der Klassenliste. Gehört der Platz dieser Person, nutzen Sie stattdessen „Das ist
    eigentlich…“.
refusal-room-full = Dieser Raum ist voll. Bitte deine Lehrkraft, noch einen zu öffnen.
refusal-blank-words = Bitte erst ein paar Wörter schreiben.
refusal-blank-name = Bitte einen Namen eingeben. Ein Buchstabe reicht.
refusal-long-name = Der Name ist zu lang. Erlaubt sind bis zu { $most } Zeichen.
refusal-long-title = Der Titel ist zu lang. Erlaubt sind bis zu { $most } Zeichen.
refusal-long-prize = Der Text für den Preis ist zu lang. Erlaubt sind bis zu { $most } Zeichen.
refusal-long-hint = Der Tipp ist zu lang. Erlaubt sind bis zu { $most } Zeichen.
refusal-hint-is-false =
    Hier spielt Glück mit. Anders als der Tipp sagt, gewinnt also keine Strategie immer. Wählen Sie ein anderes Spiel
    oder bearbeiten Sie den Tipp.
refusal-long-note = Die Notiz ist zu lang. Erlaubt sind bis zu { $most } Zeichen.
refusal-long-answer = Die Antwort ist zu lang. Erlaubt sind bis zu { $most } Zeichen.
refusal-second-team = Dieses Handy ist schon in einem Team. Geh in dieses Team oder frag deine Lehrkraft.
refusal-different-students = Diese zwei Plätze haben gegeneinander gespielt, sind also nicht dieselbe Person.
refusal-name-taken = Hier heißt schon jemand so. Bitte einen Buchstaben oder eine Zahl anhängen.
refusal-listed-name-taken = Diesen Namen hat schon jemand angetippt. Wenn es deiner ist, sag es deiner Lehrkraft.
refusal-own-name = Das ist dein eigener Name. Gib den deines Gegenübers ein.
refusal-team-name-taken = Ein anderes Team heißt schon so. Wählen Sie einen anderen Namen.
refusal-seat-not-on-offer =
    Diesen Platz bekommst du nicht durch Antippen zurück. Nimm deinen Platzcode oder frag deine Lehrkraft.
refusal-wrong-seat-code =
    Der Platzcode passt nicht zu diesem Namen. Versuch es noch mal oder bitte deine Lehrkraft, dich reinzulassen.
refusal-team-count = Dieser Modus geht mit 2 bis { $most } Teams.
refusal-seconds = Eine Uhr kann { $least } bis { $most } Sekunden laufen.
refusal-too-few-teams =
    Die Auslosung braucht zwei Teams mit Mitgliedern. Warten Sie auf weitere, oder behalten Sie die leeren Teams und
    geben Sie deren Züge selbst ein.
refusal-board-count = Wählen Sie 1 bis { $most } Spiele.
refusal-game-count = Pro Person und Spiel sind 1 bis { $most } Partien möglich.
cap-own-games = Du hast hier alle { $most } Partien gespielt. Bitte deine Lehrkraft, eine neue Aktivität zu starten.
cap-inventions = Du hast hier schon { $most } Spiele erfunden, mehr geht nicht. Spiel eins von den anderen.
cap-drafts = Du kannst deine Antwort höchstens { $most }-mal ändern. Deine Lehrkraft hat die letzte.
cap-departures = Du kannst dein Gegenüber höchstens { $most }-mal verlassen. Bitte deine Lehrkraft um Hilfe.
cap-seats-in-a-browser = An einem Gerät können höchstens { $most } mitmachen. Nimm ein anderes.
cap-checks = Ein Quiz geht höchstens { $most }-mal pro Raum. Öffnen Sie für das nächste einen neuen Raum.
cap-activities = Ein Raum fasst bis zu { $most } Aktivitäten. Öffnen Sie für die nächste einen neuen Raum.
cap-rooms =
    Sie können bis zu { $most } Räume behalten. Exportieren und löschen Sie einen alten und versuchen Sie es erneut.
cap-students = Eine Klasse fasst bis zu { $most } Lernende. Legen Sie für die übrigen eine zweite an.
cap-saved =
    Davon können Sie bis zu { $most } behalten. Löschen Sie, was Sie nicht mehr brauchen, und versuchen Sie es erneut.
refusal-invention-too-big = Dein Spiel darf höchstens { $piles } Haufen mit je bis zu { $coins } Münzen haben.
refusal-invention-too-hard = Mit diesen Regeln rechnet der Computer zu lange. Nimm kleinere oder weniger Haufen.
refusal-no-goal = Wählen Sie mindestens eine Aufgabe.
refusal-no-such-pair-code = Niemand sonst hat diese Nummer. Gib die vom Handy deines Gegenübers ein.
refusal-already-paired = Jemand von euch hat schon ein Gegenüber.
refusal-partner-busy = Dein Gegenüber spielt noch zu Ende.
refusal-partner-here = Das Handy deines Gegenübers ist noch verbunden. Warte kurz oder frag deine Lehrkraft.
refusal-rewritten = Diese Antwort wurde inzwischen geändert. Lesen Sie den neuen Text und wählen Sie dann erneut.
refusal-held = Warte, bis deine Lehrkraft den nächsten Teil öffnet.
refusal-not-now = Das geht gerade nicht. Vielleicht ist es schon erledigt.
refusal-activity-ended = Deine Lehrkraft hat diese Aktivität beendet.
refusal-not-begun = Warte, bis deine Lehrkraft startet.
refusal-already-begun = Die Partien haben begonnen, also behältst du erst mal dein Gegenüber.
refusal-not-in-this-activity = Das gehört nicht zu dem, was die Klasse gerade macht.
refusal-no-such-board = Dieses Spiel gehört nicht zu dieser Aktivität.
refusal-earlier-board-first = Spiel zuerst die Spiele davor.
refusal-no-games-left = Du hast alle deine Partien gespielt.
refusal-still-thinking = Noch ist Zeit zum Nachdenken. Deine Partie startet von selbst.
refusal-game-first = Spiel erst deine Partie zu Ende.
refusal-check-first = Mach erst das Quiz fertig.
refusal-already-passed = Du hast das Quiz schon bestanden.
refusal-no-tries-left = Du hast keinen Versuch mehr. Sag es deiner Lehrkraft.
refusal-away = Du machst gerade Pause. Steig erst wieder ein.
refusal-no-partner = Du hast gerade kein Gegenüber.
refusal-nothing-to-check =
    Zu diesem Spiel gibt es kein Quiz: Entweder spielt Glück mit, oder alle Züge sind gleich gut.
refusal-games-running = Warten Sie, bis die Partien beendet sind, oder verschieben Sie die Lernenden einzeln.
refusal-paused = Die Lehrkraft hat das Spiel angehalten. Versuch es noch mal, wenn es weitergeht.
refusal-not-your-game = In dieser Partie spielst du nicht mit.
refusal-not-your-turn = Du bist nicht dran.
refusal-stale = Dieser Zug ist schon vorbei. Bitte den neuen Stand ansehen.
refusal-order-first = Erst muss eine Seite wählen, wer anfängt.
refusal-captain-plays = Diesen Zug macht, wer Captain ist, sobald das Team seine Vorschläge gemacht hat.
refusal-already-answered = Bei diesem Zug hast du schon geantwortet.
refusal-nothing-to-undo = In dieser Partie wurde noch nicht gezogen.
refusal-team-withdrawn = Eines dieser Teams ist zurückgezogen. Holen Sie es erst zurück.
refusal-votes-decide = Über diesen Zug wird abgestimmt. Gib deine Stimme ab und warte auf die anderen.
refusal-friendly-is-over = Ein Freundschaftsspiel entscheidet nichts und wird deshalb nach dem Ende nicht korrigiert.
refusal-rematch-has-begun = Die Klasse hat seitdem noch einmal gespielt. Nur ihre letzte Partie lässt sich korrigieren.
refusal-no-huddle = Ein Team schreibt seinen Plan in einer Teamberatung, und diese hat nicht stattgefunden.
refusal-changed-teams = Du bist jetzt in einem anderen Team. Speichere noch einmal, wenn das sein Plan sein soll.
refusal-last-team = Das ist das letzte Team. Um aufzuhören, beenden Sie das Turnier vorzeitig.
refusal-unconfirmed =
    { $games ->
        [one] Das würde { $games } weitere Partie annullieren und muss bestätigt werden.
       *[other] Das würde { $games } weitere Partien annullieren und muss bestätigt werden.
    }
refusal-solver-missing = Der Computer ist noch nicht bereit.

illegal-wrong-shape = Ein Zug braucht für jeden Haufen eine Anzahl.
illegal-nothing = Bitte erst wählen, was genommen wird.
illegal-unequal = Von mehreren Haufen darf man nur gleich viele nehmen.
illegal-several-piles = Man darf nur von einem Haufen auf einmal nehmen.
illegal-amount = Diese Anzahl erlauben die Regeln nicht. Bitte eine andere wählen.
illegal-wrong-deal = Das sind nicht die Karten dieser Partie.
illegal-not-enough = So viele sind nicht mehr da. Bitte weniger wählen.

flaw-no-piles = Ein Spiel braucht mindestens einen Haufen, etwa 21 oder 3, 5, 7.
flaw-unreadable-pile = „{ $typed }“ ist keine Haufengröße. Erlaubt sind ganze Zahlen bis { $most }, etwa 3, 5, 7.
flaw-too-many-piles = Das sind { $piles } Haufen. Ein Spiel kann bis zu { $most } haben.
flaw-pile-size = Ein Haufen mit { $size } geht nicht. Ein Haufen fasst 0 bis { $most }.
flaw-unreadable-take =
    „{ $typed }“ sagt nicht, was man nehmen darf. Möglich ist etwa 1-3 oder 1,3,4 oder „beliebig“ oder „doppelt“.
flaw-take-size = { $amount } zu nehmen, geht nicht. Jede Anzahl muss zwischen 1 und { $most } liegen.
flaw-backward-range = Der Bereich { $high }-{ $low } läuft rückwärts. Richtig ist { $low }-{ $high }.
flaw-too-many-equal-piles =
    Von mehreren Haufen zugleich zu nehmen, geht mit bis zu { $most } Haufen, nicht mit { $piles }.
flaw-table-too-big =
    Diese Regeln werden mit einer Tabelle von höchstens { $most } Stellungen gelöst, und dieses Spiel braucht mehr.
    Es ginge mit Haufen bis { $fits } oder mit weniger Haufen.
flaw-chance-rules = Joker und Zauberplättchen brauchen genau einen Haufen und einen Bereich wie 1-3.
flaw-jokers-and-tiles = Ein Spiel kann Joker oder Zauberplättchen haben, aber nicht beides.
flaw-too-many-cards = Das sind { $cards } Karten. Ein Spiel mit Jokern kann bis zu { $most } haben.
flaw-jokers = { $jokers } Joker passen nicht. Erlaubt sind bis zu { $most } und nicht mehr, als es Karten gibt.
flaw-tile-count = Das sind { $tiles } Plättchen. Eine Reihe kann { $least } bis { $most } haben.
flaw-tile-colour = „{ $typed }“ ist keine Plättchenfarbe. Erlaubt sind R, G, B und Y (für Gelb).
flaw-row-length = Der Haufen hat { $pile }, die Reihe aber { $tiles } Plättchen. Beides muss gleich sein.
flaw-symbols = Unter jedem Plättchen steckt höchstens ein Symbol. Es braucht mindestens so viele Plättchen wie Symbole.
flaw-previous = Der Zug davor war { $amount }, muss aber zwischen 1 und { $most } liegen.
flaw-no-opening = In diesem Spiel ist kein erster Zug möglich. Bitte größere Haufen oder kleinere Züge wählen.

roster-too-large = Die Datei ist größer als { $megabytes } MB. Speichern Sie nur die Namen oder fügen Sie sie ein.
roster-unpacks-too-large =
    Die Arbeitsmappe ist entpackt größer als { $megabytes } MB. Speichern Sie nur die Namen oder fügen Sie sie ein.
roster-old-office-file =
    Diese Office-Datei ist keine Arbeitsmappe oder ist beschädigt. Speichern Sie sie als .xlsx oder .csv, oder fügen Sie
    die Namen ein.
roster-password =
    Diese Arbeitsmappe hat ein Passwort. Speichern Sie eine Kopie ohne Passwort, oder fügen Sie die Namen ein.
roster-pdf =
    Das ist ein PDF und hier nicht lesbar. Speichern Sie die Liste als .xlsx oder .csv, oder fügen Sie die Namen ein.
roster-not-text =
    Das ist weder Textdatei noch Arbeitsmappe und hier nicht lesbar. Speichern Sie die Liste als .xlsx oder .csv, oder
    fügen Sie die Namen ein.
roster-formatted-document =
    Das ist eine Webseite oder ein formatiertes Dokument und hier nicht lesbar. Speichern Sie die Liste als .xlsx
    oder .csv, oder fügen Sie die Namen ein.
roster-bad-workbook =
    Die Arbeitsmappe ist beschädigt oder weder .xlsx noch .ods. Speichern Sie sie neu als .xlsx oder .csv.
roster-too-long = Die Liste hat mehr als { $most } Namen oder viel mehr Zeilen als eine Klasse. Teilen Sie sie auf.
roster-no-names = Keine Namen gefunden. Schreiben Sie einen pro Zeile oder alle unter eine Überschrift wie „Name“.

trouble-malformed = Die Anfrage war nicht verständlich: { $detail }
trouble-missing-field = Die Anfrage war nicht verständlich: „{ $field }“ fehlt.
trouble-bad-field = Die Anfrage war nicht verständlich: „{ $typed }“ passt nicht in „{ $field }“.
trouble-sign-in =
    Diese Seite ist für die Lehrkraft. Öffnen Sie zum Anmelden den Link, den Last Coin beim Start angezeigt hat, oder
    starten Sie Last Coin erneut.
trouble-old-link =
    Dieser Anmeldelink gilt nicht mehr. Starten Sie Last Coin auf seinem Computer erneut, oder lassen Sie einen neuen
    Code für Ihr Handy anzeigen.
trouble-old-invitation =
    Diese Einladung wurde schon benutzt oder ist abgelaufen. Melden Sie sich mit Ihrem Passwort an oder bitten Sie um
    eine neue.
trouble-no-seat = Dafür brauchst du einen Platz in diesem Raum. Tippe erst auf „Mitmachen“.
trouble-signed-out =
    Dieser Platz ist jetzt auf einem anderen Handy, darum ist dieses abgemeldet. Auf der Seite zum Mitmachen kannst du
    ihn zurückholen.
trouble-cross-site = Die Anfrage kam von einer anderen Website und wurde abgelehnt.
trouble-not-found = Unter dieser Adresse gibt es nichts.
trouble-wrong-method = Diese Adresse nimmt solche Anfragen nicht an.
trouble-too-large = Das ist mehr, als dieser Server in einer Anfrage annimmt.
trouble-not-saved =
    Das ließ sich nicht speichern, darum hat sich nichts geändert. Bitte noch mal versuchen. Passiert es öfter, ist
    vielleicht die Festplatte der Lehrkraft voll.
trouble-unreadable = Das ließ sich nicht aus der Datenbank lesen. Der Grund steht im Fenster, in dem Last Coin läuft.
trouble-busy = Im Raum ist gerade viel los. Bitte gleich noch mal versuchen.
trouble-chosen-twice = Zwei Zeilen können nicht beide { $name } sein. Nichts wurde geändert. Wählen Sie nur eine davon.
trouble-in-line = Zeile { $line }: { $sentence }
trouble-wrong-card = Kein Ausweis hat diesen Code. Prüfe jeden Buchstaben oder bitte deine Lehrkraft um einen neuen.
trouble-due-in-the-past = Dieser Tag ist vorbei. Wählen Sie heute oder einen späteren Tag.
trouble-no-board = Haken Sie mindestens ein Spiel an.
trouble-label-taken = Dieser Name ist schon vergeben. Wählen Sie einen anderen oder löschen Sie den alten Eintrag.
trouble-code-not-typed = Das ist nicht der Code dieses Raums, darum wurde nichts gelöscht.
trouble-strict-without-clock =
    Ohne Uhr läuft keine Zeit ab. Geben Sie die Sekunden pro Zug an oder entfernen Sie den Haken bei „Nach Ablauf der
    Zeit“.
trouble-invented-piles = Schreib jeden Haufen als ganze Zahl bis { $most }, zum Beispiel 3, 5, 7.
trouble-wrong-password =
    Name und Passwort passen nicht zusammen. Versuchen Sie es erneut, oder bitten Sie die Person, die den Server
    betreibt, um einen neuen Link.
trouble-short-password = Ein Passwort braucht 10 bis 200 Zeichen. Ein paar Wörter hintereinander genügen.
trouble-owner-only = Das kann nur, wer diesen Server betreibt.
trouble-remote =
    Dieses Handy ist eine Fernbedienung und kann nur die heutigen Stunden steuern. Nutzen Sie den Computer, der den
    Code gezeigt hat.
trouble-too-fast = Das waren zu viele Versuche. Bitte eine Minute warten oder die Lehrkraft fragen.
trouble-too-slow = Die Anfrage war zu lange unterwegs. Bitte noch mal versuchen.
trouble-not-scrubbed =
    Das ist noch nicht aus den Dateien der Datenbank verschwunden. Schaffen Sie Speicherplatz und schließen Sie andere
    Programme, die sie geöffnet haben. Den Rest erledigt Last Coin dann selbst.
trouble-not-exported =
    Die Datei ließ sich nicht erstellen. Vielleicht ist die Festplatte voll. Der Grund steht im Fenster, in dem
    Last Coin läuft.
trouble-no-backup =
    Es ließ sich kein Backup erstellen. Vielleicht ist die Festplatte voll. Der Grund steht im Fenster, in dem
    Last Coin läuft.
trouble-bad-address = Das ist keine Adresse. Geben Sie eine wie 192.168.1.20:8021 ein.
trouble-bad-months = Geben Sie 1 bis { $most } Monate ein oder lassen Sie das Feld leer.
trouble-free-play-off = Die Lehrkraft hat es ausgeschaltet.
trouble-free-play-paused =
    Eine Klasse ist in einem Wettbewerb und könnte hier die Züge des Computers abschauen.
    { $minutes ->
        [one] Wenn sie jetzt aufhört, geht es in { $minutes } Minute wieder.
       *[other] Wenn sie jetzt aufhört, geht es in { $minutes } Minuten wieder.
    }
trouble-internal = In Last Coin ist etwas schiefgegangen. Bitte noch mal versuchen.
