### The teacher's review of a room: who understood, and when.

review-back-to-room = ← Volver a la sala
review-export = Exportar
review-real-choices-right = Aciertos antes de la revelación
review-so-many-of = { $part } de { $whole }
review-range = { $least }–{ $most }
review-removed-seat = Puesto dado de baja (entró como { $name })
review-whose-seat = Indicar de quién es en realidad
review-moves-to-win = Turnos hasta el final
review-caveat =
    Son estimaciones basadas en las respuestas dadas a tres o más jugadas del final, donde ya no basta con tener suerte
    o calcular las jugadas siguientes. El modelo no está ajustado con estudiantes reales, y una lección da pocos datos:
    úsalas para iniciar una conversación, no para calificar.

review-title = Análisis
review-back-to-review = ← Volver al análisis
review-simulated = Clase simulada
review-room = Sala { $code }
review-students =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
review-champions = { $team } es el equipo campeón.
review-without-names = Sin nombres
review-with-names = Con nombres
review-print = Imprimir
review-start-debrief = Iniciar la puesta en común
review-carry-on-debrief = Continuar la puesta en común
review-no-games = Aún no ha empezado ninguna partida. Cuando haya jugadas, aquí verás quién lo entendió y cuándo.
review-rule-sets = Conjuntos de reglas

review-turning-point = Momento decisivo
review-turning-point-move = jugada { $number } de { $moves }
review-turning-point-order = quién empieza

review-beginnings = Cómo empezaron las partidas
review-orders = Primero o después
review-own-orders = Respuestas individuales
review-openings = Primeras jugadas
review-beginning-games =
    { $count ->
        [one] { $count } partida: { $names }
       *[other] { $count } partidas: { $names }
    }
review-beginning-many-games =
    { $count ->
        [one] { $count } partida: { $names }…
       *[other] { $count } partidas: { $names }…
    }

review-teams = Equipos
review-team-record = { $team }, ganó { $wins } de { $games }
review-teams-note = Respuestas de cada integrante, jugando o mirando. La línea marca lo que se acierta al azar.

review-telling = Qué cambió con lo que les dijiste
review-before-announcement = Antes de «hay una estrategia»
review-after-announcement = Después
review-before-reveal = Antes de la revelación
review-after-reveal = Tras la revelación
review-telling-note =
    En las respuestas posteriores, la clase tenía además más práctica. Las dadas tras la revelación no cuentan en las
    demás cifras de esta pestaña.

review-right-answers = Aciertos
review-guessing-gets = al azar, { $percentage }
review-accuracy =
    { $count ->
        [one] { $percentage } de aciertos en { $count } respuesta
       *[other] { $percentage } de aciertos en { $count } respuestas
    }
review-accuracy-table = Aciertos por ronda y por distancia al final
review-pieces-left =
    { $piece ->
       *[coins] Monedas restantes
        [stones] Piedras restantes
        [sticks] Palitos restantes
        [counting] Números restantes
        [queen] Casillas restantes
        [cards] Cartas restantes
        [tiles] Fichas restantes
    }
review-all-periods = Total
review-by-guessing = Al azar
review-accuracy-note =
    Solo cuenta la primera respuesta de cada estudiante, y solo donde una jugada ganaba y otra perdía. El final de
    la partida está a la derecha.
review-no-evidence-yet = Aún no hay datos
review-no-answers = Nadie ha respondido aún en su teléfono en una posición con una jugada ganadora y otra perdedora.
review-no-answers-before-reveal =
    Antes de la revelación, nadie respondió en su teléfono en una posición con una jugada ganadora y otra perdedora.

review-each-student = Respuestas de cada estudiante antes de la revelación, y lo que ha demostrado después
review-removed-seats = Puestos dados de baja
review-removed-seats-note = Sus respuestas se conservan, pero no cuentan como estudiantes.
review-marks = Aciertos: { $right } de { $asked }

review-secret = El secreto
review-secret-note =
    Los teléfonos y el proyector no reciben veredictos hasta que lo reveles. Entonces cada estudiante podrá repasar
    sus partidas y reintentar las jugadas que falló.
review-list-of-boards = { $earlier }; { $next }
review-revealed = Revelado
review-still-secret = Aún secreto
review-debrief = Puesta en común
review-reveal = Revelar sin puesta en común
review-debrief-must-wait = La puesta en común podrá empezar cuando terminen las partidas en juego.

review-export-heading = Exportar
review-export-without-names = Omitir nombres y respuestas escritas
review-export-results = Resultado de cada estudiante (Excel)
review-export-research = Tablas para investigación
review-export-workbook = Las cuatro tablas en un archivo de Excel
review-export-report = Informe para imprimir
review-export-csv = CSV:
review-export-games = partidas
review-export-moves = jugadas
review-export-decisions = decisiones
review-export-students = estudiantes
review-export-json = Toda la sala en JSON

student-review-title = Análisis individual
student-review-back = ← Volver al análisis
student-review-no-games = Aún no ha empezado ninguna partida.
student-review-removed = Este puesto se dio de baja, así que sus respuestas no se atribuyen a nadie.
student-review-horizon-moves =
    { $moves ->
        [one] En toda la lección, acierta al menos cuatro de cada cinco veces si falta { $moves } jugada.
       *[other] En toda la lección, acierta al menos cuatro de cada cinco veces si faltan { $moves } jugadas o menos.
    }
student-review-horizon-pieces =
    En toda la lección, acierta al menos cuatro de cada cinco veces cuando hay { $count } o menos.
student-review-choice =
    { $move-kind ->
        [first] <b>jugar primero</b>
        [second] <b>jugar después</b>
        [count] { $position }: <b>avanzar { $move }</b>
        [draw] { $position }: <b>sacar { $move }</b>
        [queen] { $position }: <b>mover { $move }</b>
       *[take] { $position }: <b>quitar { $move }</b>
    }

student-review-played = La jugó
student-review-suggested = La propuso
student-review-outvoted = La propuso, pero no se jugó
student-review-watching = Mirando
student-review-debrief = Puesta en común

student-review-undone = { $label }; se deshizo, así que no cuenta
student-review-second-thought = { $label }; cambió de idea, así que no cuenta
student-review-duplicate = { $label }; no cuenta, porque ya cuenta otra respuesta en este turno
student-review-after-reveal = { $label }; tras la revelación
student-review-seen-played = { $label }; sobre una jugada que ya se había hecho

student-history = Sala por sala
student-history-no-games = Sin partidas.
student-history-no-rooms = Aún no ha estado en ninguna sala con esta lista.
