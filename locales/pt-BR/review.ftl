### The teacher's review of a room: who understood, and when.

review-back-to-room = ← Voltar à sala
review-export = Exportar
review-real-choices-right = Acertos antes da revelação
review-so-many-of = { $part } de { $whole }
review-range = { $least }–{ $most }
review-removed-seat = Lugar removido (entrou como { $name })
review-whose-seat = Dizer de quem é, na verdade
review-moves-to-win = Jogadas até o fim
review-caveat =
    São estimativas baseadas nas respostas dadas quando faltavam três jogadas ou mais, e já não bastava ter sorte ou
    olhar à frente. O modelo não foi ajustado com estudantes reais, e uma aula dá poucos dados: use as estimativas
    para começar uma conversa, não para dar nota.

review-title = Análise
review-back-to-review = ← Voltar à análise
review-simulated = Turma simulada
review-room = Sala { $code }
review-students =
    { $count ->
        [0] { $count } estudantes
        [one] { $count } estudante
       *[other] { $count } estudantes
    }
review-champions = A equipe { $team } é a campeã.
review-without-names = Sem nomes
review-with-names = Com nomes
review-print = Imprimir
review-start-debrief = Iniciar a discussão
review-carry-on-debrief = Continuar a discussão
review-no-games = Nenhuma partida começou ainda. Quando houver jogadas, esta página mostra quem entendeu, e quando.
review-rule-sets = Conjuntos de regras

review-turning-point = Momento da virada
review-turning-point-move = jogada { $number } de { $moves }
review-turning-point-order = quem começa

review-beginnings = Como as partidas começaram
review-orders = Primeiro ou segundo
review-own-orders = Respostas individuais
review-openings = Primeiras jogadas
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

review-teams = Equipes
review-team-record = { $team }, venceu { $wins } de { $games }
review-teams-note = Respostas de cada integrante, jogando ou assistindo. A linha é o que se acerta no chute.

review-telling = O que mudou depois que você falou
review-before-announcement = Antes de “existe uma estratégia”
review-after-announcement = Depois
review-before-reveal = Antes da revelação
review-after-reveal = Depois da revelação
review-telling-note =
    As respostas mais tardias também vieram com mais prática. As de depois da revelação ficam fora dos outros números
    desta aba.

review-right-answers = Acertos
review-guessing-gets = no chute: { $percentage }
review-accuracy =
    { $count ->
        [one] { $percentage } de acerto, em { $count } resposta
       *[other] { $percentage } de acerto, em { $count } respostas
    }
review-accuracy-table = Acertos por rodada e por distância do fim
review-pieces-left =
    { $piece ->
       *[coins] Moedas restantes
        [stones] Pedras restantes
        [sticks] Palitos restantes
        [counting] Números restantes
        [queen] Casas restantes
        [cards] Cartas restantes
        [tiles] Peças restantes
    }
review-all-periods = Total
review-by-guessing = No chute
review-accuracy-note =
    Só conta a primeira resposta de cada estudante, e só quando uma jogada vencia e outra perdia. O fim da partida
    fica à direita.
review-no-evidence-yet = Ainda sem dados
review-no-answers = Ninguém ainda respondeu no próprio celular em uma posição com jogada vencedora e jogada perdedora.
review-no-answers-before-reveal =
    Antes da revelação, ninguém respondeu no próprio celular em uma posição com jogada vencedora e jogada perdedora.

review-each-student = As respostas de cada estudante antes da revelação, e o que mostrou depois
review-removed-seats = Lugares removidos
review-removed-seats-note = As respostas ficam guardadas, mas esses lugares não contam como estudantes.
review-marks = Acertou { $right } de { $asked }

review-secret = O segredo
review-secret-note =
    Os celulares e o projetor não recebem vereditos até você revelar. Depois, cada estudante pode rever as próprias
    partidas e refazer as jogadas que errou.
review-list-of-boards = { $earlier }; { $next }
review-revealed = Revelado
review-still-secret = Ainda em segredo
review-debrief = Discutir
review-reveal = Revelar sem discussão
review-debrief-must-wait = A discussão pode começar quando as partidas em andamento terminarem.

review-export-heading = Exportar
review-export-without-names = Omitir nomes e respostas escritas
review-export-results = Resultado de cada estudante (Excel)
review-export-research = Tabelas para pesquisa
review-export-workbook = As quatro tabelas em uma planilha do Excel
review-export-report = Relatório para imprimir
review-export-csv = CSV:
review-export-games = partidas
review-export-moves = jogadas
review-export-decisions = decisões
review-export-students = estudantes
review-export-json = A sala inteira em JSON

student-review-title = Análise individual
student-review-back = ← Voltar à turma
student-review-no-games = Nenhuma partida começou ainda.
student-review-removed = Este lugar foi removido, então as respostas dele não contam para ninguém.
student-review-horizon-moves =
    { $moves ->
        [one] Na aula toda, acertou pelo menos quatro em cada cinco quando faltava até { $moves } jogada.
       *[other] Na aula toda, acertou pelo menos quatro em cada cinco quando faltavam até { $moves } jogadas.
    }
student-review-horizon-pieces = Na aula toda, acertou pelo menos quatro em cada cinco, com até { $count } em jogo.
student-review-choice =
    { $move-kind ->
        [first] <b>jogar em primeiro</b>
        [second] <b>jogar em segundo</b>
        [count] { $position }: <b>avançar { $move }</b>
        [draw] { $position }: <b>comprar { $move }</b>
        [queen] { $position }: <b>mover { $move }</b>
       *[take] { $position }: <b>tirar { $move }</b>
    }

student-review-played = Jogou
student-review-suggested = Sugeriu
student-review-outvoted = Sugeriu, mas a jogada foi outra
student-review-watching = Assistindo
student-review-debrief = Discussão

student-review-undone = { $label }; foi desfeita e não conta
student-review-second-thought = { $label }; mudou de ideia, então não conta
student-review-duplicate = { $label }; não conta, pois outra resposta vale para esta vez
student-review-after-reveal = { $label }; depois da revelação
student-review-seen-played = { $label }; sobre uma jogada que já tinha sido feita

student-history = Sala a sala
student-history-no-games = Nenhuma partida.
student-history-no-rooms = Ainda não esteve em nenhuma sala com esta lista.
