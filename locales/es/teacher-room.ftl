### The pages from which a teacher runs a room.

room-back = ← Volver a la sala
room-refresh = Actualizar
room-save = Guardar
room-nobody-yet = Nadie todavía

room-title = Sala { $code }
room-heading-untitled = Tu sala
room-simulated = Clase simulada
room-students =
    { $students ->
        [one] { $students } estudiante
       *[other] { $students } estudiantes
    }
room-students-connected =
    { $students ->
        [one] { $students } estudiante, { $connected } en línea
       *[other] { $students } estudiantes, { $connected } en línea
    }
room-pause = Pausar
room-answers-link = Qué escribieron
room-results-link = Resultados
room-review-link = Análisis
room-review-link-secret = Análisis <small class="soft wide-only">(muestra respuestas)</small>
room-projector-link = Proyector

room-claim = Un teléfono que muestra el <b>{ $number }</b> pide el puesto de <b>{ $name }</b>.
room-claim-approve = Dejar entrar
room-claim-decline = No
room-spotlit = Hay una respuesta escrita en el proyector.
room-spotlight-off = Ocultarla
room-no-phones = Aún no se ha conectado otro dispositivo. <a>¿No entran los teléfonos?</a>

room-paused = Todo está en pausa, también los relojes.
room-interrupted = Last Coin estuvo suspendido o detenido, así que pausó los relojes. Nadie perdió tiempo.
room-resume = Continuar
room-how-to-join =
    Cada estudiante escanea el código del proyector, o va a <b translate="no">{ $address }</b> y escribe
    <b translate="no">{ $code }</b>.
room-open-projector = Abrir el proyector
room-play-again = Jugar otra vez
room-play-something-else = Jugar a otra cosa

room-rules-showing = Las reglas están en el proyector.
room-latecomers = Quien llegue tarde puede entrar después del sorteo.
room-keep-empty-teams =
    { $teams ->
        [one] Mantener { $teams } equipo vacío <small class="soft">(tú indicas sus jugadas)</small>
       *[other] Mantener los { $teams } equipos vacíos <small class="soft">(tú indicas sus jugadas)</small>
    }
room-draw-showing = El cuadro está en el proyector.
room-redraw = Repetir el sorteo
room-announce-strategy = Decir a la clase que hay una estrategia ganadora
room-games-playing =
    { $games ->
        [one] Hay { $games } partida en juego.
       *[other] Hay { $games } partidas en juego.
    }
room-champion = { $champion } es el equipo campeón.
room-play-final-myself = Jugar yo contra ese equipo
room-will-play-final = Jugaré yo la última partida
room-leave-final-to-computer = Dejar la última partida a la máquina
room-open-table = Abrir una mesa
room-list-students = Estudiantes
room-hide-students = Ocultar la lista
room-games-and-controls = Partidas y controles

room-choosing-partners = Ya pueden elegir pareja; las demás se sortean cuando empieces.
room-students-thinking = La clase está pensando: { $clock }
room-latecomers-thinking =
    { $students ->
        [one] { $students } estudiante que llegó tarde sigue pensando.
       *[other] { $students } estudiantes que llegaron tarde siguen pensando.
    }
room-finished-first-part =
    { $finished ->
        [one] { $finished } de { $students } ya terminó la parte 1.
       *[other] { $finished } de { $students } ya terminaron la parte 1.
    }
room-finished-every-game =
    { $finished ->
        [one] { $finished } de { $students } ya terminó todos los juegos.
       *[other] { $finished } de { $students } ya terminaron todos los juegos.
    }
room-explained =
    { $students ->
        [one] { $students } ya explicó cómo jugó.
       *[other] { $students } ya explicaron cómo jugaron.
    }
room-hold = Detener a la clase tras la parte 1
room-unhold = Dejar que sigan
room-held = Las parejas te esperarán tras la parte 1.
room-before-second-part = Antes de la parte 2, puedes mostrar algunas de sus reglas y publicar las soluciones.
room-end-activity = Terminar la actividad

room-activity-over = Esta actividad terminó.
room-ended-early = La terminaste antes de tiempo.
room-mark-explanations =
    { $unmarked ->
        [one] Evaluar { $unmarked } explicación
       *[other] Evaluar { $unmarked } explicaciones
    }
room-see-results = Ver los resultados
room-see-review = Ver quién lo entendió
room-start-debrief = Iniciar la puesta en común

room-debrief-question = Hay una pregunta en el proyector y en todos los teléfonos.
room-debrief-answered = Respuestas: { $answered } de { $students }.
room-debrief-opening = El proyector dice que hay una estrategia, y nada más.
room-screening = Hay una partida grabada en el proyector.
room-debrief-votes = Las respuestas de la clase están en el proyector. Pide razones antes de revelar.
room-debrief-answer = La respuesta está en el proyector.
room-debrief-explanation = La explicación está en el proyector.
room-debrief-back = Atrás
room-debrief-skip = Saltar las preguntas y revelar cómo ganar
room-debrief-stop = Parar la puesta en común

room-your-move = Tu turno.
room-show-hints = Mostrar las mejores jugadas
room-hide-hints = Ocultar las mejores jugadas
room-hints-warning = (no con la pantalla duplicada)
room-enter-order = No hay ningún teléfono conectado para { player-within }. Indica si juega primero o después:
room-enter-move = No hay ningún teléfono conectado para { player-within }. Indica su jugada:
room-thinking = { $player } está pensando.
room-waiting-for = { $team }: esperando a { $students }
room-waiting-for-many = { $team }: esperando a { $students } y { $others } más
room-waiting-for-away = { $name } <span class="soft">(sin conexión)</span>
room-move-for-them = Jugar en su lugar
room-undo = Deshacer la última jugada
room-award-or-restart = Adjudicar o reiniciar

room-teams-heading = Equipos
room-teams-help = Toca un equipo o un nombre para hacer cambios.
room-team-withdrew = Retirado
room-team-out = Eliminado
room-team-undrawn = Fuera del sorteo
room-student-late = llegó tras el sorteo
room-student-shares-device =
    { $others ->
        [0] mismo dispositivo que { $name }
       *[other] mismo dispositivo que { $name } y { $others } más
    }
room-connected = en línea
room-away = sin conexión
room-student-thinking = pensando
room-draw-heading = El cuadro
room-games-heading = Partidas
room-no-games = Aquí aparecerá cada partida, para ver su repetición o corregirla.
room-all-games =
    { $games ->
        [one] Ver { $games } partida
       *[other] Ver las { $games } partidas
    }

room-grid-heading = Estudiantes
room-grid-help = Partidas ganadas sobre el total. Toca una para ver su repetición o corregirla.
room-grid-label = Estudiantes por juego
room-grid-student = Estudiante
room-grid-partner = Pareja
room-grid-has-left = Se fue
room-grid-record = { $won } de { $played }
room-grid-awarded = { $games } por decisión
room-grid-playing = jugando

room-key-released = Soluciones de la parte { $part } publicadas
room-key-release = Publicar las soluciones de la parte { $part }
room-print = Imprimir para jugar en papel

room-controls-heading = Controles
room-no-class = Para tareas o calificaciones, <a>añade una clase</a>. Desde su página podrás incorporar esta sala.
room-lock = Bloquear la sala
room-unlock = Desbloquear la sala
room-shuffle = Mezclar los equipos
room-language = Idioma de la sala
room-language-about = Para el proyector y para todo teléfono o tableta donde nadie haya elegido otro.
room-language-none = El de cada dispositivo
room-turn-rules = Decisiones del equipo y reloj
room-turn-rules-save = Usar desde ahora
room-end-early = Terminar la actividad antes de tiempo
room-not-here = No están: { $names }.
room-class-link = Ir a la clase
room-erase = Borrar nombres o eliminar la sala
room-delete-warning = No se puede deshacer, y no afecta a las clases ni a las copias de seguridad.
room-anonymise = Anonimizar esta sala
room-delete-label = Para eliminar la sala y todas sus partidas, escribe { $code }
room-delete = Eliminar esta sala para siempre

turn-rules-legend = Cómo decide un equipo
turn-rules-captain = Cada integrante propone una jugada en privado y luego juega quien está al mando
turn-rules-anyone = Cualquiera juega directamente <small class="soft">(para un dispositivo por equipo)</small>
turn-rules-vote = Cada integrante vota en privado y se hace la jugada más votada
turn-rules-seconds = Segundos por turno
turn-rules-no-clock = Sin reloj
turn-rules-strict =
    Al acabarse el tiempo, jugar la propuesta más votada
    <small class="soft">(si no, el reloj solo avisa)</small>

room-record-heading = Correcciones y anuncios ({ $count })
room-record-recovered = { $name } volvió en otro dispositivo
room-record-renamed = Cambiaste el nombre de { $name }
room-record-moved = Pasaste a { $name } a otro equipo
room-record-came-back = { $name } volvió a entrar y tiene el mismo puesto
room-record-identified = Indicaste que un puesto es en realidad de { $name }
room-record-merged = Pasaste a { $name } el trabajo de otro puesto
room-record-removed = Diste de baja a { $name }
room-record-shuffled = Mezclaste los equipos
room-record-withdrew = Retiraste a { $team }
room-record-reinstated = Reincorporaste a { $team }
room-record-ended = Terminaste la actividad
room-record-reopened = Reabriste la tarea
room-record-announced = Dijiste que hay una estrategia ganadora
room-record-revealed = Revelaste la estrategia
room-record-erased = Borraste un nombre o un plan
room-record-anonymised = Se anonimizó la sala
room-record-awarded = Adjudicaste <a>{ $game }</a>
room-record-undid-award = Deshiciste la adjudicación de <a>{ $game }</a>
room-record-undid = Deshiciste una jugada de <a>{ $game }</a>
room-record-restarted = Reiniciaste <a>{ $game }</a>
room-record-set-aside = Anulaste <a>{ $game }</a>
room-record-stopped = Interrumpiste <a>{ $game }</a>

room-unreadable-heading = No se puede leer la sala { $code }
room-unreadable =
    Su historial está dañado o lo escribió una versión más nueva de Last Coin. La ventana donde se ejecuta Last Coin
    dice cuál es el caso. Tus otras salas están bien, y quizá esta siga en una copia de seguridad.

edit-seat-title = Estudiante
edit-seat-name = Nombre
edit-seat-team = Equipo
edit-seat-team-option = { $team } ({ $members })
edit-seat-marked-team-option = { $team } ({ $members }) · { $mark }
edit-seat-listed = En la lista de la clase es <b>{ $name }</b>.
edit-seat-unlisted = No está en la lista de la clase.
edit-seat-rename-help = El nuevo nombre solo cambia lo que se muestra, nunca de quién es el puesto.
edit-seat-removed = Diste de baja este puesto. Su trabajo sigue en el historial, con este nombre.
edit-seat-late = Llegó después del sorteo.
edit-seat-device-mates = Usa el mismo dispositivo que { $names }.
edit-seat-show-code = Mostrar su código de puesto
edit-seat-code = Con su nombre y <b translate="no">{ $code }</b> puede volver desde otro teléfono.
edit-seat-away = Se fue: liberar a su pareja
edit-seat-remove = Dar de baja de la sala
edit-seat-remove-listed-help =
    Su trabajo queda con este nombre. Si tocó un nombre equivocado, no des de baja el puesto: usa «En realidad es…».

identify-summary = En realidad es…
identify-help = El puesto conserva sus respuestas y partidas.
identify-help-listed =
    ¿Tocó un nombre equivocado? Di quién es. Conserva sus respuestas y partidas, y el nombre <b>{ $name }</b> queda
    libre para quien corresponda.
identify-listed = Alguien de la lista de la clase
identify-listed-button = Es esta persona
identify-unlisted = Alguien que no está en la lista
identify-unlisted-button = Es alguien de visita
identify-swapped = Al tocar su nombre, lo intercambió con el de esta persona
identify-swapped-button = Intercambiar los nombres
identify-same = Quien ocupa otro puesto
identify-same-help = Este puesto pasa a formar parte del otro. No se puede deshacer.
identify-same-button = Unir los puestos
identify-choose = Elige…

erase-seat = Borrar su nombre y sus textos

edit-team-title = Equipo
edit-team-name = Nombre
edit-team-reinstate = Reincorporar este equipo
edit-team-withdraw = Retirar este equipo
edit-team-would-give-walkover = Sus resultados se mantienen, y su próximo rival pasa sin jugar.
edit-team-would-be-struck-out = Aún le quedan partidas, así que ninguna de las suyas contará para nadie.
edit-team-would-need-stand-in = El mejor de los demás equipos jugará contra la máquina en su lugar.
edit-team-would-change-nothing =
    Ya jugó todas sus partidas contra otros equipos, así que los resultados se mantienen. No jugará más.
edit-team-struck-out = Se retiró con partidas pendientes, así que ninguna de las suyas cuenta para nadie.
edit-team-still-champion = Se retiró tras su última partida, así que sigue siendo el campeón.
edit-team-results-stand = Las partidas que terminó siguen contando.
edit-team-students-watch = Sus integrantes pueden seguir mirando y respondiendo.

answers-heading = Qué escribieron
answers-none = Nada todavía. Aquí aparecen reglas, explicaciones y juegos inventados.
answers-rule = Regla de la parte { $part }
answers-explanation = Explicación · nombre y grupo ocultos
answers-invention = Juego inventado
answers-rewritten = Cambió desde que la leíste. Ahora dice:
answers-left-out = Esta no cuenta en los resultados, así que no hace falta evaluarla.
answers-predicts-first = Predice que gana quien juega primero:
answers-predicts-second = Predice que gana quien juega después:
answers-sound = Válida
answers-not-sound = No válida
answers-show = Mostrar sin el nombre
answers-hide = Dejar de proyectar
answers-play = Jugarlo con la clase

reseating-when = ¿Esta computadora pasó a un punto de acceso o a otra red wifi?
reseating-start = Dejar que recuperen su puesto por nombre
reseating-heading = Recuperación de puestos
reseating-open = Pueden volver a escanear el código del proyector y tocar su nombre. Hora límite: { $time }.
reseating-on-offer =
    { $count ->
        [0] No falta nadie.
        [one] Falta { $count } estudiante por volver.
       *[other] Faltan { $count } estudiantes por volver.
    }
reseating-time-is-up = Se acabó el tiempo. Quien siga fuera puede usar su código de puesto o avisarte.
reseating-undo = Deshacer: no es { $name }
reseating-close = Listo
reseating-record-undone = Se cerró la sesión de un teléfono que había tocado el nombre { $name }
