### The teams' time to talk before a round, and the plans that they write in it.

huddle-heading = 一起想个计划
huddle-try-things = 在这里试一试，别人看不到。
huddle-ready = 我们准备好了
huddle-you-are-ready = 你的队伍准备好了。你可以接着试。
huddle-all-ready = 所有队伍都准备好了。
huddle-time-left = 讨论时间：{ $clock }
huddle-teams-ready = 已准备好：{ $ready } 队，共 { $teams } 队

plan-title = 我们的计划
plan-label = 用一句话说说我们的计划
plan-write = 想写就写下来
plan-change = 修改
plan-from-before = 你来之前，你们队已经定好计划了。问问队友吧。
plan-question = 你们队打算怎么赢？
plan-readers = 比赛时其他队看不到。赛后老师可能会展示。
plan-save = 保存计划

plans-heading = 各队计划的变化
plans-before-draw = 抽签前
plans-before-round = 用于：{ $round }
plans-show-or-erase = 展示或清除计划
plans-erase = 清除该队的计划
confirm-erase-plans-heading = 清除{ $team }的计划？
confirm-erase-plans = 该队在这个房间写过的所有计划都将永久清除。

plans-put-up = 展示计划
plans-take-down = 收起计划
plans-wall-heading = 各队的计划
plans-at-first = 一开始：{ $plan }
plans-more-teams = 还有 { $teams } 支队伍写了计划。
