### The winning strategies. Students must see none of these before the reveal.

lens-number-line = Verlustzahlen
lens-groups = Gruppen
lens-chain = Zugpaare
lens-mirror = Spiegel
lens-columns = Binärspalten
lens-squares = Sichere Felder
lens-fibonacci = Fibonacci-Summe
lens-chances = Chancen
lens-nearest = Verluststellungen

explain-smallest-heading = Beginne mit dem kleinsten Fall
explain-number-line-heading = Denke vom Ende her
explain-groups-heading = Denke in { $size }er-Gruppen
explain-chain-heading = Ergänze jeden Zug auf { $sum }
explain-mirror-heading = Spiegle jeden Zug
explain-columns-heading = Pro Spalte eine gerade Anzahl
explain-squares-heading = Lande auf einem sicheren Feld
explain-fibonacci-heading = Zerlege in Fibonacci-Zahlen
explain-chances-heading = Wäge die Chancen ab
explain-nearest-heading = Merk dir, was du übrig lässt
explain-induction-heading = Das heißt Rückwärtsinduktion
explain-symmetry-heading = Dieser Trick heißt Symmetrie

explain-after-move =
    { $move-kind ->
        [count] Zähle zuerst { $move } weiter, dann bist du hier.
        [draw] Ziehe zuerst { $move }. Dann sieht es so aus.
        [queen] Ziehe zuerst { $move }, dann bist du hier.
       *[take] Nimm zuerst { $move }. Dann sieht es so aus.
    }
explain-after-losing-move = Jeder erste Zug verliert. So sieht es nach einem davon aus: { $move }.
explain-last-take-was-one = Zuletzt wurde 1 genommen.
explain-smallest = Die anderen sind dran. Egal, was sie tun: Du gewinnst.
explain-reply =
    { $move-kind ->
        [count] Zählen sie { $move } weiter, zählst du { $reply } weiter.
        [draw] Ziehen sie { $move }, ziehst du { $reply }.
        [queen] Ziehen sie { $move }, ziehst du { $reply }.
       *[take] Nehmen sie { $move }, nimmst du { $reply }.
    }
explain-no-reply =
    { $move-kind ->
        [count] Zählen sie { $move } weiter, ist das der letzte Zug, und der verliert.
        [draw] Ziehen sie { $move }, ist das der letzte Zug, und der verliert.
        [queen] Ziehen sie { $move }, ist das der letzte Zug, und der verliert.
       *[take] Nehmen sie { $move }, ist das der letzte Zug, und der verliert.
    }
explain-all-gold = Wer bei einer Goldzahl dran ist, verliert. Lande also mit jedem Zug auf einer Goldzahl: { $numbers }.
explain-gold-goes-on = Es geht immer so weiter, im Abstand von { $step }.
explain-set-last-aside = Leg das letzte Stück für die anderen beiseite.
explain-groups =
    { $spare ->
        [0] { groups-made }, ohne Rest.
       *[other] { groups-made }, Rest { $spare }.
    }
groups-made =
    { $piece ->
        [counting] Die übrigen Zahlen ergeben { group-count } zu { $size }
       *[other] Die { several-pieces } ergeben { group-count } zu { $size }
    }
group-count =
    { $groups ->
        [one] { $groups } Gruppe
       *[other] { $groups } Gruppen
    }
explain-no-whole-group = Der Rest ergibt keine { $size }er-Gruppe, also räumt ein Zug alles ab.
explain-groups-advice =
    { $spare ->
        [0] Wer dran ist, muss eine Gruppe anbrechen, und die Gegenseite räumt sie ab.
       *[other]
            { $piece ->
                [counting] Zähle { $spare } weiter. Dann brechen die anderen eine Gruppe an, und du zählst sie zu Ende.
               *[other] Nimm { $spare }. Dann müssen die anderen eine Gruppe anbrechen, und du räumst sie ab.
            }
    }
explain-chain =
    { $piece ->
        [counting] Egal, wie weit die anderen ab einer Goldzahl zählen: Ergänze ihren Zug auf { $sum }.
       *[other] Egal, was die anderen bei einer Goldzahl nehmen: Ergänze ihren Zug auf { $sum }.
    } So landest du auf der nächsten Goldzahl.
explain-mirror-whole =
    Hier hat { pile.every } einen gleich großen Zwilling. Mach jeden Zug am Zwilling nach: Wer nachmacht, hat den
    letzten Zug.
explain-mirror-broken =
    Nicht { pile.every } hat einen gleich großen Zwilling. Sorge dafür, wenn du kannst, und mach dann jeden Zug nach.
explain-induction =
    Du beginnst am Ende, wo die Antwort leicht ist, und gehst Zug für Zug zurück. So plant man auch bei Reisen, beim
    Sparen und im Schach.
explain-symmetry =
    Zwei gleiche Hälften bleiben gleich, wenn du jeden Zug nachmachst. Darauf kommst du, wenn du vom Ende her denkst.
    Das heißt Rückwärtsinduktion.
explain-grundy = Die Züge sind begrenzt, darum schrumpft { pile.every } erst auf die Zahl hinter dem Pfeil.
explain-nim-sum = Zerlege jede Zahl in 1, 2, 4, 8 und so weiter, jeden Teil höchstens einmal.
explain-bottom-row = Die unterste Zeile zeigt eine 1 unter jeder ungeraden Spalte.
explain-leave-even = Lass in jeder Spalte immer eine gerade Anzahl goldener Teile übrig.
explain-leave-even-last-loses =
    Lass in jeder Spalte eine gerade Anzahl goldener Teile übrig. Bleibt nur die letzte Spalte, mach sie ungerade.
explain-columns-lost = Wer hier dran ist, verliert.
explain-columns-won = Wer hier dran ist, kann gewinnen.
explain-leave-nim-sum = Immer die Nim-Summe 0 hinterlassen.
explain-leave-nim-sum-last-loses =
    Immer die Nim-Summe 0 hinterlassen, bis kein Wert mehr über 1 liegt, und dann die Nim-Summe 1.
explain-squares =
    Wer auf einem runden Goldfeld dran ist, verliert. Kein Zug führt von einem zum anderen, aber von jedem anderen Feld
    aus erreicht man eins.
explain-squares-axes = A geht nach rechts, B nach oben.
explain-squares-cropped = Das ist die Ecke am Ziel.
explain-fibonacci =
    Schreib den Rest als Summe aus 1, 2, 3, 5, 8, 13…, die größte Zahl zuerst: { $sum }. Nimm den kleinsten Teil.
explain-fibonacci-last-loses =
    Schreib den Rest minus 1 als Summe aus 1, 2, 3, 5, 8, 13…, die größte Zahl zuerst: { $sum }. Nimm den kleinsten
    Teil.
explain-fibonacci-allowed = Hier ist das { $smallest }.
explain-fibonacci-not-allowed = Hier ist das nicht erlaubt, also verliert, wer dran ist.
explain-decided = Die Partie ist entschieden.
explain-chances =
    Noch { $count } { pieces }: Diese Gewinnchance hat jeder Zug, wenn danach beide Seiten perfekt spielen.
explain-nothing-lost = Kurz vor dem Ende ist keine Stellung für die Seite am Zug verloren.
explain-nearest = Wer in einer dieser Stellungen dran ist, verliert: { $positions }. Steuere sie an.
explain-nearest-doubling =
    Wer hier dran ist, nachdem 1 genommen wurde, verliert: { $positions }. Steuere diese Stellungen an.

outlook-over-won = Kein Zug ist mehr möglich. Die Seite am Zug hat gewonnen.
outlook-over-lost = Kein Zug ist mehr möglich. Die Seite am Zug hat verloren.
outlook-chance = Bei perfektem Spiel gewinnt die Seite am Zug { $share } der Partien.
outlook-chance-with-moves =
    Bei perfektem Spiel gewinnt die Seite am Zug { $share } der Partien, wenn sie { $moves } nimmt.
outlook-chance-can-lose = Glück spielt mit: Auch wer perfekt spielt, kann verlieren.
outlook-lost = Die Seite am Zug verliert in jedem Fall, wenn die Gegenseite perfekt spielt.
outlook-won =
    { $piece ->
        [queen] Die Seite am Zug gewinnt, wenn sie { $moves } zieht.
        [counting] Die Seite am Zug gewinnt, wenn sie { $moves } weiterzählt.
       *[other] Die Seite am Zug gewinnt, wenn sie { $moves } nimmt.
    }
outlook-won-many-ways =
    { $piece ->
        [queen] Die Seite am Zug gewinnt, wenn sie { $moves } zieht (es gibt { other-move-count }).
        [counting] Die Seite am Zug gewinnt, wenn sie { $moves } weiterzählt (es gibt { other-move-count }).
       *[other] Die Seite am Zug gewinnt, wenn sie { $moves } nimmt (es gibt { other-move-count }).
    }
other-move-count =
    { $others ->
        [one] { $others } weitere Möglichkeit
       *[other] { $others } weitere Möglichkeiten
    }

strategy-nim-sum = Die Nim-Summe (XOR) der Haufen ist { $sum }.
strategy-grundy = Die Haufen haben die Grundy-Werte { $values }. Deren Nim-Summe (XOR) ist { $sum }.
strategy-losing-numbers = Der Gegenseite immer eine Verlustzahl lassen: { $numbers }.
strategy-first-losing-numbers = Der Gegenseite immer eine Verlustzahl lassen: { $numbers } und so weiter.
strategy-counting = Gemeint ist, wie viele Zahlen noch fehlen.
strategy-fibonacci = Den Haufen als Summe von Fibonacci-Zahlen schreiben, die größte zuerst: { $sum }.
strategy-fibonacci-last-loses =
    Den Haufen minus 1 als Summe von Fibonacci-Zahlen schreiben, die größte zuerst: { $sum }.
strategy-fibonacci-no-sum = Den Haufen als Summe von Fibonacci-Zahlen schreiben, die größte zuerst.
strategy-fibonacci-last-loses-no-sum =
    Den Haufen minus 1 als Summe von Fibonacci-Zahlen schreiben, die größte zuerst.
strategy-fibonacci-advice = Die kleinste davon nehmen. Ist das nicht erlaubt, ist die Stellung verloren.
strategy-nearest =
    Eine Stellung ansteuern, die für die Gegenseite verloren ist. Dem Ende am nächsten: { $positions }.
strategy-nearest-doubling =
    Eine Stellung ansteuern, die für die Gegenseite verloren ist. Dem Ende am nächsten, nachdem 1 genommen wurde:
    { $positions }.
strategy-chances =
    Den besten Zug findet man, indem man abwägt, wie die verdeckten { several-pieces } liegen könnten.

reason-ends-the-game = Damit ist die Partie aus, und du gewinnst.
reason-gold-number =
    { $piece ->
        [counting] So kommst du auf { $number }, eine Goldzahl. Egal, was die anderen sagen: Du kannst gewinnen.
       *[other] So lässt du { $number } übrig, eine Goldzahl. Egal, was die anderen nehmen: Du kannst gewinnen.
    }
reason-twins = Dann hat { pile.every } einen Zwilling, und du kannst jeden Zug nachmachen.
reason-even-columns =
    Dann hat jede Spalte eine gerade Anzahl. Jeder Zug der anderen zerstört das, und du kannst es reparieren.
reason-safe-square = So landest du auf einem Goldfeld. Von dort erreichen die anderen kein weiteres.
reason-no-way-out = Egal, was die anderen dann tun: Du hast eine Antwort, die gewinnt.
reason-best-chance = Glück spielt mit, aber so hast du die beste Chance.
reason-starter-wins = Wer hier anfängt, hat einen Gewinnzug und kann den Vorteil bis zum Ende halten.
reason-starter-loses = Egal, wie der erste Zug hier aussieht: Die Gegenseite hat eine Antwort, die gewinnt.
