### A student's own page, which follows the lesson.

opponent-within =
    { $opponent-kind ->
        [class] 全班
        [teacher] 老师
        [computer] 电脑
       *[student] { $opponent }
    }
player-within =
    { $player-kind ->
        [class] 全班
        [teacher] 老师
        [computer] 电脑
       *[student] { $player }
    }

seat-tell-number = 把这个数字告诉老师
seat-wait-to-be-let-in = 老师同意后，页面会自动继续。
seat-declined = 老师没有同意
seat-declined-advice = 如果真是你的座位，请跟老师说，或者用座位码找回。
seat-ask-again = 再试一次
seat-signed-out = 这部手机已退出
seat-signed-out-advice = 座位转到另一部手机上了。想在这里接着玩，请用座位码，或找老师帮忙。
seat-merged = 你的两个座位合成一个了
seat-merged-advice = 老师把你的记录转到了你的另一个座位。去那边继续吧。
seat-back-to-room = 返回房间
seat-removed = 老师移除了这个座位
seat-join-again = 重新加入
seat-denied = 这不是你的座位
seat-check-cookies = 如果你刚刚加入，请检查浏览器是否允许使用 Cookie。如果你用的是登录卡，问问老师是不是换了新卡。
seat-join-room = 加入房间
seat-recover = 找回我的座位

seat-paused = 暂停了，请看老师。
seat-withdrawn = 你们队退赛了。你还可以观战和答题。
seat-group-is-out = { $group }现在不参赛，所以你加入了{ $team }。
seat-look-up = 请看大屏幕。
seat-game-was-stopped = 那一局被中止了，所以没有人赢。
seat-game-was-left = 你们中有人离开，那一局就中止了，所以没有人赢。
seat-game-start-again = 重新开始那一局
seat-review-link = 看我的页面
seat-refresh = 刷新
seat-switch = 切换到{ $name }
seat-simulated = 这里的同学都是模拟的。
seat-code-note = 换了手机，可以用座位码 <b translate="no">{ $code }</b> 回来。
seat-join-as-another = 换个人加入
seat-menu = 我的座位
seat-addressed = { $name }：{ $prompt }
seat-strategy-exists = 这个游戏有必胜策略。你能找到吗？
seat-the-end = 结束啦，谢谢参与！

seat-you-won = 你战胜了{ opponent-within }！
seat-team-won = 你们战胜了{ opponent-within }！
seat-winner = 这局{ $winner }赢了。
seat-awarded-to-you = 老师判这局你这一方获胜。
seat-awarded-to-opponent = 老师判这局{ opponent-within }获胜。
seat-awarded-to-named = 老师判这局{ $name }获胜。
seat-watching-lost = 你们那局，{ $opponent }赢了。
seat-watching-awarded-won = 你们那局，老师判你们队获胜。
seat-watching-awarded-lost = 你们那局，老师判{ $opponent }获胜。
seat-last-move =
    { $move-kind ->
        [count] { $player }数到了 { $count }，本局结束。
        [draw] { $player }摸了 { $move } 张，本局结束。
        [queen] { $player }把皇后{ $move }，本局结束。
       *[take] { $player }拿了 { $move } 个，本局结束。
    }

seat-game-against = { $round } · 对阵{ opponent-within }
seat-game-watching = 观战 · { $one } 对 { opponent-within }
seat-watch-another = 看另一局
seat-game-advise-order = { player-within }该先走还是后走？
seat-game-advise-move =
    { $piece ->
        [queen] 你会走到哪一格？
        [counting] 你会数到几？
       *[other] 你会怎么拿？
    }
seat-game-anyone-may-play = 现在队里谁都可以走这一步。
seat-game-you-are-captain = 你是队长。先商量，再走。
seat-game-you-won-toss = 你们抛硬币赢了。先走还是后走？
seat-game-you-choose = 你来选：先走还是后走？
seat-game-your-turn =
    { $piece ->
        [queen] 轮到你了。点一个格子。
        [counting] 轮到你了。点一个数。
       *[other] 轮到你了。点要拿的{ several-pieces }。
    }
seat-game-suggest =
    { $piece ->
        [queen] 你会走到哪一格？
        [counting] 你会数到几？
       *[other] 你会怎么拿？点要拿的{ several-pieces }。
    }
seat-game-vote = 为下一步投票吧。
seat-game-captain-is = { $name }是队长。一起商量吧。
seat-game-sent = 已发送，等等队友。
seat-game-you-said = 你的答案：{ $move }。看看场上怎么走。
seat-game-they-won-toss = { $player }抛硬币赢了，正在选谁先走。
seat-game-they-choose = 由{ $player }来选谁先走。
seat-game-thinking = { $player }正在思考……
seat-game-suggested = { $count }/{ $members } 人已建议

seat-question-right = 答对了！就是“{ $label }”。
seat-question-wrong = 你的答案：{ $move }。正确答案：{ $answer }。
seat-question-answer = 正确答案：{ $answer }。
seat-question-sent = 你的答案：{ $move }。请看大屏幕。

seat-lobby-find-team = 加入成功！去找{ $team }的队友吧。
seat-lobby-together = 加入成功！全班一起玩。
seat-lobby-teammates = 队友：{ $names }
seat-lobby-many-teammates = 队友：{ $names }，还有 { $count } 人

seat-draw-is-made = 抽签完成了。
seat-round-is-over = 这一轮结束了。
seat-knocked-out = { $team }被淘汰了。
seat-knocked-out-by = 这局{ $winner }赢了，{ $team }被淘汰了。
seat-can-still-win = 你们还能争当<b>思考之星</b>。观战时的每次回答都算数。
seat-account = { $winner }战胜了{ opponent-within }。
seat-account-awarded = 老师判{ $winner }战胜{ opponent-within }。
seat-next-you-watch = 接下来你将观战
seat-friendly-or-watch = 接下来，如果有别的队空闲，你们就打一场友谊赛。否则你将观战
seat-friendly-stopped = 为了继续上课，你们的友谊赛已停止。
seat-called-back = 你们队正在比赛，需要你。写完就回去吧。
seat-see-bracket = 看对阵表
seat-nothing-sealed = 每次回答都算数
seat-nothing-sealed-note = 不管上场还是观战，你的答案都会封存到最后。
seat-sealed = 已封存 { $answers } 个答案
seat-sealed-note = 到最后才打开。
seat-score = { $asked } 题里你答对了 { $right } 题
seat-no-score = 你这次没有得分的机会
seat-score-left-out = 有 { $answers } 个答案不计分：那些题问的是谁先走，或者怎么走结果都一样。
seat-next-game = 你的下一局：<b>{ $round }</b>
seat-next-game-against = 你的下一局：<b>{ $round }</b>，对阵{ $team }
seat-new-team = 你现在加入了{ $team }。
seat-walkover = { $team }退赛了，这局不用比了。
seat-stay-and-watch = 留在这里，看看别的对局，说说你会怎么走。
seat-you-are-champions = 你们是冠军！
seat-get-ready-for-final =
    { $teacher ->
        [yes] 还剩最后一个对手。你们能战胜老师吗？
       *[no] 还剩最后一个对手。你们能战胜电脑吗？
    }
seat-watch-old-team =
    { $teacher ->
        [yes] 你和{ $champions }一起夺了冠。现在你在{ $team }，就看老队友迎战老师吧。
       *[no] 你和{ $champions }一起夺了冠。现在你在{ $team }，就看老队友迎战电脑吧。
    }
seat-new-team-are-champions = 你新加入的{ $team }是冠军。
seat-play-final-with-them =
    { $teacher ->
        [yes] 你将和新队友一起迎战老师。
       *[no] 你将和新队友一起迎战电脑。
    }
seat-they-are-champions = { $team }是冠军。
seat-final-is-next =
    { $teacher ->
        [yes] 接下来冠军迎战老师，每个回合你都可以作答。
       *[no] 接下来冠军迎战电脑，每个回合你都可以作答。
    }
seat-class-champions = { $team }是全班冠军。
seat-challenge-won = 你们队挑战成功！
seat-challenge-over = 挑战也结束了。

seat-practice-wait = 加入成功！等老师开始吧。
seat-practice-choose = 选一个游戏。
seat-practice-excused = 帮帮旁边的同学，自创一个游戏，或者玩玩下面这些。
seat-practice-over = 练习结束了，谢谢参与！
seat-practice-again = 再玩一局
seat-next-board = 下一个：{ $board }
seat-practice-not-played = 还没玩过
seat-practice-record = { $played } 局 { $won } 胜
seat-practice-awarded = { $games } 局由老师判定
seat-practice-play = 开始<span class="unseen">{ $board }</span>
seat-practice-invent = 自创游戏
seat-practice-invention-again = 再玩一局我的游戏
seat-prediction-right = 电脑从不错过赢的机会，所以你的预测是对的。
seat-prediction-wrong = 电脑从不错过赢的机会，所以能赢的是你刚才那一方。这和你预测的不一样！
seat-prediction-awarded = 再玩一局你的游戏，检验一下你的预测。
seat-prediction-in-doubt = 要么预测错了，要么有一步走错了。是哪一种呢？
seat-prediction-untested = 你玩的是你预测会输的那一方。换另一方试试，检验一下你的预测。

seat-pairs-playing-with = 你和{ $partner }一起玩。
seat-pairs-unpair = 这不是我的搭档
seat-pairs-earlier-sheet = 我的双人对战记录单
seat-pairs-sit-together = 坐到一起，等老师开始。
seat-pairs-find-partner = 找一个搭档，或者等待分配。
seat-pairs-your-number = 你的号码是 <b class="count">{ $number }</b>
seat-pairs-partner-number = 搭档的号码
seat-pairs-pair-up = 结成搭档
seat-pairs-share = 和搭档共用这部手机
seat-pairs-their-name = 搭档的名字
seat-pairs-play-together = 用这部手机一起玩

seat-pairs-ready = 准备好了吗？
seat-pairs-partner-busy = 你的搭档还有一局没玩完。
seat-pairs-partner = 你的搭档是{ $partner }。
seat-pairs-no-partner = 你还没有搭档，先和电脑玩吧。谁先走由你选。
seat-pairs-rule-sent = 老师收到你的方法了。你还可以在记录单上修改。
seat-pairs-write-rule = 写下第 { $part } 部分的方法
seat-pairs-named-write-rule = { $name }：写下第 { $part } 部分的方法
seat-pairs-held = 等老师开放下一部分。
seat-pairs-new-rules = 规则变了！
seat-pairs-all-played = 所有游戏你都玩过了。
seat-pairs-again = 这个游戏再玩一局
seat-pairs-my-sheet = 我的记录单
seat-pairs-my-sheet-with-key = 我的记录单和参考答案
seat-pairs-named-sheet = { $name }的记录单
seat-pairs-named-sheet-with-key = { $name }的记录单和参考答案

seat-leaving-question = 有人离开了吗？
seat-leaving-named = { $name }要离开
seat-leaving-partner = 我的搭档离开了
seat-leaving-me = 我得离开了
seat-leaving-away = 你已离开游戏。记录单会为你保留。
seat-leaving-return = 我回来了

seat-experiment-wait = 加入成功！这次要独立完成，请等待开始。
seat-experiment-think = 自己想一想：你打算怎么玩？
seat-experiment-get-ready = 做好准备。
seat-experiment-over = 就到这里，谢谢参与！
seat-experiment-starts-in = 离你和电脑的第一局还有 { $countdown }
seat-experiment-play = 开始第 { $number } 局（共 { $total } 局）
seat-experiment-you-choose = 谁先走由你选。
seat-experiment-explain = 解释你是怎么玩的
seat-experiment-change-explanation = 修改我的解释
