### A student's own page, which follows the lesson.

opponent-within =
    { $opponent-kind ->
        [class] a turma
        [teacher] Prof
        [computer] o computador
       *[student] { $opponent }
    }
    .object =
        { $opponent-kind ->
            [class] a turma
            [teacher] quem dá a aula
            [computer] o computador
            [team] a equipe { $opponent }
           *[student] { $opponent }
        }

player-within =
    { $player-kind ->
        [class] a turma
        [teacher] Prof
        [computer] o computador
       *[student] { $player }
    }

seat-tell-number = Diga este número a quem dá a aula
seat-wait-to-be-let-in = Espere nesta página até sua entrada ser liberada.
seat-declined = Seu pedido foi recusado
seat-declined-advice = Se o lugar é mesmo seu, fale com quem dá a aula ou use o código do lugar.
seat-ask-again = Tentar de novo
seat-signed-out = Este celular foi desconectado
seat-signed-out-advice =
    O lugar passou para outro celular. Para voltar a jogar aqui, use o código do lugar ou fale com quem dá a aula.
seat-merged = Você tinha dois lugares e agora tem um
seat-merged-advice = O que você fez passou para o seu outro lugar. Continue lá.
seat-back-to-room = Voltar à sala
seat-removed = Quem dá a aula removeu este lugar
seat-join-again = Entrar de novo
seat-denied = Este lugar não é seu
seat-check-cookies =
    Se você acabou de entrar, veja se este navegador aceita cookies. Se usou um cartão, pergunte a quem dá a aula
    se você tem um novo.
seat-join-room = Entrar na sala
seat-recover = Recuperar meu lugar

seat-paused = Pausa. Olhe para quem dá a aula.
seat-withdrawn = Sua equipe saiu do torneio. Você ainda pode assistir e responder.
seat-group-is-out = A equipe { $group } não está jogando, então você fica na equipe { $team }.
seat-look-up = Olhe para o telão.
seat-game-was-stopped = Essa partida foi interrompida, então ninguém venceu.
seat-game-was-left = Essa partida parou quando alguém da dupla saiu, então ninguém venceu.
seat-game-start-again = Recomeçar essa partida
seat-review-link = Ver minha página
seat-refresh = Atualizar
seat-switch = Trocar para { $name }
seat-simulated = Aqui, o resto da turma é simulado.
seat-code-note = Com o código do lugar <b translate="no">{ $code }</b>, você volta por outro celular.
seat-join-as-another = Entrar como outra pessoa
seat-menu = Meu lugar
seat-addressed = { $name }: { $prompt }
seat-strategy-exists = Existe uma estratégia vencedora. Consegue descobrir?
seat-the-end = Fim de jogo. Valeu por jogar!

seat-you-won = Você venceu { opponent-within.object }!
seat-team-won = Vocês venceram { opponent-within.object }!
seat-winner = { $winner } venceu essa.
seat-awarded-to-you = Quem dá a aula decidiu: a vitória é sua.
seat-awarded-to-opponent = Quem dá a aula decidiu: vitória para { opponent-within }.
seat-awarded-to-named = Quem dá a aula decidiu: vitória para { $name }.
seat-watching-lost = { $opponent } venceu a partida de vocês.
seat-watching-awarded-won = Quem dá a aula decidiu: a vitória é da sua equipe.
seat-watching-awarded-lost = Quem dá a aula decidiu: { $opponent } venceu a partida de vocês.
seat-last-move =
    { $move-kind ->
        [count] { $player } contou até { $count } e encerrou a partida.
        [draw] { $player } comprou { $move } e encerrou a partida.
        [queen] { $player } moveu { $move } e encerrou a partida.
       *[take] { $player } tirou { $move } e encerrou a partida.
    }

seat-game-against = { $round } · contra { opponent-within }
seat-game-watching = Assistindo · { $one } contra { opponent-within }
seat-watch-another = Assistir a outra partida
seat-game-advise-order = É melhor { player-within } jogar em primeiro ou em segundo?
seat-game-advise-move =
    { $piece ->
        [queen] Para onde você iria?
       *[other] O que você tiraria?
    }
seat-game-anyone-may-play = Agora qualquer pessoa da equipe pode jogar.
seat-game-you-are-captain = Você está no comando. Converse e jogue.
seat-game-you-won-toss = Vocês ganharam no cara ou coroa. Primeiro ou segundo?
seat-game-you-choose = Você escolhe. Primeiro ou segundo?
seat-game-your-turn =
    { $piece ->
        [queen] Sua vez. Toque em uma casa.
        [counting] Sua vez. Toque em um número.
        [sticks] Sua vez. Toque nos palitos.
       *[other] Sua vez. Toque nas { several-pieces }.
    }
seat-game-suggest =
    { $piece ->
        [queen] Para onde você iria?
        [counting] Até quanto você contaria?
       *[other] Toque no que você tiraria.
    }
seat-game-vote = Vote na próxima jogada.
seat-game-captain-is = { $name } está no comando. Conversem.
seat-game-sent = Sugestão enviada. Espere a equipe.
seat-game-you-said = Sua resposta: { $move }. Veja o que acontece.
seat-game-they-won-toss = { $player } ganhou no cara ou coroa e escolhe quem começa.
seat-game-they-choose = { $player } vai escolher quem começa.
seat-game-thinking = { $player } está pensando…
seat-game-suggested = Sugestões: { $count } de { $members }

seat-question-right = Isso! { $label } é a resposta certa.
seat-question-wrong = Sua resposta: { $move }. A certa: { $answer }.
seat-question-answer = Resposta certa: { $answer }.
seat-question-sent = Sua resposta: { $move }. Olhe para o telão.

seat-lobby-find-team = Você entrou! Procure a equipe { $team }.
seat-lobby-together = Você entrou! A turma toda joga junta.
seat-lobby-teammates = Com { $names }
seat-lobby-many-teammates = Com { $names } e mais { $count }

seat-draw-is-made = Saíram os confrontos.
seat-round-is-over = A rodada terminou.
seat-knocked-out = A equipe { $team } foi eliminada.
seat-knocked-out-by = { $winner } venceu essa. A equipe { $team } foi eliminada.
seat-can-still-win = Ainda dá para chegar ao pódio das <b>Mentes afiadas</b>. Cada resposta conta enquanto você assiste.
seat-account = { $winner } venceu { opponent-within.object }.
seat-account-awarded = { $winner } venceu { opponent-within }, por decisão de quem dá a aula.
seat-next-you-watch = A seguir, você assiste a
seat-friendly-or-watch = A seguir, você joga um amistoso se outra equipe estiver livre. Se não, assiste a
seat-friendly-stopped = Seu amistoso foi interrompido para a aula continuar.
seat-called-back = Sua equipe está jogando e precisa de você. Termine aqui e volte.
seat-see-bracket = Ver os confrontos
seat-nothing-sealed = Cada resposta conta
seat-nothing-sealed-note = Jogando ou assistindo, suas respostas ficam lacradas até o fim.
seat-sealed =
    { $answers ->
        [one] { $answers } resposta lacrada
       *[other] { $answers } respostas lacradas
    }
seat-sealed-note = O lacre só é aberto no fim.
seat-score = Você acertou { $right } de { $asked }
seat-no-score = Você não teve chance de pontuar
seat-score-left-out =
    { $answers ->
        [one] { $answers } resposta não conta: era sobre quem começa, ou nenhuma jogada era melhor que outra.
       *[other] { $answers } respostas não contam: eram sobre quem começa, ou nenhuma jogada era melhor que outra.
    }
seat-next-game = Sua próxima partida: <b>{ $round }</b>
seat-next-game-against = Sua próxima partida: <b>{ $round }</b>, contra { $team }
seat-new-team = Agora você é da equipe { $team }.
seat-walkover = A equipe { $team } saiu, então vocês não jogam contra ela.
seat-stay-and-watch = Fique aqui. Você vai acompanhar as outras partidas e dizer o que faria.
seat-you-are-champions = Sua equipe é campeã!
seat-get-ready-for-final =
    { $teacher ->
        [yes] Só falta um duelo. Vocês conseguem vencer quem dá a aula?
       *[no] Só falta um adversário. Vocês conseguem vencer o computador?
    }
seat-watch-old-team =
    { $teacher ->
        [yes] Você venceu com a equipe { $champions }. Como agora é da equipe { $team }, vai assistir à partida contra
            quem dá a aula.
       *[no] Você venceu com a equipe { $champions }. Como agora é da equipe { $team }, vai assistir à partida contra o
            computador.
    }
seat-new-team-are-champions = Sua nova equipe, { $team }, é a campeã.
seat-play-final-with-them =
    { $teacher ->
        [yes] Vocês vão enfrentar quem dá a aula.
       *[no] Vocês vão enfrentar o computador.
    }
seat-they-are-champions = A equipe { $team } é a campeã.
seat-final-is-next =
    { $teacher ->
        [yes] Agora ela enfrenta quem dá a aula, e você pode responder a cada jogada.
       *[no] Agora ela enfrenta o computador, e você pode responder a cada jogada.
    }
seat-class-champions = A equipe { $team } é a campeã da turma.
seat-challenge-won = Sua equipe venceu o desafio!
seat-challenge-over = O desafio também terminou.

seat-practice-wait = Você entrou! Espere a aula começar.
seat-practice-choose = Escolha um jogo.
seat-practice-excused = Ajude alguém ao seu lado, invente um jogo ou jogue um destes.
seat-practice-over = O treino terminou. Valeu por jogar!
seat-practice-again = Jogar de novo
seat-next-board = Próximo: { $board }
seat-practice-not-played = Ainda não jogou
seat-practice-record = Venceu { $won } de { $played }
seat-practice-awarded = { $games } por decisão de quem dá a aula
seat-practice-play = Jogar<span class="unseen"> { $board }</span>
seat-practice-invent = Inventar um jogo
seat-practice-invention-again = Jogar meu jogo de novo
seat-prediction-right = O computador nunca deixa escapar uma vitória, então sua previsão estava certa.
seat-prediction-wrong =
    O computador nunca deixa escapar uma vitória, então vence o lado em que você jogou. Não foi o que você previu!
seat-prediction-awarded = Jogue seu jogo de novo para testar sua previsão.
seat-prediction-in-doubt = Ou você errou a previsão, ou errou uma jogada. Qual das duas?
seat-prediction-untested = Pela sua previsão, o lado em que você jogou perde. Para testá-la, jogue do outro lado.

seat-pairs-playing-with = Você está jogando com { $partner }.
seat-pairs-unpair = Não é a minha dupla
seat-pairs-earlier-sheet = Minha ficha da aula em duplas
seat-pairs-sit-together = Sentem-se lado a lado e esperem a aula começar.
seat-pairs-find-partner = Ache uma dupla ou espere o sorteio.
seat-pairs-your-number = Seu número é <b class="count">{ $number }</b>
seat-pairs-partner-number = Número da sua dupla
seat-pairs-pair-up = Formar dupla
seat-pairs-share = Dividir este celular com a dupla
seat-pairs-their-name = Nome da sua dupla
seat-pairs-play-together = Jogar em dupla neste celular

seat-pairs-ready = Vamos lá?
seat-pairs-partner-busy = Sua dupla está terminando uma partida.
seat-pairs-partner = Sua dupla é { $partner }.
seat-pairs-no-partner = Você joga contra o computador até alguém ficar livre. Escolha quem começa.
seat-pairs-rule-sent = Sua regra foi enviada. Você pode mudá-la na sua ficha.
seat-pairs-write-rule = Escreva sua regra da parte { $part }
seat-pairs-named-write-rule = { $name }: escreva sua regra da parte { $part }
seat-pairs-held = Espere a próxima parte ser liberada.
seat-pairs-new-rules = Novas regras!
seat-pairs-all-played = Você já jogou todos os jogos.
seat-pairs-again = Repetir esse jogo
seat-pairs-my-sheet = Minha ficha
seat-pairs-my-sheet-with-key = Minha ficha, com gabarito
seat-pairs-named-sheet = Ficha de { $name }
seat-pairs-named-sheet-with-key = Ficha de { $name }, com gabarito

seat-leaving-question = Alguém saiu?
seat-leaving-named = { $name } vai sair
seat-leaving-partner = Minha dupla saiu
seat-leaving-me = Preciso sair
seat-leaving-away = Você saiu do jogo. Sua ficha está guardada.
seat-leaving-return = Voltei

seat-experiment-wait = Você entrou! Cada pessoa joga por si. Espere o início.
seat-experiment-think = Pense sem ajuda. Como você vai jogar?
seat-experiment-get-ready = Prepare-se.
seat-experiment-over = É só isso. Valeu por jogar!
seat-experiment-starts-in = Sua primeira partida contra o computador começa em { $countdown }
seat-experiment-play = Jogar a partida { $number } de { $total }
seat-experiment-you-choose = Você escolhe quem começa.
seat-experiment-explain = Explique como você jogou
seat-experiment-change-explanation = Mudar minha explicação
