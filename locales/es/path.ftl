lesson-path = El camino
world-coins = El prado de las monedas
world-rules = Otras reglas
world-mirrors = Espejos
world-queen = La reina
world-piles = Muchos montones
path-who-is-playing = ¿Quién juega?
path-star-count =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
path-stars-of = Estrellas: { $earned } de { $most }
path-play = Jugar: { $level }
path-puzzles = Acertijos
path-map-of = Mapa ({ $board })
path-any-game = Elegir juego, o jugar con alguien
path-stays-here = Tus estrellas se quedan en este dispositivo.
path-back = ← Niveles
path-back-to-homework = Volver a mi tarea

path-star-game = Partida estrella { $number } de { $games }
path-puzzle-number = Acertijo { $number } de { $puzzles }
path-who-starts = Tú eliges. ¿Juegas primero o después?
path-your-start =
    { $piece ->
        [queen] Empiezas tú. Toca una casilla.
        [stones] Empiezas tú. Toca las piedras.
        [sticks] Empiezas tú. Toca los palitos.
       *[coins] Empiezas tú. Toca las monedas.
    }
path-my-move =
    { $move-kind ->
        [queen] Moví { $move }.
       *[take] Quité { $move }.
    }
path-find-the-move = Busca una jugada para ganarme.
path-right-answer = ¡Sí! Ya no puedo ganar.
path-wrong-answer = Ahora puedo ganar.
path-round-won = ¡Esta la ganaste tú!
path-i-won = Esta vez gané yo.
path-offer-hint = ¿Quieres una pista?
path-it-turned-here = Aquí aún podías ganar. Prueba otra cosa.
path-rewind = ¿Dónde se torció?
path-try-again = Otra vez
path-go-on = Siguiente
path-hint = Pista

path-hint-at-once = Puedes ganar en una sola jugada.
path-hint-can-win = Hay una forma de ganarme siempre.
path-hint-can-win-choosing = Puedes ganarme siempre, si eliges bien quién empieza.
path-hint-lost-at = Perdiste cuando te dejé { $place }. ¿Puedes dejarme { $place } <b>a mí</b>?
path-hint-leave = Con { $place } no puedo ganar. ¿Puedes dejarme eso?
path-hint-smaller = Prueba antes uno más pequeño: <a>{ $level }</a>.
path-hint-gold = En dorado: { $places }. Quien tiene que jugar desde ahí pierde.
path-hint-map = Marca más dorados en un mapa
path-hint-too-late = Desde aquí puedo ganar yo. Deshaz y busca otro camino.
path-hint-picture = Mi secreto está en el dibujo de abajo.

path-beat-tortoise = ¡Le ganaste a la tortuga!
path-beat-fox = ¡Le ganaste al zorro!
path-beat-butterfly = ¡Le ganaste a la mariposa!
path-beat-dragon = ¡Le ganaste al dragón!
path-beat-robot = ¡Le ganaste al robot!
path-puzzles-solved = ¡Los resolviste todos!
path-star-won = ¡Tres partidas nuevas, y las ganaste todas!
path-picture-opening = Quitaste { $amount }.
path-picture-then-rounds =
    { $times ->
        [one] Luego, mi jugada y la tuya <b>sumaron { $sum }</b>.
       *[other] Luego, mi jugada y la tuya <b>sumaron { $sum }</b>, { $times } veces.
    }
path-picture-rounds =
    { $times ->
        [one] Empecé yo, y mi jugada y la tuya <b>sumaron { $sum }</b>.
       *[other] Empecé yo, y mi jugada y la tuya <b>sumaron { $sum }</b>, { $times } veces.
    }
path-picture-last-coin = Así, la última me tocó a mí.
path-picture-groups = Me dejaste grupos completos y la última moneda.
path-picture-gold = Me dejaste los números dorados. Con ninguno puedo ganar.
path-picture-squares = Me dejaste en casillas doradas. Son seguras para ti.
path-picture-mirror = Me dejaste filas iguales, y así podías copiar mis jugadas.
path-picture-columns = Me dejaste montones con sus grupos de 1, 2, 4 y 8 en parejas.
path-picture-other-way = Me dejaste esto. ¿Puedes ganar también igualando las filas?
path-for-grown-up = Para una persona adulta
path-ask-size = Pregunta: «Con { $size }, ¿jugarías primero? ¿Por qué?»
path-ask-mirror = Pregunta: «Con dos filas de 20, ¿jugarías primero? ¿Por qué?»
path-ask-queen = Pregunta: «¿Cuál es la siguiente casilla segura? ¿Cómo lo sabes?»
path-ask-piles = Pregunta: «Con montones de 1, 4 y 5, ¿jugarías primero? ¿Por qué?»
path-next = Siguiente: { $level }
path-play-again = Jugar otra vez
path-again-unhelped = Otra vez, sin ayuda
path-try-for-star = Ir por la última estrella

path-all-passed = Superaste todos los niveles. ¿Puedes ganar todas las estrellas?
path-check-is-next = Superaste todos los niveles. Ahora muestra lo que sabes, sin pistas.
path-check-not-yet = Todavía no. Repite algunos niveles o pregunta a tu profe.
cap-path-acts = Ya hiciste { $most } jugadas en el camino, que es el máximo que guarda una actividad.

about-path =
    Cada estudiante avanza a su ritmo por juegos pequeños, con pistas y dibujos. Enseña la estrategia, así que úsalo
    después de una competición, y no antes.
set-up-world = Mundo
set-up-world-levels =
    { $levels ->
        [one] { $world } ({ $levels } nivel)
       *[other] { $world } ({ $levels } niveles)
    }
set-up-try-path = Probar los niveles
homework-set-path = Superar los niveles del camino, que tiene pistas
homework-no-path = Sin niveles
homework-goal-path = Supera los niveles: { $world }
homework-open-path = Abrir
room-path-finished = Terminaron el camino: { $finished } de { $students }.
room-path-stuck-count = Sin avanzar: { $students }.
room-path-help =
    El nivel en el que está cada estudiante. «Sin avanzar» indica tres derrotas en él, o dos minutos sin jugar.
room-path-stuck-on = Sin avanzar en { $level }
room-path-starts-at = Empieza en { $level }
room-path-detail = Superados: { $passed } de { $levels } · Derrotas: { $losses } · Pistas: { $hints }
room-path-all-passed = Superó todos los niveles
room-path-passed-check = Superó la prueba
room-path-failed-check = No superó la prueba
projector-path-instructions = Entra con tu teléfono. Jugarás a juegos pequeños, uno tras otro, y ganarás estrellas.
projector-path-stars =
    { $stars ->
        [one] Tenemos { $stars } estrella
       *[other] Tenemos { $stars } estrellas
    }
projector-path-key = Debajo de cada nivel: cuántas personas lo hemos superado.
