### The winning strategies.

lens-number-line = 必败数
lens-groups = 分组
lens-chain = 凑数
lens-mirror = 镜像
lens-columns = 二进制分列
lens-squares = 安全格
lens-fibonacci = 斐波那契拆分
lens-chances = 胜算
lens-nearest = 必败局面

explain-smallest-heading = 从最简单的情况想起
explain-number-line-heading = 从结尾往回推
explain-groups-heading = 每 { $size } 个看作一组
explain-chain-heading = 一来一回，凑成 { $sum }
explain-mirror-heading = 像照镜子一样
explain-columns-heading = 让每一列都是偶数
explain-squares-heading = 走到安全格上
explain-fibonacci-heading = 拆成斐波那契数
explain-chances-heading = 比一比胜算
explain-nearest-heading = 想好给对方留什么
explain-induction-heading = 这叫逆向归纳法
explain-symmetry-heading = 这个窍门叫对称

explain-after-move =
    { $move-kind ->
        [count] 先报 { $move } 个数，就到了这里。
        [draw] 先摸 { $move } 张，就剩下这些。
        [queen] 先{ $move }，就到了这里。
       *[take] 先拿 { $move } 个，就剩下这些。
    }
explain-after-losing-move = 第一步怎么走都会输。比如拿走 { $move }，就剩下这些。
explain-last-take-was-one = 上一步拿了 1 个。
explain-smallest = 轮到对方了。不管对方怎么走，你都能赢。
explain-reply =
    { $move-kind ->
        [count] 对方报 { $move } 个数，你就报 { $reply } 个。
        [draw] 对方摸 { $move } 张，你就摸 { $reply } 张。
        [queen] 对方{ $move }，你就{ $reply }。
       *[take] 对方拿 { $move } 个，你就拿 { $reply } 个。
    }
explain-no-reply =
    { $move-kind ->
        [count] 对方报 { $move } 个数：这是最后一步，对方就输了。
        [draw] 对方摸 { $move } 张：这是最后一步，对方就输了。
        [queen] 对方{ $move }：这是最后一步，对方就输了。
       *[take] 对方拿 { $move } 个：这是最后一步，对方就输了。
    }
explain-all-gold = 每次都把金色数留给对方，对方就会输：{ $numbers }。
explain-gold-goes-on = 相邻的金色数都相差 { $step }，再往后也一样。
explain-set-last-aside = 把最后一个放在一边，留给对方。
explain-groups =
    { $spare ->
        [0] { groups-made }，正好分完。
       *[other] { groups-made }，还余 { $spare } { one-piece.unit }。
    }
groups-made =
    { $piece ->
        [counting] 还没报的数每 { $size } 个一组，可以分成 { group-count }
       *[other] { several-pieces }每 { $size } { one-piece.unit }一组，可以分成 { group-count }
    }
group-count = { $groups } 组
explain-no-whole-group = 剩下的凑不满 { $size } 个一组，一步就能走完。
explain-groups-advice =
    { $spare ->
        [0] 轮到谁，谁就得拆开一组，另一方正好把这组走完。
       *[other]
            { $piece ->
                [counting] 先报 { $spare } 个数。对方只能拆开一组，你再把这组报完。
               *[other] 先拿 { $spare } { one-piece.unit }。对方只能拆开一组，你再把这组拿完。
            }
    }
explain-chain =
    { $piece ->
        [counting] 从金色数开始，不管对方报几个，你都和对方凑成 { $sum } 个。
       *[other] 从金色数开始，不管对方拿多少，你都和对方凑成 { $sum }。
    }这样就到了下一个金色数。
explain-mirror-whole = 各{ pile }两两配对，每对都一样多。对方在一{ pile }拿几个，你就在配对的那{ pile }拿几个，最后一步总是你的。
explain-mirror-broken = 现在还有配不成对的{ pile }。先让各{ pile }两两一样多，然后每一步都照着对方拿。
explain-induction = 从最容易看清的结尾开始，一步一步往回推。规划路线、安排储蓄、下棋，用的都是这个思路。
explain-symmetry = 两边一样多时，只要每一步都照着对方走，两边就一直一样多。从结尾往回推就能发现这一点，这叫逆向归纳法。
explain-grundy = 每次能拿的数量有限制，所以先把每一{ pile }换成箭头后面的数。
explain-nim-sum = 把每个数拆成 1、2、4、8 等等，每种最多用一次。
explain-bottom-row = 最下面一行的 1，表示那一列的金色块是奇数个。
explain-leave-even = 每次走完，都让每一列的金色块是偶数个。
explain-leave-even-last-loses = 让每一列的金色块是偶数个。只剩最后一列时，改留奇数个。
explain-columns-lost = 这个局面，轮到谁走谁就输。
explain-columns-won = 这个局面，轮到谁走谁就能赢。
explain-leave-nim-sum = 每次走完，都让尼姆和为 0。
explain-leave-nim-sum-last-loses = 每次都让尼姆和为 0；等到没有大于 1 的值时，改让尼姆和为 1。
explain-squares = 轮到谁从带金色圆点的格子出发，谁就输。这些格子之间一步走不到，而从别的格子总能一步走到其中一个。
explain-squares-axes = 横向是 A，纵向是 B。
explain-squares-cropped = 这里只画出最靠近终点的一角。
explain-fibonacci = 把剩下的数从大到小拆成 1、2、3、5、8、13……的和：{ $sum }。拿走最小的那一份。
explain-fibonacci-last-loses = 把剩下的数减 1，再从大到小拆成 1、2、3、5、8、13……的和：{ $sum }。拿走最小的那一份。
explain-fibonacci-allowed = 这里就是 { $smallest }。
explain-fibonacci-not-allowed = 这里规则不允许这样拿，所以轮到谁走谁就输。
explain-decided = 胜负已定。
explain-chances = 还剩 { $count } { pieces }时，如果之后双方都不失误，每种走法的胜算是这样的。
explain-nothing-lost = 快到结尾时，没有哪个局面是轮到谁谁就输的。
explain-nearest = 把这些局面留给对方，对方就会输：{ $positions }。
explain-nearest-doubling = 如果你拿 1 个，把这些局面留给对方，对方就会输：{ $positions }。

outlook-over-won = 已无步可走，轮到的一方获胜。
outlook-over-lost = 已无步可走，轮到的一方告负。
outlook-chance = 双方都不失误时，轮到的一方胜率为 { $share }。
outlook-chance-with-moves = 双方都不失误时，轮到的一方拿 { $moves } 个，胜率为 { $share }。
outlook-chance-can-lose = 有运气成分，不失误也可能输。
outlook-lost = 只要对方不失误，轮到的一方怎么走都会输。
outlook-won =
    { $piece ->
        [queen] 轮到的一方{ $moves }即可获胜。
        [counting] 轮到的一方报 { $moves } 个数即可获胜。
       *[other] 轮到的一方拿 { $moves } { one-piece.unit }即可获胜。
    }
outlook-won-many-ways =
    { $piece ->
        [queen] 轮到的一方{ $moves }即可获胜（{ other-move-count }）。
        [counting] 轮到的一方报 { $moves } 个数即可获胜（{ other-move-count }）。
       *[other] 轮到的一方拿 { $moves } { one-piece.unit }即可获胜（{ other-move-count }）。
    }
other-move-count = 另有 { $others } 种走法

strategy-nim-sum = 各堆的尼姆和（异或）为 { $sum }。
strategy-grundy = 各堆的 Grundy 值（SG 值）为 { $values }，其尼姆和（异或）为 { $sum }。
strategy-losing-numbers = 每次都给对方留下必败数：{ $numbers }。
strategy-first-losing-numbers = 每次都给对方留下必败数：{ $numbers } 等。
strategy-counting = 这些数指的是还剩几个数没报。
strategy-fibonacci = 把这堆的数量从大到小拆成斐波那契数之和：{ $sum }。
strategy-fibonacci-last-loses = 把这堆的数量减 1，再从大到小拆成斐波那契数之和：{ $sum }。
strategy-fibonacci-no-sum = 把这堆的数量从大到小拆成斐波那契数之和。
strategy-fibonacci-last-loses-no-sum = 把这堆的数量减 1，再从大到小拆成斐波那契数之和。
strategy-fibonacci-advice = 拿走其中最小的一项。如果规则不允许，这就是必败局面。
strategy-nearest = 设法给对方留下必败局面。最接近终局的有 { $positions }。
strategy-nearest-doubling = 设法给对方留下必败局面。上一步拿了 1 个时，最接近终局的有 { $positions }。
strategy-chances = 要找出最佳走法，需权衡未翻开的{ several-pieces }所有可能的排列。

reason-ends-the-game = 这样游戏就结束了，你赢了。
reason-gold-number =
    { $piece ->
        [counting] 这样就数到了金色数 { $number }。不管对方接着怎么报，你都能赢。
       *[other] 这样就留下了金色数 { $number }。不管对方接着怎么拿，你都能赢。
    }
reason-twins = 这样各{ pile }就两两一样多了，对方怎么拿，你就照着拿。
reason-even-columns = 这样每一列都是偶数。对方一走就会打乱，而你总能恢复。
reason-safe-square = 这样就走到了金色格子上，对方从那里走不到别的金色格子。
reason-no-way-out = 从这里开始，不管对方怎么走，你都有办法赢。
reason-best-chance = 虽然要看运气，但这样胜算最大。
reason-starter-wins = 这个游戏里，先走的一方有必胜的走法，能一直领先到最后。
reason-starter-loses = 这个游戏里，不管先走的一方怎么走，后走的一方都有办法赢。
