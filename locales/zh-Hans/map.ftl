lesson-map = 画游戏地图
about-map = 学生从结尾倒推一个游戏：标出必败局面，接受对标记的质疑，找出规律并加以证明。
set-up-map-by-team = 每队一张地图，而不是每人一张
map-another-game = 画另一个游戏的地图
map-start-new = 画一张新地图
boards-blank-map = <a>这个游戏的空白地图</a>不会泄露答案，您可以发给学生。

map-prompt = 轮到你，还剩 { $place }。你能赢吗？
map-prompt-queen = 轮到你，皇后在 { $place }。你能赢吗？
map-prompt-full = 你的地图填完了。现在来质疑它吧！
map-gold-means = 金色表示轮到谁走谁就输。
map-hint-no-move = 无步可走了。最后一步是对方走的。
map-hint-moves = 你可以留下 { $places }。
map-hint-many-moves = 虚线圈是你能走到的地方。
map-hint-gold = 你把 { $place } 标成了金色。
map-hint-no-gold = 那些地方你都没有标成金色。
map-hint-unmarked = 那些地方你还没有标完。
map-mark-won = 能，我能赢
map-mark-gold = 不能：金色
map-mark-clear = 擦掉这个标记
map-mark-the-rest = 其余都不是金色
map-challenge = 来质疑我的地图

map-label = 地图。
map-cell-gold = { $place }，金色
map-cell-won = { $place }，不是金色
map-cell-clear = { $place }，未标记
map-picture-gold = 地图。金色的有：{ $places }。
map-picture-no-gold = 地图。还没有金色。
map-picture-share = { $place }：{ $marked } 份标记中有 { $gold } 份是金色。

map-you-marked-gold = 你把 { $place } 标成了金色。看好了。
map-you-marked-won = 你说从 { $place } 出发你能赢。看好了。
map-show-me = 你说从 { $place } 出发你能赢。走给我看看。
map-fits-so-far = 到目前为止，每个标记都说得通。
map-go-on-from = 地图还没填完。从 { $place } 接着标。
map-ending-is-lost = 轮到你，可是无步可走了。最后一步是我走的，所以我赢了。金色是你会输的地方。
map-ending-is-won = 轮到你，可是无步可走了。最后一步是我走的，所以我输了。金色是你会输的地方。
map-my-move =
    { $move-kind ->
        [queen] 我把皇后{ $move }，走到 { $place }。
       *[other] 我拿 { $move } 个，给你留下 { $place }。
    }
map-both-gold = 那里你也标了金色，所以从那里走你会输，我会赢。它们不可能都是金色。
map-unsupported = 那里还没有标记。从那里走你能赢吗？先把它想清楚。
map-you-left-me = 你给我留下了 { $place }。你自己的地图说，谁从那里走谁就赢，而现在轮到我。
map-now-you-are-on-gold = 那里你标了金色，现在轮到你了。
map-try-another-move = 换一步试试
map-mend = 修改我的地图
map-carry-on = 接着画我的地图

map-is-sound = 你的地图经得起所有质疑！
map-first-wins = 它说明这个游戏先走的一方赢。
map-second-wins = 它说明这个游戏后走的一方赢。
map-start-is-beyond = 这个游戏的起点在地图之外。
map-prediction-right = 这和你的预测一样。
map-prediction-wrong = 这和你的预测不一样。现在你知道原因了。
map-has-no-pattern-step = 在你的地图范围内，你的标记都是对的。金色局面有什么共同点？
map-pattern-heading = 规律是什么？
map-divisor-label = 把这个数除以
map-remainders-label = 金色数的余数是
map-from-label = 如果规律不是一开始就有，它开始于
map-choose-equal-piles = 两堆一样多时是金色
map-choose-equal-remainders = 两堆的余数相同时是金色
map-divisor-of-piles-label = 求余数时，除以
map-choose-other = 别的规律
map-test-pattern = 检验我的规律
map-pattern-remainders = 一个数除以 { $divisor }，余数是 { $remainders }，它就是金色数。
map-pattern-remainders-from = 从 { $from } 起，一个数除以 { $divisor }，余数是 { $remainders }，它就是金色数。
map-pattern-equal-piles = 两堆一样多的局面是金色的。
map-pattern-equal-remainders = 两堆的数量除以 { $divisor }，余数相同，这个局面就是金色的。
map-pattern-other = 金色局面有另一种规律。
map-pattern-misses = 你的地图说 { $place } 是金色的，你的规律却说不是。
map-pattern-includes = 你的规律说 { $place } 是金色的，你的地图却说不是。
map-true-as-far-as-it-goes = 你的规律在地图范围内是对的，再往后就不对了。
map-pattern-both-gold = 它说 { $place } 和 { $other } 都是金色的，可是从前一个走一步就能到后一个。
map-pattern-no-way = 它说从 { $place } 出发你能赢，可是从那里没有一步能走到金色。
map-pattern-wrong-ending = 到 { $place } 就无步可走了，而你的规律把那里的输赢说反了。
map-other-is-not-proved = 在地图范围内，你的标记都是对的。别的规律我们没法在地图之外检验。你能把你的规律讲给同学听吗？

map-proof-heading = 证明不管多大都成立
map-step-one = ✓ 第 1 步：没有哪种走法能从金色走到金色。
map-from-gold-remainder = 余数是 { $remainder } 时，走一步后余数变成 { $others }。
map-one-pile-changes = 走一步只改变一堆，两堆就对不上了。
map-step-two = 第 2 步：从其他地方出发，怎样走到金色？
map-case-remainder = 余数是 { $remainder } 时，例如 { $example }
map-case-after-move = 两堆各有 { $size } 个。对方从 A 中拿走 { $amount } 个，A 还剩 { $left } 个。
map-check-proof = 检查我的证明
map-misses-gold = 从 { $place } 这样走会留下 { $other }。按你的规律，它不是金色的。
map-proved = ✓ 证明完成。
map-far-question = 现在游戏从 { $place } 开始，你可以选先走或后走。你怎样才能赢？
map-far-is-gold = { $place } 是金色的，所以让对方先走。
map-far-is-not-gold = 按你的规律，{ $place } 不是金色的，所以先走的一方能赢。
map-far-leaves-gold = 这样会留下 { $place }，它是金色的。
map-all-done = 对了！现在这个游戏不管多大，你都能赢。

map-wait = 你将画一张游戏地图。请等老师开始。
map-over = 画地图结束了。请看大屏幕。
map-next = 下一个：{ $board }
map-no-more = 所有地图你都完成了。能不能去帮帮同学，但不说出答案？
map-all-maps = 所有地图
map-back-to-games = 回到我的对局
map-to-find-out = 给我的游戏画地图，看看谁会赢
map-to-prove-it = 给我的游戏画地图，说明原因
map-own-game = 给我的游戏画地图：{ $board }
map-prediction-to-settle = 你的预测对吗？地图会告诉你。
map-bears-prediction-out = 你的地图表明你的预测是对的。
map-refutes-prediction = 你的地图表明你的预测错了，也说明了原因。
homework-set-prove = 给自创游戏画地图，如有规律则加以证明
homework-goal-prove = 给你的游戏画地图，有规律的话就证明它
homework-prove-needs = 先自创一个游戏：有一堆至少 { $least } 个，而且不用翻倍拿的规则。
homework-open-map = 画地图
homework-prove-heading = 地图与证明

map-fault-no-map = 靠运气或翻倍拿的游戏没有地图。请换一个游戏。
map-fault-not-on-map = { $place } 不在这张地图上。
map-fault-too-soon = 请先完成上一步。
map-fault-divisor = 除数要是 2 到 { $most } 之间的整数。
map-fault-no-remainders = 请写出哪些余数是金色的，例如“1”或“1, 5”。
map-fault-remainder = 除以 { $divisor } 不可能余 { $remainder }。余数总是比 { $divisor } 小。
map-fault-start = 你的地图没有那么远。规律要从 { $latest } 或更小的数开始。
map-fault-missing-reply = 每一行都要选一种走法。
map-fault-another-team = 你现在在另一个队，这个队有自己的地图。
cap-map-entries = 这张地图已经改了 { $most } 次，达到上限了。

projector-map-instructions = 从结尾倒推这个游戏。标出每一个轮到谁走谁就必输的局面。
projector-maps-heading = 大家的地图：{ $board }
projector-maps-key =
    { $maps ->
        [0] 还没有人开始画地图。
       *[other] 硬币越满，把它标成金色的地图就越多。目前有 { $maps } 张地图。
    }
projector-maps-wait = 大多数人都标过后，硬币才会填色。
projector-maps-disagree = 我们对 { $places } 的看法不一样。谁能说服大家？
projector-maps-start-small = 从结尾想起。从这里走的一方能赢吗？

map-level-begun = 地图已开始
map-level-sound = 地图无误
map-level-pattern = 已找到规律
map-level-proof = 已完成证明
map-reached-place = 地图在 { $place } 处出错或中断。
map-reached-sound = 地图无误。
map-reached-pattern = 地图无误，并已找到规律。
map-reached-proof = 地图无误，并已证明其规律。
map-was-corrected = 经质疑纠正了 { $times } 次。
map-was-the-teams = 这是全队共用的地图。
room-map-help = 每格显示一张地图最先在哪里出错或中断，或已达到哪个阶段。
room-map-at = 在 { $place }
room-map-stuck-at = 卡在 { $place }
room-map-stuck = 卡在下一步
room-map-corrections = 纠正 { $count } 次
room-finished-every-map = { $students } 人中有 { $finished } 人完成了所有地图。
summary-found-by-map = 体现在无需纠正的地图中。
summary-helped-heading = 在帮助下掌握 · { $count }
summary-helped-note = 体现在经质疑纠正的地图中，或在您讲解之后。
summary-only-team-maps = 全队的地图看不出谁理解了，小测可以。
summary-maps-heading = 学生的地图
summary-map-stopped = { $name }（在 { $place } 处）
