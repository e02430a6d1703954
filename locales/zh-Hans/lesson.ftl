### Players, rounds, results and the teacher's steps, which several pages share.

product-name = Last Coin
untitled-room = 房间 { $code }

player-computer = 电脑
player-teacher = 老师
player-class = 全班
player-lettered = 玩家 { $letter }
player-clock = 计时器

lesson-tournament = 锦标赛
lesson-practice = 练习
lesson-pairs = 双人对战
lesson-experiment = 提示实验
about-tournament = 各队按对阵表比赛，冠军迎战从不失误的电脑。
about-practice = 每名学生按自己的节奏和电脑玩，还可以自创游戏。也可以一直开放，当作作业。
about-pairs = 两人一对，先玩一堆的，再玩三堆的，边玩边记录，并写下自己的方法。约 30 分钟。
about-experiment = 全班随机分成两组，其中一组多读一句话。玩法会因此改变吗？约 20 分钟。
default-hint = 只要选对先走还是后走，就有一种策略能让你每次都赢。

round-numbered = 第 { $number } 轮
round-quarter-final = 四分之一决赛
round-semi-final = 半决赛
round-team-final = 队伍决赛
round-friendly = 友谊赛
round-final = 挑战电脑
round-final-against-teacher = 挑战老师
round-challenge = 全员挑战
round-practice = 练习
round-invention = 自创游戏
round-part = 第 { $number } 部分
round-experiment = 对局

round-quarter-finals = 四分之一决赛
round-semi-finals = 半决赛

champion-last-standing = 这支队伍留到了最后。
champion-went-furthest = 在没有退赛的队伍中，这支队伍走得最远。
champion-most-wins = 这支队伍赢的局数最多。
champion-head-to-head = 这支队伍与{ $teams }获胜局数相同，但相互对战的成绩最好。
champion-lots = 这支队伍与{ $teams }各项都打平，凭开赛时抽的签排在第一。

final-won =
    { $opponent-kind ->
        [teacher] { $champion }战胜了老师！
       *[computer] { $champion }战胜了电脑！
    }
final-awarded-to-champion = 最后一局判{ $champion }获胜。
final-awarded-to-opponent = 最后一局判{ opponent-within }获胜。
final-lost = 这次是{ $opponent }赢了。
final-lost-with-prize = { $opponent }守住了奖品：{ $prize }
challenge-stopped = 全员挑战已停止，有的队伍还没比完。
upset = 老师更正了一局的结果：{ $winner }晋级，{ $loser }被淘汰。
order-by-clock = 时间到，由计时器代选：{ player-within }先走。

step-show-rules = 显示规则
step-start-huddle = 开始队内讨论
step-draw = 抽签
step-start-round = 开始第 { $number } 轮
step-start-quarter-finals = 开始四分之一决赛
step-start-semi-finals = 开始半决赛
step-start-team-final = 开始队伍决赛
step-start-next-round = 开始这一轮
step-start-final =
    { $teacher ->
        [yes] 请老师上场
       *[no] 请电脑上场
    }
step-open-challenge = 让每队都试试
step-close-vote = 结束投票
step-rematch = 再来一局
step-begin = 开始上课
step-end-thinking = 立即开始对局
step-open-next-part = 开放第 2 部分
step-reveal-hint-and-results = 揭晓提示和结果
step-show-results = 向全班展示结果
step-close-results = 撤下结果
step-name-method = 揭晓名称
step-more-pictures = 更多图解
step-next-move = 下一步
step-close-screening = 关闭回放
step-back-to-game = 返回对局
step-next-question = 下一题
step-show-votes = 显示大家的答案
step-reveal-answer = 揭晓答案
step-start-explanation = 开始讲解
step-reveal-strategy = 揭晓怎么赢
step-next-slide = 下一页
step-close-debrief = 结束讲评
step-start-check = 开始小测
step-show-check-results = 停止并显示前后对比
step-close-check = 结束小测
step-open-podium = 结束并显示领奖台

strategy-exists-heading = 这个游戏有必胜策略
strategy-exists = 只要由你选先走还是后走，不管对方怎么走，你都能赢。怎样才能做到？
best-way-exists-heading = 这个游戏有最佳玩法
best-way-exists = 虽然要看运气，但每个回合都有胜算最大的走法。怎样把它找出来？

waiting-for-suggestions = 还差 { $students } 个建议
waiting-for-captain = 等队长决定
waiting-for-anyone = 谁都可以走
waiting-for-votes = 已投 { $voted } 票，共 { $students } 人

vote-first-or-second = 投票：先走还是后走？
vote-heading = 局面为 { $position } 时的投票
vote-tied-heading = 局面为 { $position } 时平票，由抽签决定
vote-order-heading = 谁先走的投票
vote-order-tied-heading = 谁先走的投票平票，由抽签决定
vote-count = { $count } 票
rematch-demand = 我想再来一局！
rematch-demanded = 你已提出再来一局，由老师决定。
rematch-demands = { $students } 名同学想再来一局！
