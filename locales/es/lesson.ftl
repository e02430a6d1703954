### Players, rounds, results and the teacher's steps, which several pages share.

product-name = Last Coin
untitled-room = Sala { $code }

player-computer = La máquina
player-teacher = Profe
player-class = La clase
player-lettered = Participante { $letter }
player-clock = El reloj

lesson-tournament = Torneo
lesson-practice = Práctica
lesson-pairs = Parejas
lesson-experiment = Experimento de la pista
about-tournament = Los equipos juegan un torneo, y el campeón se mide con una máquina que nunca se equivoca.
about-practice =
    Cada estudiante juega contra la máquina a su ritmo y puede inventar juegos. Puede quedar abierta como tarea.
about-pairs = Las parejas juegan con un montón y luego con tres, toman nota y escriben su regla. Unos 30 minutos.
about-experiment =
    La clase se divide en dos al azar, y un grupo lee una frase más. ¿Cambia su forma de jugar? Unos 20 minutos.
default-hint = Hay una estrategia para ganar siempre en este juego, si eliges bien entre jugar primero o después.

round-numbered = Ronda { $number }
round-quarter-final = Cuartos de final
round-semi-final = Semifinal
round-team-final = Final de equipos
round-friendly = Amistoso
round-final = Gánale a la máquina
round-final-against-teacher = Gánale a tu profe
round-challenge = Desafío abierto
round-practice = Práctica
round-invention = Juego inventado
round-part = Parte { $number }
round-experiment = Partida

round-quarter-finals = Cuartos de final
round-semi-finals = Semifinales

champion-last-standing = Es el único equipo que sigue en pie.
champion-went-furthest = De los equipos que quedan, es el que llegó más lejos.
champion-most-wins = Es el equipo que ganó más partidas.
champion-head-to-head = Empató en victorias con { $teams } y fue mejor en las partidas entre ellos.
champion-lots = Empató en todo con { $teams } y quedó por delante en el sorteo inicial.

final-won =
    { $opponent-kind ->
        [teacher] ¡{ $champion } le ganó a su profe!
       *[computer] ¡{ $champion } le ganó a la máquina!
    }
final-awarded-to-champion = { $champion } ganó la última partida por adjudicación.
final-awarded-to-opponent = La última partida se adjudicó a { opponent-within.named }.
final-lost = { $opponent } gana esta vez.
final-lost-with-prize = { $opponent } se queda con el premio: { $prize }
challenge-stopped = El desafío abierto se interrumpió antes de que terminaran todos los equipos.
upset = Tu profe corrigió un resultado: { $winner } sigue adelante y { $loser } queda fuera.
order-by-clock = Se acabó el tiempo, así que eligió el reloj. Empieza { player-within }.

step-show-rules = Mostrar las reglas
step-start-huddle = Reunir a los equipos
step-draw = Hacer el sorteo
step-start-round = Iniciar la ronda { $number }
step-start-quarter-finals = Iniciar los cuartos de final
step-start-semi-finals = Iniciar las semifinales
step-start-team-final = Iniciar la final de equipos
step-start-next-round = Iniciar la ronda
step-start-final =
    { $teacher ->
        [yes] Ahora, contra tu profe
       *[no] Que pase la máquina
    }
step-open-challenge = Que lo intente cada equipo
step-close-vote = Cerrar la votación
step-rematch = Revancha
step-begin = Iniciar la lección
step-end-thinking = Iniciar ya las partidas
step-open-next-part = Abrir la parte 2
step-reveal-hint-and-results = Revelar la pista y los resultados
step-show-results = Proyectar los resultados
step-close-results = Ocultar los resultados
step-name-method = Dar nombre al método
step-more-pictures = Más dibujos
step-next-move = Siguiente jugada
step-close-screening = Cerrar la repetición
step-back-to-game = Volver a la partida
step-next-question = Siguiente pregunta
step-show-votes = Mostrar qué dijeron
step-reveal-answer = Revelar la respuesta
step-start-explanation = Iniciar la explicación
step-reveal-strategy = Revelar cómo ganar
step-next-slide = Siguiente paso
step-close-debrief = Terminar la puesta en común
step-start-check = Iniciar la prueba
step-show-check-results = Parar y ver el antes y el después
step-close-check = Terminar la prueba
step-open-podium = Terminar y abrir el podio

strategy-exists-heading = Hay una estrategia ganadora
strategy-exists = Quien elige quién empieza puede ganar siempre, haga lo que haga su rival. ¿Cómo?
best-way-exists-heading = Hay una estrategia mejor que las demás
best-way-exists = La suerte influye, pero en cada turno hay una jugada con más probabilidades. ¿Cómo la encontrarías?

waiting-for-suggestions =
    { $students ->
        [one] falta { $students } idea
       *[other] faltan { $students } ideas
    }
waiting-for-captain = decide quien está al mando
waiting-for-anyone = cualquiera puede jugar
waiting-for-votes = Votos: { $voted } de { $students }

vote-first-or-second = Vota: ¿primero o después?
vote-heading = La votación en { $position }
vote-tied-heading = Empate en { $position }, resuelto por sorteo
vote-order-heading = La votación sobre quién empieza
vote-order-tied-heading = Empate sobre quién empieza, resuelto por sorteo
vote-count =
    { $count ->
        [one] { $count } voto
       *[other] { $count } votos
    }
rematch-demand = ¡Quiero la revancha!
rematch-demanded = Pediste la revancha. Tu profe decide.
rematch-demands =
    { $students ->
        [one] ¡{ $students } estudiante quiere la revancha!
       *[other] ¡{ $students } estudiantes quieren la revancha!
    }
