lesson-map = Mapear um jogo
about-map =
    A turma resolve um jogo a partir do fim. Marca as posições que perdem, tem suas marcas contestadas, acha o
    padrão e o demonstra.
set-up-map-by-team = Um mapa por equipe, e não por estudante
map-another-game = Mapear outro jogo
map-start-new = Começar um novo mapa
boards-blank-map = <a>Um mapa em branco deste jogo</a> não revela nada, então você pode enviá-lo à turma.

map-prompt = Sua vez, com { $place } em jogo. Você consegue vencer?
map-prompt-queen = Sua vez, com a rainha em { $place }. Você consegue vencer?
map-prompt-full = Seu mapa está completo. Agora conteste-o!
map-gold-means = Dourado quer dizer que quem joga agora perde.
map-hint-no-move = Não há mais jogadas. O outro lado fez a última.
map-hint-moves = Você pode deixar { $places }.
map-hint-many-moves = Os círculos pontilhados mostram aonde você pode ir.
map-hint-gold = Você marcou { $place } como dourado.
map-hint-no-gold = Você não marcou nada ali como dourado.
map-hint-unmarked = Você ainda não marcou tudo ali.
map-mark-won = Sim, consigo vencer
map-mark-gold = Não: dourado
map-mark-clear = Apagar esta marca
map-mark-the-rest = Os demais não são dourados
map-challenge = Contestar meu mapa

map-label = O mapa.
map-cell-gold = { $place }, dourado
map-cell-won = { $place }, não dourado
map-cell-clear = { $place }, sem marca
map-picture-gold = O mapa. Em dourado: { $places }.
map-picture-no-gold = O mapa. Ainda não há nada dourado.
map-picture-share = { $place }: dourado para { $gold } de { $marked }.

map-you-marked-gold = Você marcou { $place } como dourado. Veja.
map-you-marked-won = Você disse que consegue vencer a partir de { $place }. Veja.
map-show-me = Você disse que consegue vencer a partir de { $place }. Mostre sua jogada.
map-fits-so-far = Até aqui, todas as marcas combinam.
map-go-on-from = O mapa ainda não está completo. Continue a partir de { $place }.
map-ending-is-lost = É sua vez, e não há mais jogadas. Eu fiz a última, então venci. Dourado é onde você perde.
map-ending-is-won = É sua vez, e não há mais jogadas. Eu fiz a última, então perdi. Dourado é onde você perde.
map-my-move =
    { $move-kind ->
        [queen] Eu movo { $move }, até { $place }.
       *[other] Eu tiro { $move } e deixo { $place } para você.
    }
map-both-gold =
    Você também marcou esse como dourado, então dali você perde e eu venço. Os dois não podem ser dourados ao mesmo
    tempo.
map-unsupported = Esse ainda não tem marca. Você consegue vencer dali? Descubra isso primeiro.
map-you-left-me = Você me deixou { $place }. Seu próprio mapa diz que quem joga dali vence, e sou eu.
map-now-you-are-on-gold = Você marcou esse como dourado, e agora é sua vez.
map-try-another-move = Tentar outra jogada
map-mend = Consertar meu mapa
map-carry-on = Continuar meu mapa

map-is-sound = Seu mapa resiste a todas as contestações!
map-first-wins = Ele mostra que quem joga em primeiro vence este jogo.
map-second-wins = Ele mostra que quem joga em segundo vence este jogo.
map-start-is-beyond = Este jogo começa além da borda do mapa.
map-prediction-right = Foi o que você previu.
map-prediction-wrong = Não foi o que você previu. Agora você sabe por quê.
map-has-no-pattern-step = Suas marcas valem até onde seu mapa vai. O que as posições douradas têm em comum?
map-pattern-heading = Qual é o padrão?
map-divisor-label = Divida o número por
map-remainders-label = Ele é dourado se o resto for
map-from-label = Se o padrão começa mais adiante, começa em
map-choose-equal-piles = Dourado quando os dois montes são iguais
map-choose-equal-remainders = Dourado quando os dois montes deixam o mesmo resto
map-divisor-of-piles-label = Para os restos, divida por
map-choose-other = Outra coisa
map-test-pattern = Testar meu padrão
map-pattern-remainders = Um número é dourado se deixa resto { $remainders } na divisão por { $divisor }.
map-pattern-remainders-from =
    A partir de { $from }, um número é dourado se deixa resto { $remainders } na divisão por { $divisor }.
map-pattern-equal-piles = Uma posição é dourada se os dois montes são iguais.
map-pattern-equal-remainders = Uma posição é dourada se os dois montes deixam o mesmo resto na divisão por { $divisor }.
map-pattern-other = As posições douradas seguem um padrão de outro tipo.
map-pattern-misses = Seu mapa diz que { $place } é dourado, e seu padrão diz que não.
map-pattern-includes = Seu padrão diz que { $place } é dourado, e seu mapa diz que não.
map-true-as-far-as-it-goes = Seu padrão vale até onde seu mapa vai, mas não depois.
map-pattern-both-gold = Ele diz que { $place } e { $other } são dourados, e uma jogada leva do primeiro ao segundo.
map-pattern-no-way = Ele diz que você consegue vencer a partir de { $place }, mas nenhuma jogada dali chega ao dourado.
map-pattern-wrong-ending = Em { $place } não há mais jogadas, e ali seu padrão erra quem vence.
map-other-is-not-proved =
    Suas marcas valem até onde seu mapa vai. Depois disso, não conseguimos testar outro tipo de padrão. Você
    consegue explicar o seu a alguém?

map-proof-heading = Demonstre para qualquer tamanho
map-step-one = ✓ Passo 1. Nenhuma jogada vai de dourado para dourado.
map-from-gold-remainder = A partir do resto { $remainder }, uma jogada deixa resto { $others }.
map-one-pile-changes = Uma jogada muda um só monte, e aí os dois deixam de combinar.
map-step-two = Passo 2. De qualquer outro lugar, como você chega ao dourado?
map-case-remainder = A partir do resto { $remainder }, por exemplo { $example }
map-case-after-move = Os dois montes têm { $size }. O outro lado tira { $amount } de A e deixa { $left }.
map-check-proof = Conferir minha demonstração
map-misses-gold = A partir de { $place }, essa jogada deixa { $other }. Seu padrão diz que isso não é dourado.
map-proved = ✓ Demonstrado.
map-far-question = Agora o jogo começa em { $place }, e você pode jogar em primeiro ou em segundo. Como você vence?
map-far-is-gold = { $place } é dourado, então você deixa o outro lado começar.
map-far-is-not-gold = Seu padrão diz que { $place } não é dourado, então quem começa consegue vencer.
map-far-leaves-gold = Isso deixa { $place }, que é dourado.
map-all-done = Certo! Agora você consegue vencer este jogo em qualquer tamanho.

map-wait = Você vai mapear um jogo. Espere quem dá a aula começar.
map-over = O mapeamento acabou. Olhe para o telão.
map-next = Próximo: { $board }
map-no-more = Você terminou todos os mapas. Pode ajudar alguém, sem contar a resposta?
map-all-maps = Todos os mapas
map-back-to-games = Voltar às minhas partidas
map-to-find-out = Mapear meu jogo para descobrir quem vence
map-to-prove-it = Mapear meu jogo e mostrar por quê
map-own-game = Mapear meu jogo: { $board }
map-prediction-to-settle = Sua previsão estava certa? Seu mapa vai dizer.
map-bears-prediction-out = Seu mapa mostra que sua previsão estava certa.
map-refutes-prediction = Seu mapa mostra que sua previsão estava errada, e por quê.
homework-set-prove = Mapear o jogo inventado e demonstrar sua regra, se houver
homework-goal-prove = Mapeie seu jogo e demonstre a regra dele, se houver
homework-prove-needs = Primeiro invente um jogo com pelo menos { $least } em um monte e sem a regra do dobro.
homework-open-map = Mapear
homework-prove-heading = Mapa e demonstração

map-fault-no-map = Um jogo com sorte ou com a regra do dobro não tem mapa. Escolha outro jogo.
map-fault-not-on-map = { $place } não está neste mapa.
map-fault-too-soon = Termine primeiro o passo anterior.
map-fault-divisor = Divida por um número inteiro de 2 a { $most }.
map-fault-no-remainders = Diga quais restos são dourados, por exemplo “1” ou “1, 5”.
map-fault-remainder =
    A divisão por { $divisor } não pode deixar resto { $remainder }. O resto é sempre menor que { $divisor }.
map-fault-start = Seu mapa não vai tão longe. Comece o padrão em { $latest } ou antes.
map-fault-missing-reply = Escolha uma jogada em cada linha.
map-fault-another-team = Agora você está em outra equipe, que tem seu próprio mapa.
cap-map-entries = Este mapa já foi alterado { $most } vezes, que é o limite.

projector-map-instructions =
    Resolvam o jogo a partir do fim. Marquem cada posição em que quem vai jogar perde de qualquer jeito.
projector-maps-heading = O que dizem nossos mapas: { $board }
projector-maps-key =
    { $maps ->
        [0] Nenhum mapa foi começado ainda.
        [one] Quanto mais cheia a moeda, mais mapas a marcam como dourada. Há { $maps } mapa até agora.
       *[other] Quanto mais cheia a moeda, mais mapas a marcam como dourada. Há { $maps } mapas até agora.
    }
projector-maps-wait = A moeda enche quando a maioria já a marcou.
projector-maps-disagree = Discordamos sobre { $places }. Quem consegue nos convencer?
projector-maps-start-small = Comecem pelo fim. Quem joga daqui consegue vencer?

map-level-begun = Mapa começado
map-level-sound = Mapa válido
map-level-pattern = Padrão encontrado
map-level-proof = Demonstração feita
map-reached-place = O mapa erra ou para em { $place }.
map-reached-sound = O mapa é válido.
map-reached-pattern = O mapa é válido, e o padrão foi encontrado.
map-reached-proof = O mapa é válido, e o padrão foi demonstrado.
map-was-corrected =
    { $times ->
        [one] Uma contestação o corrigiu { $times } vez.
       *[other] Contestações o corrigiram { $times } vezes.
    }
map-was-the-teams = O mapa era da equipe.
room-map-help = Cada célula diz onde um mapa erra ou para pela primeira vez, ou até onde chegou.
room-map-at = Em { $place }
room-map-stuck-at = Travou em { $place }
room-map-stuck = Travou no próximo passo
room-map-corrections =
    { $count ->
        [0] { $count } correções
        [one] { $count } correção
       *[other] { $count } correções
    }
room-finished-every-map = Terminaram todos os mapas: { $finished } de { $students }.
summary-found-by-map = Em um mapa que não precisou de correção.
summary-helped-heading = Entenderam com ajuda · { $count }
summary-helped-note = Em um mapa corrigido por contestações, ou depois da sua explicação.
summary-only-team-maps = O mapa de uma equipe não mostra quem entendeu. O quiz mostra.
summary-maps-heading = Os mapas da turma
summary-map-stopped = { $name } (em { $place })
