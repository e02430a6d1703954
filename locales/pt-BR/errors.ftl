### Why something was refused or went wrong.

problem-heading = Não deu certo
problem-heading-free-play = O jogo contra o computador está fechado
problem-sign-in-link = Tenho uma senha
problem-back-to-dashboard = Voltar ao painel
problem-back-to-start = Ir para o início

refusal-no-such-room = Nenhuma sala tem esse código. Confira as cinco letras no telão.
refusal-no-such-team = Essa equipe não existe nesta sala. Escolha uma da lista.
refusal-no-such-seat = Ninguém nesta sala tem esse nome. Confira como escreveu ou entre com um novo nome.
refusal-no-such-game = Essa partida não existe nesta sala.
refusal-seat-removed = Quem dá a aula removeu este lugar. Você pode entrar de novo.
refusal-room-locked = Esta sala está trancada. Peça a quem dá a aula para destrancar.
refusal-card-needed = Você precisa do seu cartão para isso. Se não estiver com ele, peça a quem dá a aula.
refusal-anothers-name = Esse nome está na lista da turma. Se o lugar é dessa pessoa, use “Na verdade, é…”.
refusal-room-full = Esta sala está cheia. Peça a quem dá a aula para abrir outra.
refusal-blank-words = Escreva algumas palavras primeiro.
refusal-blank-name = Digite um nome. Uma letra já basta.
refusal-long-name = Esse nome é muito longo. Use até { $most } caracteres.
refusal-long-title = Esse título é muito longo. Use até { $most } caracteres.
refusal-long-prize = O texto do prêmio é muito longo. Use até { $most } caracteres.
refusal-long-hint = Essa dica é muito longa. Use até { $most } caracteres.
refusal-hint-is-false =
    Este jogo envolve sorte, então nenhuma estratégia vence sempre, ao contrário do que diz a dica. Escolha outro jogo
    ou edite a dica.
refusal-long-note = Esse comentário é muito longo. Use até { $most } caracteres.
refusal-long-answer = Essa resposta é muito longa. Use até { $most } caracteres.
refusal-second-team = Este celular já está em uma equipe. Entre nessa equipe ou fale com quem dá a aula.
refusal-different-students = Esses dois lugares já se enfrentaram, então não são da mesma pessoa.
refusal-name-taken = Alguém aqui já tem esse nome. Acrescente uma letra ou um número para ele ser só seu.
refusal-listed-name-taken = Alguém já tocou nesse nome. Se ele é seu, avise quem dá a aula.
refusal-own-name = Esse é o seu nome. Digite o da sua dupla.
refusal-team-name-taken = Outra equipe já tem esse nome. Escolha um diferente.
refusal-seat-not-on-offer =
    Não dá para recuperar esse lugar só com um toque. Use o código do lugar ou fale com quem dá a aula.
refusal-wrong-seat-code =
    O código do lugar não confere com esse nome. Tente de novo ou peça a quem dá a aula para liberar sua entrada.
refusal-team-count = Este formato aceita de 2 a { $most } equipes.
refusal-seconds = O relógio pode marcar de { $least } a { $most } segundos.
refusal-too-few-teams =
    Para sortear os confrontos, é preciso ter duas equipes com estudantes. Espere mais gente entrar, ou mantenha as
    equipes vazias e informe você as jogadas delas.
refusal-board-count = Escolha de 1 a { $most } jogos.
refusal-game-count = Cada estudante pode jogar de 1 a { $most } partidas por jogo.
cap-own-games = Você já jogou suas { $most } partidas aqui. Peça a quem dá a aula para iniciar outra atividade.
cap-inventions = Você já inventou seus { $most } jogos aqui. Jogue um dos outros.
cap-drafts = Não dá para mudar a resposta mais de { $most } vezes. Quem dá a aula recebeu a última.
cap-departures = Não dá para sair de uma dupla mais de { $most } vezes. Peça ajuda a quem dá a aula.
cap-seats-in-a-browser = No máximo { $most } estudantes podem entrar pelo mesmo aparelho. Use outro.
cap-checks = Uma sala comporta até { $most } quizzes. Abra outra sala para o próximo.
cap-activities = Uma sala comporta até { $most } atividades. Abra outra sala para a próxima.
cap-rooms = Você pode guardar até { $most } salas. Exporte uma antiga, exclua-a e tente de novo.
cap-students = Uma turma comporta até { $most } estudantes. Crie outra turma para o restante.
cap-saved = Você pode guardar até { $most } itens desse tipo. Exclua um de que não precisa mais e tente de novo.
refusal-invention-too-big = Seu jogo pode ter até { $piles } montes, com até { $coins } moedas em cada um.
refusal-invention-too-hard = Com essas regras, o computador demora demais. Use montes menores ou menos montes.
refusal-no-goal = Escolha pelo menos uma coisa para a turma fazer.
refusal-no-such-pair-code = Ninguém mais tem esse número. Digite o que aparece no celular da sua dupla.
refusal-already-paired = Você ou a outra pessoa já tem dupla.
refusal-partner-busy = Sua dupla ainda está terminando uma partida.
refusal-partner-here = O celular da sua dupla ainda está conectado. Espere um minuto ou fale com quem dá a aula.
refusal-rewritten = Essa resposta foi reescrita. Leia o novo texto e escolha de novo.
refusal-held = Espere a próxima parte ser liberada.
refusal-not-now = Não dá para fazer isso agora. Talvez já tenha sido feito.
refusal-activity-ended = Quem dá a aula encerrou esta atividade.
refusal-not-begun = Espere quem dá a aula começar.
refusal-already-begun = As partidas já começaram, então você continua com sua dupla por enquanto.
refusal-not-in-this-activity = Isso não faz parte do que a turma está fazendo agora.
refusal-no-such-board = Esse jogo não faz parte desta atividade.
refusal-earlier-board-first = Primeiro jogue os jogos anteriores.
refusal-no-games-left = Você já jogou todas as suas partidas.
refusal-still-thinking = Ainda é hora de pensar. Sua partida vai começar sozinha.
refusal-game-first = Primeiro termine sua partida.
refusal-check-first = Primeiro termine o quiz.
refusal-already-passed = Você já passou no quiz.
refusal-no-tries-left = As tentativas acabaram. Avise quem dá a aula.
refusal-away = Você está em pausa. Primeiro volte para o jogo.
refusal-no-partner = Você está sem dupla no momento.
refusal-nothing-to-check =
    Este jogo não rende perguntas para um quiz: ou a sorte conta, ou nenhuma jogada é melhor que outra.
refusal-games-running = Espere as partidas terminarem ou mude uma pessoa de cada vez.
refusal-paused = O jogo está em pausa. Tente de novo quando ele continuar.
refusal-not-your-game = Você não está nessa partida.
refusal-not-your-turn = Não é a sua vez.
refusal-stale = Essa vez já passou. Veja como a partida está agora.
refusal-order-first = Antes, um dos lados precisa escolher quem começa.
refusal-captain-plays = Quem está no comando faz esta jogada, depois de ouvir a equipe.
refusal-already-answered = Você já respondeu nesta vez.
refusal-nothing-to-undo = Ainda não houve jogadas nessa partida.
refusal-team-withdrawn = Uma dessas equipes saiu. Traga-a de volta primeiro.
refusal-votes-decide = Esta jogada é decidida por votação. Envie seu voto e espere o resto do pessoal.
refusal-friendly-is-over = Um amistoso não decide nada, então não é corrigido depois que termina.
refusal-rematch-has-begun = A turma já jogou de novo. Só a partida mais recente pode ser corrigida.
refusal-no-huddle = A equipe escreve o plano em uma conversa de equipe, e essa não aconteceu.
refusal-changed-teams = Agora você está em outra equipe. Salve de novo se quiser que este seja o plano dela.
refusal-last-team = Essa é a última equipe que resta. Para parar, encerre o torneio antes do fim.
refusal-unconfirmed =
    { $games ->
        [one] Isso anularia mais { $games } partida e precisa de confirmação.
       *[other] Isso anularia mais { $games } partidas e precisa de confirmação.
    }
refusal-solver-missing = O computador ainda não está pronto.

illegal-wrong-shape = Uma jogada precisa de uma quantidade para cada monte.
illegal-nothing = Primeiro escolha o que tirar.
illegal-unequal = Não vale tirar quantidades diferentes de montes diferentes.
illegal-several-piles = Só vale tirar de um monte por vez.
illegal-amount = As regras não deixam tirar essa quantidade. Escolha outra.
illegal-wrong-deal = Essas não são as cartas desta partida.
illegal-not-enough = Não resta tudo isso. Escolha menos.

flaw-no-piles = Um jogo precisa de pelo menos um monte, como 21 ou 3, 5, 7.
flaw-unreadable-pile = “{ $typed }” não é um tamanho de monte. Use números inteiros até { $most }, como 3, 5, 7.
flaw-too-many-piles = São { $piles } montes. Um jogo pode ter até { $most }.
flaw-pile-size = Um monte de { $size } não serve. Cada monte tem de 0 a { $most }.
flaw-unreadable-take = “{ $typed }” não diz quanto se pode tirar. Tente 1-3, ou 1,3,4, ou “qualquer”, ou “dobro”.
flaw-take-size = Não dá para tirar { $amount }. Cada quantidade deve ser de 1 a { $most }.
flaw-backward-range = O intervalo { $high }-{ $low } está ao contrário. Escreva { $low }-{ $high }.
flaw-too-many-equal-piles = Tirar de vários montes de uma vez funciona com até { $most } montes, não com { $piles }.
flaw-table-too-big =
    Essas regras são resolvidas com uma tabela de até { $most } posições, e este jogo precisa de mais. Ele caberia
    se nenhum monte passasse de { $fits }, ou com menos montes.
flaw-chance-rules = Curingas e peças-surpresa exigem um único monte e um intervalo para tirar, como 1-3.
flaw-jokers-and-tiles = Um jogo pode ter curingas ou peças-surpresa, mas não os dois.
flaw-too-many-cards = São { $cards } cartas. Um jogo com curingas pode ter até { $most }.
flaw-jokers = Não cabem { $jokers } curingas. Use até { $most }, sem passar do número de cartas.
flaw-tile-count = O total de peças é { $tiles }. Uma fileira pode ter de { $least } a { $most }.
flaw-tile-colour = “{ $typed }” não é uma cor de peça. Use as letras R (vermelho), G (verde), B (azul) e Y (amarelo).
flaw-row-length = O monte tem { $pile }, mas o total de peças da fileira é { $tiles }. Use o mesmo número.
flaw-symbols = Os símbolos ficam embaixo das peças, um por peça. Use pelo menos tantas peças quanto símbolos.
flaw-previous = A jogada anterior foi de { $amount }, mas deve ser de 1 a { $most }.
flaw-no-opening = Ninguém conseguiria fazer a primeira jogada neste jogo. Use montes maiores ou jogadas menores.

roster-too-large = Esse arquivo tem mais de { $megabytes } MB. Salve só os nomes, ou cole-os.
roster-unpacks-too-large = Descompactada, essa planilha passa de { $megabytes } MB. Salve só os nomes, ou cole-os.
roster-old-office-file =
    Esse arquivo do Office não é uma planilha ou está danificado. Salve como .xlsx ou .csv, ou cole os nomes.
roster-password = Essa planilha tem senha. Salve uma cópia sem senha ou cole os nomes.
roster-pdf = Isso é um PDF, que não pode ser lido aqui. Salve como .xlsx ou .csv, ou cole os nomes.
roster-not-text =
    Isso não é um arquivo de texto nem uma planilha, e não pode ser lido aqui. Salve como .xlsx ou .csv, ou cole os
    nomes.
roster-formatted-document =
    Isso é uma página da web ou um documento formatado, que não pode ser lido aqui. Salve como .xlsx ou .csv, ou
    cole os nomes.
roster-bad-workbook =
    Essa planilha está danificada ou não é um arquivo .xlsx nem .ods. Salve de novo como .xlsx ou .csv.
roster-too-long = Essa lista tem mais de { $most } nomes, ou linhas demais para uma turma. Divida-a.
roster-no-names = Nenhum nome foi encontrado. Ponha um em cada linha, ou sob um cabeçalho como Nome.

trouble-malformed = Não foi possível entender a solicitação: { $detail }
trouble-missing-field = Não foi possível entender a solicitação: falta “{ $field }”.
trouble-bad-field = Não foi possível entender a solicitação: “{ $typed }” não serve em “{ $field }”.
trouble-sign-in =
    Esta área é de quem dá a aula. Para acessar, abra o link que o Last Coin exibiu ou inicie o Last Coin de novo.
trouble-old-link =
    Esse link de acesso não funciona mais. Inicie o Last Coin de novo no computador dele ou mostre um novo código
    para o seu celular.
trouble-old-invitation = Esse convite já foi usado ou expirou. Acesse com sua senha ou peça outro convite.
trouble-no-seat = Para isso, é preciso ter um lugar nesta sala. Entre primeiro.
trouble-signed-out =
    Este lugar passou para outro celular, então este aqui foi desconectado. Você pode recuperar o lugar na página
    por onde entrou.
trouble-cross-site = Essa solicitação veio de outro site e por isso foi recusada.
trouble-not-found = Não há nada neste endereço.
trouble-wrong-method = Este endereço não aceita esse tipo de solicitação.
trouble-too-large = Isso é mais do que este servidor aceita em uma solicitação.
trouble-not-saved =
    Não foi possível salvar, então nada mudou. Tente de novo. Se continuar assim, o disco do computador de quem dá a
    aula pode estar cheio.
trouble-unreadable = Não foi possível ler isso no banco de dados. A janela em que o Last Coin roda diz o motivo.
trouble-busy = A sala está ocupada. Tente de novo daqui a pouco.
trouble-chosen-twice = Duas linhas não podem ser { $name }. Nada foi alterado. Escolha só uma delas.
trouble-in-line = Linha { $line }: { $sentence }
trouble-wrong-card = Nenhum cartão tem esse código. Confira cada letra ou peça um novo cartão a quem dá a aula.
trouble-due-in-the-past = Esse dia já passou. Escolha hoje ou uma data futura.
trouble-no-board = Marque pelo menos um jogo.
trouble-label-taken = Esse nome já está em uso. Escolha outro ou exclua o antigo.
trouble-code-not-typed = Esse não é o código desta sala, então nada foi excluído.
trouble-strict-without-clock =
    Sem relógio, o tempo não acaba. Informe os segundos por vez ou desmarque “Quando o tempo acabar”.
trouble-invented-piles = Escreva cada monte como um número inteiro até { $most }, por exemplo 3, 5, 7.
trouble-wrong-password =
    O nome e a senha não conferem. Tente de novo ou peça um novo link a quem administra este servidor.
trouble-short-password = A senha precisa ter de 10 a 200 caracteres. Algumas palavras seguidas já servem.
trouble-owner-only = Só quem administra este servidor pode fazer isso.
trouble-remote =
    Este celular é um controle remoto e só pode conduzir as aulas de hoje. Use o computador que mostrou o código.
trouble-too-fast = Foram tentativas demais. Espere um minuto ou fale com quem dá a aula.
trouble-too-slow = A solicitação demorou demais para chegar. Tente de novo.
trouble-not-scrubbed =
    Isso ainda não saiu dos arquivos do banco de dados. Libere espaço no disco e feche outros programas que estejam
    com eles abertos. Depois o Last Coin termina sozinho.
trouble-not-exported =
    Não foi possível criar o arquivo. O disco pode estar cheio; a janela em que o Last Coin roda diz o motivo.
trouble-no-backup =
    Não foi possível fazer o backup. O disco pode estar cheio; a janela em que o Last Coin roda diz o motivo.
trouble-bad-address = Isso não é um endereço. Digite algo como 192.168.1.20:8021.
trouble-bad-months = Digite um número de meses de 1 a { $most }, ou deixe em branco.
trouble-free-play-off = Quem dá a aula desativou essa opção.
trouble-free-play-paused =
    Uma turma está em uma competição e poderia copiar daqui as jogadas do computador.
    { $minutes ->
        [one] O jogo abre em { $minutes } minuto, se ela parar agora.
       *[other] O jogo abre em { $minutes } minutos, se ela parar agora.
    }
trouble-internal = Algo deu errado no Last Coin. Tente de novo.
