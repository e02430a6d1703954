### The check: a few private questions after the reveal.

check-question-number = Einzelarbeit · Frage { $number } von höchstens { $total }
check-their-move =
    { $move-kind ->
        [count] Die anderen haben { $move } weitergezählt, bis { $count }.
        [queen] Die anderen haben { $move } gezogen.
       *[take] Die anderen haben { $move } genommen.
    }
check-has-it = Jetzt kannst du es!
check-not-yet = Noch nicht. In deinem Rückblick steht, wie man gewinnt.
check-stopped = Das Quiz ist vorbei.
check-in-private = Ihr teilt euch dieses Gerät. Darum sieht nur deine Lehrkraft dein Ergebnis.
check-score = { $right } von { $answers } richtig, bei Stellungen, die neu für dich waren.

check-heading = Wer kann es jetzt?
check-instructions = Ein paar neue Stellungen auf dem Handy. Arbeitet allein.
check-about = Eure Antworten seht nur ihr selbst und eure Lehrkraft.
check-progress =
    { $finished ->
        [one] { $finished } von { $students } ist fertig
       *[other] { $finished } von { $students } sind fertig
    }
check-results-heading = Vorher und nachher
check-before = Vor der Auflösung
check-after = Jetzt
check-so-far = Bisher würde der Beamer Folgendes zeigen.
check-found-it = selbst darauf gekommen
check-have-it =
    { $students ->
        [one] kann die Strategie
       *[other] können die Strategie
    }
check-unfinished =
    { $students ->
        [one] { $students } Person wurde nicht fertig.
       *[other] { $students } wurden nicht fertig.
    }

next-heading = Und jetzt?
next-question = Könnt ihr auch hier vom Ende her denken?
next-play = Weiter mit „{ $board }“

check-running = Das Quiz läuft auf den Handys. Fertig: { $finished } von { $students }.
check-showing = Der Beamer zeigt das Vorher und Nachher der Klasse, ohne Namen.
check-again = Quiz wiederholen
