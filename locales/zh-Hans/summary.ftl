### The first screen of the teacher's review.

summary-nothing-yet = 还没有人玩过。
summary-only-practice = 关卡和机器人只是练习，看不出谁已经理解。小测可以看出来。
summary-no-answers = 对局没有使用手机，因此没有学生个人的数据。
summary-too-few-answers = 作答太少，还看不出谁掌握了策略。
summary-nobody-found = 还没有人发现策略。
summary-nobody-did-find = 没有人自主发现策略。
summary-have-found = 目前有 { $count } 人发现了策略。
summary-found = { $count } 人自主发现了策略。
summary-have-it = 现在有 { $count } 人已掌握。

summary-tabs = 学情页面的栏目
summary-tab-summary = 概览
summary-tab-games = 对局
summary-tab-students = 学生
summary-tab-details = 统计
summary-go-to-room = 前往房间
summary-practice = 给需要的 { $count } 人安排练习
summary-more-boards = { $boards }，另有 { $count } 个

summary-found-heading = 自主发现 · { $count }
summary-found-nobody = 从学生自己的回答看，没有人做到。
summary-found-since = 从“{ $period }”起。
summary-probably = { $name }（很可能）
summary-got-heading = 讲解后掌握 · { $count }
summary-got-heading-waiting = 讲解后掌握
summary-got-note = 在没见过的局面或之后的对局中答对了。
summary-got-secret = 您还没有讲解。先通过讲评讲解，再用小测看看谁掌握了。
summary-got-unchecked = 小测能看出现在谁掌握了，大约需要两分钟。
summary-got-cannot-check = 这个游戏出不了小测题。之后的对局能看出谁掌握了。
summary-not-yet-heading = 尚未掌握 · { $count }
summary-not-yet-before = 这是揭晓前的情况。
summary-not-yet-nobody = 无。
summary-no-habit = 没有明显的规律。
summary-not-confirmed = 这些学生在对局中似乎发现了策略，但之后没有再表现出来。
summary-unknown = 作答太少，无法判断 · { $count }
summary-absent = 缺席：{ $names }。
summary-not-started = 未开始：{ $names }。
summary-more-students = 另有 { $count } 人

habit-completes = 总是和对方凑成 { $sum }，不该凑时也凑。
habit-copies = 照着对方的走法走。
habit-same-amount = 每次都拿 { $amount } 个。
habit-avoids-last = 当成了拿到最后一个算输。
habit-chases-last = 当成了拿到最后一个算赢。
habit-near-end-only = 只在接近终局时答对。

summary-saw-from = 剩余不超过 { $count } { pieces }时，全班能看出怎么赢
summary-saw-nothing = 即使接近终局，全班也常常错过赢的机会
summary-chart-note = 揭晓前的正确率，按剩余数量统计。随机猜测为 { $percentage }。
summary-game-heading = 值得讨论的一局：{ $one } 对 { opponent-within }
summary-game-move = { $standing } 时，{ $sentence }。
summary-game-choice = { $sentence }。
summary-game-seen = { $students } 人中有 { $right } 人看出了正确走法。
summary-replay-here = 在这里回放
summary-older-games = 更早的对局在房间页面。

summary-has-it-now = 现已掌握。
summary-not-yet-now = 目前尚未掌握。
summary-unknown-now = 揭晓后作答太少，无法判断。
summary-check-score = 小测：答对 { $right }/{ $answered }。
summary-later-play = 揭晓后的对局：答对 { $right }/{ $answered }。
summary-before-reveal = 揭晓前：{ $findings }
