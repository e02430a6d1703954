### Games that no room records.

play-title = 玩游戏
play-choose-heading = 来玩一局
play-against = 和谁玩？
play-against-beginner = 电脑：新手
play-against-learner = 电脑：会多想几步
play-against-perfect = 电脑：从不失误
play-against-friend = 朋友，共用这台设备
play-warm-up = 热身：玩几颗石子？
play-join-class = 加入课堂

play-your-turn = 轮到你了。
play-you-win = 你赢了！
play-computer-wins = 电脑赢了。
play-choose-another = 换个游戏
table-title = 游戏桌
table-turn = 轮到{ $player }
table-undo = 撤销
table-start-again = 重新开始
table-computer-takes-over = 让电脑走这一方
table-go-second = 我后走
table-swap-sides = 交换双方
table-play-both = 两方都由我走
table-start-from = 自定义开局…
table-rows-label = 摆多少？想摆几行，可以输入 3, 5, 7
table-takes-label = 每次可以拿多少：1-3，或 1,3,4，或“{ $any }”
table-lay-out = 摆好

table-back-to-replay = ← 返回回放
table-from-move = 从第 { $number } 步起 · 这里不留记录
table-who-wins = 这个局面谁能赢？
