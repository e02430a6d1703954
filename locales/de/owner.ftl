### Pages for the teacher who runs the server.

backups-title = Backups
backups-heading = Backups
backups-about =
    Ein Backup ist eine Datei mit allen Räumen. Es lässt sich auch erstellen, während Partien laufen. Laden Sie es
    herunter, damit es nicht auf derselben Festplatte liegt.
backups-make = Backup jetzt erstellen
backups-size = { $kilobytes } KB
backups-delete = Löschen<span class="unseen" translate="no"> { $file }</span>
backups-put-back = Wiederherstellen
backups-restoring-keeps =
    Räume und Klassen kehren zum damaligen Stand zurück. Passwörter und Ausweise bleiben, wie sie jetzt sind, und wer
    gelöscht, entfernt oder abgemeldet wurde, bleibt es.
backups-restoring =
    Beenden Sie Last Coin und führen Sie dies im Terminal aus: <code translate="no">{ $command }</code>
backups-daily =
    Last Coin erstellt täglich selbst ein Backup. Es behält die der letzten 14 Tage, und nie weniger als sieben. Ihre
    eigenen bleiben, bis Sie sie löschen.
backups-keep-erased-text =
    { $count ->
        [one] <a>{ $count } Backup</a> enthält noch Gelöschtes und wird innerhalb von 14 Tagen ersetzt.
       *[other] <a>{ $count } Backups</a> enthalten noch Gelöschtes und werden innerhalb von 14 Tagen ersetzt.
    }
backups-erased-text-goes = Es enthält etwas, das inzwischen gelöscht wurde, und wird ersetzt.
backups-erased-text-stays = Es enthält etwas, das inzwischen gelöscht wurde, und bleibt, bis Sie es löschen.
backups-replace-daily = Jetzt ersetzen

disk-damaged =
    <b>Die Datenbank ist beschädigt.</b> Manche Räume öffnen sich vielleicht nicht, und Backups können fehlschlagen.
disk-restore =
    Um zum letzten intakten Backup zurückzukehren, beenden Sie Last Coin und führen Sie dies im Terminal aus:
    <code translate="no">{ $command }</code>
disk-no-backup = Im Ordner liegt kein intaktes Backup. Exportieren Sie wichtige Räume, solange sie sich öffnen lassen.
disk-tell-the-owner = Informieren Sie die Person, die den Server betreibt.
disk-failing =
    <b>Nichts lässt sich speichern.</b> Vielleicht ist die Festplatte voll. Schaffen Sie Speicherplatz, dann geht es
    weiter.
disk-low = Auf der Festplatte sind nur noch { $megabytes } MB frei. Schaffen Sie vor der nächsten Stunde Speicherplatz.

colleagues-title = Andere Lehrkräfte
colleagues-heading = Andere Lehrkräfte
colleagues-send-link =
    Senden Sie diesen Link an { $name }. Er gilt einmal, eine Woche lang, und wird nicht noch einmal angezeigt.
colleagues-invite-heading = Lehrkraft einladen
colleagues-invite-about =
    Die Lehrkraft wählt ein Passwort und sieht nur ihre eigenen Räume, Klassen und Spiele. Passwörter bleiben nur mit
    https geheim.
colleagues-name = Anmeldename der Lehrkraft
colleagues-invite = Link erstellen
colleagues-on-this-server = Auf diesem Server
colleagues-none = Nur Sie.
colleagues-room-count =
    { $count ->
        [one] { $count } Raum
       *[other] { $count } Räume
    }
colleagues-link-unused = hat den Link noch nicht benutzt
colleagues-reset = Passwort zurücksetzen
colleagues-remove = Entfernen

names-heading = Alte Räume
names-about =
    Last Coin kann Namen und Texte aus den alten Räumen aller Lehrkräfte löschen. Vorher wird ein Backup erstellt, und
    die Partien bleiben. Ein Raum ist erst nach einer Woche Ruhe an der Reihe, eine Hausaufgabe erst, wenn sie
    geschlossen ist. Jeder Raum verschwindet dann von der Seite seiner Klasse und zählt nicht mehr für die Punkte.
names-clock-leapt =
    Laut diesem Computer ist heute { $date }, also lange nachdem Last Coin zuletzt lief. Alte Räume behalten ihre
    Namen, bis Sie <a>bestätigen, dass das Datum stimmt</a>.
names-confirm-date = Laut diesem Computer ist heute <b>{ $date }</b>. Fahren Sie nur fort, wenn das stimmt.
names-months = Monate nach dem Öffnen eines Raums
names-months-note = Leer lassen, um Namen zu behalten, bis Sie sie selbst löschen.
names-confirm-heading =
    { $months ->
        [one] Räume nach { $months } Monat anonymisieren?
       *[other] Räume nach { $months } Monaten anonymisieren?
    }
names-confirm =
    { $rooms ->
        [0] Noch ist kein Raum so alt.
        [one] { $rooms } Raum ist so alt und verliert jetzt seine Namen.
       *[other] { $rooms } Räume sind so alt und verlieren jetzt ihre Namen.
    } Das Löschen lässt sich nicht rückgängig machen.
names-confirm-button = Ja, anonymisieren
