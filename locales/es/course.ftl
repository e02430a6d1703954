### The course of six lessons: its pages, its worksheets, and the recorded games that lead from one lesson to the next.

course-title = Lecciones
course-heading = Seis lecciones de 45 minutos
course-heading-for = Seis lecciones para { $class }
course-numbered = { $number }. { $name }
course-open = Abrir esta lección
course-carry-on = Continuar esta lección
course-notes = Guía y hoja de ejercicios
course-all-lessons = Todas las lecciones
course-all-taught = Ya diste la última lección
course-done = Hecha: { $day }
course-next-time = La próxima vez: { $lesson }
course-own-heading = Otra cosa
course-own-about =
    Haz una actividad con cualquier juego: un torneo, mapas, robots, el camino, práctica, la hoja por parejas o el
    experimento de la pista.
course-build-own = Crear tu propia lección
room-of-class = { $class } · { $subject }

course-the-game = El juego
course-how-to-play =
    Dos bandos juegan por turnos y no hay nada oculto. Una posición se llama dorada si quien tiene que jugar desde ella
    pierde contra un juego perfecto. Así que, para ganar, hay que dejar una posición dorada.
course-timings = Minutos
course-how-to-run =
    Abre la lección y su proyector, y deja que entre la clase. Luego presiona siempre el botón más grande, o usa un
    control de diapositivas. No hace falta ninguna lección anterior.
course-debrief = Puesta en común
course-debrief-about = Las diapositivas construyen la respuesta con la clase y la revelan.
course-check = Prueba
course-check-about = Cada estudiante responde unas preguntas por su cuenta, y así se ve quién ya lo entiende.
course-ask = Qué preguntar
course-mistakes = Errores habituales
course-easier = Más fácil
course-harder = Más difícil
course-answer = Mostrar la respuesta
course-on-paper = En papel
course-on-paper-about = La hoja de ejercicios no necesita teléfonos y también sirve como tarea.
course-worksheet = Hoja de ejercicios y soluciones
course-back-to-notes = ← Volver a la guía
course-set-homework = Asignar esta tarea
course-homework-needs-class = Para asignarla como tarea, elige una clase en «Lecciones».
course-homework-prove = Inventar un juego, hacer su mapa y demostrar quién gana

worksheet-about =
    Una página para la clase y, en otra aparte, las soluciones. Las soluciones se imprimen, pero no se muestran aquí.
worksheet-play-heading = Juega
worksheet-play = Juega a cada juego con tu pareja, tachando con lápiz.
worksheet-first-or-second = ¿Primero o después?
worksheet-map-heading = Haz el mapa
worksheet-map =
    Una posición es dorada si pierde quien tiene que jugar desde ella. Empieza donde termina el juego y rodea las
    doradas. Una posición no es dorada si con una jugada se puede dejar una dorada.
worksheet-explain-heading = Explica

course-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
course-behind =
    { $minutes ->
        [one] Llevas { $minutes } minuto de retraso. Puedes pasar ya a lo siguiente o continuar otro día.
       *[other] Llevas { $minutes } minutos de retraso. Puedes pasar ya a lo siguiente o continuar otro día.
    }
course-skip = Saltar al siguiente paso
step-open-lesson-step = Ir al paso { $number }
room-recap = Los momentos que destacaste la última vez están en el proyector.
step-begin-step = Empezar este paso
interval-heading = Es hora de comentarlo
recap-heading = La última vez
closing-heading = Lo que descubrimos

games-start-with = Empieza por <a>{ $game }</a>.
lead-key = Cada barra es una jugada. Está del lado de quien podía forzar la victoria tras ella.
lead-spoken = { $player }: podía forzar la victoria tras { $moves } de { $all } jugadas.
story-no-slip = { $player }: podía ganar desde el principio y nunca cedió la ventaja.
story-lost-by-order = { $player }: perdió por la elección de quién empieza.
story-one-slip = Un solo error decidió la partida, en { $place }.
story-changed-hands =
    { $times ->
        [one] La ventaja cambió de manos { $times } vez, en { $place }.
       *[other] La ventaja cambió de manos { $times } veces, la última en { $place }.
    }
story-missed = No lo vieron: { $missed } de { $answered }.
replay-next-game = Siguiente partida
replay-plans = Sus planes en ese momento

star-this = ☆ Destacar este momento
star-deciding = Destacar la jugada decisiva
star-is-set = Tiene un momento destacado
star-note = Una nota para la clase, si quieres
star-save = ★ Guardar la nota
star-remove = Quitar la estrella
star-heading = Momentos destacados
star-opens-next-lesson = Abrirán la próxima lección de esta clase, en el proyector.
star-open-next-lesson = Abrir la próxima lección con estos momentos
moment-played = En { $place }, la elección fue: { $move }.
cap-stars = Una sala puede tener hasta { $most } momentos destacados.
