### Games that no room records.

play-title = Jugar
play-choose-heading = Juega una partida
play-against = ¿Contra quién?
play-against-beginner = Máquina: principiante
play-against-learner = Máquina: aprendiz
play-against-perfect = Máquina: perfecta
play-against-friend = Otra persona, en este dispositivo
play-warm-up = Calentamiento: ¿cuántas piedras?
play-join-class = Ir a clase

play-your-turn = Tu turno.
play-you-win = ¡Ganaste!
play-computer-wins = Gana la máquina.
play-choose-another = Elegir otro juego
table-title = Mesa
table-turn = { $player }, tu turno
table-undo = Deshacer
table-start-again = Empezar de nuevo
table-computer-takes-over = Ceder este bando a la máquina
table-go-second = Jugar después
table-swap-sides = Cambiar de bando
table-play-both = Jugar con ambos bandos
table-start-from = Empezar desde…
table-rows-label = ¿Qué cantidad? Para varias filas, escribe 3, 5, 7
table-takes-label = Lo que puedes quitar: 1-3, o 1,3,4, o { $any }
table-lay-out = Poner en la mesa

table-back-to-replay = ← Volver a la repetición
table-from-move = Desde la jugada { $number } · aquí no se guarda nada
table-who-wins = ¿Quién gana desde aquí?
