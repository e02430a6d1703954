### A recorded game, move by move, for the teacher.

replay-title = Repetición
replay-deciding-move = La jugada decisiva
replay-deciding-order = La elección decisiva
replay-hide-verdicts = Ocultar veredictos
replay-show-verdicts = Mostrar veredictos
replay-step-order = Quién empieza
replay-step-move = Jugada { $number } de { $moves }
replay-step-end = Tras la última jugada
replay-strip-order = Va
replay-strip-first = 1.º
replay-strip-second = 2.º
replay-lenses = Superponer un dibujo a la partida

replay-previous = Jugada anterior
replay-next = Siguiente jugada
replay-play = Reproducir
replay-stop = Parar
replay-slider = Jugada
replay-go = Ir
replay-project = Mostrar en el proyector
replay-ask-class = Preguntar a la clase
replay-play-on = Jugar desde aquí

replay-nobody-chose = Nadie ha elegido quién empieza
replay-started = { $player } empezó
replay-chose =
    { $move-kind ->
        [first] { $player } eligió jugar primero
        [second] { $player } eligió jugar después
        [count] { $player } avanzó { $move }
        [queen] { $player } movió { $move }
       *[take] { $player } quitó { $move }
    }
replay-won = { $player } ganó
replay-unfinished = La partida llegó hasta aquí

replay-right-order = La elección correcta.
replay-wrong-order = La otra opción era mejor.
replay-first-was-right = Un error. Se ganaba jugando <b>primero</b>.
replay-second-was-right = Un error. Se ganaba jugando <b>después</b>.
replay-winning-move = Una jugada ganadora.
replay-best-move = Una jugada óptima.
replay-only-move = Era la única jugada.
replay-no-better-choice = Ninguna opción era mejor que otra.
replay-gave-up-chance = Eso costó un { $percentage } de probabilidad de ganar. Lo mejor era { $moves }.
replay-moves-and-more = { $moves } (hay { other-move-count })
replay-mistake =
    { $piece ->
        [counting] Un error. Se ganaba avanzando <b>{ $moves }</b>.
        [queen] Un error. Se ganaba moviendo <b>{ $moves }</b>.
       *[other] Un error. Se ganaba quitando <b>{ $moves }</b>.
    }

replay-by-student = Jugó { $student }.
replay-by-student-after = Jugó { $student }, tras { $seconds } s.
replay-by-you = Jugaste tú.
replay-by-you-after = Jugaste tú, tras { $seconds } s.
replay-by-clock = Jugó el reloj.
replay-by-clock-after = Jugó el reloj, tras { $seconds } s.
replay-by-computer = Jugó la máquina.
replay-by-computer-after = Jugó la máquina, tras { $seconds } s.
replay-by-rota = En cada pareja se turnan para empezar.
replay-by-vote = Se eligió por votación.

replay-team-said = Quienes jugaban propusieron
replay-watchers-said = El público dijo
replay-names-and-more = { $names } y { $count } más

replay-line-ups = Quién jugó
replay-line-up-empty = No había nadie en este equipo.
replay-member-joined = { $student } (entró en la jugada { $number })
replay-member-left = { $student } (salió en la jugada { $number })
replay-member-joined-and-left = { $student } (entró en la jugada { $first } y salió en la { $last })

replay-correct = Corregir esta partida
replay-undo = Deshacer la última jugada
replay-start-again = Volver a jugarla desde el principio
replay-award =
    { $player-kind ->
        [teacher] Adjudicármela
       *[student] Adjudicarla a { player-within }
    }
replay-move-for = Jugar en lugar de { player-within.named }
replay-undone = Deshecha la jugada { $number }, de { player-within.named }: { $move }.
