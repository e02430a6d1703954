### The winning strategies, which students must not see before the reveal.

lens-number-line = Números perdedores
lens-groups = Grupos
lens-chain = Pares de jogadas
lens-mirror = Espelho
lens-columns = Colunas binárias
lens-squares = Casas seguras
lens-fibonacci = Soma de Fibonacci
lens-chances = Chances
lens-nearest = Posições perdedoras

explain-smallest-heading = Comece pelo menor caso
explain-number-line-heading = Pense de trás para a frente
explain-groups-heading = Pense em grupos de { $size }
explain-chain-heading = Faça cada par de jogadas somar { $sum }
explain-mirror-heading = Jogue em espelho
explain-columns-heading = Mantenha todas as colunas pares
explain-squares-heading = Pare em uma casa segura
explain-fibonacci-heading = Separe em números de Fibonacci
explain-chances-heading = Compare as chances
explain-nearest-heading = Saiba o que deixar para o outro lado
explain-induction-heading = Isso se chama indução retroativa
explain-symmetry-heading = Esse truque se chama simetria

explain-after-move =
    { $move-kind ->
        [count] Comece avançando { $move }, para chegar aqui.
        [draw] Comece comprando { $move }, para deixar isto.
        [queen] Comece movendo { $move }, para chegar aqui.
       *[take] Comece tirando { $move }, para deixar isto.
    }
explain-after-losing-move = Qualquer primeira jogada perde. Veja o que sobra depois de uma delas: { $move }.
explain-last-take-was-one = A jogada anterior foi de 1.
explain-smallest = É a vez do outro lado. Seja qual for a jogada dele, você vence.
explain-reply =
    { $move-kind ->
        [count] O outro lado avança { $move }: você avança { $reply }.
        [draw] O outro lado compra { $move }: você compra { $reply }.
        [queen] O outro lado move { $move }: você move { $reply }.
       *[take] O outro lado tira { $move }: você tira { $reply }.
    }
explain-no-reply =
    { $move-kind ->
        [count] O outro lado avança { $move }: é a última jogada, e ele perde.
        [draw] O outro lado compra { $move }: é a última jogada, e ele perde.
        [queen] O outro lado move { $move }: é a última jogada, e ele perde.
       *[take] O outro lado tira { $move }: é a última jogada, e ele perde.
    }
explain-all-gold = Quem tem que jogar em um número dourado perde: { $numbers }. Deixe sempre um número dourado.
explain-gold-goes-on = Eles continuam para sempre, de { $step } em { $step }.
explain-set-last-aside = Reserve a última jogada para o outro lado.
explain-groups =
    { $spare ->
        [0] { groups-made }, e não sobra nada.
        [one] { groups-made }, e sobra { $spare }.
       *[other] { groups-made }, e sobram { $spare }.
    }
groups-made =
    { $piece ->
        [counting] Os números que faltam formam { group-count } de { $size }
        [sticks] Os palitos formam { group-count } de { $size }
       *[other] As { several-pieces } formam { group-count } de { $size }
    }
group-count =
    { $groups ->
        [one] { $groups } grupo
       *[other] { $groups } grupos
    }
explain-no-whole-group = O que resta não forma um grupo de { $size }, então uma jogada leva tudo.
explain-groups-advice =
    { $spare ->
        [0] Quem jogar tem que quebrar um grupo, e o outro lado termina esse grupo.
       *[other]
            { $piece ->
                [counting] Avance { $spare }. Aí o outro lado tem que quebrar um grupo, e você termina esse grupo.
               *[other] Tire { $spare }. Aí o outro lado tem que quebrar um grupo, e você termina esse grupo.
            }
    }
explain-chain =
    { $piece ->
        [counting] A partir de um número dourado, veja quanto o outro lado avança e avance o que falta para { $sum }.
       *[other] A partir de um número dourado, veja quanto o outro lado tira e tire o que falta para { $sum }.
    } Você cai no próximo número dourado.
explain-mirror-whole =
    Cada { pile } tem um par do mesmo tamanho. Se o outro lado tirar de { pile.one }, tire o mesmo
    { pile.from-other }. Quem copia faz a última jogada.
explain-mirror-broken =
    Nem { pile.every } tem um par do mesmo tamanho. Se puder, forme os pares e depois copie cada jogada.
explain-induction =
    Você começa pelo fim, onde a resposta é fácil, e volta uma jogada de cada vez. A mesma ideia serve para planejar
    viagens, economias e lances de xadrez.
explain-symmetry =
    Duas metades iguais continuam iguais se você copiar cada jogada. Dá para descobrir isso pensando de trás para a
    frente, o que se chama indução retroativa.
explain-grundy = Como há limite para tirar, primeiro cada { pile } vira o número depois da seta.
explain-nim-sum = Separe cada número em 1, 2, 4, 8 e assim por diante, sem repetir nenhum.
explain-bottom-row = A última linha tem um 1 sob cada coluna ímpar.
explain-leave-even = Deixe sempre uma quantidade par de dourados em cada coluna.
explain-leave-even-last-loses =
    Deixe uma quantidade par de dourados em cada coluna. Quando só restar a última coluna, deixe-a ímpar.
explain-columns-lost = Aqui, quem tem que jogar perde.
explain-columns-won = Aqui, quem tem que jogar pode vencer.
explain-leave-nim-sum = Deixe sempre a soma nim igual a 0.
explain-leave-nim-sum-last-loses =
    Deixe sempre a soma nim igual a 0, até nenhum valor passar de 1; aí deixe a soma nim igual a 1.
explain-squares =
    Quem tem que sair de uma casa com círculo dourado perde. Nenhuma jogada leva de uma delas a outra, e de qualquer
    outra casa dá para chegar a uma.
explain-squares-axes = A fica na horizontal, e B, na vertical.
explain-squares-cropped = Este é o canto mais perto do fim.
explain-fibonacci =
    Escreva o que resta como soma de 1, 2, 3, 5, 8, 13…, começando pelo maior: { $sum }. Tire a menor parcela.
explain-fibonacci-last-loses =
    Escreva o que resta, menos um, como soma de 1, 2, 3, 5, 8, 13…, começando pelo maior: { $sum }. Tire a menor
    parcela.
explain-fibonacci-allowed = Aqui, ela é { $smallest }.
explain-fibonacci-not-allowed = Aqui isso não vale, então quem tem a vez perde.
explain-decided = A partida está decidida.
explain-chances =
    Com { $count } { pieces } em jogo, esta é a chance de vitória de cada jogada, se ninguém errar dali em diante.
explain-nothing-lost = Nenhuma posição perto do fim é perdedora para quem tem a vez.
explain-nearest = Quem tem que jogar em uma destas posições perde: { $positions }. Leve o jogo até elas.
explain-nearest-doubling =
    Quem tem que jogar em uma destas posições, após uma jogada de 1, perde: { $positions }. Leve o jogo até elas.

outlook-over-won = Não há mais jogadas. Quem tem a vez venceu.
outlook-over-lost = Não há mais jogadas. Quem tem a vez perdeu.
outlook-chance = Se ninguém errar, quem tem a vez vence { $share } das partidas.
outlook-chance-with-moves = Se ninguém errar, quem tem a vez vence { $share } das partidas, tirando { $moves }.
outlook-chance-can-lose = A sorte conta, então dá para perder mesmo sem errar.
outlook-lost = Quem tem a vez perde, faça o que fizer, se o outro lado não errar.
outlook-won =
    { $piece ->
        [queen] Quem tem a vez vence, movendo { $moves }.
        [counting] Quem tem a vez vence, avançando { $moves }.
       *[other] Quem tem a vez vence, tirando { $moves }.
    }
outlook-won-many-ways =
    { $piece ->
        [queen] Quem tem a vez vence, movendo { $moves } (há { other-move-count }).
        [counting] Quem tem a vez vence, avançando { $moves } (há { other-move-count }).
       *[other] Quem tem a vez vence, tirando { $moves } (há { other-move-count }).
    }
other-move-count =
    { $others ->
        [one] mais { $others } opção
       *[other] mais { $others } opções
    }

strategy-nim-sum = A soma nim (XOR) dos montes é { $sum }.
strategy-grundy = Os montes têm valores de Grundy { $values }, cuja soma nim (XOR) é { $sum }.
strategy-losing-numbers = Deixe sempre um número perdedor para o outro lado: { $numbers }.
strategy-first-losing-numbers = Deixe sempre um número perdedor para o outro lado: { $numbers } e assim por diante.
strategy-counting = Esses números indicam quanto ainda falta contar.
strategy-fibonacci = Escreva o monte como soma de números de Fibonacci, começando pelo maior: { $sum }.
strategy-fibonacci-last-loses =
    Escreva o monte, menos um, como soma de números de Fibonacci, começando pelo maior: { $sum }.
strategy-fibonacci-no-sum = Escreva o monte como soma de números de Fibonacci, começando pelo maior.
strategy-fibonacci-last-loses-no-sum =
    Escreva o monte, menos um, como soma de números de Fibonacci, começando pelo maior.
strategy-fibonacci-advice = Tire o menor deles. Se isso não for permitido, a posição é perdedora.
strategy-nearest =
    Leve o jogo a uma posição perdedora para o outro lado. As mais próximas do fim são { $positions }.
strategy-nearest-doubling =
    Leve o jogo a uma posição perdedora para o outro lado. As mais próximas do fim, após uma jogada de 1, são
    { $positions }.
strategy-chances =
    Para achar a melhor jogada, o cálculo considera todas as ordens possíveis para { several-pieces.article }
    { several-pieces } que não dá para ver.

reason-ends-the-game = Isso encerra a partida, e você vence.
reason-gold-number =
    { $piece ->
        [counting]
            Você chega a { $number }, um número dourado. Depois de qualquer jogada do outro lado, você pode vencer.
       *[other] Isso deixa { $number }, um número dourado. Depois de qualquer jogada do outro lado, você pode vencer.
    }
reason-twins = Aí cada { pile } tem um par, e você pode copiar tudo o que o outro lado fizer.
reason-even-columns = Aí todas as colunas ficam pares. Qualquer jogada do outro lado estraga isso, e você conserta.
reason-safe-square = Você para em uma casa dourada, e dali o outro lado não alcança outra.
reason-no-way-out = Dali, para qualquer jogada do outro lado, você tem uma resposta vencedora.
reason-best-chance = A sorte conta, mas isso dá a maior chance.
reason-starter-wins = Quem começa este jogo tem uma jogada vencedora e pode manter a vantagem até o fim.
reason-starter-loses = Neste jogo, para qualquer jogada de quem começa, o outro lado tem uma resposta vencedora.
