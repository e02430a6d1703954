lesson-path = Der Pfad
world-coins = Die Münzwiese
world-rules = Andere Regeln
world-mirrors = Spiegel
world-queen = Die Dame
world-piles = Viele Haufen
path-who-is-playing = Wer spielt?
path-star-count =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
path-stars-of = Sterne: { $earned } von { $most }
path-play = Spielen: { $level }
path-puzzles = Rätsel
path-map-of = Landkarte ({ $board })
path-any-game = Spiel aussuchen oder zu zweit spielen
path-stays-here = Deine Sterne bleiben auf diesem Gerät.
path-back = ← Alle Level
path-back-to-homework = Zurück zu meiner Hausaufgabe

path-star-game = Sternpartie { $number } von { $games }
path-puzzle-number = Rätsel { $number } von { $puzzles }
path-who-starts = Du wählst: als Erstes oder als Zweites?
path-your-start =
    { $piece ->
        [queen] Du fängst an. Tippe auf ein Feld.
        [stones] Du fängst an. Tippe auf die Steine.
        [sticks] Du fängst an. Tippe auf die Stäbchen.
       *[coins] Du fängst an. Tippe auf die Münzen.
    }
path-my-move =
    { $move-kind ->
        [queen] Ich habe { $move } gezogen.
       *[take] Ich habe { $move } genommen.
    }
path-find-the-move = Finde einen Zug, der mich besiegt.
path-right-answer = Ja! Jetzt kann ich nicht gewinnen.
path-wrong-answer = Jetzt kann ich gewinnen.
path-round-won = Die geht an dich!
path-i-won = Diesmal habe ich gewonnen.
path-offer-hint = Magst du einen Tipp?
path-it-turned-here = Hier konntest du noch gewinnen. Probier etwas anderes.
path-rewind = Wo ging’s schief?
path-try-again = Noch mal
path-go-on = Weiter
path-hint = Tipp

path-hint-at-once = Du kannst mit nur einem Zug gewinnen.
path-hint-can-win = Es gibt einen Weg, mich immer zu besiegen.
path-hint-can-win-choosing = Du kannst mich immer besiegen, wenn du gut wählst, wer anfängt.
path-hint-lost-at = Bei { $place } hast du verloren. Kannst du <b>mir</b> { $place } übrig lassen?
path-hint-leave = Bei { $place } kann ich nicht gewinnen. Kannst du mir das übrig lassen?
path-hint-smaller = Probier erst ein kleineres Spiel: <a>{ $level }</a>.
path-hint-gold = Gold: { $places }. Wer dort dran ist, verliert.
path-hint-map = Markiere mehr Gold auf einer Landkarte
path-hint-too-late = Von hier aus kann ich gewinnen. Nimm den Zug zurück und such einen anderen Weg.
path-hint-picture = Mein Geheimnis steckt im Bild unten.

path-beat-tortoise = Du hast die Schildkröte besiegt!
path-beat-fox = Du hast den Fuchs besiegt!
path-beat-butterfly = Du hast den Schmetterling besiegt!
path-beat-dragon = Du hast den Drachen besiegt!
path-beat-robot = Du hast den Roboter besiegt!
path-puzzles-solved = Du hast alle gelöst!
path-star-won = Drei neue Partien, und du hast alle gewonnen!
path-picture-opening = Du hast { $amount } genommen.
path-picture-then-rounds =
    { $times ->
        [one] Danach haben wir <b>zusammen { $sum }</b> genommen.
       *[other] Danach haben wir { $times }-mal <b>zusammen { $sum }</b> genommen.
    }
path-picture-rounds =
    { $times ->
        [one] Ich habe angefangen, und wir haben <b>zusammen { $sum }</b> genommen.
       *[other] Ich habe angefangen, und wir haben { $times }-mal <b>zusammen { $sum }</b> genommen.
    }
path-picture-last-coin = So blieb die letzte für mich.
path-picture-groups = Du hast mir volle Gruppen und die letzte Münze gelassen.
path-picture-gold = Du hast mir die Goldzahlen gelassen. Bei keiner kann ich gewinnen.
path-picture-squares = Du hast mich auf Goldfelder gestellt. Für dich sind sie sicher.
path-picture-mirror = Du hast mir gleiche Reihen gelassen. So konntest du meine Züge nachmachen.
path-picture-columns = Du hast mir Haufen gelassen, in denen alle 1er, 2er, 4er und 8er Paare bilden.
path-picture-other-way = Das hast du mir gelassen. Gewinnst du auch, wenn du die Reihen gleich machst?
path-for-grown-up = Für Erwachsene
path-ask-size = Fragen Sie: „Würdest du bei { $size } anfangen? Warum?“
path-ask-mirror = Fragen Sie: „Würdest du bei zwei Reihen mit je 20 anfangen? Warum?“
path-ask-queen = Fragen Sie: „Welches ist das nächste sichere Feld, und woher weißt du das?“
path-ask-piles = Fragen Sie: „Würdest du bei Haufen mit 1, 4 und 5 anfangen? Warum?“
path-next = Weiter: { $level }
path-play-again = Noch mal spielen
path-again-unhelped = Noch mal, ohne Hilfe
path-try-for-star = Um den letzten Stern spielen

path-all-passed = Du hast alle Level geschafft. Holst du auch alle Sterne?
path-check-is-next = Du hast alle Level geschafft. Zeig jetzt ohne Tipps, was du kannst.
path-check-not-yet = Noch nicht. Spiel ein paar Level noch mal, oder frag deine Lehrkraft.
cap-path-acts = Du hast auf dem Pfad { $most } Züge gemacht. Mehr speichert eine Aktivität nicht.

about-path =
    Die Lernenden spielen im eigenen Tempo kleine Spiele, mit Tipps und Bildern. Der Pfad vermittelt die Strategie.
    Setzen Sie ihn also nach einem Wettbewerb ein, nicht davor.
set-up-world = Welt
set-up-world-levels = { $world } ({ $levels } Level)
set-up-try-path = Die Level selbst ausprobieren
homework-set-path = Die Level des Pfads schaffen, auf dem es Tipps gibt
homework-no-path = Keine Level
homework-goal-path = Schaffe die Level: { $world }
homework-open-path = Öffnen
room-path-finished = Mit dem Pfad fertig: { $finished } von { $students }.
room-path-stuck-count = Lernende, die festhängen: { $students }.
room-path-help =
    Das Level, in dem jede Person gerade ist. „Hängt“ heißt: dort drei Niederlagen oder zwei Minuten ohne Zug.
room-path-stuck-on = Hängt bei: { $level }
room-path-starts-at = Beginnt bei: { $level }
room-path-detail = Geschafft: { $passed } von { $levels } · Niederlagen: { $losses } · Tipps: { $hints }
room-path-all-passed = Alle Level geschafft
room-path-passed-check = Quiz bestanden
room-path-failed-check = Quiz nicht bestanden
projector-path-instructions =
    Macht mit dem Handy mit. Ihr spielt kleine Spiele, eins nach dem anderen, und sammelt Sterne.
projector-path-stars =
    { $stars ->
        [one] Wir haben { $stars } Stern
       *[other] Wir haben { $stars } Sterne
    }
projector-path-key = Unter jedem Level steht, wie viele von uns es geschafft haben.
