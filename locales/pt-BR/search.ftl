### The teacher's pages that look across rooms.

search-heading = Buscar partidas
search-room = Sala
search-room-placeholder = Título ou código
search-team = Equipe
search-student = Estudante
search-exact = Buscar pelo nome inteiro da pessoa
search-pick-student = Escolha um nome:
search-board = Jogo
search-any-board = Qualquer um
search-find = Buscar
search-nothing-played = Ainda não houve partidas.
search-no-match = Nenhuma partida encontrada. Basta parte de um nome.
search-no-exact-match = Nenhuma partida com esse nome inteiro.
search-matched = Com { $names }
search-matched-and-more = Com { $names } e mais { $count }
search-won = venceu
search-set-aside = anulada
search-unfinished = inacabada

compare-heading = Comparar salas
compare-board = Salas que jogaram
compare-submit = Comparar
compare-games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
review-before-and-now = Estudantes: { $students }. Descobriram por conta própria: { $found }. Dominam agora: { $have }.
compare-accuracy-table = Acertos por distância do fim
compare-pieces-left = Restam
compare-right = Acertos
