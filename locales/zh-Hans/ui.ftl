### The parts that several pages share.

layout-offline = 连接断开，正在重试……
layout-unsent = 没发出去，请再点一次。
page-title = { $name } · Last Coin

language-name = 简体中文
language-label = 语言
language-forget = 使用房间或浏览器的语言
language-model-translated =
    除英语外，各语言均由模型翻译，未经母语者校对。如需指正，请参阅 Last Coin
    随附手册中的 <code translate="no" dir="ltr">docs/translating.md</code>。
language-back = 返回

frame-label = 教师
frame-rooms = 房间
frame-classes = 班级
frame-games = 资料库
frame-settings = 设置

pager-newer = 较新
pager-older = 较早

qr-label = 二维码
verdict-right = 正确
verdict-mistake = 失误
verdict-no-choice = 没有更好的选择
countdown-up = 该做决定了！

status-counted = 已数到 <b class="count">{ $count }</b>
status-left = 还剩 <b class="count">{ $count }</b> { pieces }
status-previous-take = 上一步拿了 { $amount } 个
status-your-move =
    { $move-kind ->
        [count] 你数到了 { $count }。
        [draw] 你摸了 { $move } 张。
        [queen] 你把皇后{ $move }。
       *[take] 你拿了 { $move } 个。
    }

chain-heading = 本局经过
watchers-heading = 局面为 { $position } 时，观战同学的选择
watchers-other = 其他

piece-joker-letter = 王

turn-where-to = 走到哪里
turn-which-pile = 哪一{ pile }
turn-count-to-where = 数到几
turn-who-starts = 谁先走
turn-how-many = 多少
turn-pile = { $letter }，有 { $count } 个
turn-first = 先走
turn-first-means = 自己走第一步
turn-second = 后走
turn-second-means = 让对方先走
turn-reaches = 数到 { $count }
turn-leaves = 剩 { $count }
turn-suggestions = { $count } 人建议
turn-answers = { $count } 人选
turn-fewer = 减少
turn-more = 增加
turn-amount-range = { $least } 到 { $most }
turn-choose-pile = 点一{ pieces }，从它开始拿。
turn-choose-bar = 先点一堆，再选数量。
turn-choose-amount = 选一个数量。
turn-why-not =
    { $piece ->
        [counting] 那样要报 { $amount } 个数。只能报 { $allowed } 个。
        [cards] 那样是 { $amount } 张。只能从最前面摸 { $allowed } 张。
        [tiles] 那样是 { $amount } 个。只能从最前面拿 { $allowed } 个。
       *[other] 那样是 { $amount } { one-piece.unit }。只能从末尾拿 { $allowed } { one-piece.unit }。
    }
turn-queen-cannot = 皇后走不到那里。请点有圆点的格子。
turn-that-leaves = 这样会剩下 { $piles }。
turn-pile-left = { $letter }：{ $count }

turn-play = 确定
turn-play-order = 选{ $order }
turn-suggest = 向队友建议
turn-suggest-move = 向队友建议：{ $move }
turn-answer = 回答
turn-answer-move = 我的答案：{ $move }
turn-vote = 投票
turn-vote-move = 我投：{ $move }
turn-change = 修改我的建议
turn-change-move = 改成：{ $move }
turn-play-count = 数到 { $number }
turn-suggest-count = 建议数到 { $number }
turn-answer-count = 我会数到 { $number }
turn-change-count = 改成数到 { $number }

rule-fields-reach = 从哪里拿
rule-fields-reach-one = 一堆
rule-fields-reach-equal = 一堆，或几堆各拿同样多
rule-fields-last = 拿到最后一个
rule-fields-last-wins = 算赢
rule-fields-last-loses = 算输

bracket-bye = 轮空
bracket-out = （已淘汰）
bracket-nobody = 无
bracket-awaits-winner = 待定
bracket-awaits-champion = 冠军
bracket-games-won = 获胜局数
bracket-withdrew = 退赛
bracket-walkover = 不战而胜
bracket-walkovers = { $walkovers } 局不战而胜
bracket-struck-out = { $teams }已退赛，相关对局和不战而胜一律不计。
bracket-record = <b>{ $wins }</b><span class="soft">/{ $games }</span>
bracket-round-of = { $round }（共 { $rounds } 轮）
bracket-tie-rule =
    { $teacher ->
        [yes] 赢得最多的队伍迎战老师。如果并列，先看相互之间的胜负，再看开赛时抽的签。
       *[no] 赢得最多的队伍迎战电脑。如果并列，先看相互之间的胜负，再看开赛时抽的签。
    }

versus = { $left } 对 { $right }
game-line-replayed = 已作废，重新比赛
game-line-superseded = 因更正而作废
game-line-stopped = 提前停止
game-line-awarded = 老师判{ $winner }获胜
game-line-won = { $winner }获胜，共 { $moves } 步
game-line-in-play = 进行中，已走 { $moves } 步

score-share = { $percentage }（{ $right }/{ $asked }）
score-no-evidence = 暂无依据
chart-other-moves = 其他走法
