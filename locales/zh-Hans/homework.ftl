### Homework, sign-in cards and marks.

homework-label = 作业
homework-due = { $day }截止
homework-left-to-do = 还有 { $goals } 项没完成
homework-all-done = 全部完成，真棒！
homework-done-late = 全部完成，就是晚了一点。
homework-closed = 老师已经关闭了这份作业。
homework-goal-beat = 在“{ $board }”中战胜电脑
homework-goal-check = 通过“{ $board }”的小测
homework-goal-invent = 自创一个游戏，并玩完一局
homework-goal-met = ✓ 已完成
homework-spare-board = 练习“{ $board }”
homework-begin-check = 开始<span class="unseen">小测</span>
homework-invent = 去自创
homework-tries-left =
    { $tries ->
        [0] 机会用完了，请告诉老师。
       *[other] 还有 { $tries } 次机会
    }
homework-check-not-yet = 还差一点。和电脑玩一玩，看它怎么赢，然后再试。
homework-stop-game = 停止这一局
homework-to-card = 我的登录卡和作业
seat-fresh-start = 老师让你重新开始了。
feedback-heading = 老师的回复 · { $board }
feedback-sound = 你的理由说清楚了。
feedback-not-sound = 你的理由还没说清楚。

card-heading = 用登录卡登录
card-code-label = 输入卡上的十个字母
card-sign-in = 登录
card-none = 我没有登录卡
card-ask-teacher = 没有登录卡？请找老师要。
homework-not-you = 不是你？
join-use-card = 我有登录卡
join-with-card = 进入
join-not-card-holder = 这不是我
own-rooms-title = 我的作业
own-rooms-hello = { $name }，你好
own-rooms-no-homework = 现在没有作业。
own-rooms-join = 加入课堂
own-rooms-earlier = 我以前做过的
own-rooms-sign-out = 如果别人也用这台设备，请退出登录

homework-set = 布置作业
homework-title-invent = 自创游戏
homework-set-heading = 给{ $class }布置作业
homework-unreachable = <b>学生在家无法访问这台服务器。</b>链接只在当前网络内、Last Coin 运行期间有效。要在家完成作业，需将它部署到公网地址。
homework-boards = 游戏
homework-goals = 学生的任务
homework-set-beat = 在每个游戏中战胜电脑
homework-set-check = 通过第一个游戏的小测
homework-set-invent = 自创一个游戏，并预测谁会赢
homework-due-label = 截止日期（含当天）
homework-instructions = 说明（选填）
homework-way-in = 学生如何进入
homework-way-in-cards = 每名学生都有一张带专属链接的登录卡，因此作业链接不会显示姓名。
homework-way-in-names = 改为让学生点选自己的姓名。这样，任何有链接的人都能看到这些姓名，并使用其中一个。

homework-is-due = 作业“<b>{ $name }</b>”将于{ $day }截止。
homework-was-due = 作业“<b>{ $name }</b>”已于{ $day }截止。
homework-tally = 已完成 { $done } 人，已开始 { $begun } 人，未开始 { $waiting } 人。
homework-copy = 复制链接
homework-copied = 已复制
homework-link-is-local = 此链接只在当前网络内有效，在家打不开。
homework-link-new-tab = 在 Canvas 或 Moodle 中，请将链接设为在新标签页中打开。
homework-needs-cards = 学生需要用登录卡进入。<a>请打印登录卡，或把专属链接分别发给每名学生</a>。
homework-check-heading = 小测
homework-tries-in-hand = 还可以试 { $tries } 次
homework-read-inventions = 查看 { $count } 个自创游戏
homework-change = 修改日期或关闭作业
homework-close = 关闭作业
homework-reopen = 重新开放作业
confirm-homework-heading = 关闭这份作业？
confirm-homework = 关闭后不能继续做，也不能补交。已完成的部分会保留。可以在作业页面重新开放。
homework-fresh-start = 让该生重新开始
confirm-fresh-start-heading = 让{ $name }重新开始？
confirm-fresh-start = 以该生名义完成的内容将不再计入，小测的尝试次数会全部恢复。此操作无法撤销。

answers-judge = 预测对吗？批改并回复
answers-prediction-right = 预测正确。
answers-prediction-wrong = 预测错误。
answers-reply-label = 您的回复（学生可见）
answers-send-reply = 发送回复

cards-about = 有了登录卡，学生在任何设备上都能找到自己的座位和作业。请打印后剪开，或把专属链接分别发给每名学生。
cards-export = 下载链接
cards-copy = 复制链接<span class="unseen">，给{ $name }</span>
cards-make = 生成 { $count } 张登录卡
cards-type-at = 扫码，或到 { $address } 输入
cards-type-in-class = 打开老师给的网址，输入这串字母。不要告诉别人。
cards-replace = 更换登录卡<span class="unseen">：{ $name }</span>
confirm-card-heading = 更换{ $name }的登录卡？
confirm-card = 旧卡将失效，用过它的设备都会退出登录。学习记录会保留。
confirm-card-button = 更换

marks-title = 成绩
marks-heading = 把成绩加到成绩册
marks-nothing-yet = 这个班级上过课或布置过作业后，就会有成绩。
marks-about = 选择您的成绩册文件，Last Coin 会添上一列成绩，下载后可直接导入。
marks-for = 评分项目
marks-for-lesson = 课堂参与：{ $name }，{ $day }
marks-for-homework = 作业：{ $name }，{ $day }布置
marks-for-all-lessons = 所有课的课堂参与
marks-for-help = 课堂上，来得及答的题都答了就得满分，不论对错；缺席得 0 分。作业按目前完成的任务计分，补交也算。
marks-column = 新增列的名称
marks-points = 满分
marks-file = 您的成绩册
marks-file-help = 从 Canvas、Moodle 或电子表格导出的 CSV 文件。其中的内容不会被保存。
marks-match = 匹配姓名
matches-heading = { $rows } 个姓名中已匹配 { $matched } 个
matches-unmatched = 有 { $rows } 个姓名匹配不到学生，或匹配到多名学生。请指定是谁，或将成绩留空。
matches-in-file = 成绩册中
matches-in-class = 班级中的学生及成绩
matches-who-is = { $name }是谁
matches-nobody = 无对应学生，留空
matches-could-be = 会不会是{ $student }？
matches-columns = 从其他列读取姓名
matches-name-column = 姓名或名
matches-last-name-column = 姓（如果单独成列）
matches-no-column = 无
matches-again = 重新匹配
matches-student-and-mark = { $student }：<b>{ $mark }</b>
matches-student-without-mark = { $student }：当时不在班级中，没有成绩
matches-spare = 班级中未匹配的学生：{ $names }。
matches-download = 下载成绩册
matches-importing = 在 Canvas 中，导入后将这一列设为新作业。在 Moodle 中，按电子邮箱匹配学生，并将这一列对应到满分相同的成绩项。

gradebook-too-large = 文件超过 { $megabytes } MB，或行数远多于一个班级的人数。
gradebook-workbook = 这是工作簿。请另存为 CSV，再选择该文件。
gradebook-not-text = 这不是文本格式的成绩册。请导出为 CSV，再选择该文件。
gradebook-open-quote = 第 { $line } 行有一个引号没有闭合。请重新导出成绩册。
gradebook-no-names = 文件中没有找到姓名。需要有“姓名”或“学生姓名”这样的一列。
gradebook-heading-taken = 成绩册中已有同名的列。请换一个名称。
gradebook-heading-forbidden = 列名中含有“{ $words }”时，{ $system } 会忽略或误读该列。请换一个名称。
gradebook-heading-unwritable = 该文件无法保存列名中的某些字符。请换一个简单些的名称。
