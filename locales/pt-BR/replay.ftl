### A recorded game, move by move, for the teacher.

replay-title = Replay
replay-deciding-move = A jogada decisiva
replay-deciding-order = A escolha decisiva
replay-hide-verdicts = Ocultar vereditos
replay-show-verdicts = Mostrar vereditos
replay-step-order = Quem começa
replay-step-move = Jogada { $number } de { $moves }
replay-step-end = Após a última jogada
replay-strip-order = Em
replay-strip-first = 1º
replay-strip-second = 2º
replay-lenses = Sobrepor uma figura à partida

replay-previous = Jogada anterior
replay-next = Próxima jogada
replay-play = Reproduzir
replay-stop = Parar
replay-slider = Jogada
replay-go = Ir
replay-project = Mostrar no projetor
replay-ask-class = Perguntar à turma
replay-play-on = Jogar a partir daqui

replay-nobody-chose = Ninguém escolheu quem começa
replay-started = { $player } começou
replay-chose =
    { $move-kind ->
        [first] { $player } escolheu jogar em primeiro
        [second] { $player } escolheu jogar em segundo
        [count] { $player } avançou { $move }
        [queen] { $player } moveu { $move }
       *[take] { $player } tirou { $move }
    }
replay-won = { $player } venceu
replay-unfinished = A partida chegou até aqui

replay-right-order = Escolha certa.
replay-wrong-order = A outra escolha era melhor.
replay-first-was-right = Um erro. Jogar em <b>primeiro</b> levaria à vitória.
replay-second-was-right = Um erro. Jogar em <b>segundo</b> levaria à vitória.
replay-winning-move = Jogada vencedora.
replay-best-move = Não havia jogada melhor.
replay-only-move = Era a única jogada.
replay-no-better-choice = Nenhuma opção era melhor que outra.
replay-gave-up-chance = Isso custou { $percentage } de chance de vitória. O melhor era { $moves }.
replay-moves-and-more = { $moves } (há { other-move-count })
replay-mistake =
    { $piece ->
        [counting] Um erro. Avançar <b>{ $moves }</b> levaria à vitória.
        [queen] Um erro. Mover <b>{ $moves }</b> levaria à vitória.
       *[other] Um erro. Tirar <b>{ $moves }</b> levaria à vitória.
    }

replay-by-student = Jogada de { $student }.
replay-by-student-after = Jogada de { $student }, após { $seconds } s.
replay-by-you = Jogada sua.
replay-by-you-after = Jogada sua, após { $seconds } s.
replay-by-clock = Jogada do relógio.
replay-by-clock-after = Jogada do relógio, após { $seconds } s.
replay-by-computer = Jogada do computador.
replay-by-computer-after = Jogada do computador, após { $seconds } s.
replay-by-rota = A dupla se reveza para começar.
replay-by-vote = Escolha feita por votação.

replay-team-said = Quem jogava sugeriu
replay-watchers-said = Quem assistia disse
replay-names-and-more = { $names } e mais { $count }

replay-line-ups = Quem jogou
replay-line-up-empty = Não havia ninguém nesta equipe.
replay-member-joined = { $student } (entrou na jogada { $number })
replay-member-left = { $student } (saiu na jogada { $number })
replay-member-joined-and-left = { $student } (entrou na jogada { $first }, saiu na jogada { $last })

replay-correct = Corrigir esta partida
replay-undo = Desfazer a última jogada
replay-start-again = Refazer desde o início
replay-award = Dar a vitória para { player-within }
replay-move-for = Jogar como { player-within }
replay-undone = Desfeita: jogada { $number }, em que { player-within } escolheu { $move }.
