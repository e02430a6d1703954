### The pages from which a teacher runs a room.

room-back = ← 返回房间
room-refresh = 刷新
room-save = 保存
room-nobody-yet = 还没有人

room-title = 房间 { $code }
room-heading-untitled = 您的房间
room-simulated = 模拟班级
room-students = { $students } 名学生
room-students-connected = { $students } 名学生，{ $connected } 人在线
room-pause = 暂停
room-answers-link = 书面回答
room-results-link = 结果
room-review-link = 学情
room-review-link-secret = 学情<small class="soft wide-only">（会显示答案）</small>
room-projector-link = 投影

room-claim = 一部显示 <b>{ $number }</b> 的手机请求使用<b>{ $name }</b>的座位。
room-claim-approve = 同意
room-claim-decline = 拒绝
room-spotlit = 投影正在显示一条书面回答。
room-spotlight-off = 撤下
room-no-phones = 还没有其他设备连接。<a>手机连不上？</a>

room-paused = 已全部暂停，计时也停了。
room-interrupted = Last Coin 曾休眠或停止运行，因此暂停了计时。大家的时间都没有损失。
room-resume = 继续
room-how-to-join = 学生扫描投影上的二维码，或打开 <b translate="no">{ $address }</b> 并输入 <b translate="no">{ $code }</b>。
room-open-projector = 打开投影
room-play-again = 再玩一次
room-play-something-else = 玩点别的

room-rules-showing = 投影正在显示规则。
room-latecomers = 抽签后，迟到的学生仍可加入。
room-keep-empty-teams = 保留 { $teams } 支无人的队伍<small class="soft">（由您代走）</small>
room-draw-showing = 投影正在显示对阵表。
room-redraw = 重新抽签
room-announce-strategy = 告诉全班存在必胜策略
room-games-playing = { $games } 局正在进行。
room-champion = { $champion }是冠军。
room-play-final-myself = 我来迎战冠军
room-will-play-final = 最后一局我来上场
room-leave-final-to-computer = 最后一局交给电脑
room-open-table = 打开游戏桌
room-list-students = 学生
room-hide-students = 收起名单
room-games-and-controls = 对局与操作

room-choosing-partners = 学生现在可以自选搭档，其余的会在开始时随机配对。
room-students-thinking = 学生正在思考：{ $clock }
room-latecomers-thinking = { $students } 名迟到的学生还在思考。
room-finished-first-part = { $finished }/{ $students } 人已完成第 1 部分。
room-finished-every-game = { $finished }/{ $students } 人已玩完所有游戏。
room-explained = { $students } 人已写下解释。
room-hold = 第 1 部分结束后让全班等待
room-unhold = 不用等待
room-held = 完成第 1 部分后，各对搭档会等您。
room-before-second-part = 第 2 部分开始前，您可以展示一些学生的方法，并公布参考答案。
room-end-activity = 结束活动

room-activity-over = 本次活动已结束。
room-ended-early = 您提前结束了本次活动。
room-mark-explanations = 批改 { $unmarked } 份解释
room-see-results = 查看结果
room-see-review = 看看谁掌握了
room-start-debrief = 开始讲评

room-debrief-question = 题目已显示在投影和每部手机上。
room-debrief-answered = { $answered }/{ $students } 人已回答。
room-debrief-opening = 投影只说明存在策略，没有透露更多。
room-screening = 投影正在回放对局。
room-debrief-votes = 投影正在显示全班的答案。揭晓前，先请学生说说理由。
room-debrief-answer = 投影正在显示答案。
room-debrief-explanation = 投影正在显示讲解。
room-debrief-back = 后退
room-debrief-skip = 跳过提问，直接揭晓策略
room-debrief-stop = 停止讲评

room-your-move = 轮到您了。
room-show-hints = 显示最佳走法
room-hide-hints = 隐藏最佳走法
room-hints-warning = （投屏时请勿使用）
room-enter-order = { player-within }没有手机在线。请代选先走还是后走：
room-enter-move = { player-within }没有手机在线。请代走这一步：
room-thinking = { $player }正在思考。
room-waiting-for = { $team }：正在等{ $students }
room-waiting-for-many = { $team }：正在等{ $students }和另外 { $others } 人
room-waiting-for-away = { $name }<span class="soft">（离线）</span>
room-move-for-them = 代走一步
room-undo = 撤销上一步
room-award-or-restart = 判胜或重赛

room-teams-heading = 队伍
room-teams-help = 点击队伍或学生即可修改。
room-team-withdrew = 已退赛
room-team-out = 已淘汰
room-team-undrawn = 未参加抽签
room-student-late = 抽签后加入
room-student-shares-device =
    { $others ->
        [0] 与{ $name }共用设备
       *[other] 与{ $name }和另外 { $others } 人共用设备
    }
room-connected = 在线
room-away = 离线
room-student-thinking = 思考中
room-draw-heading = 对阵表
room-games-heading = 对局
room-no-games = 每一局都会列在这里，可回放或更正。
room-all-games = 全部 { $games } 局

room-grid-heading = 学生
room-grid-help = 获胜局数/已玩局数。点击可回放或更正。
room-grid-label = 学生在各游戏中的战绩
room-grid-student = 学生
room-grid-partner = 搭档
room-grid-has-left = 已离开
room-grid-record = { $won }/{ $played }
room-grid-awarded = { $games } 局由您判定
room-grid-playing = 进行中

room-key-released = 第 { $part } 部分的参考答案已公布
room-key-release = 公布第 { $part } 部分的参考答案
room-print = 打印纸笔版

room-controls-heading = 管理
room-no-class = 要布置作业或记成绩，请先<a>添加班级</a>，再到班级页面把这个房间归入班级。
room-lock = 锁定房间
room-unlock = 解锁房间
room-shuffle = 随机重新分队
room-language = 房间的语言
room-language-about = 用于投影，以及所有未另选语言的手机和平板。
room-language-none = 跟随各设备
room-turn-rules = 队长与回合计时
room-turn-rules-save = 从现在起采用
room-end-early = 提前结束活动
room-not-here = 未到：{ $names }。
room-class-link = 前往班级
room-erase = 清除姓名或删除房间
room-delete-warning = 此操作无法撤销，不影响班级和备份。
room-anonymise = 将此房间匿名化
room-delete-label = 要删除房间及其全部对局，请输入 { $code }
room-delete = 永久删除此房间

turn-rules-legend = 队伍如何做决定
turn-rules-captain = 每人先私下提建议，再由队长来走
turn-rules-anyone = 任何队员都可直接走<small class="soft">（适合每队一台设备）</small>
turn-rules-vote = 每人私下投票，按票数最多的走法走
turn-rules-seconds = 每回合秒数
turn-rules-no-clock = 不计时
turn-rules-strict = 时间到了，就按票数最多的建议走<small class="soft">（否则计时器只作提醒）</small>

room-record-heading = 更正与公告（{ $count }）
room-record-recovered = { $name }换了一台设备回来
room-record-renamed = 修改了{ $name }的名字
room-record-moved = 把{ $name }调到了另一队
room-record-came-back = { $name }重新加入，座位不变
room-record-identified = 确认某个座位其实是{ $name }的
room-record-merged = 把另一个座位的记录转给了{ $name }
room-record-removed = 移除了{ $name }
room-record-shuffled = 随机重新分了队
room-record-withdrew = 让{ $team }退赛
room-record-reinstated = 让{ $team }恢复参赛
room-record-ended = 结束了活动
room-record-reopened = 重新开放了作业
room-record-announced = 宣布了存在必胜策略
room-record-revealed = 揭晓了策略
room-record-erased = 清除了一个姓名或计划
room-record-anonymised = 将房间匿名化
room-record-awarded = 判定胜负：<a>{ $game }</a>
room-record-undid-award = 撤回判定：<a>{ $game }</a>
room-record-undid = 撤销一步：<a>{ $game }</a>
room-record-restarted = 重赛：<a>{ $game }</a>
room-record-set-aside = 作废：<a>{ $game }</a>
room-record-stopped = 停止：<a>{ $game }</a>

room-unreadable-heading = 无法读取房间 { $code }
room-unreadable = 房间记录已损坏，或由更新版本的 Last Coin 写入，具体原因见运行 Last Coin 的窗口。其他房间不受影响，备份中可能还有这个房间。

edit-seat-title = 学生
edit-seat-name = 姓名
edit-seat-team = 队伍
edit-seat-team-option = { $team }（{ $members } 人）
edit-seat-marked-team-option = { $team }（{ $members } 人） · { $mark }
edit-seat-listed = 在班级名单上，该生是<b>{ $name }</b>。
edit-seat-unlisted = 该生不在班级名单上。
edit-seat-rename-help = 改名只改变显示的名字，不会改变座位属于谁。
edit-seat-removed = 您已移除这个座位。其记录仍保留在这个姓名下。
edit-seat-late = 该生是抽签后加入的。
edit-seat-device-mates = 该生与{ $names }共用一台设备。
edit-seat-show-code = 显示座位码
edit-seat-code = 凭姓名和 <b translate="no">{ $code }</b>，该生可在另一部手机上找回座位。
edit-seat-away = 该生已离开：让搭档另行配对
edit-seat-remove = 从房间移除
edit-seat-remove-listed-help = 记录会保留在这个姓名下。如果只是点错了名字，请不要移除，改用“这其实是……”。

identify-summary = 这其实是……
identify-help = 这个座位的回答和对局会一并转过去。
identify-help-listed = 点错名字了？请指定这是谁。回答和对局会随本人转走，<b>{ $name }</b>这个名字则空出来，留给对应的学生。
identify-listed = 班级名单上的学生
identify-listed-button = 就是这名学生
identify-unlisted = 不在名单上的人
identify-unlisted-button = 就是这位访客
identify-swapped = 该生和这位同学互相点了对方的名字
identify-swapped-button = 交换名字
identify-same = 另一个座位上的学生
identify-same-help = 两者将合并为一名学生，保留那个座位。此操作无法撤销。
identify-same-button = 合并为一名学生
identify-choose = 请选择……

erase-seat = 清除该生的姓名和所写内容

edit-team-title = 队伍
edit-team-name = 队名
edit-team-reinstate = 让该队恢复参赛
edit-team-withdraw = 让该队退赛
edit-team-would-give-walkover = 已有战绩仍然有效，接下来的对手不战而胜。
edit-team-would-be-struck-out = 该队还有对局没比，退赛后它的所有对局对各队都不计。
edit-team-would-need-stand-in = 将由其余队伍中战绩最好的一支代为迎战电脑。
edit-team-would-change-nothing = 该队与其他队伍的对局都已比完，战绩全部有效，只是不再上场。
edit-team-struck-out = 该队退赛时还有对局没比，因此它的所有对局对各队都不计。
edit-team-still-champion = 该队比完最后一局才退赛，因此仍是冠军。
edit-team-results-stand = 该队已比完的对局仍然有效。
edit-team-students-watch = 队员仍可观战和答题。

answers-heading = 书面回答
answers-none = 暂无内容。学生的方法、解释和自创游戏会显示在这里。
answers-rule = 第 { $part } 部分的方法
answers-explanation = 解释 · 已隐藏姓名和组别
answers-invention = 自创游戏
answers-rewritten = 您看过之后有改动，现在是：
answers-left-out = 这一份不计入结果，无需批改。
answers-predicts-first = 预测先走的一方赢：
answers-predicts-second = 预测后走的一方赢：
answers-sound = 成立
answers-not-sound = 不成立
answers-show = 匿名展示
answers-hide = 从投影撤下
answers-play = 和全班一起玩

reseating-when = 这台电脑换到热点或别的 Wi-Fi 了？
reseating-start = 让学生点自己的名字找回座位
reseating-heading = 找回座位
reseating-open = { $time } 之前，学生可以重新扫描投影上的二维码，再点自己的名字。
reseating-on-offer =
    { $count ->
        [0] 所有人都回来了。
       *[other] 还有 { $count } 名学生没回来。
    }
reseating-time-is-up = 时间到了。还没回来的学生可以用座位码，或找您帮忙。
reseating-undo = 撤销：这不是{ $name }
reseating-close = 完成
reseating-record-undone = 一部点了“{ $name }”的手机已被退出
