### The pages on which a teacher chooses what a class will play.

set-up-title = 课前设置
set-up-heading = 设置房间
set-up-next-heading = 玩点别的
set-up-lessons = 课型
set-up-choose-game = 选一个游戏，或<a>自创一个</a>
set-up-choose-games = 选几个游戏，或<a>自创一个</a>
set-up-games = 游戏
picker-more = 更多游戏（{ $count }）
picker-warm-ups = 热身
picker-classic-nim = 经典尼姆
picker-twists = 趣味变式
picker-invented = 学生自创
picker-order = 按这个顺序
picker-earlier = 上移<span class="unseen"> { $board }</span>
set-up-open-room = 创建房间
set-up-stops-games = 还有对局正在进行。开始新活动会停止这些对局。
set-up-same-teams = 沿用原有队伍开始
set-up-same-students = 和原来的学生一起开始

set-up-room-title = 标题
set-up-room-title-example = 初二数学
set-up-prize = 赢得最后一局的奖品
set-up-prize-example = 免作业一次
set-up-teams = 队伍数
set-up-class-list = 班级
set-up-groups-are-teams = 这个班级已有 { $groups } 支队伍。
set-up-no-class-list = 不选：学生自己输入姓名
set-up-nicknames = 不问姓名，给学生分配昵称

set-up-format = 赛制
set-up-knockout = 淘汰赛
set-up-round-robin = 循环赛：每两队之间都比一局
set-up-together = 全班一起玩：所有人在同一局里投票
set-up-together-length = 适合大教室或零碎时间。大约 { $minutes } 分钟。
set-up-big-class = 班里有 { $students } 人，可以试试“全班一起玩”。
set-up-huddle = 抽签前队内讨论，每两轮之间再简短讨论一次
set-up-friendlies = 淘汰赛中，本轮没有比赛的队伍进行友谊赛
set-up-length = 共 { $rounds } 轮 { $games } 局，然后是“挑战电脑”。大约 { $minutes } 分钟。
set-up-team-range = 适用于 2 到 { $most } 支队伍。
set-up-work-out-length = 估算时长
set-up-more-options = 更多选项
set-up-no-huddle = 无
set-up-huddle-minutes = { $minutes } 分钟
set-up-final-board = 迎战电脑时的游戏
set-up-same-board = 与前面相同
set-up-final-board-note = 谁先走由冠军选择，所以总有办法战胜电脑。如果有王牌或惊喜方块，不失误也可能输。
set-up-fresh-starts = 每轮使用不同的开局数量<small class="soft">（让照搬别的对局行不通）</small>

set-up-print-link = 打印游戏和记录单，用纸笔玩

set-up-design = 两组的区别
set-up-design-hint = 其中一组得到提示
set-up-design-order = 一组先玩“抢六游戏”再玩“报数到 21”，另一组顺序相反<small class="soft">（固定为这两个游戏）</small>
set-up-edit-hint = 编辑提示（请勿投影）
set-up-hint = 提示
set-up-games-each = 每人局数
set-up-thinking-seconds = 思考秒数

boards-title = 自创游戏
boards-heading = 自创游戏
boards-piles = 各堆数量
boards-piles-help = 例如 21，或 3 5 7。最多 20 堆，每堆最多 1000 个。
boards-take = 每步可拿
take-word-any = 任意
take-word-double = 两倍
boards-take-help = 填 1-3，或 1,3,4，或“任意”，或“两倍”（最多拿上一步的两倍）。
boards-look = 显示为
boards-look-any = 自动选择
boards-look-coins = 硬币
boards-look-stones = 石子
boards-look-sticks = 小棒
boards-look-counting = 报数（一堆，最多 120）
boards-look-queen = 皇后（两堆，各不超过 11，可等量同拿）
boards-other-look =
    { $piece ->
        [queen] “显示为”中的选择不适合这个游戏，已改用皇后。
        [counting] “显示为”中的选择不适合这个游戏，已改用报数。
       *[other] “显示为”中的选择不适合这个游戏，已改用{ several-pieces }。
    }
boards-add-luck = 加入运气成分（仅限一堆）
boards-luck = 运气类型
boards-luck-none = 无
boards-luck-jokers = 牌中混入王牌
boards-luck-tiles = 惊喜方块
boards-jokers = 王牌张数
boards-tile-colours = 方块颜色
boards-tile-colours-example = RGBY……或留空
boards-preview = 预览
boards-name = 名称
boards-save = 保存这个游戏
boards-who-wins = 谁会赢？（请勿投影）
boards-saved = 您的游戏
boards-none-saved = 保存的游戏会显示在这里，设置房间时也可以选用。
boards-play = 玩一局
boards-delete = 删除

paper-title = 纸笔版
paper-heading = 双人对战（纸笔版）
paper-about = 每部分一页，参考答案另起一页。参考答案会打印出来，但不在这里显示。
paper-print = 打印
paper-instructions = 轮流划掉石子。{ $rules }每局结束后，换另一人先走。
paper-names = 姓名：
paper-board = 游戏
paper-who-started = 谁先走
paper-who-won = 谁赢了
paper-turns = 赢家每回合拿之前、拿之后的数量
paper-our-rule = 我们的方法（分步写）：
paper-key = 参考答案（教师用）
paper-key-board = { $piles }。

set-up-computer = 电脑的水平
set-up-computer-beginner = <b>新手</b>：除非一步就能赢，否则随便走。适合低年级。
set-up-computer-learner = <b>进阶</b>：会提前想好自己接下来的两步。
set-up-computer-perfect = <b>从不失误</b>：只有掌握策略才能赢它。
