### The results of an experiment, for the teacher.

results-title = 结果
results-runs-pooled = 已合并 { $runs } 次实验
results-group-sizes = 两组分别 { $first } 人和 { $second } 人
results-games-each = 每人 { $games } 局
results-hint-question = 提示改变学生的玩法了吗？
results-order-question = 小游戏对玩大游戏有帮助吗？
results-other-activity = 活动 { $number }
results-this-room = 只看这个房间
results-pool = 合并同一设计的全部 { $runs } 次实验
results-show-hint = 显示提示内容
results-slide-shows-wins = 投影将显示这个房间里两组各有多少人获胜。
results-slide-reveals-hint = 投影将显示提示，以及这个房间里两组各有多少人获胜。提示公开后无法收回。
results-slide-is-up = 投影正在显示结果。

results-small-sample = 两组分别只有 { $first } 人和 { $second } 人，能说明的很有限。
results-significant-gap = 如果第二组有 { $second } 人做到某件事，第一组至少要有 { $first } 人做到，才不太可能只是运气（p 小于 0.05）。
results-no-significant-gap = 如果第二组有一半人做到某件事，即使第一组全部做到，也不能排除运气。
results-reading-p = p 值大并不说明没有效果；指标一多，也可能碰巧出现一个小的 p 值。细线表示 95% 置信区间。
results-pooling-note = 合并时把各次实验视为同一个班，不区分提示的措辞。只有使用班级名单，才能认出不同房间里的同一名学生。
results-repeaters = 有 { $students } 名学生参加了不止一次，只计第一次。之后的对局不计入，因为那时已经玩过游戏或看过提示。
results-experienced = 其中 { $students } 名学生已在同一房间参加过实验，这会干扰两组的差异。
results-without-games = { $students } 名学生一局也没玩完，未计入。
results-unreadable-rooms = { $rooms } 个房间无法读取，未计入。
results-told-beforehand = 其中一些学生已在这个房间得知存在策略，这会干扰两组的差异。

results-with-hint = 有提示
results-without-hint = 无提示
results-six-first = 先玩抢六
results-six-after = 后玩抢六

results-right-order = 第一局就选对了先后
results-right-opening = 第一局的第一步就是必胜走法
results-perfect-game = 有一局全程无失误
results-won = 赢过一局
results-sound-explanation = 解释成立（仅计已批改的）

results-interval = { $low } 至 { $high }
results-p-value = 费希尔精确检验：p = { $p }
results-p-value-below = 费希尔精确检验：p &lt; { $p }
results-no-games = 还没有人玩完一局。
results-published = Dufwenberg、Sundaram 和 Butler（2010）发现，处于必胜一方时，此类对局中有 <b>{ $percentage }</b> 全程无失误。
results-here = 这里是 <b>{ $percentage }</b>（{ $perfect }/{ $games }）。
results-own-words = 学生的原话
results-unmarked-in-pool = 还有 { $count } 份解释待批改，请到各自的房间批改。
results-mark = 批改 { $count } 份解释
