### Games that no room records.

play-title = Spielen
play-choose-heading = Spiel eine Partie
play-against = Gegen wen?
play-against-beginner = Computer: leicht
play-against-learner = Computer: mittel
play-against-perfect = Computer: perfekt
play-against-friend = Zu zweit an diesem Gerät
play-warm-up = Aufwärmen: Wie viele Steine?
play-join-class = Zur Klasse

play-your-turn = Du bist dran.
play-you-win = Du gewinnst!
play-computer-wins = Der Computer gewinnt.
play-choose-another = Anderes Spiel wählen
table-title = Spieltisch
table-turn = { $player } ist dran
table-undo = Zug zurück
table-start-again = Von vorn
table-computer-takes-over = Computer übernimmt diese Seite
table-go-second = Als Zweites ziehen
table-swap-sides = Seiten tauschen
table-play-both = Beide Seiten spielen
table-start-from = Starten mit…
table-rows-label = Wie viele? Für mehrere Reihen 3, 5, 7 eingeben
table-takes-label = Was man nehmen darf: 1-3 oder 1,3,4 oder { $any }
table-lay-out = Hinlegen

table-back-to-replay = ← Zurück zum Spielverlauf
table-from-move = Ab Zug { $number } · hier wird nichts gespeichert
table-who-wins = Wer gewinnt ab hier?
