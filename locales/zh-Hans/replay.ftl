### A recorded game, move by move, for the teacher.

replay-title = 回放
replay-deciding-move = 决定胜负的一步
replay-deciding-order = 决定胜负的选择
replay-hide-verdicts = 隐藏评判
replay-show-verdicts = 显示评判
replay-step-order = 谁先走
replay-step-move = 第 { $number } 步，共 { $moves } 步
replay-step-end = 最后一步之后
replay-strip-order = 选
replay-strip-first = 先
replay-strip-second = 后
replay-lenses = 在对局上叠加图解

replay-previous = 上一步
replay-next = 下一步
replay-play = 播放
replay-stop = 停止
replay-slider = 步数
replay-go = 跳转
replay-project = 显示到投影
replay-ask-class = 向全班提问
replay-play-on = 从这里接着玩

replay-nobody-chose = 还没有选谁先走
replay-started = { $player }先走
replay-chose =
    { $move-kind ->
        [first] { $player }选择先走
        [second] { $player }选择后走
        [count] { $player }报了 { $move } 个数
        [draw] { $player }摸了 { $move } 张
        [queen] { $player }把皇后{ $move }
       *[take] { $player }拿了 { $move } 个
    }
replay-won = { $player }获胜
replay-unfinished = 对局进行到这里

replay-right-order = 选对了。
replay-wrong-order = 另一种选择更好。
replay-first-was-right = 失误。选<b>先走</b>本可获胜。
replay-second-was-right = 失误。选<b>后走</b>本可获胜。
replay-winning-move = 这是必胜的走法。
replay-best-move = 这是最佳走法。
replay-only-move = 只能这样走。
replay-no-better-choice = 怎么选都一样。
replay-gave-up-chance = 这一步损失了 { $percentage } 的胜率。最佳选择：{ $moves }。
replay-moves-and-more = { $moves }（{ other-move-count }）
replay-mistake =
    { $piece ->
        [counting] 失误。报 <b>{ $moves }</b> 个数本可获胜。
        [queen] 失误。本可获胜的走法：<b>{ $moves }</b>。
       *[other] 失误。本可获胜的拿法：<b>{ $moves }</b>。
    }

replay-by-student = 由{ $student }操作。
replay-by-student-after = 由{ $student }操作，用时 { $seconds } 秒。
replay-by-you = 由您操作。
replay-by-you-after = 由您操作，用时 { $seconds } 秒。
replay-by-clock = 超时，由计时器代走。
replay-by-clock-after = { $seconds } 秒后由计时器代走。
replay-by-computer = 由电脑操作。
replay-by-computer-after = 由电脑操作，用时 { $seconds } 秒。
replay-by-rota = 两位搭档轮流先走。
replay-by-vote = 由投票选出。

replay-team-said = 参赛学生的建议
replay-watchers-said = 观战学生的答案
replay-names-and-more = { $names }，另有 { $count } 人

replay-line-ups = 上场名单
replay-line-up-empty = 这支队伍没有人。
replay-member-joined = { $student }（第 { $number } 步加入）
replay-member-left = { $student }（第 { $number } 步离开）
replay-member-joined-and-left = { $student }（第 { $first } 步加入，第 { $last } 步离开）

replay-correct = 更正这一局
replay-undo = 撤销上一步
replay-start-again = 从头重赛
replay-award = 判{ player-within }获胜
replay-move-for = 替{ player-within }走一步
replay-undone = 已撤销第 { $number } 步（{ player-within }：{ $move }）。
