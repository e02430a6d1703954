### Games that no room records.

play-title = 玩游戏
play-choose-heading = 来玩一局
play-against = 和谁玩？
play-against-beginner = 电脑：新手
play-against-learner = 电脑：会多想几步
play-against-perfect = 电脑：从不失误
play-against-friend = 朋友，共用这台设备
play-join-class = 改为加入课堂

play-first-or-second = 先走还是后走？
play-your-turn = 轮到你了。
play-you-win = 你赢了！
play-computer-wins = 电脑赢了。
play-friend-turn = 轮到玩家 { $number } 了。
play-friend-wins = 玩家 { $number } 赢了！
play-again = 再玩一局
play-choose-another = 换个游戏

try-title = 试试别的走法
try-back = ← 返回回放
try-from = 从第 { $number } 步起 · 这里不留记录
try-your-move = 您现在代替{ player-within }。请走一步。
try-you-win = 您赢了。
try-computer-wins = 电脑赢了。
try-who-wins = 这个局面谁能赢？
try-start-again = 从第 { $number } 步重来
