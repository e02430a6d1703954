lesson-map = Landkarte eines Spiels
about-map =
    Die Lernenden lösen ein Spiel vom Ende her. Sie markieren die Verluststellungen, stellen sich Einwänden, finden
    das Muster und beweisen es.
set-up-map-by-team = Eine Landkarte pro Team statt pro Person
map-another-game = Landkarte für ein anderes Spiel
map-start-new = Neue Landkarte anfangen
boards-blank-map = <a>Eine leere Landkarte dieses Spiels</a> verrät nichts. Sie können sie also an Lernende schicken.

map-prompt = Du bist bei { $place } dran. Kannst du gewinnen?
map-prompt-queen = Du bist dran, die Dame steht auf { $place }. Kannst du gewinnen?
map-prompt-full = Deine Landkarte ist voll. Such jetzt nach Einwänden!
map-gold-means = Gold heißt: Wer jetzt dran ist, verliert.
map-hint-no-move = Es geht kein Zug mehr. Die Gegenseite hat den letzten gemacht.
map-hint-moves = Du kannst { $places } übrig lassen.
map-hint-many-moves = Die gepunkteten Ringe zeigen, wohin du ziehen kannst.
map-hint-gold = Du hast { $place } golden markiert.
map-hint-no-gold = Du hast dort nichts golden markiert.
map-hint-unmarked = Du hast dort noch nicht alles markiert.
map-mark-won = Ja, ich kann gewinnen
map-mark-gold = Nein: Gold
map-mark-clear = Markierung wegradieren
map-mark-the-rest = Alle anderen sind nicht golden
map-challenge = Einwände suchen

map-label = Die Landkarte.
map-cell-gold = { $place }, golden
map-cell-won = { $place }, nicht golden
map-cell-clear = { $place }, nicht markiert
map-picture-gold = Die Landkarte. Golden: { $places }.
map-picture-no-gold = Die Landkarte. Noch ist nichts golden.
map-picture-share = { $place }: golden bei { $gold } von { $marked }.

map-you-marked-gold = Du hast { $place } golden markiert. Pass auf.
map-you-marked-won = Du sagst, dass du von { $place } aus gewinnen kannst. Pass auf.
map-show-me = Du sagst, dass du von { $place } aus gewinnen kannst. Zeig mir deinen Zug.
map-fits-so-far = Bis jetzt passt jede Markierung.
map-go-on-from = Die Landkarte ist noch nicht voll. Mach bei { $place } weiter.
map-ending-is-lost =
    Du bist dran, und es geht kein Zug mehr. Ich habe den letzten gemacht, also habe ich gewonnen. Gold ist, wo du
    verlierst.
map-ending-is-won =
    Du bist dran, und es geht kein Zug mehr. Ich habe den letzten gemacht, also habe ich verloren. Gold ist, wo du
    verlierst.
map-my-move =
    { $move-kind ->
        [queen] Ich ziehe { $move }, auf { $place }.
       *[other] Ich nehme { $move } und lasse dir { $place }.
    }
map-both-gold =
    Das hast du auch golden markiert. Von dort verlierst du also, und ich gewinne. Beide zugleich können nicht
    golden sein.
map-unsupported = Das ist noch nicht markiert. Kannst du von dort gewinnen? Finde das zuerst heraus.
map-you-left-me =
    Du hast mir { $place } gelassen. Deine eigene Landkarte sagt: Wer dort dran ist, gewinnt. Und das bin ich.
map-now-you-are-on-gold = Das hast du golden markiert, und jetzt bist du dran.
map-try-another-move = Anderen Zug versuchen
map-mend = Meine Landkarte verbessern
map-carry-on = An meiner Landkarte weitermachen

map-is-sound = Deine Landkarte hält jedem Einwand stand!
map-first-wins = Sie zeigt: Dieses Spiel gewinnt, wer als Erstes zieht.
map-second-wins = Sie zeigt: Dieses Spiel gewinnt, wer als Zweites zieht.
map-start-is-beyond = Dieses Spiel beginnt hinter dem Rand der Landkarte.
map-prediction-right = Das hast du vorhergesagt.
map-prediction-wrong = Du hast etwas anderes vorhergesagt. Jetzt weißt du, warum es so ist.
map-has-no-pattern-step =
    Deine Markierungen stimmen, so weit deine Landkarte reicht. Was haben die goldenen Stellungen gemeinsam?
map-pattern-heading = Was ist das Muster?
map-divisor-label = Teile die Zahl durch
map-remainders-label = Sie ist golden bei Rest
map-from-label = Falls es später beginnt: ab
map-choose-equal-piles = Golden, wenn beide Haufen gleich groß sind
map-choose-equal-remainders = Golden, wenn beide Haufen denselben Rest lassen
map-divisor-of-piles-label = Für die Reste teile durch
map-choose-other = Etwas anderes
map-test-pattern = Mein Muster testen
map-pattern-remainders = Eine Zahl ist golden, wenn beim Teilen durch { $divisor } der Rest { $remainders } bleibt.
map-pattern-remainders-from =
    Ab { $from } ist eine Zahl golden, wenn beim Teilen durch { $divisor } der Rest { $remainders } bleibt.
map-pattern-equal-piles = Eine Stellung ist golden, wenn ihre beiden Haufen gleich groß sind.
map-pattern-equal-remainders =
    Eine Stellung ist golden, wenn ihre beiden Haufen beim Teilen durch { $divisor } denselben Rest lassen.
map-pattern-other = Die goldenen Stellungen haben ein Muster anderer Art.
map-pattern-misses = Deine Landkarte sagt, dass { $place } golden ist, aber dein Muster sagt nein.
map-pattern-includes = Dein Muster sagt, dass { $place } golden ist, aber deine Landkarte sagt nein.
map-true-as-far-as-it-goes = Dein Muster stimmt, so weit deine Landkarte reicht, aber nicht darüber hinaus.
map-pattern-both-gold = Es nennt { $place } und { $other } golden, aber ein Zug führt vom ersten zum zweiten.
map-pattern-no-way = Es sagt, dass du von { $place } aus gewinnen kannst, aber von dort führt kein Zug zu Gold.
map-pattern-wrong-ending = Bei { $place } geht kein Zug mehr, und dort lässt dein Muster die falsche Seite gewinnen.
map-other-is-not-proved =
    Deine Markierungen stimmen, so weit deine Landkarte reicht. Ein Muster anderer Art können wir darüber hinaus
    nicht testen. Kannst du deins jemandem erklären?

map-proof-heading = Beweise es für jede Größe
map-step-one = ✓ Schritt 1. Kein Zug führt von Gold zu Gold.
map-from-gold-remainder = Von Rest { $remainder } führt ein Zug zu Rest { $others }.
map-one-pile-changes = Ein Zug ändert einen Haufen, und dann passen die beiden nicht mehr zusammen.
map-step-two = Schritt 2. Wie kommst du von überall sonst auf Gold?
map-case-remainder = Von Rest { $remainder } aus, zum Beispiel { $example }
map-case-after-move = Beide Haufen haben { $size }. Die anderen nehmen { $amount } von A und lassen dort { $left }.
map-check-proof = Meinen Beweis prüfen
map-misses-gold = Von { $place } führt dieser Zug zu { $other }. Dein Muster sagt, dass das nicht golden ist.
map-proved = ✓ Bewiesen.
map-far-question =
    Jetzt beginnt das Spiel bei { $place }, und du darfst als Erstes oder als Zweites ziehen. Wie gewinnst du?
map-far-is-gold = { $place } ist golden, also lässt du die anderen anfangen.
map-far-is-not-gold = Dein Muster sagt, dass { $place } nicht golden ist. Wer anfängt, kann also gewinnen.
map-far-leaves-gold = Das führt zu { $place }, und das ist golden.
map-all-done = Richtig! Jetzt kannst du dieses Spiel in jeder Größe gewinnen.

map-wait = Du machst gleich die Landkarte eines Spiels. Warte, bis deine Lehrkraft startet.
map-over = Die Arbeit an den Landkarten ist vorbei. Schau nach vorne.
map-next = Weiter: { $board }
map-no-more = Du hast alle Landkarten fertig. Kannst du jemandem helfen, ohne die Lösung zu verraten?
map-all-maps = Alle Landkarten
map-back-to-games = Zurück zu meinen Partien
map-to-find-out = Mit einer Landkarte herausfinden, wer mein Spiel gewinnt
map-to-prove-it = Mit einer Landkarte meines Spiels zeigen, warum
map-own-game = Landkarte meines Spiels: { $board }
map-prediction-to-settle = War deine Vorhersage richtig? Deine Landkarte verrät es dir.
map-bears-prediction-out = Deine Landkarte zeigt, dass deine Vorhersage richtig war.
map-refutes-prediction = Deine Landkarte zeigt, dass deine Vorhersage falsch war, und warum.
homework-set-prove = Landkarte des erfundenen Spiels machen und seine Regel beweisen, falls es eine hat
homework-goal-prove = Mach die Landkarte deines Spiels und beweise seine Regel, falls es eine hat
homework-prove-needs = Erfinde zuerst ein Spiel mit mindestens { $least } in einem Haufen und ohne Verdoppeln.
homework-open-map = Landkarte machen
homework-prove-heading = Landkarte und Beweis

map-fault-no-map = Ein Spiel mit Zufall oder Verdoppeln hat keine Landkarte. Bitte ein anderes Spiel wählen.
map-fault-not-on-map = { $place } ist nicht auf dieser Landkarte.
map-fault-too-soon = Mach zuerst den Schritt davor fertig.
map-fault-divisor = Teile durch eine ganze Zahl von 2 bis { $most }.
map-fault-no-remainders = Gib an, welche Reste golden sind, zum Beispiel „1“ oder „1, 5“.
map-fault-remainder =
    Beim Teilen durch { $divisor } kann nicht Rest { $remainder } bleiben. Der Rest ist immer kleiner als
    { $divisor }.
map-fault-start = So weit reicht deine Landkarte nicht. Lass das Muster bei { $latest } oder früher beginnen.
map-fault-missing-reply = Wähle in jeder Zeile einen Zug.
map-fault-another-team = Du bist jetzt in einem anderen Team, und das hat seine eigene Landkarte.
cap-map-entries = Diese Landkarte wurde { $most }-mal geändert, mehr geht nicht.

projector-map-instructions = Löst das Spiel vom Ende her. Markiert jede Stellung, in der verlieren muss, wer dran ist.
projector-maps-heading = Das sagen unsere Landkarten: { $board }
projector-maps-key =
    { $maps ->
        [0] Noch wurde keine Landkarte angefangen.
        [one] Je voller die Münze, desto mehr Landkarten nennen sie golden. Bisher gibt es { $maps } Landkarte.
       *[other] Je voller die Münze, desto mehr Landkarten nennen sie golden. Bisher gibt es { $maps } Landkarten.
    }
projector-maps-wait = Eine Münze füllt sich, sobald die meisten sie markiert haben.
projector-maps-disagree = Bei { $places } sind wir uns nicht einig. Wer kann uns überzeugen?
projector-maps-start-small = Fangt am Ende an. Kann gewinnen, wer hier dran ist?

map-level-begun = Landkarte begonnen
map-level-sound = Landkarte schlüssig
map-level-pattern = Muster gefunden
map-level-proof = Beweis geführt
map-reached-place = Die Landkarte wird bei { $place } falsch oder hört dort auf.
map-reached-sound = Die Landkarte ist schlüssig.
map-reached-pattern = Die Landkarte ist schlüssig, und ihr Muster ist gefunden.
map-reached-proof = Die Landkarte ist schlüssig, und ihr Muster ist bewiesen.
map-was-corrected =
    { $times ->
        [one] Sie wurde { $times }-mal nach einem Einwand korrigiert.
       *[other] Sie wurde { $times }-mal nach Einwänden korrigiert.
    }
map-was-the-teams = Es war die Landkarte des Teams.
room-map-help = Jedes Feld zeigt, wo eine Landkarte zuerst falsch wird oder aufhört, oder was sie erreicht hat.
room-map-at = Bei { $place }
room-map-stuck-at = Hängt bei { $place }
room-map-stuck = Hängt beim nächsten Schritt
room-map-corrections =
    { $count ->
        [one] { $count } Korrektur
       *[other] { $count } Korrekturen
    }
room-finished-every-map = Mit allen Landkarten fertig: { $finished } von { $students }.
summary-found-by-map = In einer Landkarte, die keine Korrektur brauchte.
summary-helped-heading = Mit Hilfe verstanden · { $count }
summary-helped-note = In einer Landkarte, die nach Einwänden korrigiert wurde, oder nach Ihrer Erklärung.
summary-only-team-maps = Die Landkarte eines Teams zeigt nicht, wer es verstanden hat. Das Quiz zeigt es.
summary-maps-heading = Die Landkarten
summary-map-stopped = { $name } (bei { $place })
