### The pages on which a teacher chooses what a class will play.

set-up-title = Preparar
set-up-heading = Preparar uma sala
set-up-next-heading = Jogar outra coisa
set-up-lessons = Aulas
set-up-choose-game = Escolha um jogo ou <a>invente um</a>
set-up-choose-games = Escolha os jogos ou <a>invente um</a>
set-up-games = Jogos
picker-more = Mais jogos ({ $count })
picker-warm-ups = Aquecimentos
picker-classic-nim = Nim clássico
picker-twists = Variações
picker-invented = Inventados por estudantes
picker-order = Nesta ordem
picker-earlier = Subir<span class="unseen"> { $board }</span>
set-up-open-room = Abrir a sala
set-up-stops-games = Ainda há partidas em andamento. Se você iniciar, elas serão interrompidas.
set-up-same-teams = Iniciar com as mesmas equipes
set-up-same-students = Iniciar com as mesmas pessoas

set-up-room-title = Título
set-up-room-title-example = Matemática, 8º ano
set-up-prize = Prêmio por vencer a última partida
set-up-prize-example = Um dia sem dever
set-up-teams = Equipes
set-up-class-list = Turma
set-up-groups-are-teams = A turma já tem { $groups } equipes.
set-up-no-class-list = Nenhuma: cada estudante digita o nome
set-up-nicknames = Dar apelidos em vez de pedir os nomes

set-up-format = Formato
set-up-knockout = Mata-mata
set-up-round-robin = Pontos corridos: cada equipe enfrenta todas as outras
set-up-together = A sala toda junta: todo mundo vota em uma só partida
set-up-together-length =
    { $minutes ->
        [one] Para um auditório ou um tempinho livre. Cerca de { $minutes } minuto.
       *[other] Para um auditório ou um tempinho livre. Cerca de { $minutes } minutos.
    }
set-up-big-class = Com uma turma de { $students }, experimente a sala toda junta.
set-up-huddle = Conversa de equipe antes do sorteio, e uma curta entre as rodadas
set-up-friendlies = No mata-mata, as equipes que não estão na rodada jogam um amistoso
set-up-length =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } em { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }, e depois “Vença o computador”. Cerca de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
set-up-team-range =
    { $most ->
        [one] De 2 a { $most } equipe.
       *[other] De 2 a { $most } equipes.
    }
set-up-work-out-length = Calcular a duração
set-up-more-options = Mais opções
set-up-no-huddle = Nenhuma
set-up-huddle-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
set-up-final-board = Jogo contra o computador
set-up-same-board = O mesmo
set-up-final-board-note =
    A equipe campeã escolhe quem começa, então sempre dá para vencer o computador. Com curingas ou peças-surpresa,
    dá para perder mesmo sem errar.
set-up-fresh-starts =
    Começar cada rodada com montes diferentes
    <small class="soft">(assim, copiar uma partida não adianta)</small>

set-up-print-link = Imprimir os jogos e uma ficha de registro, para jogar no papel

set-up-design = O que muda entre os dois grupos
set-up-design-hint = Um grupo recebe uma dica
set-up-design-order =
    Um grupo joga o “Jogo do seis” antes de “Conte até 21”, e o outro, depois
    <small class="soft">(sempre esses dois jogos)</small>
set-up-edit-hint = Editar a dica (não mostre no projetor)
set-up-hint = A dica
set-up-games-each = Partidas por pessoa
set-up-thinking-seconds = Segundos para pensar

boards-title = Inventar um jogo
boards-heading = Inventar um jogo
boards-piles = Montes
boards-piles-help = Por exemplo, 21 ou 3 5 7. Até 20 montes de 1000.
boards-take = Uma jogada tira
take-word-any = qualquer
take-word-double = dobro
boards-take-help = 1-3, ou 1,3,4, ou “qualquer”, ou “dobro” (até o dobro da jogada anterior).
boards-look = Aparência
boards-look-any = Automática
boards-look-coins = Moedas
boards-look-stones = Pedras
boards-look-sticks = Palitos
boards-look-counting = Contagem (um monte, até 120)
boards-look-queen = Rainha (dois montes de até 11, tirando por igual)
boards-other-look =
    { $piece ->
        [queen] A aparência escolhida não serve para este jogo, então ele usa uma rainha.
       *[other] A aparência escolhida não serve para este jogo, então ele usa { several-pieces }.
    }
boards-add-luck = Incluir sorte (só com um monte)
boards-luck = Tipo de sorte
boards-luck-none = Nenhum
boards-luck-jokers = Curingas entre as cartas
boards-luck-tiles = Peças-surpresa
boards-jokers = Curingas
boards-tile-colours = Cores das peças
boards-tile-colours-example = RGBY… ou deixe em branco
boards-preview = Visualizar
boards-name = Nome
boards-save = Salvar este jogo
boards-who-wins = Quem vence? (não mostre no projetor)
boards-saved = Seus jogos
boards-none-saved = Os jogos que você salvar aparecem aqui e junto dos outros, na hora de preparar uma sala.
boards-play = Jogar
boards-delete = Excluir

paper-title = Jogo no papel
paper-heading = Duplas, no papel
paper-about = Uma página para cada parte e outra só para o gabarito. Ele sai na impressão, mas não aparece aqui.
paper-print = Imprimir
paper-instructions = Risquem as pedras, cada pessoa na sua vez. { $rules } A cada partida, troquem quem começa.
paper-names = Nomes:
paper-board = Jogo
paper-who-started = Quem começou
paper-who-won = Quem venceu
paper-turns = Quem venceu: o que recebeu e o que deixou, a cada vez
paper-our-rule = Nossa regra, passo a passo:
paper-key = Gabarito, para quem dá a aula
paper-key-board = { $piles }.

set-up-computer = Qual é o nível do computador?
set-up-computer-beginner = <b>Iniciante</b>: chuta até poder vencer em uma jogada. Para crianças pequenas.
set-up-computer-learner = <b>Aprendiz</b>: enxerga duas jogadas próprias à frente.
set-up-computer-perfect = <b>Perfeito</b>: só perde para a estratégia vencedora.
