### The pages on which a student writes, invents, tests a rule or looks back at their games.

write-title = Com suas palavras
write-rule-heading = Qual é a sua regra para a parte { $part }?
write-rule-label = Escreva um passo a passo que outra pessoa consiga seguir.
write-strategy-heading = Como você tentou vencer?
write-strategy-label = Explique de um jeito que outra pessoa consiga fazer igual.
write-limit =
    { $count ->
        [one] Até { $count } caractere.
       *[other] Até { $count } caracteres.
    }
write-teacher-reads = Quem dá a aula vai ler.
write-teacher-may-show = Quem dá a aula vai ler e pode mostrar à turma, sem o seu nome.
write-send = Enviar
write-not-now = Agora não

invent-heading = Invente um jogo
invent-piles-label = Moedas em cada monte
invent-piles-help =
    Por exemplo, 10 ou 3 5 7. Até { $piles ->
        [one] { $piles } monte
       *[other] { $piles } montes
    }, cada um com até { $coins ->
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }.
invent-take-label = Quantas dá para tirar?
invent-take-help = Por exemplo, 1-2, ou 1,3,4, ou “qualquer”, ou “dobro”.
invent-next = Continuar
invent-predict-heading = Quem vence o seu jogo?
invent-predict-label = Quem vence se ninguém errar
invent-first-wins = <b>Primeiro</b><small>lado a jogar vence</small>
invent-second-wins = <b>Segundo</b><small>lado a jogar vence</small>
invent-why-label = Por que você acha isso?
invent-play = Testar contra o computador
invent-change = Mudar o jogo
invent-back = Voltar aos meus jogos

sheet-title = Minha ficha
sheet-heading = Sua ficha de registro
sheet-back = Voltar ao jogo
sheet-about-numbers = Aqui ficam os números de cada partida que você vence.
sheet-about-partner = Quando sua dupla vencer, olhe a ficha dela.
sheet-about-computer = Quando o computador vence, você fica com os números dele.
sheet-you-started = Você começou.
sheet-they-started = { $opponent } começou.
sheet-you-won = <b>Você venceu.</b>
sheet-they-won = <b>{ $opponent } venceu.</b>
sheet-faced = Você recebeu
sheet-left = Você deixou
sheet-computer-faced = Ele recebeu
sheet-computer-left = Ele deixou
sheet-first-wins = Se ninguém errar, vence quem joga em <b>primeiro</b>.
sheet-second-wins = Se ninguém errar, vence quem joga em <b>segundo</b>.
sheet-your-chance = Aqui, você teve essa chance.
sheet-their-chance = Aqui, { opponent-within } teve essa chance.
sheet-right-order = Você escolheu o lado que pode vencer.
sheet-wrong-order = O primeiro erro foi escolher o outro lado.
sheet-your-mistake = O primeiro erro foi com { $piles }, quando você tirou { $move }.
sheet-their-mistake = O primeiro erro foi com { $piles }, quando { opponent-within } tirou { $move }.
sheet-better = Tirar { $moves } teria garantido a vitória.
sheet-no-mistake = Ninguém errou.
sheet-winning-rule = A regra que sempre vence
sheet-own-rule = A sua regra
sheet-write-rule = Escrever minha regra da parte { $part }
sheet-change-rule = Mudar minha regra da parte { $part }


own-review-title = Minha página
own-review-heading = Rever minhas partidas
own-review-nothing-yet = Sua página aparece aqui depois que a resposta for mostrada à turma.
own-review-game = { $round } · { $board }
own-review-won = Você venceu { opponent-within.object }
own-review-lost = Você perdeu para { opponent-within.object }
own-review-stopped = Interrompida, contra { opponent-within }
own-review-former-team = Nesta partida, você jogou pela equipe { $team }.
own-review-awarded = O resultado foi decidido por quem dá a aula.
own-review-watched = Uma partida que você viu
own-review-back = Voltar à aula

take-home-found-it = Você descobriu por conta própria!
take-home-has-it = Agora você domina o jogo.
take-home-how-to-win = Veja como vencer.
take-home-finish-check = Primeiro termine as perguntas. Depois sua página aparece aqui.
take-home-after-debrief = Sua turma ainda está conversando sobre o jogo. Depois sua página aparece aqui.
take-home-before = Antes da revelação
take-home-check = Em posições novas
take-home-later = Nas partidas seguintes
take-home-name = Pensar em um jogo de trás para a frente se chama <b>indução retroativa</b>.
take-home-retry =
    { $count ->
        [one] Refazer minha jogada mais difícil
       *[other] Refazer minhas { $count } jogadas mais difíceis
    }
take-home-you-said =
    { $move-kind ->
        [first] Você escolheu jogar em primeiro.
        [second] Você escolheu jogar em segundo.
        [count] Você escolheu avançar { $move }.
        [draw] Você escolheu comprar { $move }.
        [queen] Você escolheu mover { $move }.
       *[take] Você escolheu tirar { $move }.
    }
take-home-show-answer = A resposta e o porquê
take-home-answer = <b>{ $label }.</b>
take-home-save = Salvar ou imprimir esta página

retry-last-time = Sua resposta anterior: { $move }
retry-invitation = Tente de novo.
retry-order-question = Primeiro ou segundo?
retry-right = Isso! { $label } é a resposta certa.
retry-wrong-with-answer = Não é essa. Resposta certa: { $move }.
retry-next = Tentar a próxima
retry-all-games = Voltar à minha página
