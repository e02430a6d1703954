### The pages on which a student writes, invents, tests a rule or looks back at their games.

write-title = Con tus palabras
write-rule-heading = ¿Cuál es tu regla para la parte { $part }?
write-rule-label = Escríbela en pasos que otra persona pueda seguir.
write-strategy-heading = ¿Cómo intentaste ganar?
write-strategy-label = Explícalo para que otra persona pueda hacer lo mismo.
write-limit =
    { $count ->
        [one] Hasta { $count } carácter.
       *[other] Hasta { $count } caracteres.
    }
write-teacher-reads = Tu profe lo leerá.
write-teacher-may-show = Tu profe lo leerá y quizá lo muestre sin tu nombre.
write-send = Enviar
write-not-now = Ahora no

invent-heading = Inventa un juego
invent-piles-label = Monedas en cada montón
invent-piles-help =
    Por ejemplo, 10 o 3 5 7. Hasta { $piles ->
        [one] { $piles } montón
       *[other] { $piles } montones
    }, de { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    } como mucho.
invent-take-label = ¿Cuántas se pueden quitar?
invent-take-help = Por ejemplo: «1-2», «1,3,4», «cualquiera» o «doble».
invent-next = Siguiente
invent-predict-heading = ¿Quién gana en tu juego?
invent-predict-label = Quién gana si nadie se equivoca
invent-first-wins = <b>Primero</b><small>gana quien empieza</small>
invent-second-wins = <b>Después</b><small>gana quien no empieza</small>
invent-why-label = ¿Por qué lo crees?
invent-play = Comprobarlo contra la máquina
invent-change = Cambiar el juego
invent-back = Volver a mis juegos

sheet-title = Mi hoja
sheet-heading = Tu hoja de registro
sheet-back = Volver al juego
sheet-about-numbers = Aquí se guardan los números de cada partida que ganas.
sheet-about-partner = Cuando gane tu pareja, mira su hoja.
sheet-about-computer = Cuando gane la máquina, verás sus números.
sheet-you-started = Empezaste tú.
sheet-they-started = { $opponent } empezó.
sheet-you-won = <b>Ganaste.</b>
sheet-they-won = <b>{ $opponent } ganó.</b>
sheet-faced = Tenías
sheet-left = Dejaste
sheet-computer-faced = Tenía
sheet-computer-left = Dejó
sheet-first-wins = Si nadie se equivoca, gana quien juega <b>primero</b>.
sheet-second-wins = Si nadie se equivoca, gana quien juega <b>después</b>.
sheet-your-chance = Aquí podías asegurarte la victoria.
sheet-their-chance = Aquí { opponent-within } podía asegurarse la victoria.
sheet-right-order = Elegiste el bando que puede ganar.
sheet-wrong-order = El primer error fue elegir el otro bando.
sheet-your-mistake = El primer error fue cuando había { $piles } y quitaste { $move }.
sheet-their-mistake = El primer error fue cuando había { $piles } y { opponent-within } quitó { $move }.
sheet-better = Quitar { $moves } habría asegurado la victoria.
sheet-no-mistake = Nadie se equivocó.
sheet-winning-rule = La regla que siempre gana
sheet-own-rule = Tu regla
sheet-write-rule = Escribir mi regla de la parte { $part }
sheet-change-rule = Cambiar mi regla de la parte { $part }


own-review-title = Mi página
own-review-heading = Mis partidas, paso a paso
own-review-nothing-yet = Tu página aparecerá aquí cuando tu profe muestre la respuesta.
own-review-game = { $round } · { $board }
own-review-won = Le ganaste a { opponent-within }
own-review-lost = Perdiste contra { opponent-within }
own-review-stopped = Interrumpida, contra { opponent-within }
own-review-former-team = En esta partida tu equipo era { $team }.
own-review-awarded = Tu profe decidió quién ganaba.
own-review-watched = Una partida que miraste
own-review-back = Volver a la lección

take-home-found-it = ¡Lo descubriste sin ayuda!
take-home-has-it = Ya sabes ganar.
take-home-how-to-win = Así se gana.
take-home-finish-check = Primero termina tus preguntas. Luego verás aquí tu página.
take-home-after-debrief = Tu clase todavía está hablando del juego. Después verás aquí tu página.
take-home-before = Antes de la explicación
take-home-check = En posiciones nuevas
take-home-later = En partidas posteriores
take-home-name = Pensar un juego desde el final se llama <b>inducción hacia atrás</b>.
take-home-retry =
    { $count ->
        [one] Reintentar mi jugada más difícil
       *[other] Reintentar mis { $count } jugadas más difíciles
    }
take-home-you-said =
    { $move-kind ->
        [first] Elegiste jugar primero.
        [second] Elegiste jugar después.
        [count] Elegiste avanzar { $move }.
        [draw] Elegiste sacar { $move }.
        [queen] Elegiste mover { $move }.
       *[take] Elegiste quitar { $move }.
    }
take-home-show-answer = La respuesta y el porqué
take-home-answer = <b>{ $label }.</b>
take-home-save = Guardar o imprimir esta página

retry-last-time = La otra vez dijiste { $move }
retry-invitation = Inténtalo otra vez.
retry-order-question = ¿Primero o después?
retry-right = ¡Sí! { $label } es correcto.
retry-wrong-with-answer = No es esa. La respuesta es { $move }.
retry-next = Intentar la siguiente
retry-all-games = Volver a mi página
