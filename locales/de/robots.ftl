robot-heading = Bring deinem Roboter das Spiel bei
robot-steps-lead = Er folgt dem ersten Schritt, der passt.
robot-python-label = Dein Roboter, in Python
robot-see-python = Als Python ansehen
robot-see-steps = Als Schritte ansehen
robot-play = Gegen ihn spielen
robot-test = Testen
robot-done = Speichern und zurück
robot-not-steps =
    Dein Python kann mehr, als Schritte zeigen können. Darum sind das neue Schritte. Wenn du sie änderst, ersetzen sie
    dein Python.
robot-broken-python =
    Dein Python hat einen Fehler. Darum sind das neue Schritte. Wenn du sie änderst, ersetzen sie dein Python.
robot-from-teammate =
    Das ist eine Kopie des Roboters deines Teams. Wenn du sie testest oder speicherst, ersetzt sie deinen eigenen.
robot-news = Deine Klasse ist schon weiter. Tippe auf „Speichern und zurück“, um nachzusehen.
robot-help = Was ein Roboter kann
robot-help-coins = <code>coins</code> sagt, wie viele insgesamt übrig sind.
robot-help-they-took =
    <code>they_took</code> sagt, wie viele die Gegenseite gerade genommen hat. Beim ersten Zug ist es 0.
robot-help-piles =
    <code>piles</code> ist eine Liste. <code>piles[0]</code> ist Haufen A, und <code>piles[1]</code> ist Haufen B.
robot-help-return = <code>return 2</code> nimmt 2.
robot-help-return-pile = <code>return 1, 2</code> nimmt 2 von Haufen B.
robot-help-language = Er kennt ganze Zahlen, Listen, Variablen und das hier:

steps-if = Wenn
steps-take = nimm
steps-otherwise = Sonst
steps-from = von:
steps-add = + Ein Schritt
steps-number = Schritt { $number }
steps-remove = Schritt { $number } entfernen
steps-move-up = Schritt { $number } nach oben schieben
steps-coins = übrige Anzahl
steps-they-took = Zug der Gegenseite
steps-biggest-pile = größter Haufen
steps-smallest-pile = kleinster Haufen
steps-bigger-pile = größerer Haufen
steps-smaller-pile = kleinerer Haufen
steps-pile = Haufen { $letter }
steps-equal = gleich
steps-unequal = nicht gleich
steps-less = kleiner als
steps-at-most = höchstens
steps-more = größer als
steps-at-least = mindestens
steps-divide = ÷ (abrunden)
steps-remainder = ÷ (den Rest behalten)
steps-number-label = Eine Zahl
steps-operator-label = Rechenart
steps-comparison-label = Vergleich
steps-pile-label = Welcher Haufen

run-broken = Hier scheitert dein Roboter
run-never-loses = Er verliert nie!
run-beat-everyone =
    { $starts ->
        [one] Er hat jede mögliche Gegenseite besiegt, aus { $starts } Startstellung.
       *[other] Er hat jede mögliche Gegenseite besiegt, aus { $starts } verschiedenen Startstellungen.
    }
run-league-is-bigger =
    In der Liga sind die Haufen größer, und er spielt auf beiden Seiten. Darum braucht er auch dort einen erlaubten Zug,
    wo er nicht gewinnen kann.
run-cannot-run = Dein Roboter läuft noch nicht
run-smallest-first = Start mit { $piles }. Er zieht als Erstes. Das ist die kleinste Partie, die er verliert.
run-smallest-second = Start mit { $piles }. Er zieht als Zweites. Das ist die kleinste Partie, die er verliert.
run-from-heat = Eine Partie, die er im Durchgang verloren hat
run-heat-first =
    Start mit { $piles }. Er hat als Erstes gezogen. Jeder Start wird von beiden Seiten gespielt, darum verliert auch
    ein guter Roboter manchmal.
run-heat-second =
    Start mit { $piles }. Er hat als Zweites gezogen. Jeder Start wird von beiden Seiten gespielt, darum verliert auch
    ein guter Roboter manchmal.
run-as-it-was = Der Roboter, wie er im Durchgang war
run-back = Zurück
run-next = Nächster Zug
run-robot-takes = Dein Roboter nimmt { $move }.
run-robot-took = Dein Roboter hat { $move } genommen.
run-they-take = Die Gegenseite nimmt { $move }.
run-lost = Die Partie ist vorbei, und dein Roboter hat verloren.
run-won = Dein Roboter hat gewonnen!
run-your-turn = Du bist dran.
run-used-step = Er hat Schritt { $number } benutzt.
run-used-otherwise = Kein Schritt hat gepasst, also hat er „Sonst“ benutzt.
run-stopped-at-line = Er kam bis Zeile { $line }:
run-returned = Er hat { $value } zurückgegeben.
run-start-label = Start mit
run-i-start = Ich ziehe als Erstes
run-robot-starts = Er zieht als Erstes
run-where-it-wins = Wo er immer gewinnt, wenn er auf der Seite spielt, die gewinnen kann

blunder-amount = Bei { $left } hat er { $amount } genommen. Das erlauben die Regeln nicht, also verliert er.
blunder-amount-from-pile =
    Haufen { $letter } hatte { $left }, und er hat davon { $amount } genommen. Das erlauben die Regeln nicht, also
    verliert er.
blunder-amount-advice = Lass ihn auch hier einen erlaubten Zug wählen.
blunder-no-such-pile = Er wollte Haufen { $pile }, aber den gibt es nicht. Haufen werden ab 0 gezählt.
blunder-not-a-move = Er muss eine Zahl zurückgeben, zum Beispiel <code>return 2</code>.
blunder-not-a-pair = Er muss einen Haufen und eine Anzahl zurückgeben, zum Beispiel <code>return 0, 2</code>.
blunder-too-slow = Er hat seine ganze Bedenkzeit verbraucht. Versuch eine Regel, die pro Zug weniger Arbeit macht.
fault-out-of-steps = Er hat über einen Zug zu lange nachgedacht. Versuch es mit kürzeren Schleifen und kürzeren Listen.
fault-too-big = Eine Zahl ist zu groß zum Speichern geworden. Such nach einer Multiplikation in einer Schleife.
fault-list-in-list = Er wollte eine Liste in eine Liste stecken. In den Listen eines Roboters dürfen nur Zahlen stehen.
fault-divided-by-zero = Er wollte durch 0 teilen. Prüfe vor dem Teilen, ob die Zahl 0 ist.
fault-no-value = { $name } hat noch keinen Wert. Leg ihn in einer früheren Zeile fest.
fault-no-such-item = Er wollte Element { $index } aus einer Liste der Länge { $length }. Elemente werden ab 0 gezählt.
fault-needs-number =
    Er hat eine Liste benutzt, wo er eine Zahl braucht. Wähle ein Element, zum Beispiel <code>piles[0]</code>.
fault-needs-list =
    Er hat eine Zahl benutzt, wo er eine Liste braucht, zum Beispiel <code>piles</code> oder <code>[1, 2]</code>.
fault-empty-list = Eine leere Liste hat kein größtes und kein kleinstes Element. Prüfe zuerst ihre Länge.
fault-range-stands-still = Die dritte Zahl von <code>range</code> darf nicht 0 sein. Versuch 1 oder -1.
fault-unpacking = Die Zahl der Namen links ({ $names }) passt nicht zur Zahl der Werte rechts ({ $length }).
fault-returned-nothing = Er hat nicht gesagt, was er nimmt. Schreib ans Ende eine Zeile wie <code>return 1</code>.

program-line = Zeile { $line }: { $reason }
program-length = Ein Roboter muss 1 bis { $most } Zeichen lang sein.
program-too-deep = Hier steckt zu viel ineinander. Rechne einen Teil in einer eigenen Zeile aus.
program-no-function = Ein Roboter beginnt mit einer Zeile wie <code>def take(coins):</code>
program-outside-function = Ein Roboter ist eine einzige Funktion. Rück diese Zeile nach rechts oder lösch sie.
program-unknown-parameter =
    { $name } erfährt ein Roboter nicht. Er kann nach <code>coins</code>, <code>piles</code> und <code>they_took</code>
    fragen.
program-parameter-left-out = Um { $name } zu benutzen, schreib es in die Klammern hinter <code>def take</code>.
program-unknown-name = Dein Roboter kennt { $name } nicht. Prüfe die Schreibweise oder gib dem Namen zuerst einen Wert.
program-unknown-function = Roboter kennen { $name } nicht. Sie kennen <code>min max sum len abs</code>.
program-arguments = In den Klammern von { $name } stehen zu viele oder zu wenige Werte.
program-function-as-variable =
    { $name } ist hier eine Funktion und kann nicht auch eine Variable sein. Wähle einen anderen Namen.
program-misspelt = Schreib { $meant } statt { $typed }.
program-not-a-whole-number = { $typed } ist keine einfache ganze Zahl. Schreib eine wie <code>12</code>.
program-quotes =
    Roboter arbeiten mit Zahlen, also lass die Anführungszeichen weg. Eine Notiz kann hinter <code>#</code> stehen.
program-while = Roboter kennen <code>while</code> nicht. Versuch es mit <code>for n in range(10):</code>
program-jump = Roboter kennen { $word } nicht. Benutze <code>if</code> oder hör mit <code>return</code> auf.
program-print = Roboter kennen <code>print</code> nicht. Benutze <code>return</code>, dann zeigt dir ein Test die Werte.
program-power =
    Roboter kennen keine Potenzen und keine Bitverschiebungen. Multipliziere mit <code>*</code> oder teile mit
    <code>//</code>.
program-dot = Roboter benutzen keinen Punkt. Eine Liste gehst du so durch: <code>for i in range(len(piles)):</code>
program-slice = Roboter nehmen immer nur ein Element einer Liste, zum Beispiel <code>piles[0]</code>.
program-loop-in-brackets = Ein <code>for</code> darf nicht in Klammern stehen. Gib ihm eine eigene Zeile.
program-tuple = Setz diese Werte in eckige Klammern, zum Beispiel <code>[1, 2]</code>.
program-range = <code>range</code> geht nur so: <code>for n in range(10):</code>
program-unsupported = Roboter kennen { $word } nicht. Versuch es mit <code>if</code>, <code>for</code> und Rechnen.
program-needs-indent = Endet eine Zeile mit <code>:</code>, dann beginne die nächste mit 4 Leerzeichen mehr.
program-stray-indent = Diese Zeile steht nicht bündig mit denen darüber. Prüfe die Leerzeichen am Anfang.
program-stray-else = Diese Zeile muss genau unter ihrem <code>if</code> stehen, mit gleich vielen Leerzeichen am Anfang.
program-missing = Hier fehlt „{ $sign }“.
program-condition-after-else = <code>else</code> hat keine Bedingung. Um eine zu prüfen, schreib <code>elif</code>.
program-needless = Lösch { $word }. Ein Roboter braucht das nicht.
program-second-function =
    Ein Roboter ist eine einzige Funktion namens <code>take</code>. Erledige darin, was { $name } tun soll.
program-random = Roboter kennen keinen Zufall. Wähle den Zug anhand der Zahlen, die sie bekommen.
program-several-values = Um auf mehrere Werte zu prüfen, schreib <code>if coins in [1, 2, 3]:</code>
program-one-loop-variable = Eine Schleife hat nur einen Namen, wie in <code>for i in range(len(piles)):</code>
program-bare-parameters = Schreib nur Namen in diese Klammern, wie in <code>def take(coins, they_took):</code>
program-missing-value = Diese Zeile hört zu früh auf. Sie braucht noch eine Zahl oder einen Namen.
program-unexpected = { $word } gehört nicht hierher. Schau, ob ein Zeichen fehlt oder eins zu viel ist.
program-no-effect =
    Diese Zeile macht nichts mit ihrem Ergebnis. Beginne sie mit <code>return</code> oder mit einem Namen und
    <code>=</code>.

robots-unfit-rules = Roboter können kein Spiel mit Zufall spielen und keins, in dem ein Zug von mehreren Haufen nimmt.
robots-unfit-size = Dieses Spiel ist zu groß für Roboter. Sie schaffen Spiele mit bis zu { $most } Stellungen.
robots-none = Es gibt noch keinen Roboter, der läuft.
robots-count = Wählen Sie 1 bis { $most } Roboter zum Zeigen aus.
robots-changed =
    Dieser Roboter wurde geändert, seit Sie ihn gelesen haben. Lesen Sie ihn noch einmal und zeigen Sie ihn dann.
robots-another-team = Du bist jetzt in einem anderen Team.
cap-heats = Eine Liga kann bis zu { $most } Durchgänge haben.

lesson-robots = Roboterliga
about-robots =
    Die Lernenden schreiben ihre Strategie als Schritte oder in Python, testen und verbessern sie. Ihre Roboter spielen
    in Durchgängen, und der beste tritt gegen den Computer an.
set-up-robots-by-team = Ein Roboter pro Team, nicht pro Person
league-wait = Du bringst gleich einem Roboter das Spielen bei. Warte, bis deine Lehrkraft startet.
league-over = Die Liga ist vorbei.
league-mend = Verbessere deinen Roboter für den nächsten Durchgang
league-open-robot = Meinen Roboter öffnen
league-grade-cannot-run = Dein Roboter läuft noch nicht, also würde er jede Partie verlieren.
league-grade-can-lose = Dein Roboter läuft, aber man kann ihn noch besiegen.
league-grade-never-loses = Dein Roboter besteht den Test.
league-called = Vorne an der Tafel heißt deiner { $robot }.
league-robot-numbered = Roboter { $number }
league-heat = Durchgang { $number }
league-place = Rang { $rank } von { $robots }
league-wins = Gewonnene Partien: { $wins } von { $games }.
league-improved = Das ist besser als beim letzten Mal!
league-could-not-run = Er hatte kein Programm, das lief.
league-see-lost-game = Eine verlorene Partie ansehen
league-beat-computer = Dein Roboter hat den Computer besiegt!
league-lost-to-computer = Dein Roboter hat die Liga gewonnen, aber der Computer hat ihn besiegt.
league-teammates-entry = Für dein Team tritt der Roboter von { $name } an.
league-own-entry = Für dein Team tritt dein Roboter an.
league-enter-mine = Stattdessen meinen antreten lassen
league-copy-entry = Mit diesem Roboter anfangen

projector-robots-instructions = Ihr bringt einem Roboter das Spielen bei. Dann spielen die Roboter gegeneinander.
projector-robots-advice = Schreibt euren Roboter, testet ihn und verbessert ihn.
projector-robots-written = Geschriebene Roboter: { $written } von { $entrants }
projector-robots-heat = Roboterliga · Durchgang { $number }
projector-robots-final = Der beste Roboter gegen den Computer
projector-robots-table = Gewonnene Partien
projector-robots-improved = Besser als beim letzten Mal
projector-robots-others = Nicht gezeigte Roboter: { $count }
projector-robots-mend = Verbessert jetzt eure Roboter!
projector-robots-starts = Erster Zug: { $robot }
projector-robots-wins = Sieg: { $robot }.
projector-robots-illegal = Zug gegen die Regeln: { $robot }.
projector-robots-broke = Panne: { $robot }.
projector-robots-beat-computer = Sieg gegen den Computer: { $robots }!
projector-robots-many-winners = Roboter, die den Computer besiegt haben: { $count }!
projector-robots-computer-wins = Der Computer gewinnt.
projector-robots-compare = Wie entscheiden sie?
robots-shortest = Der kürzeste, der nie verliert
grade-cannot-run = Läuft nicht
grade-can-lose = Besiegbar
grade-never-loses = Verliert nie

step-run-heat = Durchgang { $number } starten
step-robot-final = Der beste Roboter gegen den Computer
step-show-shortest-robots = Die kürzesten Roboter zeigen
step-take-robots-down = Roboter ausblenden
room-robots-written = Geschriebene Roboter: { $written } von { $entrants }.
room-robots-heats = Bisherige Durchgänge: { $count }.
room-robots-showing = Der Beamer zeigt Programme von Lernenden.
room-robots-help = Der eigene Roboter jeder Person, im aktuellen Stand.
robots-title = Roboter
robots-link = Roboter <small class="soft wide-only">(zeigt Lösungen)</small>
robots-summary = Roboter, die nie verlieren: { $perfect } von { $written }.
robots-missing = Noch ohne Roboter: { $names }.
robots-empty = Noch niemand hat einen Roboter geschrieben.
robots-entered = Tritt an
robots-rank = Rang im letzten Durchgang: { $rank }
robots-failure-first = Seine kleinste Niederlage: Er zieht bei { $piles } als Erstes. Verlauf: { $positions }.
robots-failure-second = Seine kleinste Niederlage: Er zieht bei { $piles } als Zweites. Verlauf: { $positions }.
robots-show = Angehakte Roboter auf dem Beamer zeigen
robots-show-help =
    Haken Sie einen an, oder zwei, um sie nebeneinander zu zeigen. Der Beamer zeigt keine Namen von Lernenden.
robots-download = Als .py-Dateien herunterladen

homework-set-robot = Einen Roboter schreiben, der nie verliert
homework-goal-robot = Schreib einen Roboter, der nie verliert: { $board }
homework-robot-heading = Roboter
seat-pairs-teach-robot = Regel mit einem Roboter testen
sheet-teach-robot = Regel für Teil { $part } mit einem Roboter testen
