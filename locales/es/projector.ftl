### The big screen.

projector-title = Proyector
projector-paused = En pausa

projector-invitation = Escanea esto, o ve a <b translate="no">{ $address }</b> y escribe
projector-reseating = Escanea otra vez y toca tu nombre.
projector-locked = Bloqueada
projector-locked-note = La sala está bloqueada. Solo puede volver quien ya tenía puesto.
projector-playing = { $students } jugando
projector-simulated = { $students } en una clase simulada
projector-prize =
    { $teacher ->
        [yes] Premio por ganarle a tu profe: <b>{ $prize }</b>
       *[no] Premio por ganarle a la máquina: <b>{ $prize }</b>
    }
projector-no-phones = ¿Sin teléfonos? No importa. Cada equipo viene y toca las monedas en esta pantalla.

projector-resume = Continuar
projector-start-debrief = Iniciar la puesta en común
projector-back = Atrás
projector-forward = Adelante
projector-forward-to-games = Adelante, a las partidas en juego
projector-help = Jugar en su lugar
projector-undo = Deshacer
projector-open-podium = Abrir el podio
projector-draw-all-teams = Sortear con los equipos vacíos
projector-show-names = Mostrar los nombres
projector-hide-names = Ocultar los nombres
projector-mute = Silenciar
projector-unmute = Activar sonido
projector-full-screen = Pantalla completa
projector-next-key = O presiona N, o usa un control de diapositivas
projector-sound-key = Sonido (M)
projector-full-screen-key = Pantalla completa (F)
projector-invite-key = Mostrar el código QR (Q)

projector-rules-heading = Cómo se juega
projector-take-turns = Se juega por turnos.
projector-example-heading = Por ejemplo
projector-example-queen = Un bando mueve { $move }.
projector-example-count = Un bando cuenta hasta { $count }.
projector-example-take = Un bando quita { $move } y deja { $piles }.
projector-example-next-turn = Luego le toca al otro bando.
projector-round-robin = Cada equipo juega contra todos los demás.
projector-knockout =
    { $teacher ->
        [yes] Se sortea qué equipo elige quién empieza. El equipo campeón juega contra tu profe.
       *[no] Se sortea qué equipo elige quién empieza. El equipo campeón juega contra la máquina.
    }
projector-together =
    { $teacher ->
        [yes] Toda la clase juega contra tu profe. Cada estudiante vota y se hace la jugada más votada.
       *[no] Toda la clase juega contra la máquina. Cada estudiante vota y se hace la jugada más votada.
    }
projector-luck = La suerte influye: se puede perder sin cometer errores.

projector-several-rounds = Partidas en juego
projector-versus = vs.
projector-computer = Máquina
projector-teacher = Profe
projector-wins = ¡{ $winner } gana!
projector-awarded = { $winner } gana por decisión
projector-thinking = { $player } está pensando
projector-choose-order = <b>{ $player }</b>: ¿primero o después?
projector-choose-order-after-toss = Por sorteo, elige <b>{ $player }</b>: ¿primero o después?
projector-is-thinking = pensando…
projector-come-up = tu turno
projector-took =
    { $move-kind ->
        [count] contó hasta { $count }
        [draw] sacó { $move }
        [queen] movió { $move }
       *[take] quitó { $move }
    }
projector-more-games =
    { $games ->
        [one] Hay { $games } partida más en juego o en espera.
       *[other] Hay { $games } partidas más en juego o en espera.
    }

projector-draw-heading = El sorteo
projector-bracket-heading = Así va el torneo
projector-round-winners = ¡Victoria de { $teams }!
projector-next-round = Ahora: { $round }
projector-next-game = Próxima partida: { $rules }
projector-strategy-exists = Hay una estrategia ganadora. ¿Puedes descubrirla?

champion-announcement = ¡{ $champion } es el equipo campeón!
projector-champions-heading = Equipo campeón
projector-one-opponent-left = Queda un duelo más.
projector-many-names = { $names } y { $count } más

projector-champions-record = Equipo campeón. Victorias: { $won } de { $played }.
projector-champions-unplayed = Equipo campeón.
projector-class-record = Victorias hasta ahora: { $won } de { $played }.
projector-about-computer = Nunca se equivoca.
projector-about-teacher = Tiene mucha práctica.
projector-you-choose = Elige { $team }. ¿Primero o después?

projector-prize-won = Su premio: <b>{ $prize }</b>
projector-class-champions = { $champion } es el equipo campeón de la clase.
projector-after-win = ¿Cómo lo logró?
projector-after-loss = ¿Pudo terminar de otra forma?
projector-challenge-no-winners = Todos los equipos lo intentaron, y ninguno pudo con la máquina.
projector-challenge-winners =
    { $teams ->
        [one] ¡{ $teams } equipo le ganó a la máquina!
       *[other] ¡{ $teams } equipos le ganaron a la máquina!
    }
projector-the-end = Eso es todo. ¡Gracias por jugar!

podium-heading = Mentes brillantes
podium-about = Jugando o mirando
podium-share = { $percentage } de aciertos
podium-more-teams =
    { $teams ->
        [one] { $teams } equipo más empata con estos.
       *[other] { $teams } equipos más empatan con estos.
    }
podium-went-out-first = Quedó fuera y siguió pensando
podium-weighed = También cuenta el número de preguntas: pocas respuestas dicen menos que muchas.
podium-empty = Esta vez nadie encontró una jugada ganadora. ¡Ahora ya sabes cómo!

projector-answered = Respuestas: <b>{ $answered }</b> de { $students }
projector-asked-mostly-right = Esto pasó en nuestras partidas. Tan cerca del final, acertó la mayoría.
projector-asked-lost = Esto pasó en nuestras partidas. Aquí mucha gente se perdió.
projector-asked-further-back = Esto pasó en nuestras partidas, un paso más atrás.
projector-show-of-hands = ¡Votemos levantando la mano!
projector-votes-heading = Lo que dijo la clase
projector-who-is-right = ¿Quién tiene razón y por qué?
question-every-move-loses = Desde aquí, todas las jugadas pierden.
projector-answer-first = Juega primero y siempre podrás ganar
projector-answer-second = Juega después y siempre podrás ganar
projector-answer-first-for-chance = Juega primero: es más probable ganar
projector-answer-second-for-chance = Juega después: es más probable ganar
projector-answer-best-chance =
    { $move-kind ->
        [count] Avanza { $move }: es más probable ganar
        [draw] Saca { $move }: es más probable ganar
        [queen] Mueve { $move }: es más probable ganar
       *[take] Quita { $move }: es más probable ganar
    }
projector-answer-reaching = Avanza { $move } y llega a { $count }
projector-answer-leaving =
    { $move-kind ->
        [draw] Saca { $move } y deja { $piles }
        [queen] Mueve { $move } y deja { $piles }
       *[take] Quita { $move } y deja { $piles }
    }

projector-spotlight-heading = Alguien de la clase escribió
projector-spotlight-question = ¿Funciona siempre? ¿Encuentras una partida en la que falle?

projector-experiment-heading = Juega contra la máquina
projector-pairs-instructions = Elige pareja y escribe su número, o comparte su teléfono. Las demás parejas se sortean.
projector-experiment-instructions = Jugarás contra la máquina. Trabaja por tu cuenta y no muestres tu pantalla.
projector-practice-instructions = Jugarás contra la máquina a tu ritmo. ¿Podrás ganarle en todos los juegos?
projector-think-alone = Lee tu teléfono y piensa por tu cuenta.
projector-play-alone =
    { $finished ->
        [one] Juega por tu cuenta. Ya terminó { $finished } de { $students }.
       *[other] Juega por tu cuenta. Ya terminaron { $finished } de { $students }.
    }
projector-rules-on-phone = Las reglas están en tu teléfono.
projector-held = Al terminar los juegos de un solo montón, para y escribe tu regla.
projector-look-for-pattern = Busca un patrón en las partidas que ganes.
projector-read-key = Las soluciones están en tu hoja. ¿Dónde estuvo el primer error de cada partida?
projector-own-pace = Ve a tu ritmo.
projector-results-are-next = Se acabaron las partidas. ¿Qué descubrimos?
projector-arrived =
    { $students ->
        [one] Ya hay <b>{ $students }</b> estudiante
       *[other] Ya hay <b>{ $students }</b> estudiantes
    }
projector-nobody-has-won = ¿Quién le ganará primero a la máquina?
projector-have-won =
    { $won ->
        [one] { $won } de { $students } ya le ganó a la máquina
       *[other] { $won } de { $students } ya le ganaron a la máquina
    }
projector-have-played =
    { $played ->
        [one] { $played } de { $students } ya terminó este juego
       *[other] { $played } de { $students } ya terminaron este juego
    }
projector-won-each = Cuánta gente ganó cada juego
projector-played-each = Cuánta gente terminó cada juego
projector-inventions =
    { $games ->
        [one] { $games } juego inventado
       *[other] { $games } juegos inventados
    }

projector-results-heading = Esto era un experimento
projector-found-nothing = Terminó muy poca gente para comparar
projector-found-level = A los dos grupos les fue igual
projector-found-hint-helped = Parece que la pista ayudó
projector-found-hint-hindered = Parece que la pista estorbó
projector-found-hint-ahead = Con la pista les fue mejor, pero pudo ser suerte
projector-found-hint-behind = Con la pista les fue peor, pero pudo ser suerte
projector-found-six-helped = Parece que empezar por el juego pequeño ayudó
projector-found-six-hindered = Parece que empezar por el juego pequeño estorbó
projector-found-six-ahead = Empezar por el pequeño fue mejor, pero pudo ser suerte
projector-found-six-behind = Empezar por el pequeño fue peor, pero pudo ser suerte
projector-results-measure = Dos grupos al azar. ¿Quién le ganó a la máquina en «{ $board }»?
projector-six-first = Juego del seis antes
projector-six-after = Juego del seis después
projector-arm-won =
    { $won ->
        [one] Ganó { $won } de { $students }
       *[other] Ganaron { $won } de { $students }
    }
projector-arm-empty = Nadie terminó una partida
projector-hint-was = La pista: «{ $hint }»
projector-luck-so-often =
    { $times ->
        [one] Por pura suerte, una diferencia así sale más o menos { $times } vez de cada 100.
       *[other] Por pura suerte, una diferencia así sale unas { $times } veces de cada 100.
    }
projector-luck-rarely = Por pura suerte, una diferencia así sale menos de 1 vez de cada 100.
projector-could-miss-effect = Con grupos de este tamaño, una diferencia real puede no verse.
projector-only-one-class = Aun así, es solo una clase.
projector-left-out =
    { $students ->
        [one] { $students } estudiante no terminó ninguna partida de ese juego y no cuenta.
       *[other] { $students } estudiantes no terminaron ninguna partida de ese juego y no cuentan.
    }
projector-blurred = Parte de la clase ya tenía ventaja, y eso confunde el resultado.

screening-heading = Nuestra partida: { $one } vs. { opponent-within }
screening-what-would-you-do = ¿Qué harías tú aquí?
screening-answered = Responde en tu teléfono. Respuestas: <b>{ $answered }</b> de { $students }.
screening-close = Cerrar
screening-ask = Preguntar a la clase
screening-play-on = Jugar desde aquí
screening-reveal-verdicts = Revelar veredictos
screening-show-verdicts = Mostrar veredictos
screening-show-pictures = Mostrar el dibujo
screening-hide-verdicts = Ocultar veredictos
screening-play-on-heading = La clase vs. la máquina, desde la jugada { $number }
