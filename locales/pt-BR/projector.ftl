### The big screen.

projector-title = Projetor
projector-paused = Pausa

projector-invitation = Escaneie, ou abra <b translate="no">{ $address }</b> e digite
projector-reseating = Escaneie de novo e toque no seu nome.
projector-locked = Trancada
projector-locked-note = A sala está trancada. Só volta quem já tinha lugar.
projector-playing = { $students } jogando
projector-simulated = { $students } em uma turma simulada
projector-prize =
    { $teacher ->
        [yes] Prêmio por vencer quem dá a aula: <b>{ $prize }</b>
       *[no] Prêmio por vencer o computador: <b>{ $prize }</b>
    }
projector-no-phones = Sem celular? Tudo bem. Cada equipe vem até aqui e toca nas moedas da tela.

projector-resume = Continuar
projector-start-debrief = Iniciar a discussão
projector-back = Voltar
projector-forward = Seguir
projector-forward-to-games = Seguir para as partidas em andamento
projector-help = Jogar pela equipe
projector-undo = Desfazer
projector-open-podium = Abrir o pódio
projector-draw-all-teams = Sortear, incluindo equipes vazias
projector-show-names = Mostrar os nomes
projector-hide-names = Ocultar os nomes
projector-mute = Desligar o som
projector-unmute = Ligar o som
projector-full-screen = Tela cheia
projector-next-key = Ou aperte N, ou use um passador de slides
projector-sound-key = Som (M)
projector-full-screen-key = Tela cheia (F)
projector-invite-key = Mostrar o código QR (Q)

projector-rules-heading = Como jogar
projector-take-turns = Joga uma equipe por vez.
projector-example-heading = Por exemplo
projector-example-queen = Um lado move { $move }.
projector-example-count = Um lado conta até { $count }.
projector-example-take = Um lado tira { $move } e deixa { $piles }.
projector-example-next-turn = Aí é a vez do outro lado.
projector-round-robin = Cada equipe enfrenta todas as outras.
projector-knockout =
    { $teacher ->
        [yes] Quem ganha no cara ou coroa escolhe quem começa. A última equipe que sobrar enfrenta quem dá a aula.
       *[no] Quem ganha no cara ou coroa escolhe quem começa. A última equipe que sobrar enfrenta o computador.
    }
projector-together =
    { $teacher ->
        [yes] A turma toda enfrenta quem dá a aula. Todo mundo vota, e vale a jogada mais votada.
       *[no] A turma toda enfrenta o computador. Todo mundo vota, e vale a jogada mais votada.
    }
projector-luck = A sorte conta: dá para perder mesmo sem errar.

projector-several-rounds = Partidas em andamento
projector-versus = x
projector-computer = Computador
projector-teacher = Prof
projector-wins = { $winner } venceu!
projector-awarded = { $winner } venceu por decisão
projector-thinking = { $player } está pensando
projector-choose-order = <b>{ $player }</b>: primeiro ou segundo?
projector-choose-order-after-toss = <b>{ $player }</b> ganhou no cara ou coroa: primeiro ou segundo?
projector-is-thinking = pensando…
projector-come-up = sua vez
projector-took =
    { $move-kind ->
        [count] contou até { $count }
        [draw] comprou { $move }
        [queen] moveu { $move }
       *[take] tirou { $move }
    }
projector-more-games =
    { $games ->
        [one] Mais { $games } partida em andamento ou esperando o telão.
       *[other] Mais { $games } partidas em andamento ou esperando o telão.
    }

projector-draw-heading = Os confrontos
projector-bracket-heading = O torneio até aqui
projector-round-winners = Vitória de { $teams }!
projector-next-round = A seguir: { $round }
projector-next-game = Próxima partida: { $rules }
projector-strategy-exists = Existe uma estratégia vencedora. Conseguem descobrir?

champion-announcement = A equipe { $champion } é campeã!
projector-champions-heading = Campeã da turma
projector-one-opponent-left = Só falta um adversário.
projector-many-names = { $names } e mais { $count }

projector-champions-record = Campeã da turma. Venceu { $won } de { $played }.
projector-champions-unplayed = Campeã da turma.
projector-class-record = Venceu { $won } de { $played } até agora.
projector-about-computer = Nunca erra.
projector-about-teacher = Já conhece este jogo.
projector-you-choose = { $team }, vocês escolhem. Primeiro ou segundo?

projector-prize-won = A equipe ganhou: <b>{ $prize }</b>
projector-class-champions = A equipe { $champion } é a campeã da turma.
projector-after-win = Como conseguiram?
projector-after-loss = Podia ter sido diferente?
projector-challenge-no-winners = Todas as equipes tentaram, e o computador venceu todas.
projector-challenge-winners =
    { $teams ->
        [one] { $teams } equipe venceu o computador!
       *[other] { $teams } equipes venceram o computador!
    }
projector-the-end = Fim de jogo. Valeu por jogar!

podium-heading = Mentes afiadas
podium-about = Jogando ou assistindo
podium-share = { $percentage } de acerto
podium-more-teams =
    { $teams ->
        [one] Mais { $teams } equipe empatou com estas.
       *[other] Mais { $teams } equipes empataram com estas.
    }
podium-went-out-first = Foi eliminada e seguiu pensando
podium-weighed = O número de perguntas também conta: poucas respostas dizem menos do que muitas.
podium-empty = Ninguém achou uma jogada vencedora desta vez. Agora vocês sabem como!

projector-answered = Respostas: <b>{ $answered }</b> de { $students }
projector-asked-mostly-right = Vocês passaram por aqui. Tão perto do fim, a maioria acertou.
projector-asked-lost = Vocês passaram por aqui, e muita gente se perdeu.
projector-asked-further-back = Mais um passo para trás nas partidas de vocês.
projector-show-of-hands = Vote levantando a mão!
projector-votes-heading = O que a turma disse
projector-who-is-right = Quem tem razão, e por quê?
question-every-move-loses = Daqui, qualquer jogada perde.
projector-answer-first = Jogando em primeiro, dá para vencer sempre
projector-answer-second = Jogando em segundo, dá para vencer sempre
projector-answer-first-for-chance = Jogar em primeiro dá a maior chance
projector-answer-second-for-chance = Jogar em segundo dá a maior chance
projector-answer-best-chance =
    { $move-kind ->
        [count] Avançar { $move } dá a maior chance
        [draw] Comprar { $move } dá a maior chance
        [queen] Mover { $move } dá a maior chance
       *[take] Tirar { $move } dá a maior chance
    }
projector-answer-reaching = Avance { $move } e chegue a { $count }
projector-answer-leaving =
    { $move-kind ->
        [draw] Compre { $move } e deixe { $piles }
        [queen] Mova { $move } e deixe { $piles }
       *[take] Tire { $move } e deixe { $piles }
    }

projector-spotlight-heading = Alguém da turma escreveu
projector-spotlight-question = Funciona sempre? Conseguem achar uma partida em que falha?

projector-experiment-heading = Jogue contra o computador
projector-pairs-instructions =
    Escolha sua dupla e digite o número dela, ou dividam um celular. As outras duplas saem por sorteio.
projector-experiment-instructions = Você vai jogar contra o computador. Jogue sem ajuda e não mostre sua tela.
projector-practice-instructions = Você vai jogar contra o computador, no seu ritmo. Consegue vencer todos os jogos?
projector-think-alone = Leia no seu celular e pense sem ajuda.
projector-play-alone = Jogue sem ajuda. Terminaram: { $finished } de { $students }.
projector-rules-on-phone = As regras estão no seu celular.
projector-held = Pare depois dos jogos de um monte e escreva sua regra.
projector-look-for-pattern = Procure um padrão nas partidas que você vence.
projector-read-key = O gabarito está na sua ficha. Onde foi o primeiro erro de cada partida?
projector-own-pace = Vá no seu ritmo.
projector-results-are-next = As partidas acabaram. O que descobrimos?
projector-arrived =
    { $students ->
        [0] <b>{ $students }</b> estudantes na sala
        [one] <b>{ $students }</b> estudante na sala
       *[other] <b>{ $students }</b> estudantes na sala
    }
projector-nobody-has-won = Quem vai vencer o computador primeiro?
projector-have-won =
    { $won ->
        [0] { $won } de { $students } venceram o computador
        [one] { $won } de { $students } venceu o computador
       *[other] { $won } de { $students } venceram o computador
    }
projector-have-played =
    { $played ->
        [0] { $played } de { $students } já jogaram
        [one] { $played } de { $students } já jogou
       *[other] { $played } de { $students } já jogaram
    }
projector-won-each = Quantas pessoas venceram cada jogo
projector-played-each = Quantas pessoas jogaram cada jogo
projector-inventions =
    { $games ->
        [0] Nenhum jogo inventado
        [one] { $games } jogo inventado
       *[other] { $games } jogos inventados
    }

projector-results-heading = Vocês estavam em um experimento
projector-found-nothing = Pouca gente terminou: não dá para comparar
projector-found-level = Os dois grupos empataram
projector-found-hint-helped = Parece que a dica ajudou
projector-found-hint-hindered = Parece que a dica atrapalhou
projector-found-hint-ahead = O grupo da dica foi melhor, mas pode ser acaso
projector-found-hint-behind = O grupo da dica foi pior, mas pode ser acaso
projector-found-six-helped = Parece que começar pelo jogo menor ajudou
projector-found-six-hindered = Parece que começar pelo jogo menor atrapalhou
projector-found-six-ahead = Quem começou pelo menor foi melhor, mas pode ser acaso
projector-found-six-behind = Quem começou pelo menor foi pior, mas pode ser acaso
projector-results-measure = Dois grupos sorteados. Quem venceu o computador em “{ $board }”?
projector-six-first = Jogo do seis antes
projector-six-after = Jogo do seis depois
projector-arm-won = Venceram: { $won } de { $students }
projector-arm-empty = Ninguém terminou uma partida
projector-hint-was = A dica: “{ $hint }”
projector-luck-so-often =
    { $times ->
        [one] O acaso sozinho dá uma diferença assim cerca de { $times } vez em 100.
       *[other] O acaso sozinho dá uma diferença assim cerca de { $times } vezes em 100.
    }
projector-luck-rarely = O acaso sozinho dá uma diferença assim menos de 1 vez em 100.
projector-could-miss-effect = Com grupos deste tamanho, uma diferença real pode não aparecer.
projector-only-one-class = Mas é só uma turma.
projector-left-out =
    { $students ->
        [one] { $students } estudante não terminou nenhuma partida desse jogo e ficou de fora.
       *[other] { $students } estudantes não terminaram nenhuma partida desse jogo e ficaram de fora.
    }
projector-blurred = Parte da turma já tinha uma vantagem de antes, o que confunde o resultado.

screening-heading = Nossa partida: { $one } contra { opponent-within }
screening-what-would-you-do = O que vocês fariam aqui?
screening-answered = Responda no celular. Respostas: <b>{ $answered }</b> de { $students }.
screening-close = Fechar
screening-ask = Perguntar nos celulares
screening-play-on = Jogar a partir daqui
screening-reveal-verdicts = Revelar os vereditos
screening-show-verdicts = Mostrar vereditos
screening-show-pictures = Mostrar a figura
screening-hide-verdicts = Ocultar vereditos
screening-play-on-heading = Turma x computador, a partir da jogada { $number }
