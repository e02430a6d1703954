### The parts that several pages share.

layout-offline = Sem conexão. Tentando de novo…
layout-unsent = Não deu para enviar. Toque de novo.
page-title = { $name } · Last Coin

language-name = Português (Brasil)
language-label = Idioma
language-forget = Usar o idioma da sala ou do navegador
language-model-translated =
    Todos os idiomas, menos o inglês, foram traduzidos por um modelo de IA, sem revisão de falantes nativos. Para
    enviar uma correção, veja <code translate="no" dir="ltr">docs/translating.md</code> no manual do Last Coin.
language-back = Voltar

frame-label = Área docente
frame-rooms = Salas
frame-classes = Turmas
frame-games = Biblioteca
frame-settings = Ajustes

pager-newer = Mais novas
pager-older = Mais antigas

qr-label = Código QR
verdict-right = acerto
verdict-mistake = erro
verdict-no-choice = sem opção melhor
countdown-up = Hora de escolher!

status-counted = <b class="count">{ $count }</b> até agora
status-left = <b class="count">{ $count }</b> { pieces } em jogo
status-previous-take = jogada anterior: { $amount }
status-your-move =
    { $move-kind ->
        [count] Você contou até { $count }.
        [draw] Você comprou { $move }.
        [queen] Você moveu { $move }.
       *[take] Você tirou { $move }.
    }

chain-heading = A partida até aqui
watchers-heading = Com { $position }, quem assistia disse
watchers-other = outras

piece-joker-letter = C

turn-where-to = Para onde
turn-which-pile = Qual { pile }
turn-count-to-where = Contar até
turn-who-starts = Quem começa
turn-how-many = Quantidade
turn-pile = { $letter }, que tem { $count }
turn-first = Primeiro
turn-first-means = começar jogando
turn-second = Segundo
turn-second-means = o outro lado começa
turn-reaches = até { $count }
turn-leaves = deixa { $count }
turn-suggestions = sugestões: { $count }
turn-answers =
    { $count ->
        [0] { $count } respostas
        [one] { $count } resposta
       *[other] { $count } respostas
    }
turn-fewer = Menos
turn-more = Mais
turn-amount-range = { $least } a { $most }
turn-choose-pile = Toque { one-piece.on-the-first } que você tiraria.
turn-choose-bar = Toque em um monte e depois escolha a quantidade.
turn-choose-amount = Escolha a quantidade.
turn-why-not =
    { $piece ->
        [counting] Isso é { $amount } a mais. Você pode avançar { $allowed }.
        [cards] Isso daria { $amount }. Você pode comprar { $allowed }, da frente.
        [tiles] Isso daria { $amount }. Você pode tirar { $allowed }, da frente.
       *[other] Isso daria { $amount }. Você pode tirar { $allowed }, do fim.
    }
turn-queen-cannot = A rainha não pode ir aí. Toque em uma casa com ponto.
turn-that-leaves = Isso deixa { $piles }.
turn-pile-left = { $letter }: { $count }

turn-play = Jogar
turn-play-order = Jogar em { $order }
turn-suggest = Sugerir à equipe
turn-suggest-move = Sugerir à equipe: { $move }
turn-answer = Responder
turn-answer-move = Minha resposta: { $move }
turn-vote = Votar
turn-vote-move = Meu voto: { $move }
turn-change = Mudar a sugestão
turn-change-move = Mudar para { $move }
turn-play-count = Contar até { $number }
turn-suggest-count = Sugerir contar até { $number }
turn-answer-count = Eu contaria até { $number }
turn-change-count = Mudar e contar até { $number }

rule-fields-reach = De onde
rule-fields-reach-one = De um monte
rule-fields-reach-equal = De um, ou de vários por igual
rule-fields-last = Quem tira a última
rule-fields-last-wins = Vence
rule-fields-last-loses = Perde

bracket-bye = folga
bracket-out = (fora)
bracket-nobody = Ninguém
bracket-awaits-winner = Quem?
bracket-awaits-champion = Campeã
bracket-games-won = Vitórias
bracket-withdrew = saiu
bracket-walkover = W.O.
bracket-walkovers = { $walkovers } por W.O.
bracket-struck-out = Fora do torneio: { $teams }. Suas partidas e W.O. não contam para ninguém.
bracket-record = <b>{ $wins }</b> <span class="soft">de { $games }</span>
bracket-round-of = { $round } de { $rounds }
bracket-tie-rule =
    { $teacher ->
        [yes] A equipe com mais vitórias enfrenta quem dá a aula. No empate, vale o confronto direto e, depois, o
            sorteio feito no início.
       *[no] A equipe com mais vitórias enfrenta o computador. No empate, vale o confronto direto e, depois, o sorteio
            feito no início.
    }

versus = { $left } x { $right }
game-line-replayed = Anulada para ser refeita
game-line-superseded = Anulada por uma correção
game-line-stopped = Interrompida
game-line-awarded = { $winner } venceu, por decisão de quem dá a aula
game-line-won =
    { $moves ->
        [one] { $winner } venceu em { $moves } jogada
       *[other] { $winner } venceu em { $moves } jogadas
    }
game-line-in-play =
    { $moves ->
        [0] Em andamento, ainda sem jogadas
        [one] Em andamento, { $moves } jogada
       *[other] Em andamento, { $moves } jogadas
    }

score-share = { $percentage } ({ $right } de { $asked })
score-no-evidence = sem dados
chart-other-moves =
    { $answers ->
        [one] Outra jogada
       *[other] Outras jogadas
    }
