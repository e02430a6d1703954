### The teacher's pages that look across rooms.

search-heading = 查找对局
search-room = 房间
search-room-placeholder = 标题或房间码
search-team = 队伍
search-student = 学生
search-exact = 完整匹配学生姓名
search-pick-student = 选择一名学生：
search-board = 游戏
search-any-board = 不限
search-find = 查找
search-nothing-played = 还没有任何对局。
search-no-match = 没有符合条件的对局。只输入名字的一部分也可以。
search-no-exact-match = 没有与该姓名完整匹配的对局。
search-matched = 参与者：{ $names }
search-matched-and-more = 参与者：{ $names }，另有 { $count } 人
search-won = 胜
search-set-aside = 已作废
search-unfinished = 未完成

compare-heading = 比较房间
compare-board = 玩过此游戏的房间
compare-submit = 比较
compare-games = { $count } 局
review-before-and-now = 学生：{ $students } 人。自主发现：{ $found } 人。现已掌握：{ $have } 人。
compare-accuracy-table = 正确率（按距终局的远近）
compare-pieces-left = 剩余
compare-right = 正确率
