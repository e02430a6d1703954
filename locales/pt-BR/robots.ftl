robot-heading = Ensine seu robô
robot-steps-lead = Ele segue o primeiro passo que servir.
robot-python-label = Seu robô, em Python
robot-see-python = Ver em Python
robot-see-steps = Ver em passos
robot-play = Jogar contra ele
robot-test = Testar
robot-done = Salvar e voltar
robot-not-steps =
    Seu Python faz mais do que os passos conseguem mostrar, então estes passos são novos. Se você mudar os passos, eles
    ficam no lugar dele.
robot-broken-python =
    Seu Python tem um erro, então estes passos são novos. Se você mudar os passos, eles ficam no lugar dele.
robot-from-teammate = Esta é uma cópia do robô da sua equipe. Se você testar ou salvar, ela fica no lugar do seu.
robot-news = Sua turma já seguiu em frente. Toque em “Salvar e voltar” para ver.
robot-help = O que um robô sabe fazer
robot-help-coins = <code>coins</code> é quanto resta no total.
robot-help-they-took = <code>they_took</code> é quanto o outro lado acabou de tirar. Na primeira jogada, vale 0.
robot-help-piles =
    <code>piles</code> é uma lista. <code>piles[0]</code> é o monte A, e <code>piles[1]</code> é o monte B.
robot-help-return = <code>return 2</code> tira 2.
robot-help-return-pile = <code>return 1, 2</code> tira 2 do monte B.
robot-help-language = Ele pode usar números inteiros, listas, variáveis e isto:

steps-if = Se
steps-take = tire
steps-otherwise = Senão
steps-from = do
steps-add = + Um passo
steps-number = Passo { $number }
steps-remove = Remover o passo { $number }
steps-move-up = Subir o passo { $number }
steps-coins = o que resta
steps-they-took = o que o outro lado tirou
steps-biggest-pile = maior monte
steps-smallest-pile = menor monte
steps-bigger-pile = monte maior
steps-smaller-pile = monte menor
steps-pile = monte { $letter }
steps-equal = é
steps-unequal = não é
steps-less = é menor que
steps-at-most = é no máximo
steps-more = é maior que
steps-at-least = é pelo menos
steps-divide = ÷ (arredonde para baixo)
steps-remainder = ÷ (fique com o resto)
steps-number-label = Um número
steps-operator-label = Operação
steps-comparison-label = Comparação
steps-pile-label = Qual monte

run-broken = Nesta partida, seu robô falha
run-never-loses = Ele nunca perde!
run-beat-everyone =
    { $starts ->
        [one] Ele venceu qualquer adversário possível em { $starts } posição inicial.
       *[other] Ele venceu qualquer adversário possível em { $starts } posições iniciais diferentes.
    }
run-league-is-bigger =
    Na liga, os montes são maiores e ele joga dos dois lados, então precisa de uma jogada permitida mesmo onde não
    consegue vencer.
run-cannot-run = Seu robô ainda não funciona
run-smallest-first = Começando com { $piles }, ele joga em primeiro. Esta é a menor partida que ele perde.
run-smallest-second = Começando com { $piles }, ele joga em segundo. Esta é a menor partida que ele perde.
run-from-heat = Uma partida que ele perdeu na etapa
run-heat-first =
    Começando com { $piles }, ele jogou em primeiro. Cada posição inicial é jogada dos dois lados, então até um bom robô
    perde algumas.
run-heat-second =
    Começando com { $piles }, ele jogou em segundo. Cada posição inicial é jogada dos dois lados, então até um bom robô
    perde algumas.
run-as-it-was = O robô como estava na etapa
run-back = Voltar
run-next = Próxima jogada
run-robot-takes = Seu robô tira { $move }.
run-robot-took = Seu robô tirou { $move }.
run-they-take = O outro lado tira { $move }.
run-lost = A partida acabou, e seu robô perdeu.
run-won = Seu robô venceu!
run-your-turn = Sua vez.
run-used-step = Ele usou o passo { $number }.
run-used-otherwise = Nenhum passo serviu, então ele usou “Senão”.
run-stopped-at-line = Ele chegou à linha { $line }:
run-returned = Ele retornou { $value }.
run-start-label = Começar com
run-i-start = Eu jogo em primeiro
run-robot-starts = Ele joga em primeiro
run-where-it-wins = Onde ele sempre vence, jogando do lado que pode vencer

blunder-amount = Quando havia { $left }, ele tirou { $amount }. As regras não permitem isso, então ele perde.
blunder-amount-from-pile =
    O monte { $letter } tinha { $left }, e ele tirou { $amount } dali. As regras não permitem isso, então ele perde.
blunder-amount-advice = Faça com que ele escolha uma jogada permitida aqui também.
blunder-no-such-pile = Ele pediu o monte { $pile }, que não existe. Os montes são numerados a partir de 0.
blunder-not-a-move = Ele tem que retornar um número, como em <code>return 2</code>.
blunder-not-a-pair = Ele tem que retornar um monte e uma quantidade, como em <code>return 0, 2</code>.
blunder-too-slow = Ele gastou todo o tempo que tinha para pensar. Tente uma regra que dê menos trabalho a cada jogada.
fault-out-of-steps = Ele pensou demais em uma só jogada. Tente laços e listas mais curtos.
fault-too-big = Um número ficou grande demais para guardar. Procure uma multiplicação dentro de um laço.
fault-list-in-list = Ele tentou pôr uma lista dentro de outra. As listas de um robô só podem ter números.
fault-divided-by-zero = Ele tentou dividir por 0. Antes de dividir, confira se o número é 0.
fault-no-value = { $name } ainda não tem valor. Defina um em uma linha anterior.
fault-no-such-item =
    Ele pediu o item { $index } de uma lista de tamanho { $length }. Os itens são numerados a partir de 0.
fault-needs-number = Ele usou uma lista onde precisa de um número. Escolha um item, como <code>piles[0]</code>.
fault-needs-list = Ele usou um número onde precisa de uma lista, como <code>piles</code> ou <code>[1, 2]</code>.
fault-empty-list = Uma lista vazia não tem maior nem menor item. Confira antes o tamanho dela.
fault-range-stands-still = O terceiro número de <code>range</code> não pode ser 0. Tente 1 ou -1.
fault-unpacking = A quantidade de nomes à esquerda ({ $names }) não bate com a de valores à direita ({ $length }).
fault-returned-nothing = Ele não disse quanto tirar. Termine com uma linha como <code>return 1</code>.

program-line = Linha { $line }: { $reason }
program-length = Um robô precisa ter de 1 a { $most } caracteres.
program-too-deep = Aqui há coisas demais, umas dentro das outras. Calcule uma parte em uma linha separada.
program-no-function = Um robô começa com uma linha como <code>def take(coins):</code>
program-outside-function = Um robô é uma função só. Mova esta linha para a direita ou apague-a.
program-unknown-parameter =
    Um robô não recebe { $name }. Ele pode pedir <code>coins</code>, <code>piles</code> e <code>they_took</code>.
program-parameter-left-out = Para usar { $name }, ponha esse nome nos parênteses depois de <code>def take</code>.
program-unknown-name = Seu robô não conhece { $name }. Confira como está escrito ou dê antes um valor a esse nome.
program-unknown-function = Os robôs não têm { $name }. Eles têm <code>min max sum len abs</code>.
program-arguments = { $name } está com a quantidade errada de valores nos parênteses.
program-function-as-variable = Aqui { $name } é uma função, então não pode ser também uma variável. Escolha outro nome.
program-misspelt = Escreva { $meant } em vez de { $typed }.
program-not-a-whole-number = { $typed } não é um número inteiro simples. Escreva um como <code>12</code>.
program-quotes =
    Os robôs trabalham com números, então tire as aspas. Você pode pôr um comentário depois de <code>#</code>.
program-while = Os robôs não têm <code>while</code>. Tente <code>for n in range(10):</code>
program-jump = Os robôs não têm { $word }. Use <code>if</code>, ou saia com <code>return</code>.
program-print = Os robôs não têm <code>print</code>. Use <code>return</code>, e um teste vai mostrar os valores.
program-power =
    Os robôs não têm potências nem deslocamentos de bits. Multiplique com <code>*</code> ou divida com <code>//</code>.
program-dot = Os robôs não usam ponto. Para percorrer uma lista, tente <code>for i in range(len(piles)):</code>
program-slice = Os robôs pegam um item da lista de cada vez, como <code>piles[0]</code>.
program-loop-in-brackets =
    Um <code>for</code> não pode ficar entre parênteses nem colchetes. Ponha-o em uma linha separada.
program-tuple = Ponha estes valores entre colchetes, como em <code>[1, 2]</code>.
program-range = <code>range</code> só pode ser usado assim: <code>for n in range(10):</code>
program-unsupported = Os robôs não têm { $word }. Tente com <code>if</code>, <code>for</code> e contas.
program-needs-indent = Depois de uma linha que termina com <code>:</code>, comece a próxima com 4 espaços a mais.
program-stray-indent = Esta linha não está alinhada com as de cima. Confira os espaços no começo dela.
program-stray-else =
    Esta linha tem que ficar bem embaixo do seu <code>if</code>, com a mesma quantidade de espaços no começo.
program-missing = Está faltando “{ $sign }” aqui.
program-condition-after-else = <code>else</code> não leva condição. Para testar uma, escreva <code>elif</code>.
program-needless = Apague { $word }. Um robô não precisa disso.
program-second-function = Um robô é uma função só, chamada <code>take</code>. Faça dentro dela o trabalho de { $name }.
program-random = Os robôs não usam a sorte. Escolha a jogada a partir dos números que eles recebem.
program-several-values = Para testar vários valores, escreva <code>if coins in [1, 2, 3]:</code>
program-one-loop-variable = Um laço tem um nome só, como em <code>for i in range(len(piles)):</code>
program-bare-parameters = Ponha só nomes nestes parênteses, como em <code>def take(coins, they_took):</code>
program-missing-value = Esta linha termina cedo demais. Falta um número ou um nome.
program-unexpected = { $word } não cabe aqui. Veja se há um sinal faltando ou sobrando.
program-no-effect =
    Esta linha não faz nada com o resultado. Comece-a com <code>return</code>, ou com um nome e <code>=</code>.

robots-unfit-rules = Os robôs não jogam jogos com sorte, nem com jogadas que tiram de vários montes.
robots-unfit-size = Este jogo é grande demais para robôs. Eles conseguem jogar um de até { $most } posições.
robots-none = Ainda não há nenhum robô que funcione.
robots-count = Escolha de 1 a { $most } robôs para mostrar.
robots-changed = Esse robô mudou desde que você o leu. Leia de novo e depois mostre.
robots-another-team = Agora você está em outra equipe.
cap-heats = Uma liga pode ter até { $most } etapas.

lesson-robots = Liga de robôs
about-robots =
    Cada estudante escreve sua estratégia em passos ou em Python, testa e conserta. Os robôs disputam etapas, e o
    vencedor enfrenta o computador.
set-up-robots-by-team = Um robô por equipe, e não por estudante
league-wait = Você vai ensinar um robô a jogar. Espere quem dá a aula começar.
league-over = A liga acabou.
league-mend = Conserte seu robô para a próxima etapa
league-open-robot = Abrir meu robô
league-grade-cannot-run = Seu robô ainda não funciona, então perderia todas as partidas.
league-grade-can-lose = Seu robô funciona, mas ainda pode ser vencido.
league-grade-never-loses = Seu robô passa no teste.
league-called = No telão, o seu é { $robot }.
league-robot-numbered = Robô { $number }
league-heat = Etapa { $number }
league-place = Colocação: { $rank } de { $robots }
league-wins = Partidas vencidas: { $wins } de { $games }.
league-improved = Foi melhor que da última vez!
league-could-not-run = Ele não tinha um programa que funcionasse.
league-see-lost-game = Ver uma partida que ele perdeu
league-beat-computer = Seu robô venceu o computador!
league-lost-to-computer = Seu robô venceu a liga, mas perdeu para o computador.
league-teammates-entry = Sua equipe inscreveu o robô de { $name }.
league-own-entry = Sua equipe inscreveu o seu robô.
league-enter-mine = Inscrever o meu no lugar
league-copy-entry = Começar a partir deste robô

projector-robots-instructions = Vocês vão ensinar um robô a jogar. Depois, os robôs jogam entre si.
projector-robots-advice = Escrevam, testem e consertem seus robôs.
projector-robots-written = Robôs escritos: { $written } de { $entrants }
projector-robots-heat = Liga de robôs · etapa { $number }
projector-robots-final = O vencedor enfrenta o computador
projector-robots-table = Partidas vencidas
projector-robots-improved = Melhor que da última vez
projector-robots-others = Robôs não mostrados: { $count }
projector-robots-mend = Agora consertem seus robôs!
projector-robots-starts = Joga em primeiro: { $robot }
projector-robots-wins = { $robot } vence esta partida.
projector-robots-illegal = Jogada contra as regras: { $robot }.
projector-robots-broke = Pane: { $robot }.
projector-robots-beat-computer = Vitória sobre o computador: { $robots }!
projector-robots-many-winners = Robôs que venceram o computador: { $count }!
projector-robots-computer-wins = O computador vence.
projector-robots-compare = Como eles decidem?
robots-shortest = O mais curto que nunca perde
grade-cannot-run = Não funciona
grade-can-lose = Pode ser vencido
grade-never-loses = Nunca perde

step-run-heat = Começar a etapa { $number }
step-robot-final = O vencedor enfrenta o computador
step-show-shortest-robots = Mostrar os robôs mais curtos
step-take-robots-down = Tirar os robôs da tela
room-robots-written = Robôs escritos: { $written } de { $entrants }.
room-robots-heats = Etapas até agora: { $count }.
room-robots-showing = Há programas de estudantes no projetor.
room-robots-help = O robô de cada estudante, como está agora.
robots-title = Robôs
robots-link = Robôs <small class="soft wide-only">(mostra respostas)</small>
robots-summary = Robôs que nunca perdem: { $perfect } de { $written }.
robots-missing = Ainda sem robô: { $names }.
robots-empty = Ninguém escreveu um robô ainda.
robots-entered = Robô inscrito
robots-rank = Colocação na última etapa: { $rank }
robots-failure-first =
    Sua menor falha é jogando em primeiro a partir de { $piles }. A partida segue assim: { $positions }.
robots-failure-second =
    Sua menor falha é jogando em segundo a partir de { $piles }. A partida segue assim: { $positions }.
robots-show = Mostrar os robôs marcados no projetor
robots-show-help = Marque um, ou dois para ver lado a lado. O projetor não mostra nomes de estudantes.
robots-download = Baixar como arquivos .py

homework-set-robot = Escrever um robô que nunca perde
homework-goal-robot = Escreva um robô que nunca perde: { $board }
homework-robot-heading = Robô
seat-pairs-teach-robot = Testar minha regra em um robô
sheet-teach-robot = Testar minha regra da parte { $part } em um robô
