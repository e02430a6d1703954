### Why something was refused or went wrong.

problem-heading = No funcionó
problem-heading-free-play = Ahora no se puede jugar contra la máquina
problem-sign-in-link = Tengo contraseña
problem-back-to-dashboard = Volver al panel
problem-back-to-start = Ir al inicio

refusal-no-such-room = Ninguna sala tiene ese código. Revisa las cinco letras de la pantalla grande.
refusal-no-such-team = Ese equipo no está en esta sala. Elige uno de la lista.
refusal-no-such-seat = Nadie se llama así en esta sala. Revisa cómo lo escribiste o entra con otro nombre.
refusal-no-such-game = Esa partida no está en esta sala.
refusal-seat-removed = Tu profe te quitó de la sala. Puedes volver a entrar.
refusal-room-locked = Esta sala está bloqueada. Pide a tu profe que la desbloquee.
refusal-card-needed = Para esto necesitas tu tarjeta. Si no la tienes, pídesela a tu profe.
refusal-anothers-name = Ese nombre está en la lista de la clase. Si el puesto es de esa persona, usa «En realidad es…».
refusal-room-full = Esta sala está llena. Pide a tu profe que abra otra.
refusal-blank-words = Primero escribe unas palabras.
refusal-blank-name = Escribe un nombre. Basta con una letra.
refusal-long-name = Ese nombre es demasiado largo. Usa hasta { $most } caracteres.
refusal-long-title = Ese título es demasiado largo. Usa hasta { $most } caracteres.
refusal-long-prize = Ese premio es demasiado largo. Usa hasta { $most } caracteres.
refusal-long-hint = Esa pista es demasiado larga. Usa hasta { $most } caracteres.
refusal-hint-is-false =
    En este juego influye la suerte, así que ninguna estrategia gana siempre, aunque la pista diga que sí. Elige otro
    juego o edita la pista.
refusal-long-note = Esa nota es demasiado larga. Usa hasta { $most } caracteres.
refusal-long-answer = Esa respuesta es demasiado larga. Usa hasta { $most } caracteres.
refusal-second-team = Este teléfono ya está en un equipo. Entra en ese equipo o habla con tu profe.
refusal-different-students = Esos dos puestos han jugado entre sí, así que no son de la misma persona.
refusal-name-taken = Alguien ya usa ese nombre aquí. Añade una letra o un número para que sea solo tuyo.
refusal-listed-name-taken = Alguien ya tocó ese nombre. Si es el tuyo, avisa a tu profe.
refusal-own-name = Ese es tu nombre. Escribe el de tu pareja.
refusal-team-name-taken = Otro equipo ya tiene ese nombre. Elige uno distinto.
refusal-seat-not-on-offer = Ese puesto no se recupera con un toque. Usa tu código de puesto o avisa a tu profe.
refusal-wrong-seat-code =
    Ese código de puesto no es el de ese nombre. Inténtalo otra vez o pide a tu profe que te deje entrar.
refusal-team-count = Este formato admite de 2 a { $most } equipos.
refusal-seconds = El reloj admite de { $least } a { $most } segundos.
refusal-too-few-teams =
    Para el sorteo hacen falta dos equipos con estudiantes. Espera a que entren más, o mantén los equipos vacíos e
    indica tú sus jugadas.
refusal-board-count = Elige de 1 a { $most } juegos.
refusal-game-count = Cada estudiante puede jugar de 1 a { $most } partidas de cada juego.
cap-own-games = Ya jugaste tus { $most } partidas aquí. Pide a tu profe que empiece otra actividad.
cap-inventions = Ya inventaste tus { $most } juegos aquí. Juega a alguno de los otros.
cap-drafts = No puedes cambiar tu respuesta más de { $most } veces. Tu profe tiene la última.
cap-departures = No puedes cambiar de pareja más de { $most } veces. Pide ayuda a tu profe.
cap-seats-in-a-browser = No pueden entrar más de { $most } estudiantes en un dispositivo. Usa otro.
cap-checks = Una sala admite hasta { $most } pruebas. Abre otra sala para la siguiente.
cap-activities = Una sala admite hasta { $most } actividades. Abre otra sala para la siguiente.
cap-rooms = Puedes guardar hasta { $most } salas. Exporta una antigua, elimínala y vuelve a intentarlo.
cap-students = Una clase admite hasta { $most } estudiantes. Crea otra clase para el resto.
cap-saved = Puedes guardar hasta { $most }. Elimina algo que ya no necesites y vuelve a intentarlo.
refusal-invention-too-big = Tu juego puede tener hasta { $piles } montones, de { $coins } monedas como mucho.
refusal-invention-too-hard = Con esas reglas, la máquina tarda demasiado. Usa menos montones, o más pequeños.
refusal-no-goal = Elige al menos una cosa que deban hacer.
refusal-no-such-pair-code = Nadie más tiene ese número. Escribe el que sale en el teléfono de tu pareja.
refusal-already-paired = Ya tienes pareja, o ya la tiene esa persona.
refusal-partner-busy = Tu pareja aún está terminando una partida.
refusal-partner-here = El teléfono de tu pareja sigue conectado. Dale un minuto o avisa a tu profe.
refusal-rewritten = Esa respuesta cambió. Lee el nuevo texto y vuelve a elegir.
refusal-held = Espera a que tu profe abra la siguiente parte.
refusal-not-now = Eso no se puede hacer ahora. Quizá ya esté hecho.
refusal-activity-ended = Tu profe terminó esta actividad.
refusal-not-begun = Espera a que tu profe empiece.
refusal-already-begun = Las partidas ya empezaron, así que por ahora sigues con tu pareja.
refusal-not-in-this-activity = Eso no es parte de lo que la clase hace ahora.
refusal-no-such-board = Ese juego no es de esta actividad.
refusal-earlier-board-first = Primero juega los juegos anteriores.
refusal-no-games-left = Ya jugaste todas tus partidas.
refusal-still-thinking = Todavía es tiempo de pensar. Tu partida empezará sola.
refusal-game-first = Primero termina tu partida.
refusal-check-first = Primero termina la prueba.
refusal-already-passed = Ya superaste la prueba.
refusal-no-tries-left = No te quedan intentos. Avisa a tu profe.
refusal-away = Estás en pausa. Primero vuelve a entrar.
refusal-no-partner = Ahora mismo no tienes pareja.
refusal-nothing-to-check =
    Este juego no da para una prueba: o influye la suerte, o ninguna jugada es mejor que otra.
refusal-games-running = Espera a que terminen las partidas, o mueve a cada estudiante por separado.
refusal-paused = Tu profe pausó el juego. Inténtalo otra vez cuando continúe.
refusal-not-your-game = Tú no juegas en esa partida.
refusal-not-your-turn = No es tu turno.
refusal-stale = Ese turno ya pasó. Mira cómo está ahora la partida.
refusal-order-first = Antes, un bando tiene que elegir quién empieza.
refusal-captain-plays = Esta jugada la hace quien está al mando, después de oír al equipo.
refusal-already-answered = Ya respondiste en este turno.
refusal-nothing-to-undo = En esa partida aún no hay jugadas.
refusal-team-withdrawn = Uno de esos equipos se retiró. Reincorpóralo primero.
refusal-votes-decide = Esta jugada se decide por votación. Envía tu voto y espera al resto.
refusal-friendly-is-over = Un amistoso no decide nada, así que no se corrige una vez terminado.
refusal-rematch-has-begun = La clase ya volvió a jugar. Solo se puede corregir su última partida.
refusal-no-huddle = Un equipo escribe su plan en una reunión de equipo, y esa no se ha hecho.
refusal-changed-teams = Ahora estás en otro equipo. Guarda de nuevo si quieres que este sea su plan.
refusal-last-team = Es el último equipo que queda. Para parar, termina el torneo antes de tiempo.
refusal-unconfirmed =
    { $games ->
        [one] Eso anularía { $games } partida más, y hay que confirmarlo.
       *[other] Eso anularía { $games } partidas más, y hay que confirmarlo.
    }
refusal-solver-missing = La máquina aún no está lista.

illegal-wrong-shape = Una jugada necesita una cantidad por cada montón.
illegal-nothing = Primero elige qué quitar.
illegal-unequal = No puedes quitar cantidades distintas de montones distintos.
illegal-several-piles = Solo puedes quitar de un montón cada vez.
illegal-amount = Las reglas no dejan quitar esa cantidad. Elige otra.
illegal-wrong-deal = Esas no son las cartas de esta partida.
illegal-not-enough = No queda esa cantidad. Elige una menor.

flaw-no-piles = Un tablero necesita al menos un montón, como 21 o 3, 5, 7.
flaw-unreadable-pile = «{ $typed }» no es un tamaño de montón. Usa números enteros hasta { $most }, como 3, 5, 7.
flaw-too-many-piles = Son { $piles } montones. Un tablero admite hasta { $most }.
flaw-pile-size = No cabe un montón de { $size }. Un montón admite de 0 a { $most }.
flaw-unreadable-take = «{ $typed }» no dice cuánto se puede quitar. Escribe «1-3», «1,3,4», «cualquiera» o «doble».
flaw-take-size = No vale quitar { $amount }. Cada cantidad debe estar entre 1 y { $most }.
flaw-backward-range = El intervalo { $high }-{ $low } está al revés. Escribe { $low }-{ $high }.
flaw-too-many-equal-piles = Para quitar de varios montones a la vez puede haber hasta { $most }, no { $piles }.
flaw-table-too-big =
    Estas reglas se resuelven con una tabla de hasta { $most } posiciones, y este tablero necesita más. Cabría si
    ningún montón pasara de { $fits }, o con menos montones.
flaw-chance-rules = Los comodines y las fichas sorpresa necesitan un solo montón y un intervalo para quitar, como 1-3.
flaw-jokers-and-tiles = Un tablero puede tener comodines o fichas sorpresa, pero no ambas cosas.
flaw-too-many-cards = Son { $cards } cartas. Un juego con comodines admite hasta { $most }.
flaw-jokers = No caben { $jokers } comodines. Usa hasta { $most }, y no más que cartas.
flaw-tile-count = Número de fichas: { $tiles }. Una fila admite de { $least } a { $most }.
flaw-tile-colour = «{ $typed }» no es un color de ficha. Usa las letras R (rojo), G (verde), B (azul) e Y (amarillo).
flaw-row-length = El montón es de { $pile }, pero la fila de fichas es de { $tiles }. Haz que coincidan.
flaw-symbols = Cada símbolo se esconde bajo una ficha. Pon al menos tantas fichas como símbolos.
flaw-previous = La jugada anterior fue de { $amount }, pero debe estar entre 1 y { $most }.
flaw-no-opening = En este tablero nadie podría hacer la primera jugada. Usa montones mayores o deja quitar menos.

roster-too-large = Ese archivo supera los { $megabytes } MB. Guarda solo los nombres, o pégalos.
roster-unpacks-too-large =
    Descomprimida, esa hoja de cálculo supera los { $megabytes } MB. Guarda solo los nombres, o pégalos.
roster-old-office-file =
    Ese archivo de Office no es una hoja de cálculo o está dañado. Guárdalo como .xlsx o .csv, o pega los nombres.
roster-password = Esa hoja de cálculo tiene contraseña. Guarda una copia sin ella o pega los nombres.
roster-pdf = Es un PDF, y aquí no se puede leer. Guárdalo como .xlsx o .csv, o pega los nombres.
roster-not-text =
    No es un archivo de texto ni una hoja de cálculo, y aquí no se puede leer. Guárdalo como .xlsx o .csv, o pega
    los nombres.
roster-formatted-document =
    Es una página web o un documento con formato, y aquí no se puede leer. Guárdalo como .xlsx o .csv, o pega los
    nombres.
roster-bad-workbook =
    Esa hoja de cálculo está dañada o no es un archivo .xlsx ni .ods. Vuelve a guardarla como .xlsx o .csv.
roster-too-long = Esa lista tiene más de { $most } nombres, o muchas más filas que una clase. Divídela.
roster-no-names = No se encontraron nombres. Pon uno en cada línea, o bajo un encabezado como Nombre.

trouble-malformed = No se entendió la solicitud: { $detail }
trouble-missing-field = No se entendió la solicitud: falta «{ $field }».
trouble-bad-field = No se entendió la solicitud: «{ $typed }» no vale en «{ $field }».
trouble-sign-in =
    Esto es para docentes. Para iniciar sesión, abre el enlace que mostró Last Coin o vuelve a abrir Last Coin.
trouble-old-link =
    Ese enlace de acceso ya no funciona. Vuelve a abrir Last Coin en su computadora, o muestra un código nuevo para
    tu teléfono.
trouble-old-invitation = Esa invitación ya se usó o caducó. Inicia sesión con tu contraseña o pide otra invitación.
trouble-no-seat = Para eso necesitas un puesto en esta sala. Entra primero.
trouble-signed-out =
    Este puesto pasó a otro teléfono, así que aquí se cerró la sesión. Puedes recuperarlo desde la página por la que
    entraste.
trouble-cross-site = La solicitud venía de otro sitio, así que se rechazó.
trouble-not-found = No hay nada en esta dirección.
trouble-wrong-method = Esta dirección no admite ese tipo de solicitud.
trouble-too-large = Es más de lo que este servidor acepta en una solicitud.
trouble-not-saved =
    No se pudo guardar, así que no cambió nada. Inténtalo otra vez. Si sigue pasando, quizá el disco del servidor
    esté lleno.
trouble-unreadable = No se pudo leer de la base de datos. La ventana donde se ejecuta Last Coin dice por qué.
trouble-busy = La sala está ocupada. Inténtalo en un momento.
trouble-chosen-twice = Dos líneas no pueden ser { $name } a la vez. No se cambió nada. Elige solo una.
trouble-in-line = Línea { $line }: { $sentence }
trouble-wrong-card = Ninguna tarjeta tiene ese código. Revisa cada letra o pide a tu profe una tarjeta nueva.
trouble-due-in-the-past = Ese día ya pasó. Elige hoy o un día posterior.
trouble-no-board = Marca al menos un juego.
trouble-label-taken = Ese nombre ya está en uso. Elige otro o elimina el anterior.
trouble-code-not-typed = Ese no es el código de esta sala, así que no se eliminó nada.
trouble-strict-without-clock =
    Sin reloj, el tiempo no se acaba. Indica los segundos por turno o desmarca «Al acabarse el tiempo».
trouble-invented-piles = Escribe cada montón como un número entero hasta { $most }, por ejemplo 3, 5, 7.
trouble-wrong-password =
    El nombre y la contraseña no coinciden. Inténtalo otra vez o pide un enlace nuevo a quien administra el servidor.
trouble-short-password = La contraseña debe tener de 10 a 200 caracteres. Sirven unas cuantas palabras seguidas.
trouble-owner-only = Eso solo puede hacerlo quien administra este servidor.
trouble-remote =
    Este teléfono es un control remoto y solo puede dirigir las lecciones de hoy. Usa la computadora que mostró el
    código.
trouble-too-fast = Demasiados intentos. Espera un minuto o avisa a tu profe.
trouble-too-slow = La solicitud tardó demasiado en llegar. Inténtalo otra vez.
trouble-not-scrubbed =
    Eso aún no se ha borrado de los archivos de la base de datos. Libera espacio en el disco y cierra cualquier otro
    programa que los tenga abiertos. Luego Last Coin terminará por sí solo.
trouble-not-exported =
    No se pudo crear el archivo. Quizá el disco esté lleno; la ventana donde se ejecuta Last Coin dice por qué.
trouble-no-backup =
    No se pudo crear la copia de seguridad. Quizá el disco esté lleno; la ventana donde se ejecuta Last Coin dice
    por qué.
trouble-bad-address = Eso no es una dirección. Escribe una como 192.168.1.20:8021.
trouble-bad-months = Escribe un número de meses de 1 a { $most }, o déjalo en blanco.
trouble-free-play-off = Tu profe lo desactivó.
trouble-free-play-paused =
    Hay una clase en una competición, y podría copiar de aquí las jugadas de la máquina.
    { $minutes ->
        [one] Se abrirá en { $minutes } minuto si dejan de jugar ahora.
       *[other] Se abrirá en { $minutes } minutos si dejan de jugar ahora.
    }
trouble-internal = Algo falló en Last Coin. Inténtalo otra vez.
