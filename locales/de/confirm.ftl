### The page that asks the teacher before something that cannot be undone.

confirm-title = Sind Sie sicher?
confirm-go-on = Fortfahren
confirm-cancel = Nichts ändern

confirm-others-heading =
    { $games ->
        [one] Das betrifft eine weitere Partie
       *[other] Das betrifft { $games } weitere Partien
    }
confirm-others =
    { $games ->
        [one] Wenn Sie fortfahren, wird diese Partie annulliert.
       *[other] Wenn Sie fortfahren, werden diese Partien annulliert.
    }
confirm-others-comfort = Die Züge bleiben im Protokoll. Was noch zu spielen ist, beginnt von vorn.
confirm-replay-heading = Diese Partie neu spielen?
confirm-replay = Sie wird annulliert und lässt sich nicht zurückholen. Die Züge bleiben im Protokoll.
confirm-end-heading = Diese Aktivität beenden?
confirm-end = Sie lässt sich nicht fortsetzen. Alles bisher Gespielte bleibt im Protokoll.
confirm-end-games =
    { $games ->
        [one] Eine Partie läuft noch und wird abgebrochen.
       *[other] { $games } Partien laufen noch und werden abgebrochen.
    }
confirm-end-button = Jetzt beenden

confirm-shuffle-heading = Teams mischen?
confirm-shuffle =
    Alle werden neu verteilt, und die alten Teams lassen sich nicht zurückholen. Beendete Partien bleiben bei denen,
    die sie gespielt haben. Jedes Team behält seinen Stand im Turnier.
confirm-remove-heading = { $name } aus dem Raum entfernen?
confirm-remove = Die Person verliert ihren Platz, eigene Partien werden abgebrochen. Die Züge bleiben im Protokoll.
confirm-remove-listed =
    Die Person verliert ihren Platz, eigene Partien werden abgebrochen. Die Züge bleiben im Protokoll, und der Name
    wird für andere frei. Wurde nur der falsche Name angetippt, wählen Sie besser „Das ist eigentlich…“. Dann wandert
    die Arbeit mit.
confirm-remove-button = Entfernen
confirm-merge-heading = Ist { $name } eigentlich { $into }?
confirm-merge =
    Der Platz von { $name } wird geschlossen, alle Antworten und Partien gehen an { $into }. Das lässt sich nicht
    rückgängig machen.
confirm-merge-button = Ja, es ist dieselbe Person
confirm-erase-heading = Namen und Texte von { $name } löschen?
confirm-erase =
    Die Züge bleiben unter einer Nummer erhalten, und das Handy wird abgemeldet. Das lässt sich nicht rückgängig
    machen.
confirm-erase-backups =
    Backups, die Last Coin selbst erstellt hat, werden innerhalb von 14 Tagen ersetzt. Exporte und Backups, die jemand
    angefordert hat, bleiben unverändert.
confirm-erase-namesake =
    Eine andere Person heißt genauso und bleibt erhalten. Diese hier steht als <b>{ $name }</b> in der Liste.
confirm-erase-team = Die Person ist in Team { $team }.
confirm-erase-here = Gelöscht wird nur in diesem Raum.
confirm-erase-tapped = Auf diesem Platz wurde der Name <b>{ $name }</b> angetippt. Er bleibt in der Klasse.
confirm-erase-listed =
    { $rooms ->
        [0] Die Person wird aus der Klasse { $class } gelöscht. Sie war in keinem Raum.
        [one] Die Person wird aus der Klasse { $class } und dem Raum unten gelöscht.
       *[other] Die Person wird aus der Klasse { $class } und den { $rooms } Räumen unten gelöscht.
    }
confirm-erase-button = Löschen
confirm-anonymise-heading = Diesen Raum anonymisieren?
confirm-anonymise =
    { $students ->
        [one] Das löscht den Titel sowie Namen und Texte von { $students } Person.
       *[other] Das löscht den Titel sowie Namen und Texte von { $students } Lernenden.
    } Die Handys werden abgemeldet, und die Partien bleiben. Es lässt sich nicht rückgängig machen.
confirm-anonymise-class =
    <b>Der Raum verschwindet von der Seite seiner Klasse und zählt für niemandes Punkte mehr.</b> Die Klasse behält
    ihre Namensliste.

confirm-announce-heading = Der Klasse sagen, dass es eine Gewinnstrategie gibt?
confirm-announce = Wie sie geht, erfährt die Klasse nicht. Das lässt sich nicht zurücknehmen.
confirm-announce-button = Jetzt sagen
confirm-reveal-heading = Das Geheimnis auflösen?
confirm-reveal =
    Die Lernenden sehen dann, welche ihrer Züge richtig waren, und zwar in: { $boards }. Das lässt sich nicht
    zurücknehmen.
confirm-reveal-button = Auflösen
confirm-key-heading = Lösung zu Teil { $part } freigeben?
confirm-key =
    Jeder Spielbogen zeigt dann für jede Partie aus Teil { $part }, wer hätte gewinnen müssen und wo der erste Fehler
    lag. Das lässt sich nicht zurücknehmen.
confirm-key-button = Jetzt freigeben
confirm-check-heading = Quiz stoppen?
confirm-check =
    { $students ->
        [one] { $students } Person ist nicht fertig und bekommt keine Fragen mehr.
       *[other] { $students } Lernende sind nicht fertig und bekommen keine Fragen mehr.
    } In der Auswertung können Sie es erneut starten.
confirm-check-button = Jetzt stoppen
confirm-debrief-heading = Laufende Besprechung ersetzen?
confirm-debrief =
    { $answers ->
        [0] Die Besprechung wird beendet und müsste von vorn beginnen.
        [one] Die Klasse hat darin { $answers } Antwort gegeben, die der Beamer dann nicht mehr zeigt.
       *[other] Die Klasse hat darin { $answers } Antworten gegeben, die der Beamer dann nicht mehr zeigt.
    }
confirm-debrief-button = Ersetzen

confirm-delete-button = Endgültig löschen
confirm-list-heading = Klasse { $list } löschen?
confirm-list =
    { $students ->
        [one] Der Fortschritt von { $students } Person lässt sich dann nicht mehr von Raum zu Raum verfolgen.
       *[other] Der Fortschritt von { $students } Lernenden lässt sich dann nicht mehr von Raum zu Raum verfolgen.
    } In den Räumen der Klasse bleiben die Namen stehen, bis Sie sie anonymisieren.
confirm-board-heading = Spiel „{ $board }“ löschen?
confirm-board = Es verschwindet aus Ihren gespeicherten Spielen. Gespielte Partien bleiben.
confirm-backup-heading = Dieses Backup löschen?
confirm-backup = Die Datei <code translate="no">{ $file }</code> lässt sich nicht zurückholen.
confirm-replace-backups-heading = Die Backups ersetzen, die gelöschte Texte enthalten?
confirm-replace-backups =
    Ein neues Backup wird erstellt und geprüft. Dann werden diese gelöscht, und Sie können nicht mehr zu ihnen zurück:
    <code translate="no">{ $files }</code>

confirm-reset-heading = Passwort von { $name } zurücksetzen?
confirm-reset =
    Die Lehrkraft wird überall abgemeldet. Das Passwort und frühere Links werden ungültig. Sie erhalten einen neuen
    Link zum Weitergeben.
confirm-colleague-heading = { $name } entfernen?
confirm-colleague =
    Die Lehrkraft wird überall abgemeldet. Deren Räume, Klassen und Spiele gehen an Sie über. Das lässt sich nicht
    rückgängig machen.
