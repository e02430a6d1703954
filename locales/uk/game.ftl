### Boards, rules, positions and moves.

pieces =
    { $count ->
        [one] { one-piece }
        [few] { several-pieces }
        [many] { several-pieces.gen }
       *[other] { several-pieces.gen }
    }
    .acc =
        { $count ->
            [one] { one-piece.acc }
            [few] { several-pieces }
            [many] { several-pieces.gen }
           *[other] { several-pieces.gen }
        }
one-piece =
    { $piece ->
       *[coins] монета
        [stones] камінець
        [sticks] паличка
        [counting] число
        [queen] клітинка
        [cards] карта
        [tiles] плитка
    }
    .acc =
        { $piece ->
           *[coins] монету
            [stones] камінець
            [sticks] паличку
            [counting] число
            [queen] клітинку
            [cards] карту
            [tiles] плитку
        }
    .first-acc =
        { $piece ->
            [stones] перший камінець
            [counting] перше число
           *[other] першу { one-piece.acc }
        }
    .last-acc =
        { $piece ->
            [stones] останній камінець
            [counting] останнє число
           *[other] останню { one-piece.acc }
        }
several-pieces =
    { $piece ->
       *[coins] монети
        [stones] камінці
        [sticks] палички
        [counting] числа
        [queen] клітинки
        [cards] карти
        [tiles] плитки
    }
    .gen =
        { $piece ->
           *[coins] монет
            [stones] камінців
            [sticks] паличок
            [counting] чисел
            [queen] клітинок
            [cards] карт
            [tiles] плиток
        }
    .title =
        { $piece ->
           *[coins] Монети
            [stones] Камінці
            [sticks] Палички
            [counting] Числа
            [queen] Клітинки
            [cards] Карти
            [tiles] Плитки
        }
pile =
    { $piece ->
        [sticks] ряд
       *[other] купка
    }
    .from-one =
        { $piece ->
            [sticks] з одного ряду
           *[other] з однієї купки
        }
    .in-twin =
        { $piece ->
            [sticks] в ряду-близнюку
           *[other] в купці-близнюку
        }
    .every =
        { $piece ->
            [sticks] кожен ряд
           *[other] кожна купка
        }

board-21-coins = 21 монета
board-warm-up =
    Розминка: { $stones ->
        [one] { $stones } камінець
        [few] { $stones } камінці
        [many] { $stones } камінців
       *[other] { $stones } камінця
    }
board-count-to = Лічба до { $target }
board-game-of-six = Гра в шість
board-two-rows = Два ряди
board-seven-rows = Сім рядів
board-classic-nim = Класичний нім: { $piles }
board-last-coin-loses = Остання монета програє
board-doubling = Подвоєння
board-queen = Ферзя — в куток
board-jokers = Джокери
board-tiles = Плитки-сюрпризи

board-size = { several-pieces.title } ({ $piles })
board-one-pile = { $count } { pieces }
board-equal-piles =
    { $piece ->
        [sticks]
            { $piles ->
                [one] { $piles } ряд по { $count } { pieces.acc }
                [few] { $piles } ряди по { $count } { pieces.acc }
                [many] { $piles } рядів по { $count } { pieces.acc }
               *[other] { $piles } ряду по { $count } { pieces.acc }
            }
       *[other]
            { $piles ->
                [one] { $piles } купка по { $count } { pieces.acc }
                [few] { $piles } купки по { $count } { pieces.acc }
                [many] { $piles } купок по { $count } { pieces.acc }
               *[other] { $piles } купки по { $count } { pieces.acc }
            }
    }
board-queen-from = Ферзь із клітинки { $square }
board-takes = брати { $amounts }
board-takes-any = брати довільно
board-takes-double = брати подвійно
board-takes-from-several = з кількох одразу
board-last-loses = останній хід програє
board-with-jokers = з джокерами

rule-size = { several-pieces.title }: { $piles }.
rule-equal-piles = { $size }.
amounts-range = { $least }–{ $most }
rule-amounts =
    { $piece ->
        [counting] Можна назвати ще { $amounts } { pieces.acc }.
        [queen] Ферзь іде до прапорця на { $amounts } { pieces.acc } вліво, вниз або навскіс.
        [cards] Можна витягнути { $amounts } { pieces.acc }.
        [tiles] Можна взяти { $amounts } { pieces.acc } спереду.
       *[other] Можна взяти { $amounts } { pieces.acc }.
    }
rule-amounts-from-one = Можна взяти { $amounts } { pieces.acc } { pile.from-one }.
rule-amounts-from-several = Можна взяти { $amounts } { pieces.acc } { pile.from-one } або порівну з кількох.
rule-any =
    { $piece ->
        [counting] Можна лічити далі скільки завгодно.
        [queen] Ферзь іде до прапорця на скільки завгодно клітинок вліво, вниз або навскіс.
       *[other] Можна взяти скільки завгодно { several-pieces.gen }.
    }
rule-any-from-one = Можна взяти скільки завгодно { several-pieces.gen } { pile.from-one }.
rule-any-from-several = Можна взяти скільки завгодно { several-pieces.gen } { pile.from-one } або порівну з кількох.
rule-double =
    { $piece ->
        [counting] Можна назвати максимум удвічі більше чисел, ніж минулого ходу.
        [queen] Ферзь іде до прапорця вліво, вниз або навскіс — максимум удвічі далі, ніж минулого ходу.
       *[other] Можна взяти максимум удвічі більше { several-pieces.gen }, ніж минулого ходу.
    }
rule-double-from-one = Можна взяти { pile.from-one } максимум удвічі більше { several-pieces.gen }, ніж минулого ходу.
rule-double-from-several =
    Можна взяти максимум удвічі більше { several-pieces.gen }, ніж минулого ходу: { pile.from-one } або порівну
    з кількох.
rule-opening-leaves-one = Перший хід — будь-який, але має лишитися хоча б 1.
rule-opening-leaves-two = Перший хід — будь-який, але має лишитися хоча б 2.
rule-jokers =
    { $jokers ->
        [one] У колоді { $jokers } джокер:
        [few] У колоді { $jokers } джокери:
        [many] У колоді { $jokers } джокерів:
       *[other] У колоді { $jokers } джокера:
    } хто витягне джокера, ходить ще раз.
rule-hidden-symbols = Під ними сховано: { $symbols }.
rule-symbol-again = «Ще раз» (треба ходити знову)
rule-symbol-plus-two = «Плюс два» (треба взяти ще дві)
rule-symbol-sweep = «Мітла» (зникають усі того ж кольору)
rule-last-move-wins = Хто робить останній можливий хід — виграє.
rule-last-move-loses = Хто робить останній можливий хід — програє.
rule-last-count-wins = Далі за { $target } лічити не можна. Хто робить останній можливий хід — виграє.
rule-last-count-loses = Далі за { $target } лічити не можна. Хто робить останній можливий хід — програє.
rule-last-piece-wins =
    { $piece ->
        [counting] Хто скаже { $target } — виграє.
        [queen] Хто дійде до прапорця — виграє.
       *[other] Хто візьме { one-piece.last-acc } — виграє.
    }
rule-last-piece-loses =
    { $piece ->
        [counting] Хто скаже { $target } — програє.
        [queen] Хто дійде до прапорця — програє.
       *[other] Хто візьме { one-piece.last-acc } — програє.
    }

position-count = Долічили до { $count }.
position-queen = Ферзь на { $across } правіше й на { $up } вище від прапорця.
position-one-pile = Лишається { $count } { pieces }.
position-piles = { $piles }.
position-pile = { $letter }: { $count }
position-tiles = Від початку ряду: { $colours }.
colour-red = червона
colour-green = зелена
colour-blue = синя
colour-yellow = жовта
standing-at = На { $place }
standing-left = Лишилося { $piles }

move-from-piles = { $amount } з { $letters }
move-queen-left = { $amount } вліво
move-queen-down = { $amount } вниз
move-queen-diagonally = { $amount } навскіс
move-first = перший хід
move-second = другий хід
move-label =
    { $move-kind ->
        [first] Перший хід
        [second] Другий хід
        [count] Додати { $move }
        [draw] Витягнути { $move }
        [queen] Піти на { $move }
       *[take] Взяти { $move }
    }
debrief-order-question = Що обрати: перший хід чи другий?
move-question =
    { $piece ->
        [queen] Куди піти?
        [counting] До скількох лічити?
       *[other] Скільки взяти?
    }
last-move =
    { $move-kind ->
        [count] { $player }: лічба до { $count }.
        [draw] { $player }: витягнуто { $move }.
        [queen] { $player }: хід на { $move }.
       *[take] { $player }: взято { $move }.
    }

surprise-joker = Джокер!
surprise-again = Ще раз!
surprise-plus-two = «Плюс два» забирає ще дві наступні.
surprise-sweep =
    { $colour ->
       *[red] «Мітла» змела всі червоні плитки.
        [green] «Мітла» змела всі зелені плитки.
        [blue] «Мітла» змела всі сині плитки.
        [yellow] «Мітла» змела всі жовті плитки.
    }
surprise-again-swept = Плитку «Ще раз» зметено, вона не діє.
surprise-plus-two-swept = Плитку «Плюс два» зметено, вона не діє.
surprise-sweep-swept = Плитку «Мітла» зметено, вона не діє.
surprise-same-side = Та сама сторона ходить знову.
