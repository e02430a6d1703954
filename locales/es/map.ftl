lesson-map = Hacer el mapa de un juego
about-map =
    La clase resuelve un juego desde el final. Marca las posiciones que pierden, responde a objeciones sobre sus
    marcas, encuentra el patrón y lo demuestra.
set-up-map-by-team = Un mapa por equipo, y no por estudiante
map-another-game = Hacer el mapa de otro juego
map-start-new = Empezar un mapa nuevo
boards-blank-map = <a>Un mapa en blanco de este juego</a> no revela nada, así que puedes enviarlo a tus estudiantes.

map-prompt = Te toca, con { $place } en juego. ¿Puedes ganar?
map-prompt-queen = Te toca, con la reina en { $place }. ¿Puedes ganar?
map-prompt-full = Tu mapa está completo. ¡Ahora búscale fallos!
map-gold-means = Dorado significa que pierde quien juega ahora.
map-hint-no-move = No quedan jugadas. El otro bando hizo la última.
map-hint-moves = Puedes dejar { $places }.
map-hint-many-moves = Los círculos de puntos muestran adónde puedes ir.
map-hint-gold = Marcaste { $place } como dorado.
map-hint-no-gold = Ahí no marcaste nada como dorado.
map-hint-unmarked = Ahí todavía te falta algo por marcar.
map-mark-won = Sí, puedo ganar
map-mark-gold = No: dorado
map-mark-clear = Borrar esta marca
map-mark-the-rest = Los demás no son dorados
map-challenge = Buscar fallos en mi mapa

map-label = El mapa.
map-cell-gold = { $place }, dorado
map-cell-won = { $place }, no dorado
map-cell-clear = { $place }, sin marca
map-picture-gold = El mapa. En dorado: { $places }.
map-picture-no-gold = El mapa. Todavía no hay nada dorado.
map-picture-share = { $place }: dorado para { $gold } de { $marked }.

map-you-marked-gold = Marcaste { $place } como dorado. Mira.
map-you-marked-won = Dijiste que puedes ganar desde { $place }. Mira.
map-show-me = Dijiste que puedes ganar desde { $place }. Muéstrame tu jugada.
map-fits-so-far = Hasta ahora, todas las marcas encajan.
map-go-on-from = El mapa aún no está completo. Sigue desde { $place }.
map-ending-is-lost = Te toca y no quedan jugadas. Yo hice la última, así que gané. Dorado es donde pierdes.
map-ending-is-won = Te toca y no quedan jugadas. Yo hice la última, así que perdí. Dorado es donde pierdes tú.
map-my-move =
    { $move-kind ->
        [queen] Muevo { $move }, hasta { $place }.
       *[other] Quito { $move } y te dejo { $place }.
    }
map-both-gold = Eso también lo marcaste como dorado, así que desde ahí pierdes y yo gano. No pueden ser dorados los dos.
map-unsupported = Eso aún no tiene marca. ¿Puedes ganar desde ahí? Averígualo primero.
map-you-left-me = Me dejaste { $place }. Tu propio mapa dice que gana quien juega desde ahí, y me toca a mí.
map-now-you-are-on-gold = Eso lo marcaste como dorado, y ahora te toca a ti.
map-try-another-move = Probar otra jugada
map-mend = Arreglar mi mapa
map-carry-on = Seguir con mi mapa

map-is-sound = ¡Tu mapa resiste todas las objeciones!
map-first-wins = Muestra que en este juego gana quien juega primero.
map-second-wins = Muestra que en este juego gana quien juega después.
map-start-is-beyond = Este juego empieza más allá del borde del mapa.
map-prediction-right = Es lo que predijiste.
map-prediction-wrong = No es lo que predijiste. Ahora sabes por qué.
map-has-no-pattern-step =
    Tus marcas son correctas hasta donde llega tu mapa. ¿Qué tienen en común las posiciones doradas?
map-pattern-heading = ¿Cuál es el patrón?
map-divisor-label = Divide el número entre
map-remainders-label = Es dorado si el resto es
map-from-label = Si el patrón empieza más tarde, empieza en
map-choose-equal-piles = Dorado cuando los dos montones son iguales
map-choose-equal-remainders = Dorado cuando los dos montones dan el mismo resto
map-divisor-of-piles-label = Para los restos, divide entre
map-choose-other = Otra cosa
map-test-pattern = Probar mi patrón
map-pattern-remainders = Un número es dorado si da resto { $remainders } al dividirlo entre { $divisor }.
map-pattern-remainders-from =
    A partir de { $from }, un número es dorado si da resto { $remainders } al dividirlo entre { $divisor }.
map-pattern-equal-piles = Una posición es dorada si sus dos montones son iguales.
map-pattern-equal-remainders =
    Una posición es dorada si sus dos montones dan el mismo resto al dividirlos entre { $divisor }.
map-pattern-other = Las posiciones doradas siguen un patrón de otro tipo.
map-pattern-misses = Tu mapa dice que { $place } es dorado, y tu patrón dice que no.
map-pattern-includes = Tu patrón dice que { $place } es dorado, y tu mapa dice que no.
map-true-as-far-as-it-goes = Tu patrón se cumple hasta donde llega tu mapa, pero no más allá.
map-pattern-both-gold = Dice que { $place } y { $other } son dorados, y una jugada lleva del primero al segundo.
map-pattern-no-way = Dice que puedes ganar desde { $place }, pero desde ahí ninguna jugada llega a un dorado.
map-pattern-wrong-ending = En { $place } no quedan jugadas, y ahí tu patrón se equivoca sobre quién gana.
map-other-is-not-proved =
    Tus marcas son correctas hasta donde llega tu mapa. Más allá no podemos probar un patrón de otro tipo. ¿Puedes
    explicarle el tuyo a alguien?

map-proof-heading = Demuéstralo para cualquier tamaño
map-step-one = ✓ Paso 1. Ninguna jugada va de dorado a dorado.
map-from-gold-remainder = Desde el resto { $remainder }, una jugada deja resto { $others }.
map-one-pile-changes = Una jugada cambia un solo montón, y entonces los dos ya no coinciden.
map-step-two = Paso 2. Desde cualquier otro lugar, ¿cómo llegas a un dorado?
map-case-remainder = Desde el resto { $remainder }, por ejemplo { $example }
map-case-after-move = Los dos montones tienen { $size }. Tu rival quita { $amount } de A y deja { $left }.
map-check-proof = Comprobar mi demostración
map-misses-gold = Desde { $place }, esa jugada deja { $other }. Tu patrón dice que eso no es dorado.
map-proved = ✓ Demostrado.
map-far-question = Ahora el juego empieza en { $place }, y puedes jugar primero o después. ¿Cómo ganas?
map-far-is-gold = { $place } es dorado, así que dejas que empiece tu rival.
map-far-is-not-gold = Tu patrón dice que { $place } no es dorado, así que quien empieza puede ganar.
map-far-leaves-gold = Eso deja { $place }, que es dorado.
map-all-done = ¡Correcto! Ya puedes ganar este juego con cualquier tamaño.

map-wait = Vas a hacer el mapa de un juego. Espera a que tu profe empiece.
map-over = Se acabó el tiempo de los mapas. Mira la pantalla grande.
map-next = Siguiente: { $board }
map-no-more = Terminaste todos los mapas. ¿Puedes ayudar a alguien sin decirle la respuesta?
map-all-maps = Todos los mapas
map-back-to-games = Volver a mis partidas
map-to-find-out = Hacer el mapa de mi juego para saber quién gana
map-to-prove-it = Hacer el mapa de mi juego y mostrar por qué
map-own-game = Hacer el mapa de mi juego: { $board }
map-prediction-to-settle = ¿Era correcta tu predicción? Tu mapa te lo dirá.
map-bears-prediction-out = Tu mapa muestra que tu predicción era correcta.
map-refutes-prediction = Tu mapa muestra que tu predicción era incorrecta, y por qué.
homework-set-prove = Hacer el mapa del juego inventado y demostrar su regla, si la tiene
homework-goal-prove = Haz el mapa de tu juego y demuestra su regla, si la tiene
homework-prove-needs = Primero inventa un juego con al menos { $least } en un montón y sin la regla del doble.
homework-open-map = Hacer el mapa
homework-prove-heading = Mapa y demostración

map-fault-no-map = Un juego con azar o con la regla del doble no tiene mapa. Elige otro juego.
map-fault-not-on-map = { $place } no está en este mapa.
map-fault-too-soon = Termina primero el paso anterior.
map-fault-divisor = Divide entre un número entero de 2 a { $most }.
map-fault-no-remainders = Indica qué restos son dorados, por ejemplo «1» o «1, 5».
map-fault-remainder =
    Al dividir entre { $divisor }, el resto no puede ser { $remainder }. El resto siempre es menor que { $divisor }.
map-fault-start = Tu mapa no llega tan lejos. Empieza el patrón en { $latest } o antes.
map-fault-missing-reply = Elige una jugada en cada línea.
map-fault-another-team = Ahora estás en otro equipo, que tiene su propio mapa.
cap-map-entries = Este mapa ya se cambió { $most } veces, que es el límite.

projector-map-instructions =
    Resuelve el juego desde el final. Marca cada posición en la que pierde sin remedio quien tiene que jugar.
projector-maps-heading = Lo que dicen nuestros mapas: { $board }
projector-maps-key =
    { $maps ->
        [0] Todavía no se empezó ningún mapa.
        [one] Cuanto más llena la moneda, más mapas la marcan como dorada. Hay { $maps } mapa por ahora.
       *[other] Cuanto más llena la moneda, más mapas la marcan como dorada. Hay { $maps } mapas por ahora.
    }
projector-maps-wait = Una moneda se llena cuando la mayoría la ha marcado.
projector-maps-disagree = No nos ponemos de acuerdo sobre { $places }. ¿Quién puede convencernos?
projector-maps-start-small = Empieza por el final. ¿Puede ganar quien juega desde aquí?

map-level-begun = Mapa empezado
map-level-sound = Mapa válido
map-level-pattern = Patrón encontrado
map-level-proof = Demostración hecha
map-reached-place = Su mapa falla o se detiene en { $place }.
map-reached-sound = Su mapa es válido.
map-reached-pattern = Su mapa es válido, y encontró el patrón.
map-reached-proof = Su mapa es válido, y demostró el patrón.
map-was-corrected =
    { $times ->
        [one] Una objeción lo corrigió { $times } vez.
       *[other] Las objeciones lo corrigieron { $times } veces.
    }
map-was-the-teams = El mapa era de su equipo.
room-map-help = Cada celda indica dónde falla o se detiene un mapa por primera vez, o hasta dónde llegó.
room-map-at = En { $place }
room-map-stuck-at = Sin avanzar en { $place }
room-map-stuck = Sin avanzar en el siguiente paso
room-map-corrections =
    { $count ->
        [one] { $count } corrección
       *[other] { $count } correcciones
    }
room-finished-every-map = Terminaron todos los mapas: { $finished } de { $students }.
summary-found-by-map = En un mapa que no necesitó correcciones.
summary-helped-heading = La entendieron con ayuda · { $count }
summary-helped-note = En un mapa corregido con objeciones, o tras tu explicación.
summary-only-team-maps = El mapa de un equipo no muestra quién lo entendió. La prueba sí.
summary-maps-heading = Sus mapas
summary-map-stopped = { $name } (en { $place })
