debrief-university-wording = Fachsprache
debrief-plain-wording = Einfache Worte
step-show-whole-map = Ganze Landkarte zeigen
seat-question-from-games = Aus euren Partien
gold-next-number = Welche Goldzahl kommt als Nächstes?
gold-next-place = Welche goldene Stellung kommt als Nächstes?
gold-start = Wir fangen am Ende an. Wer dran ist und nicht mehr ziehen kann, hat verloren. Das färben wir golden.
gold-start-last-loses =
    Wir fangen am Ende an. Wer dran ist und nicht mehr ziehen kann, hat gewonnen. Gold ist, wo man verlieren muss.
gold-guess-tap = Tippe auf das erste Feld, von dem aus jeder Zug verliert.
gold-guess-sent = Du hast { $place } gesagt. Schau nach vorne.
gold-votes-key = Die kleinen Zahlen sind eure Stimmen.
formal-next = Welche ist die nächste P-Position?
formal-start =
    In einer P-Position (golden) gewinnt, wer zuletzt gezogen hat, in einer N-Position, wer am Zug ist. Im
    Normalspiel ist jede Endposition P.
formal-start-last-loses =
    In einer P-Position (golden) gewinnt, wer zuletzt gezogen hat, in einer N-Position, wer am Zug ist. Im
    Misère-Spiel ist jede Endposition N.
formal-congruence = n ≡ { $residues } (mod { $divisor })
formal-lower-bound = n ≥ { $least }
formal-letter-lost = P
formal-letter-won = N

gold-guess-right = Ja! { $place } ist golden.
gold-so-far = Gold: { $places }. Wer dort dran ist, verliert. Wer Gold erreichen kann, gewinnt.
gold-answer =
    { $count ->
        [one] { $places } ist golden
       *[other] { $places } sind golden
    }
gold-why =
    Warum? Hier sind alle Züge von { $place } aus. Unter jedem steht eine Antwort, die die anderen wieder auf Gold
    setzt.
gold-why-last-move = Warum? Jeder Zug von { $place } aus ist der letzte, und der letzte Zug verliert.
gold-why-some-last-moves = Ein Zug ohne Antwort ist der letzte, und der verliert.
gold-why-more-moves = Auch auf die Züge, die hier keinen Platz haben, gibt es eine Antwort.
gold-whole-heading = Die ganze Landkarte
gold-whole = Kein Zug führt von Gold zu Gold. Von überall sonst führt ein Zug zu Gold. Zieh also immer auf Gold.
gold-repeats = Das Muster wiederholt sich im Abstand von { $period }.
reason-every-move-has-a-reply = Egal, was du hier ziehst: Die Gegenseite hat eine Antwort, die gewinnt.
projector-right-moves =
    { $moves ->
        [one] Es gibt { $moves } richtigen Zug.
       *[other] Es gibt { $moves } richtige Züge.
    }
formal-so-far = Zuletzt als P erkannt: { $places }. Eine Position mit einem Zug zu einer P-Position ist N.
formal-answer =
    { $count ->
        [one] { $places } ist eine P-Position
       *[other] { $places } sind P-Positionen
    }
formal-why = Jeder Nachfolger von { $place } ist eine N-Position, wie der darunter gezeichnete Zug zeigt.
formal-whole-heading = Die P-Positionen
formal-rule = Sind n übrig, so sind die P-Positionen { $formula }.
formal-whole =
    Kein Zug verbindet zwei von ihnen, und von jeder anderen Position, die keine Endposition ist, ist eine
    erreichbar. Per Induktion über die Größe gewinnt, wer in eine P-Position zieht.
formal-reason = Das hinterlässt eine P-Position, also lässt sich jede Antwort parieren.
formal-tree-heading = Rückwärtsinduktion im Spielbaum
formal-tree =
    Die Blätter werden nach den Regeln beschriftet. Jeder andere Knoten ist N, wenn er ein P-Kind hat, und sonst P.
    In einem endlichen Spiel mit perfekter Information, ohne Zufall und Remis, hat also stets eine Seite eine
    Gewinnstrategie (Zermelo).
