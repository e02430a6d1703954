### The pages on which a student writes, invents, tests a rule or looks back at their games.

write-title = 用自己的话说
write-rule-heading = 第 { $part } 部分，你的方法是什么？
write-rule-label = 一步一步写下来，让朋友也能照着做。
write-strategy-heading = 为了赢，你是怎么做的？
write-strategy-label = 解释清楚，让朋友也能照着做。
write-limit = 最多 { $count } 个字。
write-teacher-reads = 老师会看到你写的话。
write-teacher-may-show = 老师会看到你写的话，也可能隐去名字给大家看。
write-send = 发送
write-not-now = 以后再写

invent-heading = 自创游戏
invent-piles-label = 每堆有几枚硬币
invent-piles-help = 比如 10，或者 3 5 7。最多 { $piles } 堆，每堆最多 { $coins } 枚硬币。
invent-take-label = 每次可以拿几枚？
invent-take-help = 比如 1-2，或者 1,3,4，也可以填“任意”或“两倍”。
invent-next = 下一步
invent-predict-heading = 你的游戏谁会赢？
invent-predict-label = 双方都不失误时谁会赢
invent-first-wins = <b>先走</b><small>的一方赢</small>
invent-second-wins = <b>后走</b><small>的一方赢</small>
invent-why-label = 你为什么这样想？
invent-play = 和电脑玩一局试试
invent-change = 修改游戏
invent-back = 返回我的游戏

sheet-title = 我的记录单
sheet-heading = 你的记录单
sheet-back = 返回游戏
sheet-about-numbers = 你每赢一局，那一局的数字就会记在这里。
sheet-about-partner = 搭档赢了，就看看搭档的记录单。
sheet-about-computer = 电脑赢了，这里记的就是电脑的数字。
sheet-you-started = 你先走。
sheet-they-started = { $opponent }先走。
sheet-you-won = <b>你赢了。</b>
sheet-they-won = <b>{ $opponent }赢了。</b>
sheet-faced = 你拿之前
sheet-left = 你拿之后
sheet-computer-faced = 电脑拿之前
sheet-computer-left = 电脑拿之后
sheet-first-wins = 双方都不失误时，<b>先走</b>的赢。
sheet-second-wins = 双方都不失误时，<b>后走</b>的赢。
sheet-your-chance = 这一局，机会在你手里。
sheet-their-chance = 这一局，机会在{ opponent-within }手里。
sheet-right-order = 你选了能赢的一方。
sheet-wrong-order = 第一个失误是选了另一方。
sheet-your-mistake = 第一个失误出在剩 { $piles } 时，你拿了 { $move } 个。
sheet-their-mistake = 第一个失误出在剩 { $piles } 时，{ opponent-within }拿了 { $move } 个。
sheet-better = 当时拿 { $moves } 个就稳赢了。
sheet-no-mistake = 双方都没有失误。
sheet-winning-rule = 必胜的方法
sheet-own-rule = 你自己的方法
sheet-write-rule = 写下第 { $part } 部分的方法
sheet-change-rule = 修改第 { $part } 部分的方法


own-review-title = 我的页面
own-review-heading = 一步步回看我的对局
own-review-nothing-yet = 等老师揭晓答案，你的页面就会出现在这里。
own-review-game = { $round } · { $board }
own-review-won = 你战胜了{ opponent-within }
own-review-lost = 你输给了{ opponent-within }
own-review-stopped = 对阵{ opponent-within }，中途停止
own-review-former-team = 这一局你代表{ $team }出场。
own-review-awarded = 胜负由老师判定。
own-review-watched = 你观战的一局
own-review-back = 返回课堂

take-home-found-it = 你自己发现了策略！
take-home-has-it = 现在你掌握策略了。
take-home-how-to-win = 来看看怎么赢。
take-home-finish-check = 先把题目做完，你的页面就会出现在这里。
take-home-after-debrief = 全班还在讨论这个游戏。讨论结束后，你的页面就会出现在这里。
take-home-before = 揭晓前
take-home-check = 新局面
take-home-later = 之后的对局
take-home-name = 从游戏的结尾往回推，这叫<b>逆向归纳法</b>。
take-home-retry = 重做难住我的 { $count } 道题
take-home-you-said =
    { $move-kind ->
        [first] 你选的是先走。
        [second] 你选的是后走。
        [count] 你选的是报 { $move } 个数。
        [draw] 你选的是摸 { $move } 张。
        [queen] 你选的是{ $move }。
       *[take] 你选的是拿 { $move } 个。
    }
take-home-show-answer = 答案和理由
take-home-answer = <b>{ $label }。</b>
take-home-save = 保存或打印这一页

retry-last-time = 你上次的答案：{ $move }
retry-invitation = 再试一次。
retry-order-question = 先走还是后走？
retry-right = 答对了！就是“{ $label }”。
retry-wrong-with-answer = 不是这个。正确答案：{ $move }。
retry-next = 试试下一个
retry-all-games = 返回我的页面
