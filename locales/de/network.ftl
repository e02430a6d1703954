### Getting phones through to the teacher's computer.

network-title = Netzwerk
network-heading = Handys öffnen <span class="nowrap" translate="no">{ $address }</span>
network-local-only =
    Handys erreichen <b translate="no">{ $address }</b> nicht. Verbinden Sie diesen Computer mit dem WLAN und starten
    Sie Last Coin ohne <code translate="no">--bind</code>.
network-container = Last Coin läuft in einem Container und kennt die Adresse dieses Computers nicht.
network-choose-heading = Adresse wählen
network-fixed =
    Diese Adresse wurde beim Start von Last Coin mit <code translate="no">--public-url</code> festgelegt.
network-automatic = Last Coin wählen lassen
network-virtual = (VPN oder virtuell)
network-type-one = Oder selbst eingeben
network-use-typed = Diese Adresse nutzen
network-visited = Ein anderes Gerät ist durchgekommen
network-not-visited = Noch hat sich kein anderes Gerät verbunden

reach-title = Vor der Stunde ein Handy testen
reach-scan =
    Scannen Sie den Code mit einem Handy im WLAN Ihrer Lernenden. Sobald es durchkommt, wird diese Seite grün.
reach-or-type = Oder geben Sie <code translate="no" dir="ltr">{ $address }</code> ein
reach-waiting = Warten auf ein Handy…
reach-worked = Es klappt: Ein Handy ist durchgekommen
reach-worked-note = In diesem WLAN können alle mitmachen. Testen Sie in einem anderen Zimmer oder WLAN erneut.
reach-again = Anderes Handy testen
reach-phone-got-through = Dieses Handy erreicht Last Coin
reach-same-computer = Das ist der Computer der Lehrkraft. Öffnen Sie den Code auf einem Handy.
reach-nothing-happens = Es passiert nichts
reach-still-nothing = Immer noch nichts

reach-cause-wifi =
    <b>Ist das Handy im selben WLAN?</b> Schalten Sie seine mobilen Daten aus. Das WLAN für Gäste und das fürs
    Kollegium sind oft getrennte Netzwerke.
reach-cause-address =
    <b>Ist dieser Computer in einem VPN oder in zwei Netzwerken?</b> Schalten Sie das VPN aus und scannen Sie den neuen
    Code.
reach-choose-address = Adresse für Handys wählen
reach-cause-firewall =
    <b>Ist die Firewall dieses Computers im Weg?</b> Wenn sie nach Last Coin fragt, erlauben Sie den Zugriff, auch in
    öffentlichen Netzwerken.
reach-windows-heading = Unter Windows ohne Adminrechte
reach-windows =
    Windows blockiert Last Coin dann, egal, worauf Sie klicken, und auch ein Hotspot hilft nicht. Bitten Sie Ihre IT,
    dies einmal mit Adminrechten in der Eingabeaufforderung auszuführen:
reach-windows-meanwhile =
    Spielen Sie bis dahin an der Tafel, oder bitten Sie die IT, Last Coin auf einem Server bereitzustellen.
reach-cause-isolation =
    <b>Trennt das WLAN die Geräte voneinander?</b> An vielen Schulen ist das so. Schalten Sie den Hotspot eines Handys
    ein, verbinden Sie diesen Computer und ein Handy pro Team damit und scannen Sie den neuen Code. Internet ist nicht
    nötig.
reach-cause-hosted = Kann das Handy diese Adresse nicht öffnen, fragen Sie Ihre IT, ob der WLAN-Filter sie blockiert.
reach-whiteboard =
    <b>Spielen Sie an der digitalen Tafel.</b> Das geht ohne Handys und Netzwerk. Öffnen Sie einen Raum und dort den
    Beamer. Die Teams kommen nach vorne und tippen auf die Münzen.
reach-hosting =
    <b>Oder lassen Sie es hosten.</b> Ihre IT kann Last Coin auf einem Server einrichten. Wie, steht im Handbuch.
