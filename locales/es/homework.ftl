### Homework, sign-in cards and marks.

homework-label = Tarea
homework-due = Para el { $day }
homework-left-to-do =
    { $goals ->
        [one] Te falta { $goals } cosa
       *[other] Te faltan { $goals } cosas
    }
homework-all-done = Todo hecho. ¡Buen trabajo!
homework-done-late = Todo hecho, con un poco de retraso.
homework-closed = Tu profe cerró esta tarea.
homework-goal-beat = Gánale a la máquina en «{ $board }»
homework-goal-check = Supera la prueba de «{ $board }»
homework-goal-invent = Inventa un juego y juégalo hasta el final
homework-goal-met = ✓ Hecho
homework-spare-board = Practica con «{ $board }»
homework-begin-check = Empezar<span class="unseen"> la prueba</span>
homework-invent = Inventar
homework-tries-left =
    { $tries ->
        [0] No te quedan intentos. Avisa a tu profe.
        [one] Te queda { $tries } intento
       *[other] Te quedan { $tries } intentos
    }
homework-check-not-yet = Todavía no. Juega contra la máquina, fíjate en cómo gana y vuelve a intentarlo.
homework-stop-game = Dejar esta partida
homework-to-card = Mi tarjeta y mis tareas
seat-fresh-start = Tu profe te deja empezar de cero.
feedback-heading = De tu profe · { $board }
feedback-sound = Tu razonamiento es válido.
feedback-not-sound = A tu razonamiento todavía le falta algo.

card-heading = Inicia sesión con tu tarjeta
card-code-label = Escribe las diez letras de tu tarjeta
card-sign-in = Iniciar sesión
card-none = No tengo tarjeta
card-ask-teacher = ¿No tienes tarjeta? Pídesela a tu profe.
homework-not-you = ¿No eres tú?
join-use-card = Tengo una tarjeta
join-with-card = Entrar
join-not-card-holder = No soy yo
own-rooms-title = Mis tareas
own-rooms-hello = Hola, { $name }
own-rooms-no-homework = Ahora no tienes tareas.
own-rooms-join = Entrar en una lección
own-rooms-earlier = Lo que hice antes
own-rooms-sign-out = Cerrar sesión, si alguien más usa este dispositivo

homework-set = Asignar tarea
homework-title-invent = Inventa un juego
homework-set-heading = Asignar tarea a { $class }
homework-unreachable =
    <b>No se puede acceder a este servidor desde casa.</b> El enlace solo funcionará en esta red y mientras Last Coin
    esté en marcha. Para trabajar en casa, hay que alojarlo en una dirección pública.
homework-boards = Los juegos
homework-goals = Qué tienen que hacer
homework-set-beat = Ganarle a la máquina en cada juego
homework-set-check = Superar la prueba del primer juego
homework-set-invent = Inventar un juego y decir quién gana
homework-due-label = Último día para entregar
homework-instructions = Instrucciones (opcional)
homework-way-in = Cómo entra cada estudiante
homework-way-in-cards =
    Cada estudiante recibe una tarjeta con su propio enlace, así que el enlace de la tarea no muestra nombres.
homework-way-in-names =
    Permitir que toquen su nombre en su lugar. Cualquiera que tenga el enlace podrá ver los nombres y usar uno.

homework-is-due = <b>{ $name }</b> vence el { $day }.
homework-was-due = <b>{ $name }</b> venció el { $day }.
homework-tally = Terminadas: { $done }. Empezadas: { $begun }. Sin empezar: { $waiting }.
homework-copy = Copiar el enlace
homework-copied = Copiado
homework-link-is-local = Este enlace solo funciona en esta red, no desde casa.
homework-link-new-tab = En Canvas o Moodle, configura el enlace para que se abra en una pestaña nueva.
homework-needs-cards =
    Para esto, cada estudiante necesita su tarjeta. <a>Imprímelas o envía a cada estudiante su propio enlace</a>.
homework-check-heading = La prueba
homework-tries-in-hand = Intentos restantes: { $tries }
homework-read-inventions =
    { $count ->
        [one] Leer { $count } juego inventado
       *[other] Leer { $count } juegos inventados
    }
homework-change = Cambiar la fecha o cerrarla
homework-close = Cerrar la tarea
homework-reopen = Reabrir la tarea
confirm-homework-heading = ¿Cerrar esta tarea?
confirm-homework = Nadie podrá continuarla, ni con retraso. Lo ya hecho se conserva. Se puede reabrir desde su página.
homework-fresh-start = Dejar empezar de cero
confirm-fresh-start-heading = ¿Dejar que { $name } empiece de cero?
confirm-fresh-start =
    Lo hecho con su nombre deja de contar, y recupera todos sus intentos para la prueba. No se puede deshacer.

answers-judge = ¿Acertó? Evaluar y responder
answers-prediction-right = La predicción es correcta.
answers-prediction-wrong = La predicción es incorrecta.
answers-reply-label = Tu respuesta, que verá quien lo inventó
answers-send-reply = Enviar la respuesta

cards-about =
    Con su tarjeta, cada estudiante accede a su puesto y a sus tareas desde cualquier dispositivo. Imprímelas y
    recórtalas, o envía a cada estudiante su propio enlace.
cards-export = Descargar los enlaces
cards-copy = Copiar el enlace<span class="unseen"> de { $name }</span>
cards-make =
    { $count ->
        [one] Crear { $count } tarjeta
       *[other] Crear { $count } tarjetas
    }
cards-type-at = Escanéalo o escríbelo en { $address }
cards-type-in-class = Ve a la dirección que te dé tu profe y escribe este código. Guárdalo en secreto.
cards-replace = Reemplazar esta tarjeta<span class="unseen">, de { $name }</span>
confirm-card-heading = ¿Reemplazar la tarjeta de { $name }?
confirm-card =
    La tarjeta anterior deja de funcionar y se cierra la sesión en los dispositivos que la usaron. Su trabajo se
    conserva.
confirm-card-button = Reemplazarla

marks-title = Calificaciones
marks-heading = Completa tu libro de calificaciones
marks-nothing-yet = Habrá calificaciones cuando esta clase haya tenido una lección o una tarea.
marks-about = Elige tu libro de calificaciones y recibirás el mismo archivo con una columna más, listo para importar.
marks-for = Qué se califica
marks-for-lesson = Participación en { $name }, { $day }
marks-for-homework = Tarea: { $name }, asignada el { $day }
marks-for-all-lessons = Participación en todas las lecciones
marks-for-help =
    En una lección, quien respondió siempre que tuvo tiempo recibe la calificación máxima, acertara o no, y quien faltó
    recibe un 0. Las tareas se califican por los objetivos cumplidos hasta ahora, aunque sea con retraso.
marks-column = Nombre de la nueva columna
marks-points = Calificación máxima
marks-file = Tu libro de calificaciones
marks-file-help = Exportado como CSV de Canvas, Moodle o una hoja de cálculo. No se guarda nada de él.
marks-match = Asociar los nombres
matches-heading = Nombres asociados: { $matched } de { $rows }
matches-unmatched =
    { $rows ->
        [one] { $rows } nombre no coincide con nadie, o coincide con varias personas. Di quién es o déjalo en blanco.
       *[other]
            { $rows } nombres no coinciden con nadie, o coinciden con varias personas. Di quiénes son o déjalos en
            blanco.
    }
matches-in-file = En tu libro
matches-in-class = En la clase, con su calificación
matches-who-is = Quién es { $name }
matches-nobody = Nadie: dejar en blanco
matches-could-be = ¿Podría ser { $student }?
matches-columns = Leer los nombres de otras columnas
matches-name-column = Nombres completos o de pila
matches-last-name-column = Apellidos, si tienen su propia columna
matches-no-column = Ninguna
matches-again = Volver a asociar
matches-student-and-mark = { $student }: <b>{ $mark }</b>
matches-student-without-mark = { $student }: sin calificación, porque entonces no estaba en la clase
matches-spare = En la clase, sin asociar: { $names }.
matches-download = Descargar el libro
matches-importing =
    En Canvas, impórtalo y convierte la columna en una tarea nueva. En Moodle, identifica a cada estudiante por su
    correo y asigna la columna a un ítem de calificación con el mismo máximo.

gradebook-too-large = Ese archivo supera los { $megabytes } MB o tiene muchas más filas que una clase.
gradebook-workbook = Eso es una hoja de cálculo. Guárdala como CSV y elige ese archivo.
gradebook-not-text = Eso no es un libro de calificaciones en texto. Expórtalo como CSV y elige ese archivo.
gradebook-open-quote = En la línea { $line } hay unas comillas sin cerrar. Vuelve a exportar el libro.
gradebook-no-names = No se encontraron nombres en ese archivo. Necesita una columna como Nombre o Estudiante.
gradebook-heading-taken = El libro ya tiene una columna con ese nombre. Elige otro.
gradebook-heading-forbidden =
    { $system } omitiría o leería mal una columna con «{ $words }» en el nombre. Elige otro nombre.
gradebook-heading-unwritable = Ese archivo no admite algunas letras del nombre de la columna. Elige uno más sencillo.
