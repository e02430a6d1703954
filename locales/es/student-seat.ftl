### A student's own page, which follows the lesson.

opponent-within =
    { $opponent-kind ->
        [class] la clase
        [teacher] tu profe
        [computer] la máquina
       *[student] { $opponent }
    }
    .named =
        { $opponent-kind ->
            [class] la clase
            [computer] la máquina
           *[student] { $opponent }
        }

player-within =
    { $player-kind ->
        [class] la clase
        [teacher] tu profe
        [computer] la máquina
       *[student] { $player }
    }
    .named =
        { $player-kind ->
            [class] la clase
            [computer] la máquina
           *[student] { $player }
        }

seat-tell-number = Dile este número a tu profe
seat-wait-to-be-let-in = Podrás seguir cuando te deje entrar.
seat-declined = Tu profe dijo que no
seat-declined-advice = Si de verdad es tu puesto, habla con tu profe o usa tu código de puesto.
seat-ask-again = Intentar otra vez
seat-signed-out = Se cerró la sesión en este teléfono
seat-signed-out-advice =
    El puesto pasó a otro teléfono. Para volver a jugar aquí, usa tu código de puesto o avisa a tu profe.
seat-merged = Tenías dos puestos y ahora tienes uno
seat-merged-advice = Tu profe pasó tu trabajo a tu otro puesto. Sigue allí.
seat-back-to-room = Volver a la sala
seat-removed = Tu profe te quitó de la sala
seat-join-again = Volver a entrar
seat-denied = Este no es tu puesto
seat-check-cookies =
    Si acabas de entrar, revisa que este navegador acepte cookies. Si usaste una tarjeta, pregunta a tu profe si
    tienes una nueva.
seat-join-room = Entrar en la sala
seat-recover = Recuperar mi puesto

seat-paused = En pausa. Mira a tu profe.
seat-withdrawn = Tu equipo dejó el torneo. Puedes seguir mirando y respondiendo.
seat-group-is-out = { $group } no juega ahora, así que estás con { $team }.
seat-look-up = Mira la pantalla grande.
seat-game-was-stopped = Esa partida se detuvo, así que nadie ganó.
seat-game-was-left = Esa partida se detuvo cuando alguien salió de ella, así que nadie ganó.
seat-game-start-again = Empezar de nuevo esa partida
seat-review-link = Ver mi página
seat-refresh = Actualizar
seat-switch = Cambiar a { $name }
seat-simulated = El resto de esta clase es una simulación.
seat-code-note = Con el código de puesto <b translate="no">{ $code }</b> puedes volver desde otro teléfono.
seat-join-as-another = Entrar como otra persona
seat-menu = Mi puesto
seat-addressed = { $name }: { $prompt }
seat-strategy-exists = Hay una estrategia ganadora. ¿Puedes descubrirla?
seat-the-end = Eso es todo. ¡Gracias por jugar!

seat-you-won = ¡Le ganaste a { opponent-within }!
seat-team-won = ¡Victoria contra { opponent-within }!
seat-winner = { $winner } ganó esta vez.
seat-awarded-to-you = Tu profe te dio la victoria.
seat-awarded-to-opponent =
    { $opponent-kind ->
        [teacher] Tu profe se quedó con la victoria.
       *[student] Tu profe le dio la victoria a { opponent-within }.
    }
seat-awarded-to-named = Tu profe le dio la victoria a { $name }.
seat-watching-lost = { $opponent } le ganó a tu equipo.
seat-watching-awarded-won = Tu profe le dio la victoria a tu equipo.
seat-watching-awarded-lost = { $opponent } le ganó a tu equipo por decisión de tu profe.
seat-last-move =
    { $move-kind ->
        [count] { $player } contó hasta { $count } y terminó la partida.
        [draw] { $player } sacó { $move } y terminó la partida.
        [queen] { $player } movió { $move } y terminó la partida.
       *[take] { $player } quitó { $move } y terminó la partida.
    }

seat-game-against = { $round } · contra { opponent-within }
seat-game-watching = Mirando · { $one } vs. { opponent-within }
seat-watch-another = Mirar otra partida
seat-game-advise-order = ¿A { player-within } le conviene jugar primero o después?
seat-game-advise-move =
    { $piece ->
        [queen] ¿Adónde moverías?
        [counting] ¿Hasta dónde contarías?
       *[other] ¿Qué quitarías?
    }
seat-game-anyone-may-play = Ya puede jugar cualquiera de tu equipo.
seat-game-you-are-captain = Estás al mando. Pide ideas y juega.
seat-game-you-won-toss = Por sorteo, eliges tú. ¿Primero o después?
seat-game-you-choose = Tú eliges. ¿Primero o después?
seat-game-your-turn =
    { $piece ->
        [queen] Tu turno. Toca una casilla.
        [counting] Tu turno. Toca un número.
       *[other] Tu turno. Toca { several-pieces.definite }.
    }
seat-game-suggest =
    { $piece ->
        [queen] ¿Adónde moverías?
        [counting] ¿Hasta dónde contarías?
       *[other] Toca lo que quitarías.
    }
seat-game-vote = Vota por la próxima jugada.
seat-game-captain-is = { $name } está al mando. Da tu opinión.
seat-game-sent = Enviado. Espera a tu equipo.
seat-game-you-said = Dijiste { $move }. Mira qué pasa.
seat-game-they-won-toss = Por sorteo, { $player } elige quién empieza.
seat-game-they-choose = { $player } elige quién empieza.
seat-game-thinking = { $player } está pensando…
seat-game-suggested = Propuestas: { $count } de { $members }

seat-question-right = ¡Sí! { $label } es correcto.
seat-question-wrong = Dijiste { $move }. La respuesta es { $answer }.
seat-question-answer = La respuesta es { $answer }.
seat-question-sent = Dijiste { $move }. Mira la pantalla grande.

seat-lobby-find-team = ¡Ya entraste! Busca a tu equipo: { $team }.
seat-lobby-together = ¡Ya entraste! Toda la clase juega junta.
seat-lobby-teammates = Con { $names }
seat-lobby-many-teammates = Con { $names } y { $count } más

seat-draw-is-made = Ya se hizo el sorteo.
seat-round-is-over = Terminó la ronda.
seat-knocked-out = { $team } queda fuera.
seat-knocked-out-by = { $winner } ganó esta vez. { $team } queda fuera.
seat-can-still-win = Aún puedes ganar en <b>Mentes brillantes</b>. Mientras miras, cada respuesta cuenta.
seat-account = { $winner } le ganó a { opponent-within }.
seat-account-awarded = { $winner } le ganó a { opponent-within } por decisión de tu profe.
seat-next-you-watch = Ahora vas a mirar
seat-friendly-or-watch = Ahora juegas un amistoso si hay otro equipo libre. Si no, vas a mirar
seat-friendly-stopped = Tu amistoso se detuvo para poder seguir con la lección.
seat-called-back = Tu equipo está jugando y te necesita. Termina aquí y vuelve.
seat-see-bracket = Ver el cuadro
seat-nothing-sealed = Cada respuesta cuenta
seat-nothing-sealed-note = Responde cuando juegas y cuando miras. Tus respuestas son secretas hasta el final.
seat-sealed =
    { $answers ->
        [one] { $answers } respuesta secreta
       *[other] { $answers } respuestas secretas
    }
seat-sealed-note = Al final sabrás cuántas acertaste.
seat-score = Acertaste { $right } de { $asked }
seat-no-score = No tuviste ocasión de sumar puntos
seat-score-left-out =
    { $answers ->
        [one] { $answers } respuesta no cuenta: era sobre quién empieza, o ninguna jugada era mejor que otra.
       *[other] { $answers } respuestas no cuentan: eran sobre quién empieza, o ninguna jugada era mejor que otra.
    }
seat-next-game = Tu próxima partida: <b>{ $round }</b>
seat-next-game-against = Tu próxima partida: <b>{ $round }</b>, contra { $team }
seat-new-team = Ahora tu equipo es { $team }.
seat-walkover = { $team } se retiró, así que no juegas esa partida.
seat-stay-and-watch = Quédate aquí. Verás las otras partidas y dirás qué harías tú.
seat-you-are-champions = ¡Tu equipo es el campeón!
seat-get-ready-for-final =
    { $teacher ->
        [yes] Queda un duelo más. ¿Podrás ganarle a tu profe?
       *[no] Queda un duelo más. ¿Podrás ganarle a la máquina?
    }
seat-watch-old-team =
    { $teacher ->
        [yes] Ganaste con { $champions }. Ahora estás con { $team }, así que mirarás su partida contra tu profe.
       *[no] Ganaste con { $champions }. Ahora estás con { $team }, así que mirarás su partida contra la máquina.
    }
seat-new-team-are-champions = Tu nuevo equipo, { $team }, es el campeón.
seat-play-final-with-them =
    { $teacher ->
        [yes] Jugarás con tu equipo contra tu profe.
       *[no] Jugarás con tu equipo contra la máquina.
    }
seat-they-are-champions = { $team } es el equipo campeón.
seat-final-is-next =
    { $teacher ->
        [yes] Ahora juega contra tu profe, y tú puedes responder en cada turno.
       *[no] Ahora juega contra la máquina, y tú puedes responder en cada turno.
    }
seat-class-champions = { $team } es el equipo campeón de la clase.
seat-challenge-won = ¡Tu equipo superó el desafío!
seat-challenge-over = El desafío también terminó.

seat-practice-wait = ¡Ya entraste! Espera a que empiece tu profe.
seat-practice-choose = Elige un juego.
seat-practice-excused = Ayuda a alguien, inventa un juego o elige uno de estos.
seat-practice-over = Terminó la práctica. ¡Gracias por jugar!
seat-practice-again = Jugar otra vez
seat-next-board = Siguiente: { $board }
seat-practice-not-played = Aún sin jugar
seat-practice-record = Ganaste { $won } de { $played }
seat-practice-awarded = { $games } por decisión de tu profe
seat-practice-play = Jugar<span class="unseen"> a { $board }</span>
seat-practice-invent = Inventar un juego
seat-practice-invention-again = Volver a jugar a mi juego
seat-prediction-right = La máquina gana siempre que puede, así que tu predicción era correcta.
seat-prediction-wrong =
    La máquina gana siempre que puede, así que el bando ganador es el tuyo. ¡Tú predijiste lo contrario!
seat-prediction-awarded = Vuelve a jugar a tu juego para comprobar tu predicción.
seat-prediction-in-doubt = O falló tu predicción o falló una de tus jugadas. ¿Cuál fue?
seat-prediction-untested =
    Jugaste en el bando que dijiste que perdería. Juega en el otro para comprobar tu predicción.

seat-pairs-playing-with = Juegas con { $partner }.
seat-pairs-unpair = No es mi pareja
seat-pairs-earlier-sheet = Mi hoja de registro de Parejas
seat-pairs-sit-together = Siéntate con tu pareja y espera a que empiece tu profe.
seat-pairs-find-partner = Busca pareja o espera a que te asignen una.
seat-pairs-your-number = Tu número es el <b class="count">{ $number }</b>
seat-pairs-partner-number = Número de tu pareja
seat-pairs-pair-up = Formar pareja
seat-pairs-share = Compartir este teléfono
seat-pairs-their-name = Nombre de tu pareja
seat-pairs-play-together = Jugar en pareja en este teléfono

seat-pairs-ready = ¿Empezamos?
seat-pairs-partner-busy = Tu pareja está terminando una partida.
seat-pairs-partner = Tu pareja es { $partner }.
seat-pairs-no-partner = Juegas contra la máquina hasta que haya alguien libre. Tú eliges quién empieza.
seat-pairs-rule-sent = Tu profe ya tiene tu regla. Puedes cambiarla en tu hoja.
seat-pairs-write-rule = Escribe tu regla de la parte { $part }
seat-pairs-named-write-rule = { $name }: escribe tu regla de la parte { $part }
seat-pairs-held = Espera a que tu profe abra la siguiente parte.
seat-pairs-new-rules = ¡Reglas nuevas!
seat-pairs-all-played = Ya jugaste a todos los juegos.
seat-pairs-again = Repetir este juego
seat-pairs-my-sheet = Mi hoja
seat-pairs-my-sheet-with-key = Mi hoja, con soluciones
seat-pairs-named-sheet = Hoja de { $name }
seat-pairs-named-sheet-with-key = Hoja de { $name }, con soluciones

seat-leaving-question = ¿Se fue alguien?
seat-leaving-named = { $name } se va
seat-leaving-partner = Mi pareja se fue
seat-leaving-me = Tengo que irme
seat-leaving-away = Saliste del juego. Tu hoja queda guardada.
seat-leaving-return = Ya volví

seat-experiment-wait = ¡Ya entraste! Trabajarás por tu cuenta. Espera a que empiece.
seat-experiment-think = Piensa por tu cuenta. ¿Cómo vas a jugar?
seat-experiment-get-ready = Prepárate.
seat-experiment-over = Eso es todo. ¡Gracias por jugar!
seat-experiment-starts-in = Tu primera partida contra la máquina empieza en { $countdown }
seat-experiment-play = Jugar la partida { $number } de { $total }
seat-experiment-you-choose = Tú eliges quién empieza.
seat-experiment-explain = Explica cómo jugaste
seat-experiment-change-explanation = Cambiar mi explicación
