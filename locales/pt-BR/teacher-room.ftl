### The pages from which a teacher runs a room.

room-back = ← Voltar à sala
room-refresh = Atualizar
room-save = Salvar
room-nobody-yet = Ninguém ainda

room-title = Sala { $code }
room-heading-untitled = Sua sala
room-simulated = Turma simulada
room-students =
    { $students ->
        [0] { $students } estudantes
        [one] { $students } estudante
       *[other] { $students } estudantes
    }
room-students-connected =
    { $students ->
        [0] { $students } estudantes, { $connected } on-line
        [one] { $students } estudante, { $connected } on-line
       *[other] { $students } estudantes, { $connected } on-line
    }
room-pause = Pausar
room-answers-link = O que escreveram
room-results-link = Resultados
room-review-link = Análise
room-review-link-secret = Análise <small class="soft wide-only">(mostra respostas)</small>
room-projector-link = Projetor

room-claim = Um celular que mostra <b>{ $number }</b> pede o lugar de <b>{ $name }</b>.
room-claim-approve = Deixar entrar
room-claim-decline = Não
room-spotlit = Há uma resposta escrita no projetor.
room-spotlight-off = Tirar da tela
room-no-phones = Nenhum outro aparelho se conectou ainda. <a>Os celulares não entram?</a>

room-paused = Tudo está em pausa, inclusive os relógios.
room-interrupted = O Last Coin ficou suspenso ou parado e por isso pausou os relógios. Ninguém perdeu tempo.
room-resume = Continuar
room-how-to-join =
    A turma escaneia o código do projetor, ou abre <b translate="no">{ $address }</b> e digita
    <b translate="no">{ $code }</b>.
room-open-projector = Abrir o projetor
room-play-again = Jogar de novo
room-play-something-else = Jogar outra coisa

room-rules-showing = As regras estão no projetor.
room-latecomers = Quem se atrasar ainda pode entrar depois do sorteio dos confrontos.
room-keep-empty-teams =
    { $teams ->
        [one] Manter { $teams } equipe vazia <small class="soft">(você informa as jogadas)</small>
       *[other] Manter as { $teams } equipes vazias <small class="soft">(você informa as jogadas)</small>
    }
room-draw-showing = Os confrontos estão no projetor.
room-redraw = Sortear de novo
room-announce-strategy = Contar à turma que existe uma estratégia vencedora
room-games-playing =
    { $games ->
        [0] Nenhuma partida em andamento.
        [one] { $games } partida em andamento.
       *[other] { $games } partidas em andamento.
    }
room-champion = A equipe { $champion } é a campeã.
room-play-final-myself = Eu vou enfrentar a equipe
room-will-play-final = Eu vou jogar a última partida
room-leave-final-to-computer = Deixar a última para o computador
room-open-table = Abrir uma mesa
room-list-students = Estudantes
room-hide-students = Ocultar a lista
room-games-and-controls = Partidas e controles

room-choosing-partners = Já dá para escolher as duplas; as outras saem por sorteio quando você iniciar.
room-students-thinking = A turma está pensando: { $clock }
room-latecomers-thinking =
    { $students ->
        [one] { $students } estudante que chegou depois ainda está pensando.
       *[other] { $students } estudantes que chegaram depois ainda estão pensando.
    }
room-finished-first-part = Terminaram a parte 1: { $finished } de { $students }.
room-finished-every-game = Jogaram todas as partidas: { $finished } de { $students }.
room-explained =
    { $students ->
        [0] Ninguém explicou como jogou.
        [one] { $students } explicou como jogou.
       *[other] { $students } explicaram como jogaram.
    }
room-hold = Segurar a turma após a parte 1
room-unhold = Não segurar a turma
room-held = As duplas vão esperar por você após a parte 1.
room-before-second-part = Antes da parte 2, você pode mostrar algumas regras da turma e liberar o gabarito.
room-end-activity = Encerrar a atividade

room-activity-over = Esta atividade terminou.
room-ended-early = Você encerrou antes do fim.
room-mark-explanations =
    { $unmarked ->
        [one] Avaliar { $unmarked } explicação
       *[other] Avaliar { $unmarked } explicações
    }
room-see-results = Ver os resultados
room-see-review = Ver quem entendeu
room-start-debrief = Iniciar a discussão

room-debrief-question = Há uma pergunta no projetor e em todos os celulares.
room-debrief-answered = Responderam: { $answered } de { $students }.
room-debrief-opening = O projetor diz que existe uma estratégia, e nada mais.
room-screening = Há uma partida gravada no projetor.
room-debrief-votes = As respostas da turma estão no projetor. Peça justificativas antes de revelar.
room-debrief-answer = A resposta está no projetor.
room-debrief-explanation = A explicação está no projetor.
room-debrief-back = Voltar
room-debrief-skip = Pular as perguntas e revelar como vencer
room-debrief-stop = Parar a discussão

room-your-move = Sua vez.
room-show-hints = Mostrar as melhores jogadas
room-hide-hints = Ocultar as melhores jogadas
room-hints-warning = (não em tela espelhada)
room-enter-order = Não há celular conectado para { player-within }. Informe se joga em primeiro ou em segundo:
room-enter-move = Não há celular conectado para { player-within }. Informe a jogada:
room-thinking = { $player } está pensando.
room-waiting-for = { $team }: esperando { $students }
room-waiting-for-many = { $team }: esperando { $students } e mais { $others }
room-waiting-for-away = { $name } <span class="soft">(off-line)</span>
room-move-for-them = Jogar pela equipe
room-undo = Desfazer a última jogada
room-award-or-restart = Dar a vitória ou reiniciar

room-teams-heading = Equipes
room-teams-help = Toque em uma equipe ou em um nome para alterar.
room-team-withdrew = Saiu
room-team-out = Eliminada
room-team-undrawn = Fora dos confrontos
room-student-late = chegou após o sorteio
room-student-shares-device =
    { $others ->
        [0] mesmo aparelho que { $name }
       *[other] mesmo aparelho que { $name } e mais { $others }
    }
room-connected = on-line
room-away = off-line
room-student-thinking = pensando
room-draw-heading = Os confrontos
room-games-heading = Partidas
room-no-games = Cada partida vai aparecer aqui, para rever ou corrigir.
room-all-games =
    { $games ->
        [one] Ver { $games } partida
       *[other] Todas as { $games } partidas
    }

room-grid-heading = Estudantes
room-grid-help = Vitórias sobre o total de partidas. Toque em uma para rever ou corrigir.
room-grid-label = Estudantes por jogo
room-grid-student = Estudante
room-grid-partner = Dupla
room-grid-has-left = Saiu
room-grid-record = { $won } de { $played }
room-grid-awarded = { $games } por decisão
room-grid-playing = jogando

room-key-released = Gabarito da parte { $part } liberado
room-key-release = Liberar o gabarito da parte { $part }
room-print = Imprimir para jogar no papel

room-controls-heading = Controles
room-no-class = Para deveres ou notas, <a>adicione uma turma</a>. Depois, inclua esta sala pela página dela.
room-lock = Trancar a sala
room-unlock = Destrancar a sala
room-shuffle = Misturar as equipes
room-language = Idioma da sala
room-language-about = Vale para o projetor e para todo celular ou tablet em que ninguém tenha escolhido outro.
room-language-none = O de cada aparelho
room-turn-rules = Comando e tempo por vez
room-turn-rules-save = Usar daqui em diante
room-end-early = Encerrar a atividade antes do fim
room-not-here = Não entraram: { $names }.
room-class-link = Ir para a turma
room-erase = Apagar nomes ou excluir a sala
room-delete-warning = Isso não pode ser desfeito e não afeta turmas nem backups.
room-anonymise = Anonimizar esta sala
room-delete-label = Para excluir a sala e todas as partidas dela, digite { $code }
room-delete = Excluir esta sala de vez

turn-rules-legend = Como a equipe decide
turn-rules-captain = Cada pessoa sugere uma jogada em segredo, e quem está no comando joga
turn-rules-anyone = Qualquer pessoa joga direto <small class="soft">(para um aparelho por equipe)</small>
turn-rules-vote = Cada pessoa vota em segredo, e vale a jogada mais votada
turn-rules-seconds = Segundos por vez
turn-rules-no-clock = Sem relógio
turn-rules-strict =
    Quando o tempo acabar, jogar a sugestão mais votada
    <small class="soft">(senão, o relógio só avisa)</small>

room-record-heading = Correções e avisos ({ $count })
room-record-recovered = { $name } voltou em outro aparelho
room-record-renamed = Renomeou { $name }
room-record-moved = Passou { $name } para outra equipe
room-record-came-back = { $name } entrou de novo e tem o mesmo lugar
room-record-identified = Indicou que um lugar é, na verdade, de { $name }
room-record-merged = Passou o trabalho de outro lugar para { $name }
room-record-removed = Removeu { $name }
room-record-shuffled = Misturou as equipes
room-record-withdrew = Retirou a equipe { $team }
room-record-reinstated = Trouxe de volta a equipe { $team }
room-record-ended = Encerrou a atividade
room-record-reopened = Reabriu o dever
room-record-announced = Contou que existe uma estratégia vencedora
room-record-revealed = Revelou a estratégia
room-record-erased = Apagou um nome ou um plano
room-record-anonymised = Anonimizou a sala
room-record-awarded = Deu a vitória em <a>{ $game }</a>
room-record-undid-award = Desfez a vitória dada em <a>{ $game }</a>
room-record-undid = Desfez uma jogada em <a>{ $game }</a>
room-record-restarted = Reiniciou <a>{ $game }</a>
room-record-set-aside = Anulou <a>{ $game }</a>
room-record-stopped = Interrompeu <a>{ $game }</a>

room-unreadable-heading = Não é possível ler a sala { $code }
room-unreadable =
    O registro dela está danificado ou foi gravado por um Last Coin mais novo. A janela em que o Last Coin roda diz
    qual é o caso. Suas outras salas não foram afetadas, e esta ainda pode estar em um backup.

edit-seat-title = Estudante
edit-seat-name = Nome
edit-seat-team = Equipe
edit-seat-team-option = { $team } ({ $members })
edit-seat-marked-team-option = { $team } ({ $members }) · { $mark }
edit-seat-listed = Na lista da turma, é <b>{ $name }</b>.
edit-seat-unlisted = Esta pessoa não está na lista da turma.
edit-seat-rename-help = Renomear só muda o que aparece, nunca de quem é este lugar.
edit-seat-removed = Você removeu este lugar. O trabalho feito nele continua no registro, com este nome.
edit-seat-late = Chegou após o sorteio dos confrontos.
edit-seat-device-mates = Está no mesmo aparelho que { $names }.
edit-seat-show-code = Mostrar o código do lugar
edit-seat-code = Com o nome e o código <b translate="no">{ $code }</b>, a pessoa volta por outro celular.
edit-seat-away = Saiu: liberar a dupla
edit-seat-remove = Remover da sala
edit-seat-remove-listed-help =
    O trabalho fica com este nome. Se a pessoa tocou no nome errado, não a remova: use “Na verdade, é…”.

identify-summary = Na verdade, é…
identify-help = As respostas e as partidas vão junto com o lugar.
identify-help-listed =
    Tocou no nome errado? Diga quem é. As respostas e as partidas vão junto, e o nome <b>{ $name }</b> fica livre
    para a pessoa certa.
identify-listed = Alguém da lista da turma
identify-listed-button = É esta pessoa
identify-unlisted = Alguém que não está na lista
identify-unlisted-button = É esta nova pessoa
identify-swapped = Ao tocar no nome, trocou o seu com o desta pessoa
identify-swapped-button = Destrocar os nomes
identify-same = Alguém que já tem outro lugar na sala
identify-same-help = Os dois registros viram um só, naquele lugar. Isso não pode ser desfeito.
identify-same-button = Juntar em uma só pessoa
identify-choose = Escolha…

erase-seat = Apagar nome e textos

edit-team-title = Equipe
edit-team-name = Nome
edit-team-reinstate = Trazer esta equipe de volta
edit-team-withdraw = Retirar esta equipe
edit-team-would-give-walkover = Os resultados até aqui valem, e quem iria enfrentá-la passa sem jogar.
edit-team-would-be-struck-out = Ela ainda tem partidas a jogar, então nenhuma partida dela vai contar para ninguém.
edit-team-would-need-stand-in = A melhor das outras equipes vai enfrentar o computador em vez dela.
edit-team-would-change-nothing =
    Ela já fez todas as partidas contra as outras equipes, então todos os resultados valem. Ela não joga mais.
edit-team-struck-out = Ela saiu com partidas a jogar, então nenhuma partida dela conta para ninguém.
edit-team-still-champion = Ela saiu depois da última partida, então continua sendo a campeã.
edit-team-results-stand = As partidas que ela terminou continuam valendo.
edit-team-students-watch = Quem é da equipe ainda pode assistir e responder.

answers-heading = O que escreveram
answers-none = Nada ainda. Regras, explicações e jogos inventados aparecem aqui.
answers-rule = Regra da parte { $part }
answers-explanation = Explicação · nome e grupo ocultos
answers-invention = Jogo inventado
answers-rewritten = O texto mudou depois que você leu. Agora diz:
answers-left-out = Esta fica fora dos resultados, então não precisa de avaliação.
answers-predicts-first = Prevê que vence quem joga em primeiro:
answers-predicts-second = Prevê que vence quem joga em segundo:
answers-sound = Válida
answers-not-sound = Não válida
answers-show = Mostrar sem o nome
answers-hide = Tirar do projetor
answers-play = Jogar com a turma

reseating-when = Este computador passou para um hotspot ou outro Wi-Fi?
reseating-start = Deixar a turma recuperar os lugares pelo nome
reseating-heading = Recuperação de lugares
reseating-open = Até { $time }, cada estudante pode escanear de novo o código do projetor e tocar no próprio nome.
reseating-on-offer =
    { $count ->
        [0] Não falta ninguém.
        [one] { $count } estudante ainda não voltou.
       *[other] { $count } estudantes ainda não voltaram.
    }
reseating-time-is-up = O tempo acabou. Quem ainda está fora pode usar o código do lugar ou pedir a você.
reseating-undo = Desfazer: não é { $name }
reseating-close = Pronto
reseating-record-undone = Um celular em que tocaram no nome { $name } foi desconectado
