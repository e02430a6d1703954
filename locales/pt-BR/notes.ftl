### The notes of each lesson. A test checks their numbers against the solver, so write in figures just what English has
### in figures, and leave code as it is. A task and an ending are on the projector, and the question is on the
### worksheet: those speak to students. The rest speaks to the teacher.

notes-coins-name = 21 moedas
notes-coins-about = Um torneio, e pensar de trás para a frente
notes-coins-aim = A turma descobre que dá para resolver um jogo pensando a partir do fim.
notes-coins-task-first = Façam um plano em equipe e joguem o torneio. A equipe campeã enfrenta o computador.
notes-coins-ask =
    Quando vocês souberam que tinham perdido? E uma jogada antes? Preferem jogar em primeiro ou em segundo?
notes-coins-mistakes =
    Muita gente tira o máximo possível ou copia o outro lado. Há quem faça cada par de jogadas somar 4 sem antes chegar
    a um número dourado.
notes-coins-easier = Jogue com 5 moedas de verdade, e depois com 9.
notes-coins-harder = Quem vence com 100 moedas? E com 101?
notes-coins-question = Escreva uma regra que sempre vença este jogo e explique por que ela funciona.
notes-coins-answer =
    Deixe um múltiplo de 4. Com 21, jogue em primeiro e tire 1. Depois, tire sempre o que falta para a jogada do outro
    lado somar 4. Com 100, jogue em segundo, e com 101, tire 1.
notes-coins-ending = Pensem a partir do fim. Isso é indução retroativa.

notes-rules-name = Mude as regras
notes-rules-about = Quatro mapas e uma só regra
notes-rules-aim = A turma mapeia quatro jogos e acha uma regra para qualquer máximo que se possa tirar.
notes-rules-task-first = Mapeiem dois jogos com outras jogadas. Qual é a distância entre os números dourados?
notes-rules-task-second = Mapeiem dois jogos mais estranhos. A regra de vocês ainda funciona?
notes-rules-ask =
    Por que este número é dourado? O que, nas regras, define a distância entre os números dourados? Qual jogo não segue
    a regra de vocês?
notes-rules-mistakes =
    Marcam os múltiplos de 4 por hábito. Quando a última moeda perde, ainda marcam 0 como dourado. Esperam distâncias
    iguais quando se pode tirar 1, 3 ou 4.
notes-rules-easier = Mapeie só o primeiro jogo, com moedas na mesa.
notes-rules-harder = Você pode tirar de 1 a 9. Quem vence com 75?
notes-rules-question = Você pode tirar de 1 até certo máximo. Escreva uma regra que funcione para qualquer máximo.
notes-rules-answer =
    Some um ao máximo que se pode tirar e deixe um múltiplo do resultado: de 3 quando se pode tirar até 2, e de 5 quando
    se pode tirar até 4. Quando a última moeda perde, deixe um a mais que um desses múltiplos. Tirando 1, 3 ou 4, deixe
    um número com resto 0 ou 2 na divisão por 7. Com 75, tirando de 1 a 9, tire 5.
notes-rules-ending = Se vale tirar de 1 a n e a última moeda vence, deixem um múltiplo de n + 1.

notes-robot-name = Ensine um robô
notes-robot-about = Um algoritmo, um bug e uma liga
notes-robot-aim =
    Cada estudante escreve sua estratégia em passos que um robô possa seguir, testa e corrige a partir da partida em que
    ela falha.
notes-robot-task-first = Mapeiem o jogo para achar a regra de que o robô vai precisar.
notes-robot-task-second = Escrevam o robô, testem e corrijam entre as etapas.
notes-robot-ask = O que o teste encontrou? Qual passo foi executado? O robô sabe o que fazer quando não pode vencer?
notes-robot-mistakes =
    Escrevem um passo para cada número, o que falha nos montes maiores da liga. Tiram o resto mesmo quando ele é 0, o
    que é contra as regras.
notes-robot-easier =
    Escreva passos que vençam com 1, 2 ou 3 moedas. Depois, acrescente um para cada partida em que eles falharem.
notes-robot-harder = Escreva a estratégia em uma linha de Python. Depois, adapte-a ao jogo em que a última moeda perde.
notes-robot-question =
    Um robô sempre tira o máximo possível. Ache o menor jogo que ele deveria vencer, mas perde. Depois, escreva passos
    melhores para ele.
notes-robot-answer =
    Divida as moedas por 4 e tire o resto. Se ele for 0, nenhuma jogada vence, então tire 1. Em Python, é
    <code>return max(1, coins % 4)</code> e, quando a última moeda perde, <code>return max(1, (coins - 1) % 4)</code>.
    Um robô que sempre tira o máximo erra pela primeira vez com 5.
notes-robot-ending = Muitas vitórias não demonstram uma regra. Um só contraexemplo a derruba.

notes-mirror-name = O espelho
notes-mirror-about = Duas fileiras, e depois sete
notes-mirror-aim = A turma descobre que copiar pode ser uma estratégia, e vê onde ela falha.
notes-mirror-task-first = Joguem em duplas com duas fileiras. Observem o que faz quem vence.
notes-mirror-task-second = Joguem um torneio com sete fileiras. A ideia de vocês ainda funciona?
notes-mirror-ask =
    O que quem venceu fez depois de cada jogada de vocês? Por que esse lado nunca fica sem jogadas? O que fazer quando
    uma fileira não tem par?
notes-mirror-mistakes =
    Copiam mesmo quando as fileiras não eram iguais. Tentam copiar com sete fileiras, em que sobra uma. Contam todos os
    palitos como um só monte.
notes-mirror-easier = Jogue com duas fileiras de 2, com um lápis entre elas como espelho.
notes-mirror-harder = Duas fileiras têm 1 e 5 palitos, então nenhuma jogada as iguala. Quem vence?
notes-mirror-question = Explique como vencer com duas fileiras iguais. Onde essa ideia falha?
notes-mirror-answer =
    Se as fileiras formam pares iguais, jogue em segundo e copie cada jogada na outra fileira do par. Copiar falha se
    uma fileira não tem par; por isso, com sete fileiras de 3, jogue em primeiro e tire uma fileira inteira. Isso não é
    tudo: 1 e 5 não são iguais, mas o lado da vez perde, pois dão o mesmo resto na divisão por 4.
notes-mirror-ending = Igualem as fileiras e depois copiem. Uma fileira sem par quebra a simetria.

notes-piles-name = Muitos montes
notes-piles-about = A rainha e o segredo binário
notes-piles-aim = A turma mapeia um jogo em uma grade e depois conhece a regra que vence o Nim com quaisquer montes.
notes-piles-task-first = Mapeiem o tabuleiro da rainha, começando pela bandeira.
notes-piles-task-second = Joguem contra o computador com três montes. Anotem as posições em que vocês perdem.
notes-piles-ask =
    De quais casas a rainha chega à bandeira em uma jogada? Com quais montes pequenos vocês perderam? Dá para separar
    cada monte em grupos de 1, 2 e 4?
notes-piles-mistakes = Esquecem a jogada diagonal da rainha. Com montes, acham que basta deixar um número par de pedras.
notes-piles-easier = Jogue primeiro com dois montes e descubra que montes iguais são dourados. Depois, tente 1, 2, 3.
notes-piles-harder = Ache uma jogada vencedora com montes de 5, 9 e 14.
notes-piles-question =
    Separe montes de 3, 5 e 7 em grupos de 1, 2 e 4, sem repetir tamanho em um monte. Faça o mesmo com 1, 2 e 3. O que
    você percebe?
notes-piles-answer =
    As primeiras casas douradas da rainha são (1, 2), (3, 5) e (4, 7), em qualquer ordem. Separe cada monte em grupos de
    1, 2, 4 e 8, sem repetir tamanho, e deixe cada tamanho um número par de vezes. Assim a soma nim é 0, como em 1, 2,
    3. Com 3, 5, 7, tire 1 de qualquer monte. Com 5, 9, 14, tire 2 do maior.
notes-piles-ending = Escrevam os montes em binário e deixem todas as colunas pares: soma nim 0.

notes-invent-name = Invente e demonstre
notes-invent-about = Seu próprio jogo, e por que você vence
notes-invent-aim = Cada estudante inventa um jogo, demonstra quem vence e experimenta os jogos de colegas.
notes-invent-task-first = Joguem uma partida. Depois, inventem um jogo, digam quem vence e demonstrem.
notes-invent-task-second = Desafie sua dupla nos jogos que a nossa turma inventou.
notes-invent-ask =
    Isso é um palpite ou uma demonstração? Uma jogada pode levar de uma posição dourada a outra? Todas as demais chegam
    a uma dourada?
notes-invent-mistakes =
    Tomam uma vitória por demonstração. Mostram que dá para chegar a uma posição dourada, e esquecem de mostrar que dela
    não se chega a outra. Inventam um jogo grande demais para mapear.
notes-invent-easier = Mantenha um só monte e mude apenas o máximo que se pode tirar.
notes-invent-harder = Demonstre quem vence com qualquer número de moedas, quando se pode tirar 1 ou 4.
notes-invent-question =
    Invente seu próprio jogo. Escreva as regras, faça o mapa no verso desta folha e demonstre quem vence.
notes-invent-answer =
    Uma demonstração tem dois passos: nenhuma jogada leva de uma posição dourada a outra, e todas as demais têm uma
    jogada para uma dourada. Tirando 1 ou 4, os números dourados dão resto 0 ou 2 na divisão por 5. Em uma sala, a
    página “O que escreveram” traz a resposta de cada jogo inventado.
notes-invent-ending =
    Uma demonstração tem dois passos: vocês sempre podem chegar a uma posição dourada, e o outro lado nunca.
