### The big screen.

projector-title = 投影
projector-paused = 已暂停

projector-invitation = 扫码，或打开 <b translate="no">{ $address }</b> 输入
projector-reseating = 重新扫码，点你的名字。
projector-locked = 已锁定
projector-locked-note = 房间已锁定，只有原来有座位的同学能回来。
projector-playing = { $students } 人参加
projector-simulated = 模拟班级，{ $students } 人
projector-prize =
    { $teacher ->
        [yes] 战胜老师，赢取<b>{ $prize }</b>
       *[no] 战胜电脑，赢取<b>{ $prize }</b>
    }
projector-no-phones = 没有手机也能玩：各队上台，直接点屏幕上的硬币。

projector-resume = 继续
projector-start-debrief = 开始讲评
projector-back = 后退
projector-forward = 前进
projector-forward-to-games = 转到进行中的对局
projector-help = 代走一步
projector-undo = 撤销
projector-open-podium = 显示领奖台
projector-draw-all-teams = 抽签，含无人的队伍
projector-show-names = 显示名字
projector-hide-names = 隐藏名字
projector-mute = 关闭声音
projector-unmute = 打开声音
projector-full-screen = 全屏
projector-next-key = 也可按 N 或用翻页笔
projector-sound-key = 声音（M）
projector-full-screen-key = 全屏（F）
projector-invite-key = 显示二维码（Q）

projector-rules-heading = 怎么玩
projector-take-turns = 两队轮流走。
projector-example-heading = 举个例子
projector-example-queen = 一方把皇后{ $move }。
projector-example-count = 一方数到 { $count }。
projector-example-take = 一方拿走 { $move } 个，剩下 { $piles }。
projector-example-next-turn = 然后轮到另一方。
projector-round-robin = 每两队之间都比一局。
projector-knockout =
    { $teacher ->
        [yes] 抛硬币，赢的队来选先走还是后走。留到最后的队伍迎战老师。
       *[no] 抛硬币，赢的队来选先走还是后走。留到最后的队伍迎战电脑。
    }
projector-together =
    { $teacher ->
        [yes] 全班一起迎战老师。每人投票，哪种走法票最多就怎么走。
       *[no] 全班一起迎战电脑。每人投票，哪种走法票最多就怎么走。
    }
projector-luck = 这个游戏有运气成分，不失误也可能输。

projector-several-rounds = 进行中的对局
projector-versus = 对
projector-computer = 电脑
projector-teacher = 老师
projector-wins = { $winner }获胜！
projector-awarded = 判{ $winner }获胜
projector-thinking = { $player }正在思考
projector-choose-order = <b>{ $player }</b>：先走还是后走？
projector-choose-order-after-toss = <b>{ $player }</b>抛硬币赢了：先走还是后走？
projector-is-thinking = 思考中……
projector-come-up = 轮到你们
projector-took =
    { $move-kind ->
        [count] 数到了 { $count }
        [draw] 摸了 { $move } 张
        [queen] { $move }
       *[take] 拿了 { $move } 个
    }
projector-more-games = 还有 { $games } 局正在进行或等待上屏。

projector-draw-heading = 对阵表
projector-bracket-heading = 目前战况
projector-round-winners = { $teams }获胜！
projector-next-round = 接下来：{ $round }
projector-next-game = 下一局：{ $rules }
projector-strategy-exists = 这个游戏有必胜策略。你能找到吗？

champion-announcement = { $champion }是冠军！
projector-champions-heading = 全班冠军
projector-one-opponent-left = 还剩最后一个对手。
projector-many-names = { $names }，还有 { $count } 人

projector-champions-record = 全班冠军，{ $played } 局 { $won } 胜。
projector-champions-unplayed = 全班冠军。
projector-class-record = 目前 { $played } 局 { $won } 胜。
projector-about-computer = 从不失误。
projector-about-teacher = 经验丰富。
projector-you-choose = { $team }，你们来选：先走还是后走？

projector-prize-won = 赢得<b>{ $prize }</b>
projector-class-champions = { $champion }是全班冠军。
projector-after-win = 这是怎么做到的？
projector-after-loss = 换种走法，结果会不一样吗？
projector-challenge-no-winners = 每队都试过了，电脑全胜。
projector-challenge-winners = { $teams } 支队伍战胜了电脑！
projector-the-end = 结束啦，谢谢参与！

podium-heading = 思考之星
podium-about = 上场、观战都算
podium-share = 正确率 { $percentage }
podium-more-teams = 还有 { $teams } 支队伍并列。
podium-went-out-first = 虽被淘汰，仍在思考
podium-weighed = 题数也算在内：题越多，正确率越可信。
podium-empty = 这次没人找到必胜的走法。现在你们知道了！

projector-answered = <b>{ $answered }</b>/{ $students } 人已回答
projector-asked-mostly-right = 来自你们的对局。快到结尾时，多数同学都答对了。
projector-asked-lost = 来自你们的对局。不少同学从这里开始拿不准了。
projector-asked-further-back = 来自你们的对局，再往回推一步。
projector-show-of-hands = 选哪个答案？请举手！
projector-votes-heading = 大家的答案
projector-who-is-right = 谁对？为什么？
question-every-move-loses = 从这里开始，怎么走都会输。
projector-answer-first = 先走，就有办法稳赢
projector-answer-second = 后走，就有办法稳赢
projector-answer-first-for-chance = 先走，胜算最大
projector-answer-second-for-chance = 后走，胜算最大
projector-answer-best-chance =
    { $move-kind ->
        [count] 报 { $move } 个数，胜算最大
        [draw] 摸 { $move } 张，胜算最大
        [queen] { $move }，胜算最大
       *[take] 拿 { $move } 个，胜算最大
    }
projector-answer-reaching = 报 { $move } 个数，数到 { $count }
projector-answer-leaving =
    { $move-kind ->
        [draw] 摸 { $move } 张，留下 { $piles }
        [queen] { $move }，走到 { $piles }
       *[take] 拿 { $move } 个，留下 { $piles }
    }

projector-spotlight-heading = 有位同学写道
projector-spotlight-question = 这样每次都行吗？你能找出它不灵的一局吗？

projector-experiment-heading = 和电脑玩
projector-pairs-instructions = 找个搭档，输入对方的号码，或共用一部手机。其余同学随机配对。
projector-experiment-instructions = 你将和电脑玩。请独立完成，别让别人看你的屏幕。
projector-practice-instructions = 按自己的节奏和电脑玩。每个游戏你都能赢它吗？
projector-think-alone = 读一读手机上的内容，独立思考。
projector-play-alone = 请独立完成。{ $finished }/{ $students } 人已完成。
projector-rules-on-phone = 规则在你的手机上。
projector-held = 玩完只有一堆的游戏就停下，写下你的方法。
projector-look-for-pattern = 从你赢的对局里找找规律。
projector-read-key = 参考答案在你的记录单上。每一局最先错在哪一步？
projector-own-pace = 按自己的节奏来。
projector-results-are-next = 对局结束了。我们发现了什么？
projector-arrived = <b>{ $students }</b> 名同学已加入
projector-nobody-has-won = 谁会第一个战胜电脑？
projector-have-won = { $won }/{ $students } 人已战胜电脑
projector-have-played = { $played }/{ $students } 人已完成
projector-won-each = 各游戏获胜人数
projector-played-each = 各游戏玩过的人数
projector-inventions = 已自创 { $games } 个游戏

projector-results-heading = 刚才其实是一场实验
projector-found-nothing = 完成的人太少，无法比较两组
projector-found-level = 两组表现一样
projector-found-hint-helped = 提示似乎有帮助
projector-found-hint-hindered = 提示似乎帮了倒忙
projector-found-hint-ahead = 有提示的一组更好，但可能只是运气
projector-found-hint-behind = 有提示的一组较差，但可能只是运气
projector-found-six-helped = 先玩小游戏似乎有帮助
projector-found-six-hindered = 先玩小游戏似乎帮了倒忙
projector-found-six-ahead = 先玩小游戏的一组更好，但可能只是运气
projector-found-six-behind = 先玩小游戏的一组较差，但可能只是运气
projector-results-measure = 随机分成两组。谁在“{ $board }”中战胜了电脑？
projector-six-first = 先玩抢六游戏
projector-six-after = 后玩抢六游戏
projector-arm-won = { $won }/{ $students } 人获胜
projector-arm-empty = 没有人玩完一局
projector-hint-was = 提示：“{ $hint }”
projector-luck-so-often = 光凭运气，100 次里约有 { $times } 次会出现这么大的差距。
projector-luck-rarely = 光凭运气，100 次里不到 1 次会出现这么大的差距。
projector-could-miss-effect = 每组只有这些人，真有差别也可能看不出来。
projector-only-one-class = 不过，这只是一个班的结果。
projector-left-out = { $students } 名同学没玩完一局，未计入。
projector-blurred = 有些同学之前接触过，结果会受到干扰。

screening-heading = 我们的对局：{ $one } 对 { opponent-within }
screening-what-would-you-do = 换作你，这里会怎么走？
screening-answered = 请在手机上作答。<b>{ $answered }</b>/{ $students } 人已回答。
screening-close = 关闭
screening-ask = 用手机作答
screening-play-on = 从这里接着玩
screening-reveal-verdicts = 揭晓评判
screening-show-verdicts = 显示评判
screening-show-pictures = 显示图解
screening-hide-verdicts = 隐藏评判
screening-play-on-heading = 全班对电脑，从第 { $number } 步起
