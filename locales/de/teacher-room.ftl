### The pages from which a teacher runs a room.

room-back = ← Zurück zum Raum
room-refresh = Neu laden
room-save = Speichern
room-nobody-yet = Noch niemand

room-title = Raum { $code }
room-heading-untitled = Ihr Raum
room-simulated = Simulierte Klasse
room-students =
    { $students ->
        [one] { $students } Person
       *[other] { $students } Lernende
    }
room-students-connected =
    { $students ->
        [one] { $students } Person, { $connected } verbunden
       *[other] { $students } Lernende, { $connected } verbunden
    }
room-pause = Pause
room-answers-link = Texte der Klasse
room-results-link = Ergebnisse
room-review-link = Auswertung
room-review-link-secret = Auswertung <small class="soft wide-only">(zeigt Lösungen)</small>
room-projector-link = Beamer

room-claim = Ein Handy mit der Zahl <b>{ $number }</b> möchte den Platz von <b>{ $name }</b>.
room-claim-approve = Hereinlassen
room-claim-decline = Nein
room-spotlit = Der Beamer zeigt einen Text aus der Klasse.
room-spotlight-off = Ausblenden
room-no-phones = Noch hat sich kein anderes Gerät verbunden. <a>Kommen die Handys nicht rein?</a>

room-paused = Alles pausiert, auch die Uhren.
room-interrupted =
    Last Coin war im Ruhezustand oder beendet und hat die Uhren angehalten. Niemand hat Zeit verloren.
room-resume = Fortsetzen
room-how-to-join =
    Die Lernenden scannen den Code am Beamer oder öffnen <b translate="no">{ $address }</b> und geben
    <b translate="no">{ $code }</b> ein.
room-open-projector = Beamer öffnen
room-play-again = Noch einmal spielen
room-play-something-else = Etwas anderes spielen

room-rules-showing = Der Beamer zeigt die Regeln.
room-latecomers = Wer zu spät kommt, kann auch nach der Auslosung mitmachen.
room-keep-empty-teams =
    { $teams ->
        [one] { $teams } leeres Team behalten <small class="soft">(Sie geben die Züge ein)</small>
       *[other] { $teams } leere Teams behalten <small class="soft">(Sie geben die Züge ein)</small>
    }
room-draw-showing = Der Beamer zeigt den Spielplan.
room-redraw = Neu auslosen
room-announce-strategy = Der Klasse sagen, dass es eine Gewinnstrategie gibt
room-games-playing =
    { $games ->
        [one] { $games } Partie läuft.
       *[other] { $games } Partien laufen.
    }
room-champion = Team { $champion } ist das Siegerteam.
room-play-final-myself = Selbst antreten
room-will-play-final = Letzte Partie selbst spielen
room-leave-final-to-computer = Letzte Partie dem Computer lassen
room-open-table = Spieltisch öffnen
room-list-students = Lernende
room-hide-students = Liste ausblenden
room-games-and-controls = Partien und Steuerung

room-choosing-partners = Jetzt können sich Paare bilden. Der Rest wird beim Start zugelost.
room-students-thinking = Die Lernenden überlegen: { $clock }
room-latecomers-thinking =
    { $students ->
        [one] { $students } Person kam später und überlegt noch.
       *[other] { $students } Lernende kamen später und überlegen noch.
    }
room-finished-first-part =
    { $finished ->
        [one] { $finished } von { $students } ist mit Teil 1 fertig.
       *[other] { $finished } von { $students } sind mit Teil 1 fertig.
    }
room-finished-every-game =
    { $finished ->
        [one] { $finished } von { $students } hat alles gespielt.
       *[other] { $finished } von { $students } haben alles gespielt.
    }
room-explained =
    { $students ->
        [one] { $students } hat eine Erklärung geschrieben.
       *[other] { $students } haben eine Erklärung geschrieben.
    }
room-hold = Nach Teil 1 anhalten
room-unhold = Nicht anhalten
room-held = Die Paare warten nach Teil 1 auf Sie.
room-before-second-part = Vor Teil 2 können Sie einige ihrer Regeln zeigen und die Lösung freigeben.
room-end-activity = Aktivität beenden

room-activity-over = Diese Aktivität ist vorbei.
room-ended-early = Sie haben vorzeitig beendet.
room-mark-explanations =
    { $unmarked ->
        [one] { $unmarked } Erklärung beurteilen
       *[other] { $unmarked } Erklärungen beurteilen
    }
room-see-results = Ergebnisse ansehen
room-see-review = Wer hat es verstanden?
room-start-debrief = Besprechung starten

room-debrief-question = Eine Frage steht am Beamer und auf allen Handys.
room-debrief-answered = Antworten: { $answered } von { $students }.
room-debrief-opening = Der Beamer zeigt nur, dass es eine Strategie gibt.
room-screening = Der Beamer zeigt eine gespeicherte Partie.
room-debrief-votes = Der Beamer zeigt die Antworten. Fragen Sie nach Gründen, bevor Sie auflösen.
room-debrief-answer = Der Beamer zeigt die richtige Antwort.
room-debrief-explanation = Der Beamer zeigt die Erklärung.
room-debrief-back = Zurück
room-debrief-skip = Fragen überspringen und auflösen
room-debrief-stop = Besprechung abbrechen

room-your-move = Sie sind am Zug.
room-show-hints = Beste Züge zeigen
room-hide-hints = Beste Züge ausblenden
room-hints-warning = (nicht bei gespiegeltem Bildschirm)
room-enter-order =
    Für { player-within } ist kein Handy verbunden. Geben Sie ein, ob diese Seite als Erstes oder als Zweites zieht:
room-enter-move = Für { player-within } ist kein Handy verbunden. Geben Sie den Zug ein:
room-thinking =
    { $player-kind ->
        [class] Die Klasse überlegt.
        [computer] Der Computer überlegt.
        [teacher] Die Lehrkraft überlegt.
        [team] Team { $player } überlegt.
       *[other] { $player } überlegt.
    }
room-waiting-for = { $team }: Warten auf { $students }
room-waiting-for-many = { $team }: Warten auf { $students } und { $others } weitere
room-waiting-for-away = { $name } <span class="soft">(offline)</span>
room-move-for-them = Fürs Team ziehen
room-undo = Zug zurücknehmen
room-award-or-restart = Sieg zusprechen oder neu starten

room-teams-heading = Teams
room-teams-help = Zum Ändern auf ein Team oder einen Namen tippen.
room-team-withdrew = Zurückgezogen
room-team-out = Ausgeschieden
room-team-undrawn = Nicht im Spielplan
room-student-late = kam nach der Auslosung
room-student-shares-device =
    { $others ->
        [0] am selben Gerät wie { $name }
       *[other] am selben Gerät wie { $name } und { $others } weitere
    }
room-connected = verbunden
room-away = offline
room-student-thinking = überlegt
room-draw-heading = Spielplan
room-games-heading = Partien
room-no-games = Hier erscheint jede Partie, zum Ansehen oder Korrigieren.
room-all-games =
    { $games ->
        [one] { $games } Partie
       *[other] Alle { $games } Partien
    }

room-grid-heading = Lernende
room-grid-help = Gewonnene von gespielten Partien. Zum Ansehen oder Korrigieren antippen.
room-grid-label = Lernende nach Spielen
room-grid-student = Name
room-grid-partner = Gegenüber
room-grid-has-left = Ist gegangen
room-grid-record = { $won } von { $played }
room-grid-awarded = { $games } zugesprochen
room-grid-playing = spielt

room-key-released = Lösung zu Teil { $part } ist freigegeben
room-key-release = Lösung zu Teil { $part } freigeben
room-print = Für Stift und Papier drucken

room-controls-heading = Steuerung
room-no-class =
    Für Hausaufgaben oder Punkte <a>legen Sie eine Klasse an</a>. Auf deren Seite können Sie diesen Raum übernehmen.
room-lock = Raum sperren
room-unlock = Raum entsperren
room-shuffle = Teams mischen
room-language = Sprache des Raums
room-language-about = Für den Beamer und alle Handys und Tablets, auf denen niemand eine andere gewählt hat.
room-language-none = Je nach Gerät
room-turn-rules = Captains und Zuguhr
room-turn-rules-save = Ab jetzt verwenden
room-end-early = Aktivität vorzeitig beenden
room-not-here = Nicht da: { $names }.
room-class-link = Zur Klasse
room-erase = Namen oder Raum löschen
room-delete-warning = Das lässt sich nicht rückgängig machen. Klassen und Backups bleiben unberührt.
room-anonymise = Raum anonymisieren
room-delete-label = Um den Raum mit allen Partien zu löschen, geben Sie { $code } ein
room-delete = Raum endgültig löschen

turn-rules-legend = So entscheidet ein Team
turn-rules-captain = Alle schlagen verdeckt einen Zug vor, dann zieht, wer Captain ist
turn-rules-anyone = Alle dürfen sofort ziehen <small class="soft">(bei einem Gerät pro Team)</small>
turn-rules-vote = Alle stimmen verdeckt ab, und der Zug mit den meisten Stimmen wird gespielt
turn-rules-seconds = Sekunden pro Zug
turn-rules-no-clock = Keine Uhr
turn-rules-strict =
    Nach Ablauf der Zeit den häufigsten Vorschlag spielen
    <small class="soft">(sonst erinnert die Uhr nur)</small>

room-record-heading = Korrekturen und Ansagen ({ $count })
room-record-recovered = { $name } ist auf einem anderen Gerät zurück
room-record-renamed = { $name } umbenannt
room-record-moved = { $name } in ein anderes Team verschoben
room-record-came-back = { $name } macht wieder mit, auf demselben Platz
room-record-identified = Einen Platz { $name } zugeordnet
room-record-merged = Arbeit eines anderen Platzes an { $name } übertragen
room-record-removed = { $name } entfernt
room-record-shuffled = Teams gemischt
room-record-withdrew = Team { $team } zurückgezogen
room-record-reinstated = Team { $team } zurückgeholt
room-record-ended = Aktivität beendet
room-record-reopened = Hausaufgabe wieder geöffnet
room-record-announced = Gesagt, dass es eine Gewinnstrategie gibt
room-record-revealed = Strategie verraten
room-record-erased = Einen Namen oder einen Plan gelöscht
room-record-anonymised = Raum anonymisiert
room-record-awarded = Sieg in <a>{ $game }</a> zugesprochen
room-record-undid-award = Zugesprochenen Sieg in <a>{ $game }</a> aufgehoben
room-record-undid = Zug in <a>{ $game }</a> zurückgenommen
room-record-restarted = <a>{ $game }</a> neu gestartet
room-record-set-aside = <a>{ $game }</a> annulliert
room-record-stopped = <a>{ $game }</a> abgebrochen

room-unreadable-heading = Raum { $code } ist nicht lesbar
room-unreadable =
    Sein Protokoll ist beschädigt oder stammt von einem neueren Last Coin. Was zutrifft, steht im Fenster, in dem
    Last Coin läuft. Ihre anderen Räume sind nicht betroffen, und vielleicht enthält ein Backup diesen noch.

edit-seat-title = Person
edit-seat-name = Name
edit-seat-team = Team
edit-seat-team-option = { $team } ({ $members })
edit-seat-marked-team-option = { $team } ({ $members }) · { $mark }
edit-seat-listed = Auf der Klassenliste ist das <b>{ $name }</b>.
edit-seat-unlisted = Diese Person steht nicht auf der Klassenliste.
edit-seat-rename-help = Umbenennen ändert nur die Anzeige und nie, wem dieser Platz gehört.
edit-seat-removed = Sie haben diesen Platz entfernt. Die Arbeit steht unter diesem Namen weiter im Protokoll.
edit-seat-late = Kam nach der Auslosung.
edit-seat-device-mates = Nutzt dasselbe Gerät wie { $names }.
edit-seat-show-code = Platzcode zeigen
edit-seat-code =
    Mit dem Namen und <b translate="no">{ $code }</b> geht es auf einem anderen Handy weiter.
edit-seat-away = Ist gegangen: Gegenüber freigeben
edit-seat-remove = Aus dem Raum entfernen
edit-seat-remove-listed-help =
    Die Arbeit bleibt unter diesem Namen. Wurde nur der falsche Name angetippt, entfernen Sie niemanden, sondern wählen
    Sie „Das ist eigentlich…“.

identify-summary = Das ist eigentlich…
identify-help = Die Antworten und Partien des Platzes wandern mit.
identify-help-listed =
    Falschen Namen angetippt? Geben Sie an, wer es ist. Antworten und Partien wandern mit, und der Name
    <b>{ $name }</b> wird für die richtige Person frei.
identify-listed = Jemand von der Klassenliste
identify-listed-button = Es ist diese Person
identify-unlisted = Eine Person, die nicht auf der Liste steht
identify-unlisted-button = Es ist dieser Gast
identify-swapped = Hat beim Antippen den Namen mit dieser Person vertauscht
identify-swapped-button = Namen tauschen
identify-same = Die Person auf einem anderen Platz
identify-same-help = Aus beiden wird eine Person, auf jenem Platz. Das lässt sich nicht rückgängig machen.
identify-same-button = Zusammenführen
identify-choose = Auswählen…

erase-seat = Namen und Texte löschen

edit-team-title = Team
edit-team-name = Name
edit-team-reinstate = Team zurückholen
edit-team-withdraw = Team zurückziehen
edit-team-would-give-walkover = Die bisherigen Ergebnisse bleiben, und das nächste Gegnerteam kommt kampflos weiter.
edit-team-would-be-struck-out = Es hat noch Partien offen. Darum zählt dann keine seiner Partien, für niemanden.
edit-team-would-need-stand-in = An seiner Stelle trifft das beste der übrigen Teams auf den Computer.
edit-team-would-change-nothing =
    Es hat alle Partien gegen andere Teams gespielt, also bleibt jedes Ergebnis. Es spielt dann nicht mehr.
edit-team-struck-out = Es hatte noch Partien offen. Darum zählt keine seiner Partien, für niemanden.
edit-team-still-champion = Es ging nach seiner letzten Partie und bleibt darum das Siegerteam.
edit-team-results-stand = Seine beendeten Partien zählen weiter.
edit-team-students-watch = Wer im zurückgezogenen Team ist, kann weiter zuschauen und antworten.

answers-heading = Texte der Klasse
answers-none = Noch nichts. Hier erscheinen Regeln, Erklärungen und erfundene Spiele.
answers-rule = Regel für Teil { $part }
answers-explanation = Erklärung · Name und Gruppe verborgen
answers-invention = Erfundenes Spiel
answers-rewritten = Geändert, seit Sie es gelesen haben. Jetzt steht da:
answers-left-out = Zählt nicht zu den Ergebnissen und muss nicht beurteilt werden.
answers-predicts-first = Sagt vorher, dass die erste Seite gewinnt:
answers-predicts-second = Sagt vorher, dass die zweite Seite gewinnt:
answers-sound = Schlüssig
answers-not-sound = Nicht schlüssig
answers-show = Ohne Namen zeigen
answers-hide = Am Beamer ausblenden
answers-play = Mit der Klasse spielen

reseating-when = Ist dieser Computer jetzt in einem Hotspot oder anderen WLAN?
reseating-start = Plätze per Namen zurückholen lassen
reseating-heading = Plätze zurückholen
reseating-open = Bis { $time } Uhr können die Lernenden den Code am Beamer neu scannen und ihren Namen antippen.
reseating-on-offer =
    { $count ->
        [0] Niemand fehlt.
        [one] { $count } Person ist noch nicht zurück.
       *[other] { $count } Lernende sind noch nicht zurück.
    }
reseating-time-is-up = Die Zeit ist um. Wer noch draußen ist, kann den Platzcode nutzen oder Sie fragen.
reseating-undo = Rückgängig: Das ist nicht { $name }
reseating-close = Fertig
reseating-record-undone = Ein Handy, das den Namen { $name } gewählt hatte, wurde abgemeldet
