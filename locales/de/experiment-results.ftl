### The results of an experiment, for the teacher.

results-title = Ergebnisse
results-runs-pooled =
    { $runs ->
        [one] { $runs } Durchgang zusammengefasst
       *[other] { $runs } Durchgänge zusammengefasst
    }
results-group-sizes =
    { $second ->
        [one] { $first } gegen { $second } Person
       *[other] { $first } gegen { $second } Lernende
    }
results-games-each =
    { $games ->
        [one] je { $games } Partie
       *[other] je { $games } Partien
    }
results-hint-question = Hat der Tipp die Spielweise verändert?
results-order-question = Hat das kleine Spiel beim großen geholfen?
results-other-activity = Aktivität { $number }
results-this-room = Nur dieser Raum
results-pool = Alle { $runs } Durchgänge dieser Art zusammenfassen
results-show-hint = Text des Tipps zeigen
results-slide-shows-wins = Der Beamer zeigt dann, wie viele aus jeder Gruppe in diesem Raum gewonnen haben.
results-slide-reveals-hint =
    Der Beamer zeigt dann den Tipp und wie viele aus jeder Gruppe in diesem Raum gewonnen haben. Der Tipp lässt sich
    nicht zurücknehmen.
results-slide-is-up = Der Beamer zeigt die Ergebnisse.

results-small-sample = Gruppen von { $first } und { $second } sagen wenig aus.
results-significant-gap =
    Schaffen es in der zweiten Gruppe { $second }, müssten es in der ersten mindestens { $first } sein, damit Zufall
    als Erklärung unwahrscheinlich wird (p unter 0,05).
results-no-significant-gap =
    Schafft es die Hälfte der zweiten Gruppe, wäre Zufall selbst dann nicht auszuschließen, wenn es in der ersten
    alle schaffen.
results-reading-p =
    Ein hohes p beweist nicht, dass es keinen Effekt gibt, und bei mehreren Messgrößen kann ein niedriges p Zufall
    sein. Die dünnen Linien sind Konfidenzintervalle (95 %).
results-pooling-note =
    Zusammengefasste Durchgänge gelten als eine Klasse, egal, wie ihre Tipps lauteten. Nur mit einer Klassenliste wird
    eine Person in einem anderen Raum wiedererkannt.
results-repeaters =
    { $students ->
        [one] { $students } Person hat mehrmals teilgenommen. Nur der erste Durchgang zählt.
       *[other] { $students } Lernende haben mehrmals teilgenommen. Nur der erste Durchgang zählt.
    } Spätere Partien bleiben außen vor, weil Spiel oder Tipp da schon bekannt waren.
results-experienced =
    Für { $students } davon war es nicht das erste Experiment in diesem Raum. Das verwischt den Unterschied zwischen
    den Gruppen.
results-without-games =
    { $students ->
        [one] { $students } Person hat keine Partie beendet und zählt nicht mit.
       *[other] { $students } Lernende haben keine Partie beendet und zählen nicht mit.
    }
results-unreadable-rooms =
    { $rooms ->
        [one] { $rooms } Raum war nicht lesbar und zählt nicht mit.
       *[other] { $rooms } Räume waren nicht lesbar und zählen nicht mit.
    }
results-told-beforehand =
    Einige dieser Lernenden hatten in diesem Raum schon von einer Strategie gehört. Das verwischt den Unterschied
    zwischen den Gruppen.

results-with-hint = Mit Tipp
results-without-hint = Ohne Tipp
results-six-first = Sechserspiel zuerst
results-six-after = Sechserspiel danach

results-right-order = In der ersten Partie richtig gewählt, wer anfängt
results-right-opening = Die erste Partie mit einem Gewinnzug eröffnet
results-perfect-game = Eine Partie perfekt gespielt
results-won = Eine Partie gewonnen
results-sound-explanation = Schlüssig erklärt (von den beurteilten Erklärungen)

results-interval = { $low } bis { $high }
results-p-value = Exakter Test nach Fisher: p = { $p }
results-p-value-below = Exakter Test nach Fisher: p &lt; { $p }
results-no-games = Noch hat niemand eine Partie beendet.
results-published =
    Auf der Seite, die gewinnen kann, fanden Dufwenberg, Sundaram und Butler (2010) perfektes Spiel in
    <b>{ $percentage }</b> dieser Partien.
results-here = Hier waren es <b>{ $percentage }</b> ({ $perfect } von { $games }).
results-own-words = In eigenen Worten
results-unmarked-in-pool =
    { $count ->
        [one] { $count } Erklärung ist noch zu beurteilen, im zugehörigen Raum.
       *[other] { $count } Erklärungen sind noch zu beurteilen, jeweils im zugehörigen Raum.
    }
results-mark =
    { $count ->
        [one] { $count } Erklärung beurteilen
       *[other] { $count } Erklärungen beurteilen
    }
