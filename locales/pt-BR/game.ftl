### Boards, rules, positions and moves.

pieces =
    { $count ->
        [0] { several-pieces }
        [one] { one-piece }
       *[other] { several-pieces }
    }
one-piece =
    { $piece ->
       *[coins] moeda
        [stones] pedra
        [sticks] palito
        [counting] número
        [queen] casa
        [cards] carta
        [tiles] peça
    }
    .the-last =
        { $piece ->
            [sticks] o último
            [counting] o último
           *[other] a última
        } { one-piece }
    .on-the-first =
        { $piece ->
            [sticks] no primeiro
            [counting] no primeiro
           *[other] na primeira
        } { one-piece }
several-pieces =
    { $piece ->
       *[coins] moedas
        [stones] pedras
        [sticks] palitos
        [counting] números
        [queen] casas
        [cards] cartas
        [tiles] peças
    }
    .as-many =
        { $piece ->
            [sticks] quantos
            [counting] quantos
           *[other] quantas
        } { several-pieces }
    .article =
        { $piece ->
            [sticks] os
            [counting] os
           *[other] as
        }
pile =
    { $piece ->
        [sticks] fileira
       *[other] monte
    }
    .just-one =
        { $piece ->
            [sticks] uma só fileira
           *[other] um só monte
        }
    .one =
        { $piece ->
            [sticks] uma
           *[other] um
        }
    .from-other =
        { $piece ->
            [sticks] da outra
           *[other] do outro
        }
    .every =
        { $piece ->
            [sticks] toda fileira
           *[other] todo monte
        }
    .several =
        { $piece ->
            [sticks] várias
           *[other] vários
        }

board-21-coins = 21 moedas
board-warm-up = Aquecimento: { $stones } pedras
board-count-to = Conte até { $target }
board-game-of-six = Jogo do seis
board-two-rows = Duas fileiras
board-seven-rows = Sete fileiras
board-classic-nim = Nim clássico: { $piles }
board-last-coin-loses = A última moeda perde
board-doubling = Até o dobro
board-queen = Encurrale a rainha
board-jokers = Curingas
board-tiles = Peças-surpresa

board-size = { $piles } { pieces }
board-one-pile = { $count } { pieces }
board-equal-piles =
    { $piece ->
        [sticks] { $piles } fileiras de { $count } { pieces }
       *[other] { $piles } montes de { $count } { pieces }
    }
board-queen-from = Rainha em { $square }
board-takes = tira { $amounts }
board-takes-any = tira quanto quiser
board-takes-double = tira até o dobro
board-takes-from-several = de vários montes de uma vez
board-last-loses = a última perde
board-with-jokers = com curingas

rule-size = { $piles } { pieces }.
rule-equal-piles = { $size }.
amounts-range = de { $least } a { $most }
rule-amounts =
    { $piece ->
        [counting] Avance { $amounts } { pieces }.
        [queen] Mova a rainha { $amounts } { pieces } rumo à bandeira: para a esquerda, para baixo ou na diagonal.
        [cards] Compre { $amounts } { pieces }.
        [tiles] Tire { $amounts } { pieces } da frente.
       *[other] Tire { $amounts } { pieces }.
    }
rule-amounts-from-one = Tire { $amounts } { pieces } de { pile.just-one }.
rule-amounts-from-several =
    Tire { $amounts } { pieces } de { pile.just-one }, ou a mesma quantidade de { pile.several }.
rule-any =
    { $piece ->
        [counting] Avance quantos números quiser.
        [queen] Mova a rainha quantas casas quiser rumo à bandeira: para a esquerda, para baixo ou na diagonal.
       *[other] Tire { several-pieces.as-many } quiser.
    }
rule-any-from-one = Tire { several-pieces.as-many } quiser de { pile.just-one }.
rule-any-from-several =
    Tire { several-pieces.as-many } quiser de { pile.just-one }, ou a mesma quantidade de { pile.several }.
rule-double =
    { $piece ->
        [counting] Avance até o dobro de números da jogada anterior.
        [queen]
            Mova a rainha até o dobro de casas da jogada anterior, rumo à bandeira: para a esquerda, para baixo
            ou na diagonal.
       *[other] Tire até o dobro de { several-pieces } da jogada anterior.
    }
rule-double-from-one = De { pile.just-one }, tire até o dobro de { several-pieces } da jogada anterior.
rule-double-from-several =
    Tire até o dobro de { several-pieces } da jogada anterior: de { pile.just-one }, ou a mesma quantidade de
    { pile.several }.
rule-opening-leaves-one = A primeira jogada é livre, mas deve deixar pelo menos 1.
rule-opening-leaves-two = A primeira jogada é livre, mas deve deixar pelo menos 2.
rule-jokers =
    { $jokers ->
        [one] Há { $jokers } curinga: quem o comprar tem que jogar de novo.
       *[other] Há { $jokers } curingas: quem comprar um tem que jogar de novo.
    }
rule-hidden-symbols = Embaixo delas: { $symbols }.
rule-symbol-again = De Novo (jogue outra vez)
rule-symbol-plus-two = Mais Duas (tire mais duas)
rule-symbol-sweep = Vassoura (saem todas da mesma cor)
rule-last-move-wins = Quem fizer a última jogada possível vence.
rule-last-move-loses = Quem fizer a última jogada possível perde.
rule-last-count-wins = Ninguém pode passar de { $target }. Quem fizer a última jogada possível vence.
rule-last-count-loses = Ninguém pode passar de { $target }. Quem fizer a última jogada possível perde.
rule-last-piece-wins =
    { $piece ->
        [counting] Quem disser { $target } vence.
        [queen] Quem chegar à bandeira vence.
        [cards] Quem comprar { one-piece.the-last } vence.
       *[other] Quem tirar { one-piece.the-last } vence.
    }
rule-last-piece-loses =
    { $piece ->
        [counting] Quem disser { $target } perde.
        [queen] Quem chegar à bandeira perde.
        [cards] Quem comprar { one-piece.the-last } perde.
       *[other] Quem tirar { one-piece.the-last } perde.
    }

position-count = A contagem está em { $count }.
position-queen = A rainha está { $across } à direita e { $up } acima da bandeira.
position-one-pile = { $count } { pieces } em jogo.
position-piles = { $piles }.
position-pile = { $letter } tem { $count }
position-tiles = A partir da frente: { $colours }.
colour-red = vermelho
colour-green = verde
colour-blue = azul
colour-yellow = amarelo
standing-at = Em { $place }
standing-left = { $piles } em jogo

move-from-piles = { $amount } de { $letters }
move-queen-left = { $amount } para a esquerda
move-queen-down = { $amount } para baixo
move-queen-diagonally = { $amount } na diagonal
move-first = primeiro
move-second = segundo
move-label =
    { $move-kind ->
        [first] Jogar em primeiro
        [second] Jogar em segundo
        [count] Avançar { $move }
        [draw] Comprar { $move }
        [queen] Mover { $move }
       *[take] Tirar { $move }
    }
debrief-order-question = Você jogaria em primeiro ou em segundo?
move-question =
    { $piece ->
        [queen] Para onde você iria?
        [counting] Até quanto você contaria?
       *[other] O que você tiraria?
    }
last-move =
    { $move-kind ->
        [count] { $player } contou até { $count }.
        [draw] { $player } comprou { $move }.
        [queen] { $player } moveu { $move }.
       *[take] { $player } tirou { $move }.
    }

surprise-joker = Um curinga!
surprise-again = De Novo!
surprise-plus-two = A peça Mais Duas levou as duas seguintes.
surprise-sweep =
    { $colour ->
       *[red] A Vassoura varreu todas as peças vermelhas.
        [green] A Vassoura varreu todas as peças verdes.
        [blue] A Vassoura varreu todas as peças azuis.
        [yellow] A Vassoura varreu todas as peças amarelas.
    }
surprise-again-swept = A peça De Novo foi varrida e não valeu.
surprise-plus-two-swept = A peça Mais Duas foi varrida e não valeu.
surprise-sweep-swept = A peça Vassoura foi varrida e não valeu.
surprise-same-side = O mesmo lado joga de novo.
