### The pages on which a teacher chooses what a class will play.

set-up-title = Preparar
set-up-heading = Prepara una sala
set-up-next-heading = Jugar a otra cosa
set-up-lessons = Lecciones
set-up-choose-game = Elige un juego o <a>inventa uno</a>
set-up-choose-games = Elige los juegos o <a>inventa uno</a>
set-up-games = Juegos
picker-more = Más juegos ({ $count })
picker-warm-ups = Calentamiento
picker-classic-nim = Nim clásico
picker-twists = Variantes
picker-invented = Inventados por tus estudiantes
picker-order = En este orden
picker-earlier = Subir<span class="unseen"> { $board }</span>
set-up-open-room = Abrir la sala
set-up-stops-games = Aún hay partidas en juego. Si empiezas, se interrumpirán.
set-up-same-teams = Empezar con los mismos equipos
set-up-same-students = Empezar con las mismas personas

set-up-room-title = Título
set-up-room-title-example = Matemáticas 2.º B
set-up-prize = Premio por ganar la última partida
set-up-prize-example = Un día sin tarea
set-up-teams = Equipos
set-up-class-list = Clase
set-up-groups-are-teams = La clase tiene { $groups } equipos propios.
set-up-no-class-list = Ninguna: escriben su nombre
set-up-nicknames = Dar apodos en vez de pedir nombres

set-up-format = Formato
set-up-knockout = Eliminatoria
set-up-round-robin = Liga: cada equipo contra todos los demás
set-up-together = Toda la sala junta: todo el mundo vota en un solo tablero
set-up-together-length =
    { $minutes ->
        [one] Para un auditorio o un rato libre. Aproximadamente { $minutes } minuto.
       *[other] Para un auditorio o un rato libre. Unos { $minutes } minutos.
    }
set-up-big-class = Con una clase de { $students }, prueba con toda la sala junta.
set-up-huddle = Reunión de equipo antes del sorteo, y otra breve entre rondas
set-up-friendlies = En una eliminatoria, los equipos que no están en una ronda juegan un amistoso
set-up-length =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } y luego «Gánale a la máquina». Alrededor de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
set-up-team-range =
    { $most ->
        [one] De 2 a { $most } equipo.
       *[other] De 2 a { $most } equipos.
    }
set-up-work-out-length = Calcular la duración
set-up-more-options = Más opciones
set-up-no-huddle = Ninguna
set-up-huddle-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
set-up-final-board = Juego contra la máquina
set-up-same-board = El mismo
set-up-final-board-note =
    El equipo campeón elige quién empieza, así que siempre puede ganarle a la máquina. Con comodines o fichas, se
    puede perder aun con juego perfecto.
set-up-fresh-starts =
    Empezar cada ronda con montones distintos
    <small class="soft">(para que no sirva copiar una partida)</small>

set-up-print-link = Imprimir los tableros y una hoja de registro para jugar en papel

set-up-design = Qué cambia entre los dos grupos
set-up-design-hint = Un grupo recibe una pista
set-up-design-order =
    Un grupo hace «Juego del seis» antes de «Contar hasta 21», y el otro, después
    <small class="soft">(siempre estos dos juegos)</small>
set-up-edit-hint = Editar la pista (no proyectes esto)
set-up-hint = La pista
set-up-games-each = Partidas por estudiante
set-up-thinking-seconds = Segundos para pensar

boards-title = Inventar un juego
boards-heading = Inventa un juego
boards-piles = Montones
boards-piles-help = Por ejemplo, 21 o 3 5 7. Hasta 20 montones de 1000.
boards-take = Cuánto se quita por jugada
take-word-any = cualquiera
take-word-double = doble
boards-take-help = «1-3», «1,3,4», «cualquiera» o «doble» (hasta el doble de la jugada anterior).
boards-look = Aspecto
boards-look-any = Automático
boards-look-coins = Monedas
boards-look-stones = Piedras
boards-look-sticks = Palitos
boards-look-counting = Contar (un montón, hasta 120)
boards-look-queen = Una reina (dos montones de hasta 11, por igual)
boards-other-look =
    { $piece ->
        [queen] Lo que elegiste en «Aspecto» no encaja con este juego, así que se muestra con una reina.
       *[other] Lo que elegiste en «Aspecto» no encaja con este juego, así que se muestra con { several-pieces }.
    }
boards-add-luck = Añadir suerte (solo con un montón)
boards-luck = Tipo de suerte
boards-luck-none = Ninguna
boards-luck-jokers = Comodines entre las cartas
boards-luck-tiles = Fichas sorpresa
boards-jokers = Comodines
boards-tile-colours = Colores de las fichas
boards-tile-colours-example = RGBY… o en blanco
boards-preview = Vista previa
boards-name = Nombre
boards-save = Guardar este juego
boards-who-wins = ¿Quién gana? (no proyectes esto)
boards-saved = Tus juegos
boards-none-saved = Los juegos que guardes aparecerán aquí, y junto a los demás cuando prepares una sala.
boards-play = Jugarlo
boards-delete = Eliminar

paper-title = Jugar en papel
paper-heading = Parejas, en papel
paper-about = Una página por parte y otra con las soluciones. Las soluciones se imprimen, pero no se ven aquí.
paper-print = Imprimir
paper-instructions = Túrnate con tu pareja para tachar piedras. { $rules } En cada partida cambia quién empieza.
paper-names = Nombres:
paper-board = Tablero
paper-who-started = Quién empezó
paper-who-won = Quién ganó
paper-turns = Qué tenía y qué dejó quien ganó, turno a turno
paper-our-rule = Nuestra regla, paso a paso:
paper-key = Soluciones, para uso docente
paper-key-board = { $piles }.

set-up-computer = ¿Cómo juega la máquina?
set-up-computer-beginner = <b>Principiante</b>: juega al azar hasta que puede ganar de inmediato. Para primeros cursos.
set-up-computer-learner = <b>Aprendiz</b>: prevé sus dos próximas jugadas.
set-up-computer-perfect = <b>Perfecta</b>: solo se le gana con la estrategia.
