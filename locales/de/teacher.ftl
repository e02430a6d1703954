### The teacher's dashboard, and the pages for signing in.

dashboard-title = Räume
dashboard-heading = Spielen Sie „21 Münzen“ mit Ihrer Klasse
dashboard-about =
    Fünf Teams nehmen abwechselnd 1, 2 oder 3 Münzen, und die letzte Münze gewinnt. Das Siegerteam trifft auf einen
    Computer, der nie Fehler macht.
dashboard-open-room = Raum öffnen
dashboard-room-options = Titel, Preis oder Teams festlegen
dashboard-no-classes =
    Es geht auch ohne. <a>Legen Sie eine Klasse an</a>, um sie übers Halbjahr zu begleiten und Hausaufgaben zu stellen.
dashboard-your-rooms = Ihre Räume
dashboard-no-rooms = Noch keine. Jeder Raum, den Sie öffnen, bleibt hier mit allen Partien erhalten.
dashboard-room-live = Aktiv
dashboard-room-finished = Beendet
dashboard-room-unfinished = Nicht beendet
dashboard-student-count =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Lernende
    }
dashboard-game-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }

settings-yours = Ihre Geräte
settings-try = Testen, ob ein Handy diesen Computer erreicht.
settings-phone = Die Stunde steuern, während Sie herumgehen.
settings-devices =
    { $count ->
        [one] Sie sind auf { $count } Gerät angemeldet.
       *[other] Sie sind auf { $count } Geräten angemeldet.
    }
settings-password = Sie können sich als { $name } anmelden.
settings-no-password = Wählen Sie eines, um sich ohne den Link anzumelden.
settings-sign-out = In diesem Browser abmelden
settings-time-zone = Datumsangaben und Abgabezeiten gelten in der Zeitzone Ihres Browsers, { $zone }.
settings-server = Dieser Server
settings-network = Die Adresse für die Handys wählen.
settings-backups = Eine Kopie von allem aufbewahren.
settings-colleagues = Eine Lehrkraft einladen oder ihr Passwort zurücksetzen.
settings-names-kept = Namen bleiben, bis Sie sie löschen.
settings-names-erased =
    { $months ->
        [one] Namen werden nach { $months } Monat gelöscht.
       *[other] Namen werden nach { $months } Monaten gelöscht.
    }
settings-free-play-is-on =
    Gäste können <a>ohne Klasse spielen</a>, außer wenn ihnen das in einem Wettbewerb helfen könnte.
settings-free-play-turn-off = Ausschalten
settings-free-play-is-off = Spielen ohne Klasse ist ausgeschaltet.
settings-free-play-turn-on = Einschalten

devices-heading = Angemeldete Geräte
devices-about =
    Ein Handy, das einen Code gescannt hat, kann die heutigen Räume steuern. Die anderen Geräte dürfen alles, was Sie
    dürfen. Melden Sie verlorene und unbekannte Geräte ab.
devices-unknown = Ein Browser
devices-by-link = Mit dem Anmeldelink · { $date }
devices-by-code = Mit gescanntem Code · { $date }
devices-by-password = Mit Ihrem Passwort · { $date }
devices-this-one = Dieses Gerät
devices-sign-out = Abmelden
devices-sign-out-others = Alle anderen abmelden

password-about =
    Mit Name und Passwort können Sie sich in jedem Browser anmelden. Der Link, den Last Coin beim Start anzeigt, gilt
    weiter. Passwörter bleiben nur mit https geheim.
password-signs-out = Wenn Sie es ändern oder entfernen, werden Sie in allen anderen Browsern abgemeldet.
password-save = Speichern
password-remove = Passwort entfernen

sign-in-title = Anmelden
sign-in-heading = Anmelden
sign-in-name = Name
sign-in-password = Passwort
sign-in-button = Anmelden
sign-in-for-owner = Läuft Last Coin auf Ihrem eigenen Computer, starten Sie es erneut. Dann sind Sie angemeldet.

invitation-heading = Passwort wählen
invitation-name = Ihr Anmeldename
invitation-password = Passwort
invitation-password-length = Mindestens { $least } Zeichen.
invitation-button = Speichern und anmelden

phone-code-title = Mein Handy nutzen
phone-code-heading = Die Stunde vom Handy steuern
phone-code-warning =
    Die nächste Seite zeigt einen Code, mit dem ein Handy <b>die heutigen Räume steuern</b> kann. Achten Sie darauf,
    dass der Beamer diesen Bildschirm nicht zeigt.
phone-code-show = Code zeigen
phone-code-scan = Scannen Sie den Code mit Ihrem Handy. Er gilt einmal und nur zwei Minuten lang.
phone-code-link = Der Anmeldelink
phone-code-hide = Code ausblenden
phone-code-use = Dieses Handy als Fernbedienung nutzen
remote-heading = Heutige Räume
remote-no-rooms = Kein Raum ist offen. Öffnen Sie einen an Ihrem Computer.
remote-about = Dieses Handy kann diese Räume 12 Stunden lang steuern. Für alles andere nutzen Sie Ihren Computer.
remote-see-computer = Öffnen Sie die Auswertung an Ihrem Computer.
