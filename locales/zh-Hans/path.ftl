lesson-path = 闯关之路
world-coins = 硬币草地
world-rules = 换个规则
world-mirrors = 镜子
world-queen = 皇后
world-piles = 多堆游戏
path-who-is-playing = 谁来玩？
path-star-count = { $stars } 颗星
path-stars-of = 星星：{ $earned } 颗，共 { $most } 颗
path-play = 开始玩：{ $level }
path-puzzles = 谜题
path-map-of = 地图：{ $board }
path-any-game = 自选游戏，或和朋友玩
path-stays-here = 你的星星只保存在这台设备上。
path-back = ← 所有关卡
path-back-to-homework = 回到我的作业

path-star-game = 摘星第 { $number } 局，共 { $games } 局
path-puzzle-number = 第 { $number } 题，共 { $puzzles } 题
path-who-starts = 你来选：先走还是后走？
path-your-start =
    { $piece ->
        [queen] 你先走。点一个格子。
        [stones] 你先走。点要拿的石子。
        [sticks] 你先走。点要拿的小棒。
       *[coins] 你先走。点要拿的硬币。
    }
path-my-move =
    { $move-kind ->
        [queen] 我把皇后{ $move }。
       *[take] 我拿了 { $move } 个。
    }
path-find-the-move = 找出能赢我的一步吧。
path-right-answer = 对啦！这下我赢不了了。
path-wrong-answer = 这下我能赢了。
path-round-won = 这局你赢啦！
path-i-won = 这次是我赢了。
path-offer-hint = 要个提示吗？
path-it-turned-here = 在这里你还能赢。换个走法试试。
path-rewind = 哪步走偏了？
path-try-again = 再试一次
path-go-on = 下一个
path-hint = 提示

path-hint-at-once = 你只走一步就能赢。
path-hint-can-win = 有个办法，每次都能赢我。
path-hint-can-win-choosing = 只要选对谁先走，你每次都能赢我。
path-hint-lost-at = 轮到你时还剩 { $place }，你就输了。你能把 { $place } 留给<b>我</b>吗？
path-hint-leave = 剩 { $place } 时我赢不了。你能把它留给我吗？
path-hint-smaller = 先试个小一点的：<a>{ $level }</a>。
path-hint-gold = { $places } 是金色的：轮到谁走谁就输。
path-hint-map = 去地图上标出更多金色
path-hint-too-late = 从这里我就能赢了。撤销一步，再找别的走法吧。
path-hint-picture = 我的秘密就在下面的图里。

path-beat-tortoise = 你打败了乌龟！
path-beat-fox = 你打败了狐狸！
path-beat-butterfly = 你打败了蝴蝶！
path-beat-dragon = 你打败了龙！
path-beat-robot = 你打败了机器人！
path-puzzles-solved = 你全都解开啦！
path-star-won = 三局新游戏，你全赢啦！
path-picture-opening = 你拿了 { $amount } 个。
path-picture-then-rounds =
    { $times ->
        [1] 然后，我们俩<b>合起来拿了 { $sum } 个</b>。
       *[other] 然后，我们俩每次<b>合起来拿 { $sum } 个</b>，拿了 { $times } 次。
    }
path-picture-rounds =
    { $times ->
        [1] 我先走，我们俩<b>合起来拿了 { $sum } 个</b>。
       *[other] 我先走，我们俩每次<b>合起来拿 { $sum } 个</b>，拿了 { $times } 次。
    }
path-picture-last-coin = 最后一个就留给了我。
path-picture-groups = 你留给我的是完整的几组，再加最后一枚硬币。
path-picture-gold = 你留给我的都是金色数，哪一个我都赢不了。
path-picture-squares = 你让我停在金色格子上。它们是你的安全格。
path-picture-mirror = 你留给我的几行一样多，所以你能照着我走。
path-picture-columns = 你留给我的几堆里，1、2、4、8 都能两两配对。
path-picture-other-way = 你留给我的是这些。让各行一样多，你也能赢吗？
path-for-grown-up = 给大人看
path-ask-size = 问一问：“有 { $size } 个时，你会先走吗？为什么？”
path-ask-mirror = 问一问：“两行各有 20 根时，你会先走吗？为什么？”
path-ask-queen = 问一问：“下一个安全格是哪个？你是怎么知道的？”
path-ask-piles = 问一问：“三堆分别有 1、4、5 个时，你会先走吗？为什么？”
path-next = 下一关：{ $level }
path-play-again = 再玩一次
path-again-unhelped = 不靠帮助，再来一次
path-try-for-star = 去摘最后一颗星

path-all-passed = 每一关你都过啦。能集齐所有星星吗？
path-check-is-next = 每一关你都过啦。现在不用提示，露一手吧。
path-check-not-yet = 还差一点。再玩几关，或者问问老师。
cap-path-acts = 你在闯关之路上已经走了 { $most } 步，达到一个活动能保存的上限了。

about-path = 每位学生按自己的节奏玩一个个小游戏，配有提示和图示。它会教必胜策略，所以请在比赛之后使用，不要放在比赛之前。
set-up-world = 世界
set-up-world-levels = { $world }（{ $levels } 关）
set-up-try-path = 亲自试玩这些关卡
homework-set-path = 通过闯关之路的关卡（有提示）
homework-no-path = 不布置关卡
homework-goal-path = 通过这些关卡：{ $world }
homework-open-path = 打开
room-path-finished = { $students } 人中有 { $finished } 人走完了闯关之路。
room-path-stuck-count = 卡住：{ $students } 人。
room-path-help = 每位学生所在的关卡。“卡住”指在这一关输了三次，或两分钟没走一步。
room-path-stuck-on = 卡在：{ $level }
room-path-starts-at = 起点：{ $level }
room-path-detail = 已过关：{ $passed }/{ $levels } · 输：{ $losses } 次 · 提示：{ $hints } 次
room-path-all-passed = 已通过所有关卡
room-path-passed-check = 已通过小测
room-path-failed-check = 未通过小测
projector-path-instructions = 用手机加入。你们将一个接一个地玩小游戏，收集星星。
projector-path-stars = 我们有 { $stars } 颗星
projector-path-key = 每关下面的数字：我们有多少人过了这一关。
