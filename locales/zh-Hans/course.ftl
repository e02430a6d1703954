### The course of six lessons: its pages, its worksheets, and the recorded games that lead from one lesson to the next.

course-title = 课程
course-heading = 六节课，每节 45 分钟
course-heading-for = { $class }的六节课
course-numbered = { $number }. { $name }
course-open = 开始这节课
course-carry-on = 继续这节课
course-notes = 教案和学习单
course-all-lessons = 全部课程
course-all-taught = 您已上完最后一节课
course-done = 已完成：{ $day }
course-next-time = 下节课：{ $lesson }
course-own-heading = 其他活动
course-own-about = 任选游戏，开展一项活动：锦标赛、地图、机器人、闯关之路、练习、双人对战记录单或提示实验。
course-build-own = 自己设计
room-of-class = { $class } · { $subject }

course-the-game = 游戏
course-how-to-play = 双方轮流走，没有隐藏信息。如果轮到谁走，谁就会输给从不失误的对手，这个局面就叫金色局面。所以，获胜的办法就是把金色留给对方。
course-timings = 时间安排（分钟）
course-how-to-run = 打开这节课和投影，让学生加入。之后每次按最大的按钮，或用翻页笔即可。不需要先上前面的课。
course-debrief = 讲评
course-debrief-about = 幻灯片带着全班推出答案，然后揭晓。
course-check = 小测
course-check-about = 每名学生独立回答几道题，看看谁已经掌握。
course-ask = 可以问什么
course-mistakes = 常见错误
course-easier = 降低难度
course-harder = 提高难度
course-answer = 显示答案
course-on-paper = 纸笔活动
course-on-paper-about = 学习单不需要手机，也可以当作作业。
course-worksheet = 学习单和参考答案
course-back-to-notes = ← 返回教案
course-set-homework = 布置这份作业
course-homework-needs-class = 要布置为作业，请先在“课程”中选择班级。
course-homework-prove = 自创一个游戏，画出地图，并证明谁会赢

worksheet-about = 学生用一页，参考答案另起一页。参考答案会打印出来，但不在这里显示。
worksheet-play-heading = 玩一玩
worksheet-play = 和搭档把每个游戏玩一玩，用铅笔划掉拿走的部分。
worksheet-first-or-second = 先走还是后走？
worksheet-map-heading = 画地图
worksheet-map = 轮到谁走谁就输的局面是金色的。从游戏结束的地方想起，圈出金色局面。能一步走到金色的局面不是金色的。
worksheet-explain-heading = 说理由

course-minutes = { $minutes } 分钟
course-behind = 您比计划慢了 { $minutes } 分钟。可以现在进入下一环节，也可以改天继续。
course-skip = 跳到下一环节
step-open-lesson-step = 进入第 { $number } 个环节
room-recap = 投影上正在显示您上次加星标的时刻。
recap-heading = 上节课回顾
closing-heading = 我们的发现

games-start-with = 建议先看这一局：<a>{ $game }</a>。
lead-key = 每根竖条代表一步。这一步之后哪一方能必胜，竖条就在哪一方。
lead-spoken = { $player }：全局 { $all } 步中，有 { $moves } 步走完后处于必胜局面。
story-no-slip = { $player }从一开始就能赢，而且始终没有失手。
story-lost-by-order = { $player }输在了先走还是后走的选择上。
story-one-slip = 一次失误决定了胜负，当时局面为 { $place }。
story-changed-hands = 胜机易手 { $times } 次，最后一次的局面为 { $place }。
story-missed = { $answered } 人中有 { $missed } 人没答对。
replay-next-game = 下一局
replay-plans = 各队当时的计划

star-this = ☆ 给这一刻加星标
star-deciding = 给决定胜负的一步加星标
star-is-set = 这一局有星标时刻
star-note = 给全班的备注（选填）
star-save = ★ 保存备注
star-remove = 取消星标
star-heading = 星标时刻
star-opens-next-lesson = 这个班的下节课开始时，会先在投影上显示这些时刻。
star-open-next-lesson = 用这些时刻开始下节课
moment-played = 局面为 { $place } 时，选择的是：{ $move }。
cap-stars = 一个房间最多可有 { $most } 个星标时刻。
