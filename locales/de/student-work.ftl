### The pages on which a student writes, invents, tests a rule or looks back at their games.

write-title = In deinen Worten
write-rule-heading = Wie lautet deine Regel für Teil { $part }?
write-rule-label = Schreib sie Schritt für Schritt auf, damit andere ihr folgen können.
write-strategy-heading = Wie hast du versucht zu gewinnen?
write-strategy-label = Erkläre es so, dass andere es nachmachen können.
write-limit = Höchstens { $count } Zeichen.
write-teacher-reads = Deine Lehrkraft liest es.
write-teacher-may-show = Deine Lehrkraft liest es und zeigt es vielleicht ohne deinen Namen.
write-send = Abschicken
write-not-now = Jetzt nicht

invent-heading = Erfinde ein Spiel
invent-piles-label = Münzen pro Haufen
invent-piles-help =
    Zum Beispiel 10 oder 3 5 7. Höchstens { $piles } Haufen mit je bis zu { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }.
invent-take-label = Wie viele darf man nehmen?
invent-take-help = Zum Beispiel 1-2 oder 1,3,4 oder „beliebig“ oder „doppelt“.
invent-next = Weiter
invent-predict-heading = Wer gewinnt dein Spiel?
invent-predict-label = Wer gewinnt, wenn beide perfekt spielen
invent-first-wins = <b>Erste</b><small>Seite gewinnt</small>
invent-second-wins = <b>Zweite</b><small>Seite gewinnt</small>
invent-why-label = Warum glaubst du das?
invent-play = Gegen den Computer testen
invent-change = Spiel ändern
invent-back = Zurück zu meinen Spielen

sheet-title = Mein Spielbogen
sheet-heading = Dein Spielbogen
sheet-back = Zurück zum Spiel
sheet-about-numbers = Hier stehen die Zahlen aus jeder Partie, die du gewinnst.
sheet-about-partner = Gewinnt dein Gegenüber, stehen sie auf dem anderen Spielbogen.
sheet-about-computer = Gewinnt der Computer, bekommst du seine Zahlen.
sheet-you-started = Du hast angefangen.
sheet-they-started = Angefangen hat: { $opponent }.
sheet-you-won = <b>Du hast gewonnen.</b>
sheet-they-won = <b>Gewonnen hat: { $opponent }.</b>
sheet-faced = Vor deinem Zug
sheet-left = Danach
sheet-computer-faced = Vor seinem Zug
sheet-computer-left = Danach
sheet-first-wins = Bei perfektem Spiel gewinnt, wer <b>als Erstes</b> zieht.
sheet-second-wins = Bei perfektem Spiel gewinnt, wer <b>als Zweites</b> zieht.
sheet-your-chance = Hier hattest du diese Chance.
sheet-their-chance = Hier hatte { opponent-within.nominative } diese Chance.
sheet-right-order = Du hast die Seite gewählt, die gewinnen kann.
sheet-wrong-order = Der erste Fehler war, die andere Seite zu wählen.
sheet-your-mistake = Der erste Fehler war bei { $piles }: Da hast du { $move } genommen.
sheet-their-mistake = Der erste Fehler war bei { $piles }: Da hat { opponent-within.nominative } { $move } genommen.
sheet-better = Für den Sieg hätte man { $moves } nehmen müssen.
sheet-no-mistake = Niemand hat einen Fehler gemacht.
sheet-winning-rule = Die Regel, die immer gewinnt
sheet-own-rule = Deine eigene Regel
sheet-write-rule = Regel für Teil { $part } schreiben
sheet-change-rule = Regel für Teil { $part } ändern


own-review-title = Mein Rückblick
own-review-heading = Meine Partien Zug um Zug
own-review-nothing-yet = Dein Rückblick erscheint hier, sobald deine Lehrkraft das Geheimnis verraten hat.
own-review-game = { $round } · { $board }
own-review-won = Gewonnen gegen { opponent-within }
own-review-lost = Verloren gegen { opponent-within }
own-review-stopped = Abgebrochen, gegen { opponent-within }
own-review-former-team = In dieser Partie warst du in Team { $team }.
own-review-awarded = Deine Lehrkraft hat entschieden, wer gewinnt.
own-review-watched = Hier hast du zugeschaut
own-review-back = Zurück zur Stunde

take-home-found-it = Du bist selbst darauf gekommen!
take-home-has-it = Jetzt kannst du es.
take-home-how-to-win = So gewinnst du.
take-home-finish-check = Beantworte erst deine Fragen. Dann erscheint hier dein Rückblick.
take-home-after-debrief = Deine Klasse spricht noch über das Spiel. Danach erscheint hier dein Rückblick.
take-home-before = Vor der Auflösung
take-home-check = Bei neuen Stellungen
take-home-later = In späteren Partien
take-home-name = Ein Spiel vom Ende her zu durchdenken, heißt <b>Rückwärtsinduktion</b>.
take-home-retry =
    { $count ->
        [one] Meinen schwersten Zug üben
       *[other] Meine { $count } schwersten Züge üben
    }
take-home-you-said =
    { $move-kind ->
        [first] Du wolltest als Erstes ziehen.
        [second] Du wolltest als Zweites ziehen.
        [count] Du wolltest { $move } weiterzählen.
        [draw] Du wolltest { $move } ziehen.
        [queen] Du wolltest { $move } ziehen.
       *[take] Du wolltest { $move } nehmen.
    }
take-home-show-answer = Was richtig ist und warum
take-home-answer = <b>{ $label }.</b>
take-home-save = Rückblick speichern oder drucken

retry-last-time = Deine letzte Antwort: { $move }
retry-invitation = Versuch es noch mal.
retry-order-question = Als Erstes oder als Zweites?
retry-right = Ja! „{ $label }“ ist richtig.
retry-wrong-with-answer = Leider nein. Richtig ist: { $move }.
retry-next = Zum nächsten Zug
retry-all-games = Zu meinem Rückblick
