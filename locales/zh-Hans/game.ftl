### Boards, rules, positions and moves.

pieces =
    { $piece ->
       *[coins] 枚硬币
        [stones] 颗石子
        [sticks] 根小棒
        [counting] 个数
        [queen] 格
        [cards] 张牌
        [tiles] 个方块
    }
one-piece =
    { $piece ->
       *[coins] 硬币
        [stones] 石子
        [sticks] 小棒
        [counting] 数
        [queen] 格子
        [cards] 牌
        [tiles] 方块
    }
    .unit =
        { $piece ->
           *[coins] 枚
            [stones] 颗
            [sticks] 根
            [counting] 个
            [queen] 格
            [cards] 张
            [tiles] 个
        }
several-pieces = { one-piece }
pile =
    { $piece ->
        [sticks] 行
       *[other] 堆
    }

board-21-coins = 21 枚硬币
board-warm-up = 热身：{ $stones } 颗石子
board-count-to = 报数到 { $target }
board-game-of-six = 抢六游戏
board-two-rows = 两行小棒
board-seven-rows = 七行小棒
board-classic-nim = 经典尼姆：{ $piles }
board-last-coin-loses = 最后一枚算输
board-doubling = 翻倍拿
board-queen = 皇后夺旗
board-jokers = 王牌
board-tiles = 惊喜方块

board-size = { $piles } { pieces }
board-one-pile = { $count } { pieces }
board-equal-piles = { $piles } { pile }，每{ pile } { $count } { pieces }
board-queen-from = 皇后从 { $square } 出发
board-takes = 每次拿 { $amounts }
board-takes-any = 任意拿
board-takes-double = 最多拿两倍
board-takes-from-several = 可几堆同时拿
board-last-loses = 最后拿的输
board-with-jokers = 带王牌

rule-size = { $piles } { pieces }。
rule-equal-piles = { $size }。
amounts-range = { $least } 到 { $most }
rule-amounts =
    { $piece ->
        [counting] 每次接着报 { $amounts } { pieces }。
        [queen] 皇后朝着旗子，向左、向下或斜着走 { $amounts } { pieces }。
        [cards] 每次摸 { $amounts } { pieces }。
        [tiles] 每次从最前面拿 { $amounts } { pieces }。
       *[other] 每次拿 { $amounts } { pieces }。
    }
rule-amounts-from-one = 每次从一{ pile }里拿 { $amounts } { pieces }。
rule-amounts-from-several = 每次从一{ pile }里拿 { $amounts } { pieces }，也可以从几{ pile }里各拿同样多。
rule-any =
    { $piece ->
        [counting] 每次接着报数，报几个都行。
        [queen] 皇后朝着旗子，向左、向下或斜着走，走几格都行。
       *[other] 每次拿几{ pieces }都行。
    }
rule-any-from-one = 每次从一{ pile }里拿{ several-pieces }，拿几{ one-piece.unit }都行。
rule-any-from-several = 每次从一{ pile }里拿几{ pieces }都行，也可以从几{ pile }里各拿同样多。
rule-double =
    { $piece ->
        [counting] 每次接着报数，个数最多是上一步的两倍。
        [queen] 皇后朝着旗子，向左、向下或斜着走，格数最多是上一步的两倍。
       *[other] 每次拿的{ several-pieces }最多是上一步的两倍。
    }
rule-double-from-one = 每次从一{ pile }里拿{ several-pieces }，最多拿上一步的两倍。
rule-double-from-several = 每次从一{ pile }里拿{ several-pieces }，最多拿上一步的两倍，也可以从几{ pile }里各拿同样多。
rule-opening-leaves-one = 第一步不限多少，但至少要留下一个。
rule-opening-leaves-two = 第一步不限多少，但至少要留下两个。
rule-jokers = 其中有 { $jokers } 张王牌：摸到就必须再摸一次。
rule-hidden-symbols = 下面藏着：{ $symbols }。
rule-symbol-again = 再来（必须再走一步）
rule-symbol-plus-two = 加二（多拿两个）
rule-symbol-sweep = 横扫（同色的全拿走）
rule-last-move-wins = 谁走最后一步谁赢。
rule-last-move-loses = 谁走最后一步谁输。
rule-last-count-wins = 报数不能超过 { $target }。谁走最后一步谁赢。
rule-last-count-loses = 报数不能超过 { $target }。谁走最后一步谁输。
rule-last-piece-wins =
    { $piece ->
        [counting] 谁数到 { $target } 谁赢。
        [queen] 谁走到旗子谁赢。
       *[other] 谁拿到最后一{ pieces }谁赢。
    }
rule-last-piece-loses =
    { $piece ->
        [counting] 谁数到 { $target } 谁输。
        [queen] 谁走到旗子谁输。
       *[other] 谁拿到最后一{ pieces }谁输。
    }

position-count = 已经数到 { $count }。
position-queen = 皇后在旗子往右 { $across } 格、往上 { $up } 格的位置。
position-one-pile = 还剩 { $count } { pieces }。
position-piles = { $piles }。
position-pile = { $letter } 有 { $count } 个
position-tiles = 从前往后：{ $colours }。
colour-red = 红
colour-green = 绿
colour-blue = 蓝
colour-yellow = 黄
standing-at = 已到 { $place }
standing-left = 剩 { $piles }

move-from-piles = { $letters } 中的 { $amount }
move-queen-left = 左移 { $amount } 格
move-queen-down = 下移 { $amount } 格
move-queen-diagonally = 斜移 { $amount } 格
move-first = 先走
move-second = 后走
move-label =
    { $move-kind ->
        [first] 先走
        [second] 后走
        [count] 报 { $move } 个数
        [draw] 摸 { $move } 张
        [queen] { $move }
       *[take] 拿 { $move } 个
    }
debrief-order-question = 你会选先走还是后走？
move-question =
    { $piece ->
        [queen] 你会走到哪一格？
        [counting] 你会数到几？
       *[other] 你会怎么拿？
    }
last-move =
    { $move-kind ->
        [count] { $player }数到了 { $count }。
        [draw] { $player }摸了 { $move } 张。
        [queen] { $player }把皇后{ $move }。
       *[take] { $player }拿了 { $move } 个。
    }

surprise-joker = 是王牌！
surprise-again = 再来！
surprise-plus-two = “加二”把后面两个也带走了。
surprise-sweep =
    { $colour ->
       *[red] “横扫”扫走了所有红色方块。
        [green] “横扫”扫走了所有绿色方块。
        [blue] “横扫”扫走了所有蓝色方块。
        [yellow] “横扫”扫走了所有黄色方块。
    }
surprise-again-swept = “再来”被扫走了，没起作用。
surprise-plus-two-swept = “加二”被扫走了，没起作用。
surprise-sweep-swept = “横扫”被扫走了，没起作用。
surprise-same-side = 同一方再走一步。
