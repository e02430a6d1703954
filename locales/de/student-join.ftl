### Getting into a room, on a student's phone.

front-heading = Spiel mit deiner Klasse
front-code-label = Gib die fünf Buchstaben von der Tafel ein
front-next = Weiter
front-free-play = Ohne Klasse spielen
front-earlier-rooms = Zurück zu einer früheren Stunde
front-teacher-link = Ich bin die Lehrkraft

join-title = Mitmachen
join-titled-room = { $title } · Raum { $code }
join-carry-on = Weiter als { $name }
join-was-that-you = Warst du das, auf einem anderen Handy? <a>Hol dir deinen Platz zurück</a>.
join-lost-seats = Hast du schon mitgespielt? Tippe auf deinen Namen.
join-locked = Dieser Raum ist gesperrt
join-ask-to-unlock = Bitte deine Lehrkraft, ihn zu entsperren.
join-try-again = Noch mal versuchen
join-tap-name = Tippe auf deinen Namen
join-not-listed = Mein Name fehlt
join-nickname-heading = Kann es losgehen?
join-nickname-note = Du bekommst einen Spitznamen.
join-name-heading = Wie heißt du?
join-name-label = Dein Name
join-team-label = Dein Team
join-smallest-team = Ich gehe ins kleinste Team
join-team-size = { $count }<span class="unseen"> bisher</span>
join-only-team = Du kommst in Team { $team }.
join-button = Mitmachen
join-recover-link = Ich habe schon einen Platz auf einem anderen Handy

recover-heading = Zurück an deinen Platz
recover-nickname-label = Der Spitzname, den du bekommen hast
recover-name-label = Der Name, mit dem du mitgemacht hast
recover-code-label = Dein Platzcode, wenn du ihn weißt
recover-use-code = Code verwenden
recover-ask-teacher = Kein Code? Lehrkraft fragen
recover-join-link = Als neue Person mitmachen
