### The parts that several pages share.

layout-offline = Keine Verbindung. Neuer Versuch…
layout-unsent = Das kam nicht an. Bitte noch mal tippen.
page-title = { $name } · Last Coin

language-name = Deutsch
language-label = Sprache
language-forget = Sprache des Raums oder Browsers nutzen
language-model-translated =
    Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt. Niemand mit dieser Muttersprache hat sie geprüft.
    Wie man Korrekturen schickt, steht in <code translate="no" dir="ltr">docs/translating.md</code> im Handbuch von
    Last Coin.
language-back = Zurück

frame-label = Lehrkraft
frame-rooms = Räume
frame-classes = Klassen
frame-games = Sammlung
frame-settings = Optionen

pager-newer = Neuere
pager-older = Ältere

qr-label = QR-Code
verdict-right = richtig
verdict-mistake = Fehler
verdict-no-choice = keine bessere Wahl
countdown-up = Jetzt wählen!

status-counted = Gezählt bis <b class="count">{ $count }</b>
status-left = Noch <b class="count">{ $count }</b> { pieces }
status-previous-take = letzter Zug: { $amount }
status-your-move =
    { $move-kind ->
        [count] Du hast bis { $count } gezählt.
        [draw] Du hast { $move } gezogen.
        [queen] Du hast { $move } gezogen.
       *[take] Du hast { $move } genommen.
    }

chain-heading = Bisherige Züge
watchers-heading = Bei { $position } sagte das Publikum
watchers-other = andere

piece-joker-letter = J

turn-where-to = Wohin
turn-which-pile =
    { $piece ->
        [sticks] Welche Reihe
       *[other] Welcher Haufen
    }
turn-count-to-where = Zählen bis
turn-who-starts = Wer fängt an
turn-how-many = Wie viele
turn-pile = { $letter }, mit { $count }
turn-first = Als Erstes
turn-first-means = selbst anfangen
turn-second = Als Zweites
turn-second-means = anfangen lassen
turn-reaches = bis { $count }
turn-leaves = Rest { $count }
turn-suggestions = { $count } dafür
turn-answers =
    { $count ->
        [one] { $count } Antwort
       *[other] { $count } Antworten
    }
turn-fewer = Weniger
turn-more = Mehr
turn-amount-range = { $least } bis { $most }
turn-choose-pile = Tippe auf { one-piece.first-that } du nehmen willst.
turn-choose-bar = Tippe auf einen Haufen und wähle dann, wie viele.
turn-choose-amount = Wähle, wie viele.
turn-why-not =
    { $piece ->
        [counting] { $amount } weiter geht nicht. Du darfst { $allowed } weiterzählen.
        [cards] { $amount } geht nicht. Du darfst { $allowed } von vorne ziehen.
        [tiles] { $amount } geht nicht. Du darfst { $allowed } von vorne nehmen.
       *[other] { $amount } geht nicht. Du darfst { $allowed } vom Ende nehmen.
    }
turn-queen-cannot = Dorthin kann die Dame nicht. Tippe auf ein Feld mit Punkt.
turn-that-leaves = Übrig: { $piles }.
turn-pile-left = { $count } bei { $letter }

turn-play = Spielen
turn-play-order = Ich ziehe { $order }
turn-suggest = Dem Team vorschlagen
turn-suggest-move = Mein Vorschlag: { $move }
turn-answer = Antworten
turn-answer-move = Meine Antwort: { $move }
turn-vote = Abstimmen
turn-vote-move = Meine Stimme: { $move }
turn-change = Vorschlag ändern
turn-change-move = Doch lieber { $move }
turn-play-count = Bis { $number } zählen
turn-suggest-count = Mein Vorschlag: bis { $number }
turn-answer-count = Meine Antwort: bis { $number }
turn-change-count = Doch lieber bis { $number }

rule-fields-reach = Von
rule-fields-reach-one = Einem Haufen
rule-fields-reach-equal = Einem oder gleich viele von mehreren
rule-fields-last = Der letzte Zug
rule-fields-last-wins = Gewinnt
rule-fields-last-loses = Verliert

bracket-bye = Freilos
bracket-out = (ausgeschieden)
bracket-nobody = Niemand
bracket-awaits-winner = Wer?
bracket-awaits-champion = Siegerteam
bracket-games-won = Siege
bracket-withdrew = zurückgezogen
bracket-walkover = kampflos
bracket-walkovers = { $walkovers }-mal kampflos
bracket-struck-out = Zurückgezogen: { $teams }. Diese Partien zählen für niemanden, auch die kampflosen nicht.
bracket-record = <b>{ $wins }</b> <span class="soft">von { $games }</span>
bracket-round-of = { $round } von { $rounds }
bracket-tie-rule =
    { $teacher ->
        [yes] Das Team mit den meisten Siegen trifft auf die Lehrkraft. Bei Gleichstand zählt der direkte Vergleich,
            dann das Los vom Anfang.
       *[no] Das Team mit den meisten Siegen trifft auf den Computer. Bei Gleichstand zählt der direkte Vergleich, dann
            das Los vom Anfang.
    }

versus = { $left } vs. { $right }
game-line-replayed = Annulliert, wird neu gespielt
game-line-superseded = Durch Korrektur annulliert
game-line-stopped = Abgebrochen
game-line-awarded = { $winner }: Sieg, von der Lehrkraft zugesprochen
game-line-won =
    { $moves ->
        [one] { $winner }: Sieg in { $moves } Zug
       *[other] { $winner }: Sieg in { $moves } Zügen
    }
game-line-in-play =
    { $moves ->
        [one] Läuft, bisher { $moves } Zug
       *[other] Läuft, bisher { $moves } Züge
    }

score-share = { $percentage } ({ $right } von { $asked })
score-no-evidence = keine Daten
chart-other-moves =
    { $answers ->
        [one] Anderer Zug
       *[other] Andere Züge
    }
