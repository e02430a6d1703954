### The teacher's review of a room: who understood, and when.

review-back-to-room = ← 返回房间
review-export = 导出
review-real-choices-right = 揭晓前的正确率
review-so-many-of = { $part }/{ $whole }
review-range = { $least }–{ $most }
review-removed-seat = 已移除的座位（加入时为{ $name }）
review-whose-seat = 指定这其实是谁的
review-moves-to-win = 距终局的回合数
review-caveat = 这些估计依据的是距终局三步及以上的回答，这时靠运气或往前算几步已经不够用了。模型未用真实学生的数据拟合，一节课的依据也很有限：请用来引出交流，不要用来打分。

review-title = 学情
review-back-to-review = ← 返回学情
review-simulated = 模拟学生
review-room = 房间 { $code }
review-students = { $count } 名学生
review-champions = { $team }是冠军。
review-without-names = 不含姓名
review-with-names = 含姓名
review-print = 打印
review-start-debrief = 开始讲评
review-carry-on-debrief = 继续讲评
review-no-games = 还没有对局开始。学生开始玩后，这里会显示谁掌握了、是何时掌握的。
review-rule-sets = 各套规则

review-turning-point = 转折点
review-turning-point-move = 第 { $number } 步，共 { $moves } 步
review-turning-point-order = 谁先走

review-beginnings = 开局情况
review-orders = 先走还是后走
review-own-orders = 学生自己的答案
review-openings = 第一步的走法
review-beginning-games = { $count } 局：{ $names }
review-beginning-many-games = { $count } 局：{ $names }……

review-teams = 队伍
review-team-record = { $team }，{ $games } 局 { $wins } 胜
review-teams-note = 统计队员上场或观战时自己的答案。标线是随机猜测的正确率。

review-telling = 告知前后的变化
review-before-announcement = 宣布“有策略”前
review-after-announcement = 宣布后
review-before-reveal = 揭晓前
review-after-reveal = 揭晓后
review-telling-note = 越往后，学生练得也越多。揭晓后的回答不计入本栏的其他数据。

review-right-answers = 答对的情况
review-guessing-gets = 随机猜测为 { $percentage }
review-accuracy = { $count } 次作答，正确率 { $percentage }
review-accuracy-table = 正确率（按轮次和距终局的远近）
review-pieces-left =
    { $piece ->
       *[coins] 剩余硬币
        [stones] 剩余石子
        [sticks] 剩余小棒
        [counting] 未报的数
        [queen] 剩余格数
        [cards] 剩余牌数
        [tiles] 剩余方块
    }
review-all-periods = 全部
review-by-guessing = 随机猜测
review-accuracy-note = 只统计学生本人的首次回答，且该局面既有能赢的走法，也有会输的走法。越靠右越接近终局。
review-no-evidence-yet = 暂无依据
review-no-answers = 在走法有胜负之分的局面中，还没有学生用自己的手机作答。
review-no-answers-before-reveal = 揭晓前，在走法有胜负之分的局面中，没有学生用自己的手机作答。

review-each-student = 每名学生揭晓前的回答，以及之后的表现
review-removed-seats = 已移除的座位
review-removed-seats-note = 这些座位的回答仍保留，但不计入学生人数。
review-marks = { $asked } 题答对 { $right } 题

review-secret = 秘密
review-secret-note = 您揭晓之前，手机和投影上不会显示任何评判。揭晓后，每名学生都能回看自己的对局，重试失误的地方。
review-list-of-boards = { $earlier }；{ $next }
review-revealed = 已揭晓
review-still-secret = 未揭晓
review-debrief = 讲评
review-reveal = 不讲评，直接揭晓
review-debrief-must-wait = 进行中的对局结束后才能开始讲评。

review-export-heading = 导出
review-export-without-names = 不含姓名和书面回答
review-export-results = 每名学生的结果（Excel）
review-export-research = 研究用数据表
review-export-workbook = 四张表合为一个 Excel 工作簿
review-export-report = 可打印的报告
review-export-csv = CSV：
review-export-games = 对局
review-export-moves = 走法
review-export-decisions = 决策
review-export-students = 学生
review-export-json = 整个房间（JSON）

student-review-title = 个人学情
student-review-back = ← 返回全班学情
student-review-no-games = 还没有对局开始。
student-review-removed = 这个座位已移除，其回答不计入任何学生名下。
student-review-horizon-moves = 从整节课看，距终局 { $moves } 步以内时，正确率达到八成。
student-review-horizon-pieces = 从整节课看，剩余不超过 { $count } 个时，正确率达到八成。
student-review-choice =
    { $move-kind ->
        [first] <b>先走</b>
        [second] <b>后走</b>
        [count] { $position }：<b>报 { $move } 个数</b>
        [draw] { $position }：<b>摸 { $move } 张</b>
        [queen] { $position }：<b>{ $move }</b>
       *[take] { $position }：<b>拿 { $move } 个</b>
    }

student-review-played = 实际走出
student-review-suggested = 建议
student-review-outvoted = 建议，未被采纳
student-review-watching = 观战
student-review-debrief = 讲评

student-review-undone = { $label }；已撤销，不计入
student-review-second-thought = { $label }；是改过的答案，不计入
student-review-duplicate = { $label }；本回合已计入另一个答案，此项不计入
student-review-after-reveal = { $label }；揭晓后
student-review-seen-played = { $label }；作答时这一步已经走过了

student-history = 各房间的表现
student-history-no-games = 没有对局。
student-history-no-rooms = 该生还没有进过使用这份名单的房间。
