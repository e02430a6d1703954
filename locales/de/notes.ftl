### The notes of each lesson. A test checks their numbers against the solver, so write in figures just what English has
### in figures, and leave code as it is. A task and an ending are on the projector, and the question is on the
### worksheet: those speak to students. The rest speaks to the teacher.

notes-coins-name = 21 Münzen
notes-coins-about = Ein Turnier, und vom Ende her denken
notes-coins-aim = Die Lernenden entdecken, dass sich ein Spiel lösen lässt, indem man vom Ende her denkt.
notes-coins-task-first = Macht im Team einen Plan und spielt das Turnier. Das Siegerteam tritt gegen den Computer an.
notes-coins-ask =
    Wann wusstet ihr, dass ihr verloren habt? Und einen Zug früher? Würdet ihr lieber als Erstes oder als Zweites
    ziehen?
notes-coins-mistakes =
    Viele nehmen so viel wie möglich oder machen die Gegenseite nach. Manche ergänzen jeden Zug auf 4, ohne vorher eine
    Goldzahl zu erreichen.
notes-coins-easier = Lassen Sie mit 5 echten Münzen spielen, dann mit 9.
notes-coins-harder = Wer gewinnt bei 100 Münzen? Und bei 101?
notes-coins-question =
    Schreib eine Regel auf, mit der du dieses Spiel immer gewinnst, und erkläre, warum sie funktioniert.
notes-coins-answer =
    Ein Vielfaches von 4 übrig lassen. Bei 21 als Erstes ziehen und 1 nehmen. Danach jeden Zug der Gegenseite auf 4
    ergänzen. Bei 100 als Zweites ziehen, bei 101 zuerst 1 nehmen.
notes-coins-ending = Denkt vom Ende her. Das ist Rückwärtsinduktion.

notes-rules-name = Andere Regeln
notes-rules-about = Vier Landkarten, eine Regel
notes-rules-aim =
    Die Lernenden machen Landkarten von vier Spielen und finden eine Regel für jede Höchstzahl, die man nehmen darf.
notes-rules-task-first =
    Macht Landkarten von zwei Spielen mit anderen Zügen. Wie weit liegen die Goldzahlen auseinander?
notes-rules-task-second = Macht Landkarten von zwei ungewöhnlicheren Spielen. Gilt eure Regel noch?
notes-rules-ask =
    Warum ist diese Zahl golden? Was in den Spielregeln bestimmt den Abstand der Goldzahlen? Welches Spiel passt nicht
    zu eurer Regel?
notes-rules-mistakes =
    Manche markieren aus Gewohnheit die Vielfachen von 4. Wenn die letzte Münze verliert, markieren sie 0 trotzdem als
    golden. Sie erwarten gleiche Abstände, wenn man 1, 3 oder 4 nehmen darf.
notes-rules-easier = Nur die Landkarte des ersten Spiels machen, mit Münzen auf dem Tisch.
notes-rules-harder = Man darf 1 bis 9 nehmen. Wer gewinnt bei 75?
notes-rules-question =
    Du darfst von 1 bis zu einer Höchstzahl nehmen. Schreib eine Regel auf, die für jede Höchstzahl gilt.
notes-rules-answer =
    Zur Höchstzahl eins addieren und ein Vielfaches davon übrig lassen: von 3, wenn man bis zu 2 nehmen darf, und von 5
    bei bis zu 4. Wenn die letzte Münze verliert, eins mehr als ein solches Vielfaches übrig lassen. Bei den Zügen 1, 3
    und 4 eine Zahl übrig lassen, die geteilt durch 7 den Rest 0 oder 2 hat. Bei 75 mit den Zügen 1 bis 9 nimmt man 5.
notes-rules-ending = Darf man 1 bis n nehmen und die letzte Münze gewinnt, lasst ein Vielfaches von n + 1 übrig.

notes-robot-name = Bring es einem Roboter bei
notes-robot-about = Ein Algorithmus, ein Fehler und eine Liga
notes-robot-aim =
    Die Lernenden schreiben ihre Strategie als Schritte für einen Roboter auf, testen sie und verbessern sie anhand der
    Partie, an der sie scheitert.
notes-robot-task-first = Macht die Landkarte des Spiels und findet die Regel, die euer Roboter braucht.
notes-robot-task-second = Schreibt euren Roboter, testet ihn und verbessert ihn zwischen den Durchgängen.
notes-robot-ask =
    Was hat der Test gefunden? Welcher Schritt wurde ausgeführt? Weiß euer Roboter, was zu tun ist, wenn er nicht
    gewinnen kann?
notes-robot-mistakes =
    Manche schreiben für jede Zahl einen Schritt, was an den größeren Haufen der Liga scheitert. Sie nehmen den Rest
    auch dann, wenn er 0 ist, und das ist gegen die Regeln.
notes-robot-easier =
    Schritte schreiben, die bei 1, 2 oder 3 Münzen gewinnen. Dann für jede Partie, an der sie scheitern, einen ergänzen.
notes-robot-harder =
    Die Strategie als eine Zeile Python schreiben. Dann an das Spiel anpassen, in dem die letzte Münze verliert.
notes-robot-question =
    Ein Roboter nimmt immer so viel wie möglich. Finde das kleinste Spiel, das er gewinnen müsste, aber verliert.
    Schreib ihm dann bessere Schritte.
notes-robot-answer =
    Die Zahl der Münzen durch 4 teilen und den Rest nehmen. Ist er 0, gewinnt kein Zug, also 1 nehmen. In Python ist das
    <code>return max(1, coins % 4)</code>, und wenn die letzte Münze verliert,
    <code>return max(1, (coins - 1) % 4)</code>. Ein Roboter, der immer möglichst viel nimmt, macht bei 5 seinen ersten
    Fehler.
notes-robot-ending = Viele Siege beweisen keine Regel. Ein Gegenbeispiel widerlegt sie.

notes-mirror-name = Der Spiegel
notes-mirror-about = Zwei Reihen, dann sieben
notes-mirror-aim = Die Lernenden entdecken, dass Nachmachen eine Strategie sein kann, und sehen, wo sie versagt.
notes-mirror-task-first = Spielt zu zweit mit zwei Reihen. Achtet darauf, was die Seite macht, die gewinnt.
notes-mirror-task-second = Spielt ein Turnier mit sieben Reihen. Funktioniert eure Idee noch?
notes-mirror-ask =
    Was hat die Seite, die gewonnen hat, nach jedem eurer Züge gemacht? Warum gehen ihr nie die Züge aus? Was könnt ihr
    tun, wenn eine Reihe keinen Zwilling hat?
notes-mirror-mistakes =
    Manche machen Züge nach, obwohl die Reihen nicht gleich waren. Sie versuchen es bei sieben Reihen, wo eine übrig
    bleibt. Sie zählen alle Stäbchen als einen Haufen.
notes-mirror-easier = Mit zwei Reihen zu je 2 spielen, dazwischen ein Bleistift als Spiegel.
notes-mirror-harder = Zwei Reihen haben 1 und 5 Stäbchen, also macht kein Zug sie gleich. Wer gewinnt?
notes-mirror-question = Erkläre, wie man bei zwei gleichen Reihen gewinnt. Wo versagt diese Idee?
notes-mirror-answer =
    Bilden die Reihen gleiche Paare, als Zweites ziehen und jeden Zug in der Zwillingsreihe nachmachen. Das versagt,
    wenn eine Reihe keinen Zwilling hat: Bei sieben Reihen zu je 3 also als Erstes ziehen und eine ganze Reihe nehmen.
    Das ist noch nicht alles: 1 und 5 sind nicht gleich, und doch verliert die Seite am Zug, denn beide haben geteilt
    durch 4 denselben Rest.
notes-mirror-ending = Macht die Reihen gleich. Macht dann jeden Zug nach. Eine Reihe ohne Zwilling bricht die Symmetrie.

notes-piles-name = Viele Haufen
notes-piles-about = Die Dame und das binäre Geheimnis
notes-piles-aim =
    Die Lernenden machen die Landkarte eines Spiels auf einem Gitter und lernen dann die Regel kennen, die Nim mit
    beliebigen Haufen gewinnt.
notes-piles-task-first = Macht die Landkarte für das Brett der Dame. Beginnt bei der Fahne.
notes-piles-task-second = Spielt mit drei Haufen gegen den Computer. Notiert die Stellungen, von denen aus ihr verliert.
notes-piles-ask =
    Von welchen Feldern erreicht die Dame die Fahne sofort? Bei welchen kleinen Haufen habt ihr verloren? Könnt ihr
    jeden Haufen in 1er, 2er und 4er zerlegen?
notes-piles-mistakes =
    Manche vergessen den diagonalen Zug der Dame. Bei Haufen glauben sie, es genüge, eine gerade Zahl von Steinen übrig
    zu lassen.
notes-piles-easier =
    Erst mit zwei Haufen spielen und entdecken, dass gleiche Haufen golden sind. Dann 1, 2, 3 probieren.
notes-piles-harder = Bei Haufen mit 5, 9 und 14 Steinen einen Gewinnzug finden.
notes-piles-question =
    Zerlege Haufen mit 3, 5 und 7 Steinen in 1er, 2er und 4er, ohne dass eine Größe in einem Haufen doppelt vorkommt.
    Mach dasselbe mit 1, 2 und 3. Was fällt dir auf?
notes-piles-answer =
    Die goldenen Felder der Dame beginnen mit (1, 2), (3, 5) und (4, 7), auch umgekehrt. Jeden Haufen in 1er, 2er, 4er
    und 8er zerlegen, keine Größe doppelt, und jede Größe in gerader Anzahl übrig lassen. Dann ist die Nim-Summe 0, wie
    bei 1, 2, 3. Bei 3, 5, 7 nimmt man 1 von einem beliebigen Haufen. Bei 5, 9, 14 nimmt man 2 vom größten.
notes-piles-ending = Schreibt die Haufen binär und macht jede Spalte gerade: Die Nim-Summe ist dann 0.

notes-invent-name = Erfinden und beweisen
notes-invent-about = Ein eigenes Spiel, und warum man es gewinnt
notes-invent-aim = Die Lernenden erfinden ein Spiel, beweisen, wer es gewinnt, und probieren die Spiele der anderen aus.
notes-invent-task-first = Spielt eine Partie. Erfindet dann ein eigenes Spiel, sagt, wer gewinnt, und beweist es.
notes-invent-task-second = Fordert euer Gegenüber in den Spielen heraus, die unsere Klasse erfunden hat.
notes-invent-ask =
    Ist das eine Vermutung oder ein Beweis? Kann ein Zug von Gold zu Gold führen? Kommt man von jeder anderen Stellung
    zu Gold?
notes-invent-mistakes =
    Manche halten einen Sieg für einen Beweis. Sie zeigen, dass man Gold erreichen kann, und vergessen zu zeigen, dass
    kein Zug von Gold zu Gold führt. Sie erfinden ein Spiel, das für eine Landkarte zu groß ist.
notes-invent-easier = Bei einem Haufen bleiben und nur ändern, wie viele man höchstens nehmen darf.
notes-invent-harder = Für jede Zahl von Münzen beweisen, wer gewinnt, wenn man 1 oder 4 nehmen darf.
notes-invent-question =
    Erfinde ein eigenes Spiel. Schreib die Regeln auf, zeichne seine Landkarte auf die Rückseite und beweise, wer
    gewinnt.
notes-invent-answer =
    Ein Beweis hat zwei Schritte: Kein Zug führt von Gold zu Gold, und jede andere Stellung hat einen Zug zu Gold. Darf
    man 1 oder 4 nehmen, haben die Goldzahlen geteilt durch 5 den Rest 0 oder 2. In einem Raum steht die Lösung für
    jedes erfundene Spiel unter „Texte der Klasse“.
notes-invent-ending = Ein Beweis hat zwei Schritte: Ihr erreicht immer Gold, und die anderen nie.
