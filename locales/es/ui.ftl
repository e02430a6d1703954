### The parts that several pages share.

layout-offline = Sin conexión. Reintentando…
layout-unsent = No se envió. Toca otra vez.
page-title = { $name } · Last Coin

language-name = Español
language-label = Idioma
language-forget = Usar el idioma de la sala o del navegador
language-model-translated =
    Salvo el inglés, todos los idiomas los tradujo un modelo de IA y ningún hablante nativo los ha revisado. Para
    enviar una corrección, consulta <code translate="no" dir="ltr">docs/translating.md</code> en el manual de Last Coin.
language-back = Volver

frame-label = Docente
frame-rooms = Salas
frame-classes = Clases
frame-games = Biblioteca
frame-settings = Ajustes

pager-newer = Más recientes
pager-older = Anteriores

qr-label = Código QR
verdict-right = acierto
verdict-mistake = error
verdict-no-choice = no había nada mejor
countdown-up = ¡Hora de elegir!

status-counted = Vamos en el <b class="count">{ $count }</b>
status-left =
    { $count ->
        [one] Queda <b class="count">{ $count }</b> { pieces }
       *[other] Quedan <b class="count">{ $count }</b> { pieces }
    }
status-previous-take = jugada anterior: { $amount }
status-your-move =
    { $move-kind ->
        [count] Contaste hasta { $count }.
        [draw] Sacaste { $move }.
        [queen] Moviste { $move }.
       *[take] Quitaste { $move }.
    }

chain-heading = Así va la partida
watchers-heading = Con { $position }, el público dijo
watchers-other = otras

piece-joker-letter = C

turn-where-to = Adónde
turn-which-pile = Qué { pile }
turn-count-to-where = Contar hasta
turn-who-starts = Quién empieza
turn-how-many = Cantidad
turn-pile = { $letter }, que tiene { $count }
turn-first = Primero
turn-first-means = empiezas tú
turn-second = Después
turn-second-means = empieza tu rival
turn-reaches = hasta { $count }
turn-leaves = deja { $count }
turn-suggestions =
    { $count ->
        [one] { $count } propuesta
       *[other] { $count } propuestas
    }
turn-answers =
    { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas
    }
turn-fewer = Menos
turn-more = Más
turn-amount-range = de { $least } a { $most }
turn-choose-pile = Toca { one-piece.first } que quitarías.
turn-choose-bar = Toca un montón y luego elige la cantidad.
turn-choose-amount = Elige la cantidad.
turn-why-not =
    { $piece ->
        [counting] Así avanzarías { $amount }. Puedes avanzar { $allowed }.
        [cards] Así sacarías { $amount }. Puedes sacar { $allowed }, del principio.
        [tiles] Así quitarías { $amount }. Puedes quitar { $allowed }, del principio.
       *[other] Así quitarías { $amount }. Puedes quitar { $allowed }, del final.
    }
turn-queen-cannot = La reina no puede ir ahí. Toca una casilla con punto.
turn-that-leaves = Así dejas { $piles }.
turn-pile-left = { $letter }: { $count }

turn-play = Jugar
turn-play-order = Elijo { $order }
turn-suggest = Proponer a mi equipo
turn-suggest-move = Proponer { $move }
turn-answer = Responder
turn-answer-move = Mi respuesta: { $move }
turn-vote = Votar
turn-vote-move = Mi voto: { $move }
turn-change = Cambiar mi propuesta
turn-change-move = Cambiar a { $move }
turn-play-count = Contar hasta { $number }
turn-suggest-count = Proponer contar hasta { $number }
turn-answer-count = Yo contaría hasta { $number }
turn-change-count = Mejor contar hasta { $number }

rule-fields-reach = De dónde
rule-fields-reach-one = De un montón
rule-fields-reach-equal = De uno, o de varios por igual
rule-fields-last = La última
rule-fields-last-wins = Gana
rule-fields-last-loses = Pierde

bracket-bye = pase libre
bracket-out = (fuera)
bracket-nobody = Nadie
bracket-awaits-winner = ¿Quién?
bracket-awaits-champion = Equipo campeón
bracket-games-won = Victorias
bracket-withdrew = se retiró
bracket-walkover = sin jugar
bracket-walkovers =
    { $walkovers ->
        [one] { $walkovers } victoria sin jugar
       *[other] { $walkovers } victorias sin jugar
    }
bracket-struck-out = Por la retirada de { $teams }, sus partidas, jugadas o no, no cuentan para nadie.
bracket-record = <b>{ $wins }</b> <span class="soft">de { $games }</span>
bracket-round-of = { $round } de { $rounds }
bracket-tie-rule =
    { $teacher ->
        [yes] El equipo con más victorias juega contra tu profe. Si hay empate, deciden las partidas entre los empatados
            y, después, el sorteo inicial.
       *[no] El equipo con más victorias juega contra la máquina. Si hay empate, deciden las partidas entre los
            empatados y, después, el sorteo inicial.
    }

versus = { $left } vs. { $right }
game-line-replayed = Anulada para volver a jugarla
game-line-superseded = Anulada por una corrección
game-line-stopped = Interrumpida
game-line-awarded = { $winner } ganó por decisión docente
game-line-won =
    { $moves ->
        [one] { $winner } ganó en { $moves } jugada
       *[other] { $winner } ganó en { $moves } jugadas
    }
game-line-in-play =
    { $moves ->
        [one] En juego, lleva { $moves } jugada
       *[other] En juego, lleva { $moves } jugadas
    }

score-share = { $percentage } ({ $right } de { $asked })
score-no-evidence = sin datos
chart-other-moves =
    { $answers ->
        [one] Otra jugada
       *[other] Otras jugadas
    }
