### Games that no room records.

play-title = Spielen
play-choose-heading = Spiel eine Partie
play-against = Gegen wen?
play-against-beginner = Computer: leicht
play-against-learner = Computer: mittel
play-against-perfect = Computer: perfekt
play-against-friend = Zu zweit an diesem Gerät
play-join-class = Lieber mit der Klasse spielen

play-first-or-second = Als Erstes oder als Zweites?
play-your-turn = Du bist dran.
play-you-win = Du gewinnst!
play-computer-wins = Der Computer gewinnt.
play-friend-turn = Person { $number } ist dran.
play-friend-wins = Person { $number } gewinnt!
play-again = Noch mal spielen
play-choose-another = Anderes Spiel wählen

try-title = Andere Züge testen
try-back = ← Zurück zum Spielverlauf
try-from = Ab Zug { $number } · hier wird nichts gespeichert
try-your-move = Sie spielen für { player-within } und sind am Zug.
try-you-win = Sie gewinnen.
try-computer-wins = Der Computer gewinnt.
try-who-wins = Wer gewinnt ab hier?
try-start-again = Noch einmal ab Zug { $number }
