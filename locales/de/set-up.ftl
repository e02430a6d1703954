### The pages on which a teacher chooses what a class will play.

set-up-title = Einrichten
set-up-heading = Raum einrichten
set-up-next-heading = Etwas anderes spielen
set-up-lessons = Stunden
set-up-choose-game = Spiel wählen oder <a>eines erfinden</a>
set-up-choose-games = Spiele wählen oder <a>eines erfinden</a>
set-up-games = Spiele
picker-more = Weitere Spiele ({ $count })
picker-warm-ups = Zum Aufwärmen
picker-classic-nim = Nim klassisch
picker-twists = Mit Kniff
picker-invented = Von Ihren Lernenden erfunden
picker-order = In dieser Reihenfolge
picker-earlier = Nach oben<span class="unseen">: { $board }</span>
set-up-open-room = Raum öffnen
set-up-stops-games = Es laufen noch Partien. Der Start bricht sie ab.
set-up-same-teams = Mit denselben Teams starten
set-up-same-students = Mit denselben Lernenden starten

set-up-room-title = Titel
set-up-room-title-example = Mathe 8b
set-up-prize = Preis für den Sieg in der letzten Partie
set-up-prize-example = Keine Hausaufgaben
set-up-teams = Teams
set-up-class-list = Klasse
set-up-groups-are-teams = Die Klasse hat { $groups } eigene Teams.
set-up-no-class-list = Keine: Namen werden eingetippt
set-up-nicknames = Spitznamen vergeben, statt nach Namen zu fragen

set-up-format = Modus
set-up-knockout = K.-o.-System
set-up-round-robin = Liga: Jedes Team spielt gegen jedes
set-up-together = Der ganze Raum zusammen: Alle stimmen in einer Partie ab
set-up-together-length =
    { $minutes ->
        [one] Für einen Hörsaal oder zwischendurch. Etwa { $minutes } Minute.
       *[other] Für einen Hörsaal oder zwischendurch. Etwa { $minutes } Minuten.
    }
set-up-big-class = Bei { $students } Lernenden bietet sich „Der ganze Raum zusammen“ an.
set-up-huddle = Teamberatung vor der Auslosung, dazu eine kurze zwischen den Runden
set-up-friendlies = Im K.-o.-System machen Teams, die in einer Runde nicht dabei sind, ein Freundschaftsspiel
set-up-length =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } in { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }, dann „Schlagt den Computer“. Etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }.
set-up-team-range =
    { $most ->
        [one] Für 2 bis { $most } Team.
       *[other] Für 2 bis { $most } Teams.
    }
set-up-work-out-length = Dauer berechnen
set-up-more-options = Weitere Optionen
set-up-no-huddle = Keine
set-up-huddle-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
set-up-final-board = Spiel gegen den Computer
set-up-same-board = Dasselbe
set-up-final-board-note =
    Das Siegerteam wählt, wer anfängt. So ist der Computer immer zu schlagen. Mit Jokern oder Plättchen kann auch
    verlieren, wer perfekt spielt.
set-up-fresh-starts =
    Jede Runde mit anderen Haufen beginnen
    <small class="soft">(damit Nachspielen nicht hilft)</small>

set-up-print-link = Spiele und Spielbogen für Stift und Papier drucken

set-up-design = Worin sich die zwei Gruppen unterscheiden
set-up-design-hint = Eine Gruppe bekommt einen Tipp
set-up-design-order =
    Eine Gruppe spielt „Sechserspiel“ vor „Zählen bis 21“, die andere danach
    <small class="soft">(immer diese zwei Spiele)</small>
set-up-edit-hint = Tipp bearbeiten (nicht am Beamer zeigen)
set-up-hint = Der Tipp
set-up-games-each = Partien pro Person
set-up-thinking-seconds = Bedenkzeit in Sekunden

boards-title = Spiel erfinden
boards-heading = Spiel erfinden
boards-piles = Haufen
boards-piles-help = Zum Beispiel 21 oder 3 5 7. Bis zu 20 Haufen mit je 1000.
boards-take = Ein Zug nimmt
take-word-any = beliebig
take-word-double = doppelt
boards-take-help = 1-3 oder 1,3,4 oder „beliebig“ oder „doppelt“ (bis zum Doppelten des letzten Zugs).
boards-look = Darstellung
boards-look-any = Was am besten passt
boards-look-coins = Münzen
boards-look-stones = Steine
boards-look-sticks = Stäbchen
boards-look-counting = Zählen (ein Haufen, bis 120)
boards-look-queen = Dame (zwei Haufen bis 11, gleich viele nehmen)
boards-other-look =
    { $piece ->
        [queen] Ihre Wahl unter „Darstellung“ passt nicht zu diesem Spiel. Es wird mit einer Dame gezeigt.
       *[other] Ihre Wahl unter „Darstellung“ passt nicht zu diesem Spiel. Gezeigt werden { several-pieces }.
    }
boards-add-luck = Mit Zufall (nur bei einem Haufen)
boards-luck = Art des Zufalls
boards-luck-none = Keiner
boards-luck-jokers = Karten mit Jokern
boards-luck-tiles = Zauberplättchen
boards-jokers = Joker
boards-tile-colours = Farben der Plättchen
boards-tile-colours-example = RGBY… oder leer lassen
boards-preview = Vorschau
boards-name = Name
boards-save = Spiel speichern
boards-who-wins = Wer gewinnt? (nicht am Beamer zeigen)
boards-saved = Ihre Spiele
boards-none-saved = Gespeicherte Spiele erscheinen hier und in der Auswahl, wenn Sie einen Raum einrichten.
boards-play = Spielen
boards-delete = Löschen

paper-title = Stift und Papier
paper-heading = Zu zweit, auf Papier
paper-about =
    Eine Seite pro Teil, danach die Lösung auf einer eigenen Seite. Die Lösung wird gedruckt, aber hier nicht gezeigt.
paper-print = Drucken
paper-instructions = Streicht abwechselnd Steine durch. { $rules } Wechselt nach jeder Partie, wer anfängt.
paper-names = Namen:
paper-board = Spiel
paper-who-started = Wer fing an?
paper-who-won = Wer gewann?
paper-turns = Der Weg zum Sieg: Zahlen vor und nach jedem Zug
paper-our-rule = Unsere Regel, Schritt für Schritt:
paper-key = Lösung für die Lehrkraft
paper-key-board = { $piles }.

set-up-computer = Wie gut spielt der Computer?
set-up-computer-beginner = <b>Leicht</b>: Er rät, bis er sofort gewinnen kann. Für jüngere Kinder.
set-up-computer-learner = <b>Mittel</b>: Er denkt zwei eigene Züge voraus.
set-up-computer-perfect = <b>Perfekt</b>: Nur die Strategie schlägt ihn.
