### Games that no room records.

play-title = Jugar
play-choose-heading = Juega una partida
play-against = ¿Contra quién?
play-against-beginner = Máquina: principiante
play-against-learner = Máquina: aprendiz
play-against-perfect = Máquina: perfecta
play-against-friend = Otra persona, en este dispositivo
play-join-class = Prefiero entrar en una clase

play-first-or-second = ¿Primero o después?
play-your-turn = Tu turno.
play-you-win = ¡Ganaste!
play-computer-wins = Gana la máquina.
play-friend-turn = Participante { $number }, tu turno.
play-friend-wins = ¡Participante { $number }, ganaste!
play-again = Jugar otra vez
play-choose-another = Elegir otro juego

try-title = Probar otras jugadas
try-back = ← Volver a la repetición
try-from = Desde la jugada { $number } · aquí no se guarda nada
try-your-move = Juegas como { player-within.named }. Tu turno.
try-you-win = Ganaste.
try-computer-wins = Gana la máquina.
try-who-wins = ¿Quién gana desde aquí?
try-start-again = Volver a la jugada { $number }
