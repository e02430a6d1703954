### The check: a few private questions after the reveal.

check-question-number = 独立完成 · 第 { $number } 题，最多 { $total } 题
check-their-move =
    { $move-kind ->
        [count] 对方报了 { $move } 个数，数到 { $count }。
        [queen] 对方把皇后{ $move }。
       *[take] 对方拿了 { $move } 个。
    }
check-has-it = 你掌握策略了！
check-not-yet = 还差一点。去你的页面看看怎么赢吧。
check-stopped = 小测结束了。
check-in-private = 这台设备是共用的，所以只有老师能看到你的结果。
check-score = { $answers } 个没见过的局面，你答对了 { $right } 个。

check-heading = 现在谁掌握了？
check-instructions = 手机上有几个新局面，请独立完成。
check-about = 你的答案只有你和老师能看到。
check-progress = { $finished }/{ $students } 人已完成
check-results-heading = 前后对比
check-before = 揭晓前
check-after = 现在
check-so-far = 按目前的情况，投影会显示以下结果。
check-found-it = 人自己发现了策略
check-have-it = 人掌握了策略
check-unfinished = { $students } 名同学没做完。

next-heading = 接下来玩什么？
next-question = 这个游戏，你也能从结尾往回推吗？
next-play = 接着玩“{ $board }”

check-running = 小测已发到手机上，{ $finished }/{ $students } 人已完成。
check-showing = 投影正在显示全班的前后对比，不含姓名。
check-again = 再做一次小测
