### Boards, rules, positions and moves.

pieces =
    { $count ->
        [one] { one-piece }
       *[other] { several-pieces }
    }
one-piece =
    { $piece ->
       *[coins] Münze
        [stones] Stein
        [sticks] Stäbchen
        [counting] Zahl
        [queen] Feld
        [cards] Karte
        [tiles] Plättchen
    }
    .last =
        { $piece ->
           *[coins] Die letzte Münze
            [stones] Der letzte Stein
            [sticks] Das letzte Stäbchen
            [counting] Die letzte Zahl
            [queen] Das letzte Feld
            [cards] Die letzte Karte
            [tiles] Das letzte Plättchen
        }
    .first-that =
        { $piece ->
           *[coins] die erste Münze, die
            [stones] den ersten Stein, den
            [sticks] das erste Stäbchen, das
            [counting] die erste Zahl, die
            [queen] das erste Feld, das
            [cards] die erste Karte, die
            [tiles] das erste Plättchen, das
        }
several-pieces =
    { $piece ->
       *[coins] Münzen
        [stones] Steine
        [sticks] Stäbchen
        [counting] Zahlen
        [queen] Felder
        [cards] Karten
        [tiles] Plättchen
    }
pile =
    { $piece ->
        [sticks] Reihe
       *[other] Haufen
    }
    .from-one =
        { $piece ->
            [sticks] von einer Reihe
           *[other] von einem Haufen
        }
    .every =
        { $piece ->
            [sticks] jede Reihe
           *[other] jeder Haufen
        }

board-21-coins = 21 Münzen
board-warm-up = Aufwärmen: { $stones } Steine
board-count-to = Zählen bis { $target }
board-game-of-six = Sechserspiel
board-two-rows = Zwei Reihen
board-seven-rows = Sieben Reihen
board-classic-nim = Nim klassisch: { $piles }
board-last-coin-loses = Letzte Münze verliert
board-doubling = Verdoppeln
board-queen = Dame in die Ecke
board-jokers = Joker
board-tiles = Zauberplättchen

board-size = { $piles } { pieces }
board-one-pile = { $count } { pieces }
board-equal-piles =
    { $piece ->
        [sticks] { $piles } Reihen, je { $count } { pieces }
       *[other] { $piles } Haufen, je { $count } { pieces }
    }
board-queen-from = Dame ab { $square }
board-takes = nimm { $amounts }
board-takes-any = nimm beliebig
board-takes-double = nimm bis doppelt
board-takes-from-several = von mehreren zugleich
board-last-loses = letzter Zug verliert
board-with-jokers = mit Jokern

rule-size = { $piles } { pieces }.
rule-equal-piles = { $size }.
amounts-range = { $least } bis { $most }
rule-amounts =
    { $piece ->
        [counting] Zähle { $amounts } { pieces } weiter.
        [queen] Ziehe die Dame { $amounts } { pieces } Richtung Fahne: nach links, unten oder schräg.
        [cards] Ziehe { $amounts } { pieces }.
        [tiles] Nimm { $amounts } { pieces } von vorne.
       *[other] Nimm { $amounts } { pieces }.
    }
rule-amounts-from-one = Nimm { $amounts } { pieces } { pile.from-one }.
rule-amounts-from-several = Nimm { $amounts } { pieces } { pile.from-one } oder gleich viele von mehreren.
rule-any =
    { $piece ->
        [counting] Zähle beliebig viele Zahlen weiter.
        [queen] Ziehe die Dame beliebig weit Richtung Fahne: nach links, unten oder schräg.
       *[other] Nimm beliebig viele { several-pieces }.
    }
rule-any-from-one = Nimm beliebig viele { several-pieces } { pile.from-one }.
rule-any-from-several = Nimm beliebig viele { several-pieces } { pile.from-one } oder gleich viele von mehreren.
rule-double =
    { $piece ->
        [counting] Zähle höchstens doppelt so weit wie im Zug davor.
        [queen]
            Ziehe die Dame Richtung Fahne: nach links, unten oder schräg, höchstens doppelt so weit wie im Zug davor.
       *[other] Nimm höchstens doppelt so viele { several-pieces } wie im Zug davor.
    }
rule-double-from-one = Nimm { pile.from-one } höchstens doppelt so viele { several-pieces } wie im Zug davor.
rule-double-from-several =
    Nimm höchstens doppelt so viele { several-pieces } wie im Zug davor, { pile.from-one } oder gleich viele von
    mehreren.
rule-opening-leaves-one = Der erste Zug ist frei, muss aber mindestens 1 übrig lassen.
rule-opening-leaves-two = Der erste Zug ist frei, muss aber mindestens 2 übrig lassen.
rule-jokers =
    { $jokers ->
        [one] Eine Karte ist ein Joker: Wer ihn zieht, ist noch mal dran.
       *[other] Es gibt { $jokers } Joker: Wer einen zieht, ist noch mal dran.
    }
rule-hidden-symbols = Darunter versteckt: { $symbols }.
rule-symbol-again = Nochmal (du bist wieder dran)
rule-symbol-plus-two = Plus Zwei (du nimmst zwei mehr)
rule-symbol-sweep = Besen (fegt seine Farbe weg)
rule-last-move-wins = Wer den letzten möglichen Zug macht, gewinnt.
rule-last-move-loses = Wer den letzten möglichen Zug macht, verliert.
rule-last-count-wins = Niemand darf weiter als bis { $target } zählen. Wer den letzten möglichen Zug macht, gewinnt.
rule-last-count-loses = Niemand darf weiter als bis { $target } zählen. Wer den letzten möglichen Zug macht, verliert.
rule-last-piece-wins =
    { $piece ->
        [counting] Wer { $target } sagt, gewinnt.
        [queen] Wer die Fahne erreicht, gewinnt.
       *[other] { one-piece.last } gewinnt.
    }
rule-last-piece-loses =
    { $piece ->
        [counting] Wer { $target } sagt, verliert.
        [queen] Wer die Fahne erreicht, verliert.
       *[other] { one-piece.last } verliert.
    }

position-count = Der Stand ist { $count }.
position-queen = Von der Fahne aus steht die Dame { $across } nach rechts und { $up } nach oben.
position-one-pile = Noch { $count } { pieces }.
position-piles = { $piles }.
position-pile = { $letter } hat { $count }
position-tiles = Von vorne: { $colours }.
colour-red = rot
colour-green = grün
colour-blue = blau
colour-yellow = gelb
standing-at = Bei { $place }
standing-left = { $piles } übrig

move-from-piles = { $amount } von { $letters }
move-queen-left = { $amount } nach links
move-queen-down = { $amount } nach unten
move-queen-diagonally = { $amount } schräg
move-first = als Erstes
move-second = als Zweites
move-label =
    { $move-kind ->
        [first] Als Erstes ziehen
        [second] Als Zweites ziehen
        [count] { $move } weiterzählen
        [draw] { $move } ziehen
        [queen] { $move } ziehen
       *[take] { $move } nehmen
    }
debrief-order-question = Würdest du als Erstes oder als Zweites ziehen?
move-question =
    { $piece ->
        [queen] Wohin würdest du ziehen?
        [counting] Wie weit würdest du zählen?
       *[other] Was würdest du nehmen?
    }
last-move =
    { $move-kind ->
        [count] { $player }: bis { $count } gezählt.
        [draw] { $player }: { $move } gezogen.
        [queen] { $player }: { $move } gezogen.
       *[take] { $player }: { $move } genommen.
    }

surprise-joker = Ein Joker!
surprise-again = Nochmal!
surprise-plus-two = „Plus Zwei“ hat die nächsten zwei mitgenommen.
surprise-sweep =
    { $colour ->
       *[red] Der Besen hat alle roten Plättchen weggefegt.
        [green] Der Besen hat alle grünen Plättchen weggefegt.
        [blue] Der Besen hat alle blauen Plättchen weggefegt.
        [yellow] Der Besen hat alle gelben Plättchen weggefegt.
    }
surprise-again-swept = „Nochmal“ wurde weggefegt und zählt nicht.
surprise-plus-two-swept = „Plus Zwei“ wurde weggefegt und zählt nicht.
surprise-sweep-swept = Ein Besen wurde weggefegt und zählt nicht.
surprise-same-side = Dieselbe Seite ist noch mal dran.
